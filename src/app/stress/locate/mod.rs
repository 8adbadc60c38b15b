//! Looks for the wrong line, by trying small edits on a copy of the source.

mod bench;
mod candidate;
mod fix;
mod probes;
mod ranking;
mod rivals;
mod round;
mod search;
mod workshop;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::survey::Tested;
use super::{Caught, Slowness, Stress, unless_interrupted};
use crate::app::edits::{Code, OutsideEffect};
use crate::app::program::{Runner, Source};
use crate::app::summary::{SuspectLine, Verdict};
use crate::app::terminal::{Progress, shown};
use crate::text::msg;
use search::Search;
use workshop::Workshop;

/// A longer source has too many edits to list.
const MOST_LINES: usize = 1000;
const MOST_BYTES: usize = 64 << 10;

/// What a search has found.
pub(crate) struct Located {
    pub source: Source,
    pub lines: Vec<SuspectLine>,
    /// The mended text, and the number of cases that it has passed.
    pub fix: Option<(String, u64)>,
    /// How many edits were tried, and for how long.
    pub edits: u64,
    pub time: Duration,
    /// What ended it early, after it had found some lines.
    pub error: Option<anyhow::Error>,
}

/// Why there was no search.
#[derive(Debug)]
pub(crate) enum NotSearched {
    /// It is a command, or in another language.
    NoGrammar,
    /// No small edit is likely to mend a program that is unstable or too slow.
    NoPlainFailure,
    /// Any edit that hides a crash would pass for a fix.
    NoAnswer,
    TooLong {
        most_lines: usize,
        most_bytes: usize,
    },
    /// A line has an effect outside the program.
    Effect {
        file: String,
        line: usize,
    },
}

/// The text of a file as a tree, with the lines that must not be edited.
fn parse(runner: &Runner, file: &Path, text: &str) -> Result<(Code, BTreeSet<usize>), NotSearched> {
    let named = &runner.build.named_files;
    let streams: Vec<_> = named.inputs.iter().chain(&named.outputs).map(String::as_str).collect();
    let code = runner
        .build
        .language()
        .and_then(|it| Code::parse(text, it))
        .ok_or(NotSearched::NoGrammar)?;
    let frozen = code.lines_of_streams(&streams);
    Ok((
        code,
        frozen.map_err(|OutsideEffect(line)| NotSearched::Effect { file: shown(file), line })?,
    ))
}

/// The source, if it may be searched.
fn searchable<'a>(runner: &'a Runner, caught: &Caught) -> Result<&'a Source, NotSearched> {
    let source = runner.build.source.as_ref().ok_or(NotSearched::NoGrammar)?;
    let is_slow = caught
        .slowness
        .as_ref()
        .is_some_and(|it| matches!(it, Slowness::Ends { .. } | Slowness::Grows { .. }));
    if !caught.has_answer {
        return Err(NotSearched::NoAnswer);
    }
    if is_slow || caught.failure.verdict == Verdict::Unstable {
        return Err(NotSearched::NoPlainFailure);
    }
    if source.text.lines().count() > MOST_LINES || source.text.len() > MOST_BYTES {
        return Err(NotSearched::TooLong { most_lines: MOST_LINES, most_bytes: MOST_BYTES });
    }
    parse(runner, &source.path, &source.text)?;
    for (name, text) in &runner.build.companions {
        parse(runner, name.as_ref(), text)?;
    }
    Ok(source)
}

impl Stress<'_> {
    /// After Ctrl-C it gives what it has.
    pub fn locate(&self, caught: &Caught, time: Duration) -> Result<Result<Located, NotSearched>> {
        let pypy = self.pypy.and_then(|pypy| pypy.built()).filter(|_| caught.is_pypys);
        let (runner, started) = (pypy.unwrap_or(self.runner), Instant::now());
        let source = match searchable(runner, caught) {
            Ok(source) => source,
            Err(why) => return Ok(Err(why)),
        };
        let survey = caught
            .survey
            .clone()
            .map_or_else(|| self.survey(runner, &caught.failure, &caught.stored), Ok);
        let survey = unless_interrupted(survey)?;
        let corpus = self.case_source.stored().into_iter().filter(|_| !self.corpus);
        let workshop = Workshop {
            runner,
            language: source.language,
            case_source: self.case_source,
            stored: caught.stored.iter().cloned().chain(corpus).collect(),
            jobs: self.plan.jobs,
            hosts: self.hosts,
            compiler: self.compiler,
            sanitizers: self.has_sanitizers(),
            started,
            time,
            edits: AtomicU64::new(0),
            bar: Progress::new(&msg!("progress-locating")),
        };
        let mut search = Search::new(&workshop, source, survey);
        let first = Tested {
            case: caught.failure.case.clone(),
            run: caught.failure.run.clone(),
            fails: true,
        };
        let (fix, error) = match unless_interrupted(search.run(first)) {
            Ok(fix) => (fix, None),
            Err(error) if search.ranking.lines().is_empty() => return Err(error),
            Err(error) => (None, Some(error)),
        };
        let (lines, edits) = (search.ranking.lines(), workshop.edits.load(Relaxed));
        Ok(Ok(Located {
            source: source.clone(),
            lines,
            fix,
            edits,
            time: started.elapsed(),
            error,
        }))
    }
}
