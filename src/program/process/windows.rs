//! On Windows a tree is a job object, which a process joins before it runs.

use std::io;
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};
use win32job::{ExtendedLimitInfo, Job};

use crate::program::End;

/// Ctrl-C must reach banrye alone, or the program would seem to crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub(in crate::program) struct Tree(Box<dyn ChildWrapper>);

impl Tree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut flags = CreationFlags(Default::default());
        flags.0.0 = CREATE_NEW_PROCESS_GROUP;
        CommandWrap::from(command).wrap(flags).wrap(JobObject).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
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

pub(in crate::program) fn end_of(status: ExitStatus) -> End {
    let code = status.code().unwrap_or(1);
    let name = match code as u32 {
        0xc000_0005 => "an access violation: a bad index or pointer",
        0xc000_00fd => "a stack overflow",
        0xc000_0094 => "a division by zero",
        0xc000_0409 => "an abort",
        0xc000_0000..=0xcfff_ffff => {
            return End::Crashed(format!("was ended by exception {code:#x}"));
        }
        _ => return End::Exited(code),
    };
    End::Crashed(format!("was ended by {name}"))
}
