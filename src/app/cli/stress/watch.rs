//! `--watch`: judges a file again at each save. A save cuts the present run short.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, path};

use anyhow::{Context, Result};
use notify_debouncer_mini::notify::RecursiveMode;
use notify_debouncer_mini::{DebounceEventResult, new_debouncer};

use super::outcome::Outcome;
use super::{Args, program};
use crate::app::cli::Exit;
use crate::app::program::{Language, Source, WarmTools};
use crate::app::registry::Entry;
use crate::app::terminal::{self, NOTABLE, note, paint, shown};
use crate::app::{file_text, interrupt};
use crate::text::{described, msg};

/// An editor's steps of one save come closer together than this.
const QUIET: Duration = Duration::from_millis(40);
const POLL: Duration = Duration::from_millis(100);
/// The endings of files that a source may include, besides those of the languages.
const HEADERS: [&str; 2] = ["h", "hpp"];

pub(super) fn run(args: &Args, mut problem: Option<&'static Entry>, file: &Path) -> Result<Exit> {
    // Only a file that is not there or is in no language ends the watch before it starts.
    fs::metadata(file).with_context(|| msg!("file-cannot-read", path = shown(file)))?;
    Language::of(file)?;
    let files = Watched::new(file, args);
    let (folders, mut last) = (files.folders(), files.contents());
    let (sender, saves) = mpsc::channel();
    let on_event = move |_: DebounceEventResult| {
        let now = files.contents();
        if now.is_some() && now != last {
            last = now;
            interrupt::supersede(true);
            let _ = sender.send(());
        }
    };
    let cannot_watch = || msg!("watch-failed", path = shown(file));
    let mut debouncer = new_debouncer(QUIET, on_event).with_context(cannot_watch)?;
    // An editor that saves by renaming replaces the file, so its folder is watched.
    for folder in folders {
        let watched = debouncer.watcher().watch(&folder, RecursiveMode::NonRecursive);
        watched.with_context(cannot_watch)?;
    }

    let source = Source::read(file).ok();
    let _warm = source.map(|source| WarmTools::start(&source, args.compiler.as_deref()));
    loop {
        let mut outcome = Outcome::alone(args);
        let result = program::judge(args, problem, Some(file), &mut outcome);
        problem = problem.or_else(|| Entry::named(&outcome.summary.problem).ok());
        if !interrupt::is_superseded() {
            if let Err(error) = outcome.finish(result) {
                terminal::error(&described(&error));
            }
            if !interrupt::is_by_user() {
                note(format_args!("\n{}", msg!("watch-waiting", path = shown(file))));
            }
        }
        while saves.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) && !interrupt::is_by_user()
        {
        }
        if interrupt::is_by_user() {
            return Ok(Exit::Interrupted);
        }
        saves.try_iter().for_each(drop);
        interrupt::supersede(false);
        let heading = paint(NOTABLE, msg!("watch-saved", path = shown(file)));
        if !terminal::print(format_args!("\n{heading}\n"))? {
            return Ok(Exit::Done);
        }
    }
}

/// The program and then its helpers, by their absolute paths.
struct Watched(Vec<PathBuf>);

impl Watched {
    fn new(file: &Path, args: &Args) -> Self {
        let files = [file].into_iter().chain(args.helpers.files());
        // An editor writes to what a link leads to.
        let absolute = |file: &Path| fs::canonicalize(file).or_else(|_| path::absolute(file)).ok();
        Self(files.filter_map(absolute).collect())
    }

    fn folders(&self) -> BTreeSet<PathBuf> {
        self.0.iter().filter_map(|file| file.parent()).map(Path::to_owned).collect()
    }

    /// Also those of the sources and headers beside the program that it names. `None` in the
    /// middle of a save, while a file is gone or empty.
    fn contents(&self) -> Option<BTreeMap<PathBuf, Vec<u8>>> {
        let read = |file: &PathBuf| {
            let bytes = file_text::read_bytes(file, Source::MOST_MIB).ok();
            Some((file.clone(), bytes.filter(|bytes| !bytes.is_empty())?))
        };
        let mut contents: BTreeMap<_, _> = self.0.iter().map(read).collect::<Option<_>>()?;
        let program = self.0.first()?;
        let text = file_text::decode(&contents[program]);
        let lines = text.lines().filter(|line| {
            ["import", "include", "require", "mod "].iter().any(|word| line.contains(word))
                || Language::of(program).is_ok_and(|it| it == Language::Java)
        });
        let words: BTreeSet<_> =
            lines.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
        let is_named = |file: &PathBuf| {
            let is_header = file.extension().is_some_and(|end| HEADERS.iter().any(|it| end == *it));
            (is_header || Language::of(file).is_ok())
                && file.file_stem().and_then(|it| it.to_str()).is_some_and(|it| words.contains(it))
        };
        let beside = fs::read_dir(program.parent()?).ok()?.flatten().map(|entry| entry.path());
        contents.extend(beside.filter(is_named).filter_map(|file| read(&file)));
        Some(contents)
    }
}
