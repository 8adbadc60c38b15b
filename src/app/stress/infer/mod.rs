//! Which problem a program is for: by its path, or else by the cases that it answers.

mod cases;
mod clues;
mod evidence;
mod probes;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};

use super::{PyPy, set_up};
use crate::app::program::{Language, Run, Runner};
use crate::app::registry::{Entry, PROBLEMS};
use crate::text::msg;
pub(crate) use clues::{in_path, is_suggested, reads_input};
use probes::{Candidate, Finding, Prober};

/// The time that the program's runs may take in all, if it answers nothing.
const BUDGET: Duration = Duration::from_secs(10);
/// The same if a folder names a problem, which is then taken, and for a second try at one problem.
const SHORT_BUDGET: Duration = Duration::from_secs(2);

/// The program answers no problem, and nothing else tells which it is for.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct UnknownProblem(pub String);

/// How far a path that names a problem is believed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trust {
    /// The user has asked for this very file.
    Full,
    /// Only if the source or its answers bear it out. A folder has generators and notes too.
    Wary,
}

/// What has told the problem.
#[derive(Clone, Copy)]
pub(crate) enum Basis {
    Path,
    Answers,
}

impl Basis {
    /// Says which problem was chosen, and why.
    pub fn announce(self, entry: &Entry) -> String {
        let (name, korean) = (entry.name, entry.korean_title());
        match self {
            Self::Path => msg!("stress-problem-from-path", name, korean),
            Self::Answers => msg!("stress-problem-from-answers", name, korean),
        }
    }
}

/// `paths` are the program's file, or its command's words. `jobs` is the number of threads.
pub(crate) fn problem(
    paths: &[PathBuf],
    trust: Trust,
    runner: &Runner,
    pypy: &PyPy<'_>,
    jobs: usize,
) -> Result<(&'static Entry, Basis)> {
    let text = runner.build.source.as_ref().map_or("", |source| &source.text);
    let is_believed =
        |entry: &&Entry| trust == Trust::Full || clues::looks_written_for(entry, text);
    if let Some(entry) = clues::in_file_names(paths).filter(is_believed) {
        return Ok((entry, Basis::Path));
    }
    // A folder is a weaker sign than a file's own name, so the answers can overrule it.
    let folder = clues::in_path(paths);
    let believed = folder.filter(is_believed);
    let candidates: Vec<_> = PROBLEMS.iter().map(|it| candidate(it, runner, believed)).collect();
    let budget = if believed.is_some() { SHORT_BUDGET } else { BUDGET };
    let answered = |place: usize| {
        let basis = if candidates[place].is_in_path { Basis::Path } else { Basis::Answers };
        Ok((&PROBLEMS[place], basis))
    };
    let (sample_runs, closest) = match (probe(runner, &candidates, budget, jobs)?, believed) {
        (Finding::Answers(place), _) => return answered(place),
        (Finding::Nothing { .. }, Some(entry)) => return Ok((entry, Basis::Path)),
        (Finding::Nothing { sample_runs, closest }, None) => (sample_runs, closest),
    };
    // A program that is wrong on most inputs may still be right where little can go wrong.
    if let Some(place) = closest {
        let mut only =
            Vec::from_iter(candidates.iter().map(|it| Candidate { cases: vec![], ..*it }));
        only[place].cases = cases::forgiving(&PROBLEMS[place]);
        if let Finding::Answers(place) = probe(runner, &only, SHORT_BUDGET, jobs)? {
            return answered(place);
        }
    }
    if let Some(failed) = sample_runs.iter().find(|run| !run.is_clean() && !run.end.is_limit())
        && let Some(pypy) = pypy.after(failed)?
        && let Finding::Answers(place) = probe(pypy, &candidates, budget, jobs)?
    {
        return answered(place);
    }
    let suggested = folder.or(PROBLEMS.iter().find(|entry| clues::has_words_of(entry, text)));
    if trust == Trust::Full || suggested.is_some() {
        sample_runs.iter().try_for_each(|run| set_up::check(runner, run))?;
    }
    bail!(UnknownProblem(match (trust, suggested) {
        (Trust::Full, _) => cannot_tell(runner, &sample_runs),
        (Trust::Wary, Some(entry)) => msg!("many-answers-too-few", problem = entry.name),
        (Trust::Wary, None) => msg!("many-answers-nothing"),
    }))
}

fn candidate(entry: &Entry, runner: &Runner, folder: Option<&Entry>) -> Candidate {
    let source = runner.build.source.as_ref();
    Candidate {
        cases: cases::shortest(entry),
        is_in_path: folder.is_some_and(|folder| folder.name == entry.name),
        likeness: source.map_or(0, |source| clues::likeness(entry, &source.text)),
    }
}

fn probe(
    runner: &Runner,
    candidates: &[Candidate],
    budget: Duration,
    jobs: usize,
) -> Result<Finding> {
    let source = runner.build.source.as_ref();
    let prober = Prober {
        run: &|job| runner.quick(job),
        first_limit: first_limit(runner),
        last_limit: runner.limits.time,
        budget,
        jobs,
        seems_for_exam: source.is_some_and(|source| clues::numbers_its_answers(&source.text)),
    };
    prober.find(candidates)
}

/// A time in which most programs of this kind answer a sample.
fn first_limit(runner: &Runner) -> Duration {
    let millis = match (runner.build.language(), runner.is_warm()) {
        (Some(Language::C | Language::Cpp | Language::Rust), _) => 20,
        (Some(Language::Python), true) => 30,
        (Some(Language::Java), false) => 150,
        _ => 50,
    };
    // A JVM takes this long to set up its first `Scanner`.
    let has_scanner = runner.build.source.as_ref().is_some_and(|it| it.text.contains("Scanner"));
    Duration::from_millis(millis + if has_scanner { 50 } else { 0 })
}

fn cannot_tell(runner: &Runner, sample_runs: &[Run]) -> String {
    let names = PROBLEMS.iter().map(|entry| entry.name).collect::<Vec<_>>().join(", ");
    let mut crashes: Vec<_> = sample_runs.iter().map(|run| runner.crash(run)).collect();
    crashes.dedup();
    match &crashes[..] {
        [Some(crash)] => msg!("stress-unknown-problem-and-crash", names, error = &crash.error),
        _ => msg!("stress-unknown-problem", names),
    }
}
