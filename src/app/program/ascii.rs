//! On Windows, MinGW and the JVM's launcher cannot open a path that is outside the system's code
//! page. A Korean user name on an English Windows makes every path in the user's home such a path.

use std::path::Path;
use std::{env, fs, io};

use super::scratch::{self, Scratch};

/// A temporary folder outside the user's home, if the path of `folder` may be a problem.
pub(super) fn stand_in(folder: &Path) -> Option<Scratch> {
    if !cfg!(windows) || folder.as_os_str().is_ascii() {
        return None;
    }
    let parent = env::var_os("ProgramData")?;
    scratch::clear_abandoned(parent.as_ref());
    Scratch::within(parent.as_ref()).ok()
}

/// Copies what is in one folder to another.
pub(super) fn copy_all(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_all(&from, &to)? } else { _ = fs::copy(from, to)? }
    }
    Ok(())
}
