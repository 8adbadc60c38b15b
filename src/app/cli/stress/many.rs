//! A folder, or several files: each is judged by itself, and a table has their verdicts.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::outcome::Outcome;
use super::{Args, program};
use crate::app::cli::Exit;
use crate::app::interrupt;
use crate::app::program::{Language, Source};
use crate::app::registry::Entry;
use crate::app::report::table::{self, Row};
use crate::app::stress::infer::{self, UnknownProblem};
use crate::app::summary::Verdict;
use crate::app::terminal::{note, print, print_json, shown};
use crate::text::{described, msg};

/// Folders that tools fill.
const NOT_THE_USERS: [&str; 5] = ["__pycache__", "node_modules", "site-packages", "target", "venv"];
const MOST_SOURCES: usize = 1000;

/// A file, and its path from the name of the folder that it was found in.
struct Found {
    path: PathBuf,
    within: PathBuf,
}

pub(super) fn run(args: &Args, problem: Option<&'static Entry>, paths: &[PathBuf]) -> Result<Exit> {
    let (sources, others) = files(args, paths)?;
    let mut rows = Vec::new();
    for (number, found) in (1..).zip(&sources).take_while(|_| !interrupt::requested()) {
        let row = judged(args, problem, found);
        note(msg!("many-progress", number, count = sources.len(), result = table::line(&row)));
        rows.push(row);
    }
    match args.budget.json {
        true => print_json(&rows)?,
        false => print(table::text(&rows, &others))?,
    };
    let has = |is_wanted: fn(Verdict) -> bool| rows.iter().any(|it| is_wanted(it.summary.verdict));
    Ok(if has(Verdict::is_failure) {
        Exit::Counterexample
    } else if has(Verdict::is_error) || !has(|verdict| verdict == Verdict::Agree) {
        Exit::NothingJudged
    } else {
        Exit::Done
    })
}

/// The sources, by their names within each folder, and the other files.
fn files(args: &Args, paths: &[PathBuf]) -> Result<(Vec<Found>, Vec<PathBuf>)> {
    let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let ours = args.helpers.files().chain(args.tests.as_deref()).chain([&*args.budget.out]);
    let ours: HashSet<_> = ours.map(real).collect();
    let is_users = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !name.starts_with('.')
                && !NOT_THE_USERS.contains(&&*name)
                && !ours.contains(&real(entry.path()))
    };
    let (mut sources, mut others, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for root in paths {
        let name = PathBuf::from(real(root).file_name().unwrap_or_default());
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_users) {
            // What cannot be read gets a row, where reading it again gives the reason.
            let (path, is_unread) = match entry {
                Ok(entry) if entry.path().is_dir() => continue,
                Ok(entry) => (entry.into_path(), false),
                Err(error) => (error.path().unwrap_or(root).to_owned(), true),
            };
            let within = match root.is_dir() {
                true => name.join(path.strip_prefix(root).unwrap_or(&path)),
                false => path.clone(),
            };
            let path = path.strip_prefix(".").map_or(path.clone(), Path::to_owned);
            if !seen.insert(real(&path)) {
                continue;
            }
            match is_unread || Language::of(&path).is_ok() {
                true => sources.push(Found { path, within }),
                false => others.push(path),
            }
            ensure!(sources.len() <= MOST_SOURCES, msg!("many-too-many", most = MOST_SOURCES));
        }
    }
    let paths = paths.iter().map(|path| shown(path)).collect::<Vec<_>>().join(", ");
    ensure!(!sources.is_empty(), msg!("many-no-source", paths));
    Ok((sources, others))
}

/// Whatever goes wrong with one file is only that file's verdict.
fn judged(args: &Args, problem: Option<&'static Entry>, found: &Found) -> Row {
    let mut outcome = Outcome::one_of_many(args);
    let is_custom = args.helpers.any() || args.tests.is_some();
    let result = Source::read(&found.path).and_then(|source| {
        let is_likely = match is_custom {
            true => infer::reads_input(&source.text),
            false => infer::is_suggested(&found.within, &source.text),
        };
        ensure!(is_likely, UnknownProblem(msg!("many-not-run")));
        program::judge(args, problem, Some(&found.path), &mut outcome)
    });
    let ended = outcome.finish(result);
    let (mut summary, report) = outcome.into_held();
    if let Err(error) = ended {
        let is_unknown = error.is::<UnknownProblem>();
        summary.verdict = if is_unknown { Verdict::Skipped } else { Verdict::NotJudged };
        summary.error = Some(described(&error));
    } else if summary.verdict == Verdict::Agree && summary.judged == 0 {
        (summary.verdict, summary.error) = (Verdict::NotJudged, Some(msg!("interrupted")));
    }
    Row { file: found.path.to_string_lossy().into_owned(), summary, report }
}
