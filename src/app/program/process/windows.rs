//! On Windows a tree is a job object, which a process joins before it runs.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::Arc;

use process_wrap::std::{ChildWrapper, CommandWrap, CommandWrapper, CreationFlags, JobObject};
use sysinfo::{Pid, System};
use win32job::{ExtendedLimitInfo, Job};

use crate::app::program::End;

/// Ctrl-C must reach banrye alone, or the program would seem to crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub(in crate::app::program) struct Tree(Box<dyn ChildWrapper>, Roster);

/// A second job round the same processes, since process-wrap's own does not list them.
#[derive(Clone, Debug)]
struct Roster(Arc<Job>);

impl CommandWrapper for Roster {
    /// The child is still suspended here.
    fn post_spawn(
        &mut self,
        _: &mut Command,
        child: &mut Child,
        _: &CommandWrap,
    ) -> io::Result<()> {
        // If this fails, only the first process is measured.
        let _ = self.0.assign_process(child.as_raw_handle() as isize);
        Ok(())
    }
}

impl Tree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let roster = Roster(Arc::new(Job::create().map_err(io::Error::other)?));
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(roster.clone()).wrap(JobObject);
        Ok(Self(command.spawn()?, roster))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// The processes of the job. A parent's id would not do: Windows keeps it after the parent
    /// has ended, and gives it to another process.
    pub fn members(&self, _: &mut System) -> Vec<Pid> {
        let listed = self.1.0.query_process_id_list().unwrap_or_default();
        listed.into_iter().map(Pid::from).chain([Pid::from_u32(self.id())]).collect()
    }

    pub fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.0.stdin().take().zip(self.0.stdout().take())
    }

    /// How the first process ended, if it has.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

/// An editor's stop button and the Task Manager give banrye no chance to end its trees. So it
/// joins a job itself, with all that it starts, and Windows ends that job when the handle closes.
pub(super) fn end_children_with_us() {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
    if let Some(job) = job.ok().filter(|job| job.assign_current_process().is_ok()) {
        // Closing it any earlier would end banrye too.
        std::mem::forget(job);
    }
}

/// The stack of a child's main thread, unless its executable asks for another.
pub(in crate::app::program) fn main_stack() -> u64 {
    1 << 20
}

pub(in crate::app::program) fn end_of(status: ExitStatus) -> End {
    let code = status.code().unwrap_or(1);
    End::crashed(match code as u32 {
        0xc000_0005 => "program-access-violation",
        0xc000_00fd => "program-stack-overflow",
        0xc000_0094 => "program-division-by-zero",
        0xc000_0409 => "program-abort",
        0xc000_0000..=0xcfff_ffff => {
            return End::crashed_with("program-other-exception", format!("{code:#x}"));
        }
        _ => return End::Exited(code),
    })
}
