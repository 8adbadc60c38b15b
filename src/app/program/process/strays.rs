//! Processes that left their group, as a daemon does. Linux hands them to us when
//! their parents end, so any child of ours that we did not start is one.

use std::collections::BTreeSet;
use std::io;
use std::process::Child;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError, RwLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitOptions};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::sync::locked;

static OWNED: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
/// Held for reading from a child's start until it is in `OWNED`.
static STARTING: RwLock<()> = RwLock::new(());

pub(super) fn owned(spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<Child> {
    let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
    spawn().inspect(|child| _ = locked(&OWNED).insert(child.id()))
}

pub(super) fn disown(id: u32) {
    locked(&OWNED).remove(&id);
}

fn children() -> BTreeSet<u32> {
    let Ok(mut system) = System::new() else { return BTreeSet::new() };
    let kind = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, kind);
    let us = Some(sysinfo::Pid::from_u32(std::process::id()));
    let ours = system.processes().values().filter(|process| process.parent() == us);
    ours.map(|process| process.pid().as_u32()).collect()
}

/// Ends the strays, and then the children that they leave to us.
fn sweep() {
    for _generation in 0..100 {
        let _no_starts = STARTING.write().unwrap_or_else(PoisonError::into_inner);
        let owned = locked(&OWNED).clone();
        let strays = &children() - &owned;
        let ids = strays.iter().filter_map(|&id| Pid::from_raw(id as i32));
        let killed: Vec<_> =
            ids.filter(|&id| process::kill_process(id, Signal::KILL).is_ok()).collect();
        if killed.is_empty() {
            return;
        }
        killed.into_iter().for_each(|id| _ = process::waitpid(Some(id), WaitOptions::empty()));
    }
}

/// Sweeps every second, and once more when it is dropped.
pub(super) struct Reaper(Option<(Sender<()>, JoinHandle<()>)>);

impl Reaper {
    pub fn new() -> Self {
        // A shell that became this process may have left it children, as in `> >(tee log)`.
        locked(&OWNED).extend(children());
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let (alive, dropped) = mpsc::channel();
        let sweeper = thread::spawn(move || {
            while dropped.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                sweep();
            }
            sweep();
        });
        Self(Some((alive, sweeper)))
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        if let Some((alive, sweeper)) = self.0.take() {
            drop(alive);
            let _ = sweeper.join();
        }
    }
}
