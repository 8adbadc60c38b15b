//! Cases on disk: `NAME.in` with `NAME.ans`, in the judge's own format. Nothing is overwritten.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::xxh3_64;

use crate::text::safe::shown;
use crate::text::{described, msg};

/// Writes a temporary file beside `path`, for the caller to rename to `path`. So a full disk or
/// a kill leaves no empty or partial file there.
pub(crate) fn draft(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // `make_in` gives the usual permissions, where a temporary file would be private.
    let draft = tempfile::Builder::new()
        .prefix(".banrye-")
        .make_in(folder, |name| File::create_new(name))?;
    let mut file = BufWriter::new(draft.as_file());
    write(&mut file).and_then(|()| file.flush())?;
    drop(file);
    Ok(draft)
}

/// Writes a file that must not exist yet, whole or not at all.
pub(crate) fn stream_new(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let written = draft(path, write).and_then(|draft| Ok(draft.persist_noclobber(path)?));
    written.map(drop).with_context(|| msg!("store-cannot-write", path = shown(path)))
}

/// As `stream_new`, for content that is in memory.
pub(crate) fn write_new(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    stream_new(path, |file| file.write_all(content.as_ref()))
}

pub(crate) fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| msg!("store-cannot-create", folder = shown(folder)))
}

/// Whether anything at all has this name, a dangling link included.
pub(crate) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The `.in` files of a folder, by name.
pub(crate) fn inputs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "in") && path.is_file());
    paths.sort();
    Ok(paths)
}

/// The counterexamples of one problem, in a folder that others may share.
pub(crate) struct Store<'a> {
    pub folder: &'a Path,
    /// What the names of its files start with.
    pub name: &'a str,
}

impl Store<'_> {
    /// Saves a case under a name made from its content, and returns the path of its input.
    pub fn save(&self, input: &str, answer: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.save_with(input, Some(answer.as_ref()))
    }

    /// As `save`, for an input that may have no answer.
    pub fn save_with(&self, input: &str, answer: Option<&[u8]>) -> Result<PathBuf> {
        create_folder(self.folder)?;
        let answer = answer.map(|answer| [answer.trim_ascii_end(), b"\n"].concat());
        let mut hash = xxh3_64(input.as_bytes()) as u32;
        loop {
            let path = self.folder.join(format!("{}-{hash:08x}.in", self.name));
            // The input is written last, so that a replay never finds it without its answer.
            let answer = answer.as_deref().map(|answer| (path.with_extension("ans"), answer));
            let files =
                Vec::from_iter(answer.into_iter().chain([(path.clone(), input.as_bytes())]));
            let is_ours = |(path, content): &(PathBuf, &[u8])| {
                !is_taken(path) || fs::read(path).is_ok_and(|old| old == *content)
            };
            if files.iter().all(is_ours) {
                let mut missing = files.iter().filter(|(path, _)| !is_taken(path));
                missing.try_for_each(|(path, content)| write_new(path, content))?;
                return Ok(path);
            }
            // The files with this name have other content, so keep them and try the next name.
            hash = hash.wrapping_add(1);
        }
    }

    /// The inputs that were saved here, the shortest first.
    fn paths(&self) -> Result<Vec<PathBuf>> {
        let mut paths = match inputs_in(self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            paths => {
                paths.with_context(|| msg!("store-cannot-read", folder = shown(self.folder)))?
            }
        };
        let prefix = format!("{}-", self.name);
        paths.retain(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&prefix))
        });
        paths.sort_by_cached_key(|path| path.metadata().map_or(0, |file| file.len()));
        Ok(paths)
    }

    /// The saved inputs, as `read` parses them. `skipped` gets a warning for each that fails.
    pub fn cases<T>(
        &self,
        read: impl Fn(&Path) -> Result<T>,
        mut skipped: impl FnMut(String),
    ) -> Result<Vec<(PathBuf, T)>> {
        let cases = self.paths()?.into_iter().filter_map(|path| match read(&path) {
            Ok(case) => Some((path, case)),
            Err(error) => {
                skipped(msg!("store-not-replayed", path = shown(&path), error = described(&error)));
                None
            }
        });
        Ok(cases.collect())
    }
}

#[test]
fn a_pair_that_was_edited_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store { folder: folder.path(), name: "forest" };
    let first = store.save("5 5 1\n2 0\n", "5").unwrap();
    assert_eq!(store.save("5 5 1\n2 0\n", "5").unwrap(), first);

    fs::write(&first, "my notes").unwrap();
    let second = store.save("5 5 1\n2 0\n", "5").unwrap();
    assert_eq!(fs::read_to_string(&first).unwrap(), "my notes");
    assert_eq!(fs::read_to_string(&second).unwrap(), "5 5 1\n2 0\n");
    assert_eq!(fs::read_to_string(second.with_extension("ans")).unwrap(), "5\n");
}
