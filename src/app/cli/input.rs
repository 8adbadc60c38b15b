//! An input file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::app::program::Language;
use crate::app::registry::Entry;
use crate::app::stress::infer;
use crate::app::terminal::{note, shown};
use crate::read_text;
use crate::text::msg;

/// The name of standard input.
pub(super) const STDIN: &str = "-";

/// An input, and the problem that it is of.
pub(super) struct Named {
    pub entry: &'static Entry,
    pub path: PathBuf,
    /// Whether its name says that it is in the exam room's layout.
    pub is_exam: bool,
}

impl Named {
    /// `first` is a problem, or else the first of the files, each of which is then named after its problem.
    pub fn all(first: &Path, rest: &[PathBuf]) -> Result<Vec<Self>> {
        let problem = Entry::named(&first.to_string_lossy());
        let is_path = first.is_file() || first.extension().is_some();
        let (entry, paths) = match problem {
            Err(_) if is_path => (None, [&[first.to_owned()], rest].concat()),
            problem if rest.is_empty() => (Some(problem?), vec![STDIN.into()]),
            problem => (Some(problem?), rest.to_vec()),
        };
        paths.into_iter().map(|path| Self::new(entry, path)).collect()
    }

    /// As `all`, for a command that takes one input.
    pub fn one(first: &Path, file: Option<&PathBuf>) -> Result<Self> {
        match <[Self; 1]>::try_from(Self::all(
            first,
            file.map(std::slice::from_ref).unwrap_or_default(),
        )?) {
            Ok([named]) => Ok(named),
            Err(_) => bail!(msg!("input-one-file")),
        }
    }

    fn new(entry: Option<&'static Entry>, path: PathBuf) -> Result<Self> {
        ensure!(Language::of(&path).is_err(), msg!("input-is-source", path = shown(&path)));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_start_matches("costly-");
        let entry = match entry {
            Some(entry) => entry,
            None if name.starts_with("custom-") => bail!(msg!("input-custom", path = shown(&path))),
            None => {
                path.metadata().with_context(|| shown(&path))?;
                let entry = infer::in_path(std::slice::from_ref(&path));
                entry.with_context(|| msg!("input-no-problem", path = shown(&path)))?
            }
        };
        Ok(Self { entry, is_exam: name.starts_with(&format!("exam-{}-", entry.name)), path })
    }
}

pub(super) fn name(path: &Path) -> String {
    if path == STDIN { msg!("stdin-name") } else { shown(path) }
}

/// Reads an input and hands it to `parse`. An error of either names the file.
pub(super) fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let text = if path == STDIN {
        if io::stdin().is_terminal() {
            note(if cfg!(windows) { msg!("stdin-prompt-windows") } else { msg!("stdin-prompt") });
        }
        read_text(io::stdin().lock())
    } else {
        File::open(path).and_then(read_text)
    };
    text.map_err(Into::into).and_then(|text| parse(&text)).with_context(|| name(path))
}
