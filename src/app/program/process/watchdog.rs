//! A second banrye that ends the programs' processes when the first is gone, even by SIGKILL.
//!
//! It waits for the end of a pipe that only the first holds. It knows those processes by a
//! variable in their environment, which they keep when they leave their process group.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, io};

use rustix::process::{self, Pid, Signal};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

pub(super) const VARIABLE: &str = "BANRYE_RUN";

/// The value of the variable, which no other run has.
pub(super) static MARK: LazyLock<String> = LazyLock::new(|| {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    format!("{}-{}", std::process::id(), now.as_nanos())
});

pub(super) struct Watchdog(Child);

impl Watchdog {
    /// Without one, the processes still end at every exit that banrye lives to see.
    pub fn start() -> Option<Self> {
        let mut command = Command::new(env::current_exe().ok()?);
        // In a group of its own, so that a signal to banrye's group spares it.
        command.args(["dev", "watchdog", &MARK]).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn().ok().map(Self)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // This closes the pipe first.
        let _ = self.0.wait();
    }
}

/// The watchdog's own side.
pub(crate) fn watch(mark: &str) {
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    let entry = OsString::from(format!("{VARIABLE}={mark}"));
    // A process may start another before it is ended.
    for _generation in 0..100 {
        let Ok(mut system) = System::new() else { return };
        let kind = ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, kind);
        let marked = system.processes().values().filter(|it| it.environ().contains(&entry));
        let ids = marked.filter_map(|it| Pid::from_raw(it.pid().as_u32() as i32));
        if ids.filter(|&id| process::kill_process(id, Signal::KILL).is_ok()).count() == 0 {
            return;
        }
    }
}
