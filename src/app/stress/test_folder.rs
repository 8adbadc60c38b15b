//! The folder of `--tests`. Every file in it is a test, an answer, or named in a warning.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::files::{MOST_MIB, as_judge_gives, test_text};
use crate::app::file_text::read_bytes;
use crate::app::summary::Summary;
use crate::app::terminal::shown;
use crate::text::msg;

/// A warning names at most this many files.
const MOST_NAMED: usize = 20;

/// An input as a program would be given it, and the answer beside it as it was saved.
pub(crate) struct Pair {
    pub path: PathBuf,
    pub input: String,
    pub answer: Option<Vec<u8>>,
}

/// The tests of a folder and its subfolders, by name. `out` is the folder of the saved
/// counterexamples, which holds tests only if it is given as `folder` itself.
pub(crate) fn pairs(folder: &Path, out: &Path, summary: &mut Summary) -> Result<Vec<Pair>> {
    let (files, mut unused) =
        list(folder, out).with_context(|| msg!("file-cannot-read", path = shown(folder)))?;
    let ending = |path: &Path| path.extension().unwrap_or_default().to_ascii_lowercase();
    let by_name: BTreeMap<_, _> =
        files.iter().map(|path| (path.with_extension(ending(path)), path)).collect();
    unused.extend(files.iter().cloned());

    let mut pairs = Vec::new();
    for path in files.iter().filter(|path| ending(path) == "in") {
        let answer = ["ans", "out"].iter().find_map(|end| by_name.get(&path.with_extension(end)));
        unused.remove(path);
        answer.map(|&answer| unused.remove(answer));
        pairs.push(Pair {
            path: path.clone(),
            input: as_judge_gives(&test_text(&read_bytes(path, MOST_MIB)?)),
            answer: answer.map(|answer| read_bytes(answer, MOST_MIB)).transpose()?,
        });
    }
    ensure!(!pairs.is_empty(), msg!("stress-no-tests", folder = shown(folder)));
    // A problem that has input has some in every test.
    if pairs.iter().any(|pair| !pair.input.trim().is_empty()) {
        for empty in pairs.extract_if(.., |pair| pair.input.trim().is_empty()) {
            summary
                .warn("skipped-test", msg!("stress-skipped-empty-test", path = shown(&empty.path)));
        }
    }
    if !unused.is_empty() {
        let names: Vec<_> = unused.iter().take(MOST_NAMED).map(|path| shown(path)).collect();
        let (more, names) = (unused.len() - names.len(), names.join(", "));
        summary.warn("skipped-test", msg!("stress-skipped-files", names, more));
    }
    Ok(pairs)
}

/// The files, and the files and folders that are passed over unread.
fn list(folder: &Path, out: &Path) -> Result<(Vec<PathBuf>, BTreeSet<PathBuf>)> {
    ensure!(folder.metadata()?.is_dir(), msg!("stress-tests-is-a-file"));
    let out = out.canonicalize().ok();
    // macOS puts a `._1.in` beside `1.in` on a foreign disk, and a `__MACOSX` in a zip file.
    let is_aside = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_out = || entry.file_type().is_dir() && entry.path().canonicalize().ok() == out;
        name.starts_with('.') || name == "__MACOSX" || is_out()
    };
    let (mut files, mut aside) = (Vec::new(), BTreeSet::new());
    let mut walk =
        WalkDir::new(folder).follow_links(true).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        match entry {
            // A link that leads nowhere, or back to a folder above it.
            Err(error) if error.path().is_some_and(Path::is_symlink) => {
                aside.extend(error.path().map(Path::to_owned))
            }
            Err(error) => return Err(error.into()),
            Ok(entry) if entry.file_type().is_dir() && !is_aside(&entry) => {}
            Ok(entry) if entry.file_type().is_file() && !is_aside(&entry) => {
                files.push(entry.into_path())
            }
            Ok(entry) => {
                if entry.file_type().is_dir() {
                    walk.skip_current_dir();
                }
                aside.insert(entry.into_path());
            }
        }
    }
    Ok((files, aside))
}
