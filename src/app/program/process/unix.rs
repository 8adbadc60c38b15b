//! On Unix a tree is a process group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::watchdog;
use crate::app::program::End;
use crate::app::program::build::STACK;

pub(in crate::app::program) struct Tree(Child);

impl Tree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0).env(watchdog::VARIABLE, &*watchdog::MARK);
        #[cfg(target_os = "linux")]
        return super::strays::owned(|| command.spawn()).map(Self);
        #[cfg(not(target_os = "linux"))]
        command.spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// The first process and its descendants.
    pub fn members(&self, system: &mut System) -> Vec<sysinfo::Pid> {
        let bare = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
        let (mut ids, mut next) = (vec![sysinfo::Pid::from_u32(self.id())], 0);
        while let Some(&parent) = ids.get(next) {
            let children = system.processes().values().filter(|it| it.parent() == Some(parent));
            let new: Vec<_> = children.map(|it| it.pid()).filter(|id| !ids.contains(id)).collect();
            ids.extend(new);
            next += 1;
        }
        ids
    }

    pub fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.0.stdin.take().zip(self.0.stdout.take())
    }

    /// How the first process ended, if it has.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.0);
        let had_members = process::kill_process_group(group, Signal::KILL).is_ok();
        // The first process may have left its group.
        let _ = self.0.kill();
        let _ = self.0.wait();
        while had_members && process::waitpgid(group, WaitOptions::empty()).is_ok() {}
        #[cfg(target_os = "linux")]
        super::strays::disown(self.id());
    }
}

/// Children get a judge's stack, and leave no core file.
pub(super) fn set_inherited_limits() {
    for (resource, wanted) in [(Resource::Stack, STACK), (Resource::Core, 0)] {
        let maximum = process::getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |most| most.min(wanted)));
        let _ = process::setrlimit(resource, Rlimit { current, maximum });
    }
}

/// The stack of a child's main thread, unless its executable asks for another.
pub(in crate::app::program) fn main_stack() -> u64 {
    process::getrlimit(Resource::Stack).current.map_or(STACK, |size| size.min(STACK))
}

pub(in crate::app::program) fn end_of(status: ExitStatus) -> End {
    let Some(number) = status.signal() else { return End::Exited(status.code().unwrap_or(1)) };
    End::crashed(match Signal::from_named_raw(number) {
        Some(Signal::SEGV) => "program-sigsegv",
        Some(Signal::BUS) => "program-sigbus",
        Some(Signal::FPE) => "program-sigfpe",
        Some(Signal::ABORT) => "program-sigabrt",
        Some(Signal::ILL | Signal::TRAP) => "program-trap",
        Some(Signal::KILL) => return End::killed(),
        _ => return End::crashed_with("program-other-signal", number.to_string()),
    })
}
