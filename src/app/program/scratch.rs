//! Temporary folders. Each is locked while it is in use, so a later run can tell one that a
//! killed run has left.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};

use crate::app::terminal::shown;
use crate::text::msg;

const PREFIX: &str = "banrye-";
const LOCK: &str = "banrye.lock";

/// Removed when it is dropped.
pub(super) struct Scratch {
    root: PathBuf,
    /// Within the root, beside the lock, so that a program cannot remove that by accident.
    work: PathBuf,
    lock: Option<File>,
}

impl Scratch {
    /// In the system's temporary folder.
    pub fn new() -> Result<Self> {
        Self::within(&env::temp_dir()).with_context(trouble)
    }

    pub fn within(parent: &Path) -> io::Result<Self> {
        let root = std::path::absolute(parent)?;
        let root = tempfile::Builder::new().prefix(PREFIX).tempdir_in(root)?.keep();
        let mut scratch = Self { work: root.join("work"), root, lock: None };
        fs::create_dir(&scratch.work)?;
        // The lock gets its name only once it is held. Where nothing can be locked, it never does.
        let unnamed = scratch.root.join("lock.new");
        let lock = scratch.lock.insert(File::create_new(&unnamed)?);
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, scratch.root.join(LOCK))?;
        }
        Ok(scratch)
    }

    pub fn path(&self) -> &Path {
        &self.work
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.lock = None;
        // Windows keeps a folder for a moment after the processes in it are told to end.
        for _ in 0..50 {
            if fs::remove_dir_all(&self.root).is_ok() || !cfg!(windows) || !self.root.exists() {
                break;
            }
            thread::sleep(Duration::from_millis(20));
        }
    }
}

/// Removes the scratch folders in `parent` whose runs have ended.
pub(super) fn clear_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        let lock = || File::options().write(true).open(entry.path().join(LOCK));
        if is_ours && lock().is_ok_and(|lock| lock.try_lock().is_ok()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// The message for any error in the system's temporary folder.
pub(super) fn trouble() -> String {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    msg!("program-no-temporary-room", folder = shown(&env::temp_dir()), variable)
}

/// Fails unless `bytes` more can be written in `folder`.
pub(super) fn check_room_in(folder: &Path, bytes: usize) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(&vec![1; bytes])
}

/// Fails unless `bytes` more can be written in the system's temporary folder.
pub(crate) fn check_room(bytes: usize) -> Result<()> {
    check_room_in(&env::temp_dir(), bytes).with_context(trouble)
}

#[test]
fn only_a_folder_that_nobody_holds_is_cleared() {
    let parent = tempfile::tempdir().unwrap();
    let [in_use, mut left] = [(); 2].map(|()| Scratch::within(parent.path()).unwrap());
    let users = parent.path().join("banrye-notes");
    fs::create_dir(&users).unwrap();
    left.lock.take().unwrap().unlock().unwrap();
    clear_abandoned(parent.path());
    assert_eq!([in_use.path(), left.path(), &users].map(Path::exists), [true, false, true]);
}
