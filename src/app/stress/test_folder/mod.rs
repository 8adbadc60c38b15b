//! The folder of `--tests`. Every file in it is a test, an answer, or named in a warning.

mod names;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use regex_lite::Captures;
use walkdir::{DirEntry, WalkDir};

use super::files::{MOST_MIB, as_judge_gives, test_text};
use crate::app::file_text::read_bytes;
use crate::app::program::regex;
use crate::app::summary::Summary;
use crate::app::terminal::shown;
use crate::text::msg;

/// A warning names at most this many files.
const MOST_NAMED: usize = 20;
/// The file that marks a package of Kattis or Polygon, and the folders of its tests. It has other
/// files that look like tests, such as inputs that are meant to be invalid.
const PACKAGES: [(&str, &[&str]); 2] =
    [("problem.yaml", &["data/sample", "data/secret"]), ("problem.xml", &["tests", "pretests"])];

/// An input as a program would be given it, and the answer beside it as it was saved.
pub(crate) struct Pair {
    /// For a line of JSON, its file and the line's number.
    pub path: PathBuf,
    pub input: String,
    pub answer: Option<Vec<u8>>,
}

/// The tests of a folder and its subfolders, by name. `out` is the folder of the saved
/// counterexamples, which holds tests only if it is given as `folder` itself.
pub(crate) fn pairs(folder: &Path, out: &Path, summary: &mut Summary) -> Result<Vec<Pair>> {
    if folder.is_file() && is_json_lines(folder) {
        return json_lines(folder)?
            .with_context(|| msg!("stress-no-tests", folder = shown(folder)));
    }
    let (mut files, mut unused) =
        list(folder, out).with_context(|| msg!("file-cannot-read", path = shown(folder)))?;
    let relative = |path: &PathBuf| {
        let parts = path.strip_prefix(folder).unwrap_or(path).iter();
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
    };
    // So 2 comes before 10.
    let (digits, padded) = (regex(r"\d+"), |found: &Captures<'_>| format!("{:0>20}", &found[0]));
    files.sort_by_cached_key(|path| digits.replace_all(&relative(path), padded).into_owned());
    unused.extend(files.iter().cloned());

    let mut pairs = Vec::new();
    for (input, answer) in names::pair(&Vec::from_iter(files.iter().map(relative))) {
        let (path, answer) = (&files[input], answer.map(|at| &files[at]));
        unused.remove(path);
        answer.map(|answer| unused.remove(answer));
        pairs.push(Pair {
            path: path.clone(),
            input: as_judge_gives(&test_text(&read_bytes(path, MOST_MIB)?)),
            answer: answer.map(|answer| read_bytes(answer, MOST_MIB)).transpose()?,
        });
    }
    for path in files.iter().filter(|path| is_json_lines(path)) {
        if let Some(lines) = json_lines(path)? {
            unused.remove(path);
            pairs.extend(lines);
        }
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

fn is_json_lines(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("jsonl"))
}

/// The cases that `gen --format jsonl` writes. `None` if no line is one.
fn json_lines(path: &Path) -> Result<Option<Vec<Pair>>> {
    #[derive(serde::Deserialize)]
    struct Line {
        input: String,
        answer: Option<String>,
    }
    let text = test_text(&read_bytes(path, MOST_MIB)?);
    let pair = |(number, line): (usize, &str)| {
        let path = PathBuf::from(format!("{}:{number}", path.display()));
        let Line { input, answer } = serde_json::from_str(line)
            .ok()
            .with_context(|| msg!("stress-bad-json-line", place = shown(&path)))?;
        Ok(Pair { path, input: as_judge_gives(&input), answer: answer.map(String::into_bytes) })
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let pairs: Vec<_> = lines.map(pair).collect();
    pairs.iter().any(Result::is_ok).then(|| pairs.into_iter().collect()).transpose()
}

/// The files, and the files and folders that are passed over unread.
fn list(folder: &Path, out: &Path) -> Result<(Vec<PathBuf>, BTreeSet<PathBuf>)> {
    ensure!(folder.metadata()?.is_dir(), msg!("stress-tests-is-a-file"));
    let out = out.canonicalize().ok();
    let package = PACKAGES.iter().find(|(mark, places)| {
        folder.join(mark).is_file() && places.iter().any(|place| folder.join(place).is_dir())
    });
    let is_beside_the_tests = |path: &Path| {
        let is_near = |place: PathBuf| path.starts_with(&place) || place.starts_with(path);
        package.is_some_and(|(_, places)| !places.iter().map(|it| folder.join(it)).any(is_near))
    };
    // macOS puts a `._1.in` beside `1.in` on a foreign disk, and a `__MACOSX` in a zip file.
    let is_aside = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_out = || entry.file_type().is_dir() && entry.path().canonicalize().ok() == out;
        name.starts_with('.') || name == "__MACOSX" || is_out() || is_beside_the_tests(entry.path())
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
    package.map(|(mark, _)| aside.remove(&folder.join(mark)));
    Ok((files, aside))
}
