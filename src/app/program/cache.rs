//! The cache of builds, keyed by their content, outside the user's folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use super::scratch::{self, Scratch};
use crate::app::terminal::shown;
use crate::text::msg;

/// A file in each build. It holds a digest of the others, and is touched whenever the build is used.
const STAMP: &str = "banrye-used";
const KEPT_FOR: Duration = Duration::from_secs(14 * 24 * 3600);
/// About the disk space that a compiler needs for a static program.
const ROOM: usize = 8 << 20;

pub(super) struct Folder {
    pub path: PathBuf,
    /// Set if the build is not cached.
    _temporary: Option<Scratch>,
}

impl From<Scratch> for Folder {
    fn from(folder: Scratch) -> Self {
        Self { path: folder.path().to_owned(), _temporary: Some(folder) }
    }
}

/// The folder for `key`. If it is new or damaged, `fill` builds it first, under another name.
/// With no key, the build lasts only for this run.
pub(super) fn folder(key: Option<&str>, fill: impl FnOnce(&Path) -> Result<()>) -> Result<Folder> {
    let root = key.and_then(|_| root());
    let name = format!("{:032x}", xxh3_128(key.unwrap_or_default().as_bytes()));
    let cached = root.as_ref().map(|root| root.join(name));
    if let Some(path) = cached.clone().filter(|path| path.exists()) {
        if is_whole(&path) {
            let stamp = fs::File::options().write(true).open(path.join(STAMP));
            let _ = stamp.and_then(|stamp| stamp.set_modified(SystemTime::now()));
            return Ok(Folder { path, _temporary: None });
        }
        let _ = fs::remove_dir_all(path);
    }
    root.as_deref().map(prune);
    let beside = root.and_then(|root| Scratch::within(&root).ok());
    let draft = beside.map_or_else(Scratch::new, Ok)?;
    let filled = fill(draft.path()).and_then(|()| {
        let digest = digest(draft.path()).with_context(|| msg!("program-unreadable-build"))?;
        Ok(fs::write(draft.path().join(STAMP), digest)?)
    });
    if filled.is_err() {
        // A compiler that runs out of disk fails just as it does on a wrong source.
        scratch::check_room_in(draft.path(), ROOM)
            .with_context(|| msg!("program-no-room-to-build", folder = shown(draft.path())))?;
    }
    filled?;
    // The rename fails if another run has just made the same build.
    Ok(match cached.filter(|path| fs::rename(draft.path(), path).is_ok() || is_whole(path)) {
        Some(path) => Folder { path, _temporary: None },
        None => draft.into(),
    })
}

fn is_whole(build: &Path) -> bool {
    fs::read_to_string(build.join(STAMP)).is_ok_and(|stamp| Some(stamp) == digest(build))
}

/// A hash of the names and the contents of a build's files.
fn digest(build: &Path) -> Option<String> {
    let mut digest = Xxh3::new();
    for entry in WalkDir::new(build).sort_by_file_name() {
        let entry = entry.ok()?;
        if entry.file_type().is_file() && entry.file_name() != STAMP {
            digest.update(entry.file_name().as_encoded_bytes());
            digest.update(&fs::read(entry.path()).ok()?);
        }
    }
    Some(format!("{:032x}\n", digest.digest128()))
}

fn root() -> Option<PathBuf> {
    let chosen = std::env::var_os("BANRYE_CACHE").filter(|path| !path.is_empty());
    let base = chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("banrye")))?;
    let root = std::path::absolute(base.join("builds")).ok()?;
    fs::create_dir_all(&root).ok().map(|()| root)
}

/// Removes the builds that have not been used for long, and those that a killed run left unfinished.
fn prune(root: &Path) {
    scratch::clear_abandoned(root);
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        let used = entry.path().join(STAMP).metadata().and_then(|stamp| stamp.modified());
        if used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > KEPT_FOR)) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
