//! Builds, kept by their content, outside the user's folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

/// A file in each build, written whenever the build is used.
const STAMP: &str = "banrye-used";
const KEPT_FOR: Duration = Duration::from_secs(14 * 24 * 3600);

pub(super) struct Folder {
    pub path: PathBuf,
    /// Set if the build could not be cached.
    _temporary: Option<TempDir>,
}

impl From<TempDir> for Folder {
    fn from(folder: TempDir) -> Self {
        Self { path: folder.path().to_owned(), _temporary: Some(folder) }
    }
}

/// The folder for `key`. If it is new, `fill` builds it first, under another name.
pub(super) fn folder(key: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<Folder> {
    let name = format!("{:032x}", xxhash_rust::xxh3::xxh3_128(key.as_bytes()));
    let root = root();
    let cached = root.as_ref().map(|root| root.join(name));
    if let Some(path) = cached.clone().filter(|path| path.join(STAMP).is_file()) {
        let _ = fs::write(path.join(STAMP), "\n");
        return Ok(Folder { path, _temporary: None });
    }
    root.as_deref().map(prune);
    let beside = root.and_then(|root| tempfile::tempdir_in(root).ok());
    let mut draft =
        beside.map_or_else(tempfile::tempdir, Ok).context("cannot create a folder to build in")?;
    fill(draft.path())?;
    File::create(draft.path().join(STAMP))?;
    // The rename fails if another run has just made the same build.
    match cached.filter(|path| fs::rename(draft.path(), path).is_ok()) {
        Some(path) => {
            draft.disable_cleanup(true);
            Ok(Folder { path, _temporary: None })
        }
        None => Ok(draft.into()),
    }
}

fn root() -> Option<PathBuf> {
    let chosen = std::env::var_os("BANRYE_CACHE").filter(|path| !path.is_empty());
    let base = chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("banrye")))?;
    let root = std::path::absolute(base.join("builds")).ok()?;
    fs::create_dir_all(&root).ok().map(|()| root)
}

/// Removes the builds that have not been used for long. Only a build has the stamp.
fn prune(root: &Path) {
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        let used = entry.path().join(STAMP).metadata().and_then(|stamp| stamp.modified());
        if used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > KEPT_FOR)) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
