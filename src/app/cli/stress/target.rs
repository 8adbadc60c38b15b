//! What the words of `stress` name: perhaps a problem, and a command, a file or many files.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::app::registry::Entry;
use crate::app::terminal::shown;
use crate::text::msg;

pub(super) struct Target<'a> {
    pub problem: Option<&'static Entry>,
    pub programs: Programs<'a>,
}

pub(super) enum Programs<'a> {
    Command,
    File(&'a Path),
    /// Files and folders.
    Many(&'a [PathBuf]),
}

fn named(word: &Path) -> Result<&'static Entry> {
    Entry::named(&word.to_string_lossy())
}

impl<'a> Target<'a> {
    pub fn of(words: &'a [PathBuf], has_command: bool) -> Result<Self> {
        let (problem, paths) = match words {
            [problem] if has_command => (Some(named(problem)?), &[][..]),
            [word] if !word.exists() && named(word).is_ok() => {
                bail!(msg!("run-only-problem-given", problem = shown(word)))
            }
            [file, problem] if file.is_file() && !problem.is_file() && named(problem).is_ok() => {
                (Some(named(problem)?), &words[..1])
            }
            [first, rest @ ..] if is_meant_as_problem(first, rest) => (Some(named(first)?), rest),
            _ => (None, words),
        };
        let programs = match (paths, has_command) {
            ([], true) => Programs::Command,
            (_, true) => bail!(msg!("run-file-and-command")),
            ([], false) => bail!(msg!("run-no-program")),
            ([file], false) if file.extension().is_some_and(|it| it == "in") => {
                bail!(msg!("run-input-given", path = shown(file)))
            }
            ([file], false) if !file.is_dir() => Programs::File(file),
            _ => Programs::Many(paths),
        };
        Ok(Self { problem, programs })
    }
}

/// People name folders after problems, so `stress *` may well begin with a problem's name.
fn is_meant_as_problem(first: &Path, rest: &[PathBuf]) -> bool {
    match rest {
        [] => false,
        [file] if !file.is_dir() && named(first).is_ok() => true,
        _ => !first.exists() && first.extension().is_none(),
    }
}
