//! `stress`: a person's program against answers that can be trusted.

mod built_in;
mod case_source;
pub(crate) mod custom;
mod exam_room;
pub(crate) mod files;
mod hints;
pub(crate) mod infer;
mod judge;
mod late_mark;
mod locate;
mod pypy;
mod sanitize;
mod search;
mod set_up;
mod shrink;
mod speed;
mod survey;
pub(crate) mod test_folder;
mod timeout;
mod why;
mod work_up;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

pub(crate) use built_in::BuiltIn;
use case_source::{CaseSource, Trial};
pub(crate) use case_source::{HelperError, Origin};
use judge::Judge;
pub(crate) use locate::{Located, NotSearched};
pub(crate) use pypy::PyPy;
use sanitize::{Numbered, Sanitizers};
use search::{FailureSearch, Found};
pub(crate) use set_up::SetUpError;
pub(crate) use timeout::{Slowness, Timing};
pub(crate) use why::Why;
pub(crate) use work_up::Caught;

use crate::app::interrupt;
use crate::app::program::Runner;
use crate::app::summary::{Summary, Verdict};
use crate::engine::Plan;
use crate::store::Store;
use crate::text::msg;

#[derive(Clone, Copy)]
pub(crate) struct Stress<'a> {
    pub runner: &'a Runner,
    /// `None` once `runner` is PyPy's.
    pub pypy: Option<&'a PyPy<'a>>,
    pub case_source: &'a dyn CaseSource,
    /// The same case source, if it is built in.
    pub built_in: Option<&'a BuiltIn>,
    pub plan: Plan,
    pub tests: &'a [test_folder::Pair],
    pub out: &'a Path,
    /// `None` for the default, which depends on the failure.
    pub shrink_time: Option<Duration>,
    pub compiler: Option<&'a str>,
    pub sanitizers: bool,
    /// Whether a program may run in a warm host.
    pub hosts: bool,
    /// Whether the samples and the corpus are among the stored cases.
    pub corpus: bool,
    /// Whether to say at once that the saved counterexamples pass.
    pub announces_saved: bool,
    /// Whether every test is run, and each that fails is listed.
    pub keeps_going: bool,
}

/// The cases that are not generated.
struct Stored {
    /// The saved counterexamples, the tests and the samples, then the corpus.
    trials: Vec<Trial>,
    /// The place in `trials` where the corpus starts.
    corpus: usize,
}

/// After Ctrl-C, a step that was cut short gives its default value in place of an error.
fn unless_interrupted<T: Default>(result: Result<T>) -> Result<T> {
    result.or_else(|error| if interrupt::requested() { Ok(T::default()) } else { Err(error) })
}

impl Stress<'_> {
    pub fn run(&self, summary: &mut Summary) -> Result<Option<Caught>> {
        self.runner.build.notes.iter().for_each(|note| summary.warn(note.kind, &note.message));
        summary.failed_tests = self.keeps_going.then(Vec::new);
        let caught = self.stored(summary).and_then(|stored| self.hunt(&stored, None, summary));
        self.case_source.conclude(summary);
        unless_interrupted(caught)
    }

    fn stored(&self, summary: &mut Summary) -> Result<Stored> {
        let store = Store { folder: self.out, name: &self.case_source.store_name() };
        let mut trials = files::saved(self.case_source, &store, summary)?;
        trials.extend(files::tests(self.case_source, self.tests, summary)?);
        trials.extend(self.case_source.stored().into_iter().filter(|_| self.corpus));
        let corpus = trials.partition_point(|trial| !matches!(trial.origin, Origin::Corpus));
        Ok(Stored { trials, corpus })
    }

    /// `known` is a failure to start from, in place of a search.
    fn hunt(
        &self,
        stored: &Stored,
        known: Option<Found>,
        summary: &mut Summary,
    ) -> Result<Option<Caught>> {
        let caught = self.search_and_work_up(stored, known, summary);
        if let Some(why) = self.runner.distrust() {
            summary.warn("host-fallback", msg!("stress-host-fallback", why = why.clause()));
        }
        caught
    }

    fn search_and_work_up(
        &self,
        stored: &Stored,
        known: Option<Found>,
        summary: &mut Summary,
    ) -> Result<Option<Caught>> {
        let set_aside =
            self.plan.time.filter(|_| self.has_sanitizers()).map(|time| time / sanitize::SHARE);
        let time = self.plan.time.map(|time| time - set_aside.unwrap_or_default());
        let judge = Judge::new(self.runner, self.case_source);
        let mut search = FailureSearch::new(&judge, Plan { time, ..self.plan });
        search.announces_saved = self.announces_saved;
        let (first, corpus) = stored.trials.split_at(stored.corpus);
        known.iter().for_each(|known| search.count(&known.0, true));
        let found =
            known.map_or_else(|| search.run(first, corpus, summary), |known| Ok(Some(known)))?;
        let costliest = search.ledger().costliest.cases();
        let found = found.map_or_else(
            || self.time_the_slowest(&judge, &costliest, summary),
            |found| Ok(Some(found)),
        )?;
        let Some(mut found) = found else {
            drop(search);
            let objection =
                self.pypy.map(|pypy| pypy.object(self.case_source, &stored.trials, summary));
            if let Some((runner, found)) = objection.transpose()?.flatten() {
                return Stress { runner, pypy: None, ..*self }.hunt(stored, Some(found), summary);
            }
            if self.built_in.is_some_and(|built_in| built_in.exam) {
                self.check_exam_room(&costliest, &stored.trials, summary)?;
            }
            return self.after_a_pass(&stored.trials, set_aside, summary).map(|()| None);
        };

        let take_over = self.pypy.map(|pypy| pypy.take_over(self.case_source, &found.1, summary));
        if let Some((runner, failure)) = unless_interrupted(take_over.unwrap_or(Ok(None)))? {
            drop(search);
            let known = failure.map(|failure| Box::new((found.0, failure)));
            return Stress { runner, pypy: None, ..*self }.hunt(stored, known, summary);
        }
        if found.1.verdict == Verdict::TimeLimit {
            let tokens = found.0.case.tokens();
            let smaller = timeout::search_smaller(&search, &stored.trials, found.clone());
            found = unless_interrupted(smaller.map(Some))?.unwrap_or(found);
            if found.1.verdict != Verdict::TimeLimit {
                summary.warn("also-slow", msg!("stress-also-slow", tokens));
            }
        }
        if self.keeps_going {
            summary.failed_tests = Some(search.failed_tests(&stored.trials)?);
        }
        search.ledger().tell(summary);
        drop(search);
        self.work_up(&judge, *found, &stored.trials, summary).map(Some)
    }

    fn has_sanitizers(&self) -> bool {
        self.sanitizers && self.runner.build.language().is_some_and(|it| it.is_c_or_cpp())
    }

    /// Notes the files that the program needs, and runs a share of the cases under the
    /// sanitizers: the stored ones, then generated ones.
    fn after_a_pass(
        &self,
        stored: &[Trial],
        time: Option<Duration>,
        summary: &mut Summary,
    ) -> Result<()> {
        if !self.runner.build.named_files.is_empty() {
            let example = stored
                .first()
                .cloned()
                .map_or_else(|| self.case_source.generate(0), |it| Ok(Some(it)))?;
            example
                .iter()
                .try_for_each(|trial| hints::note_files(self.runner, &trial.case, summary))?;
        }
        let sanitizers =
            self.has_sanitizers().then(|| Sanitizers::build(self.runner, self.compiler));
        let Some(sanitizers) = sanitizers.transpose()?.flatten() else { return Ok(()) };
        let generated =
            summary.generated.div_ceil(if time.is_some() { 1 } else { sanitize::SHARE.into() });
        let (case_source, shard) = (self.case_source, self.plan.shard);
        let input = |number: u64| {
            let trial = match number.checked_sub(stored.len() as u64) {
                None => Some(stored[number as usize].clone()),
                Some(position) => match shard.index_at(position).filter(|_| position < generated) {
                    Some(index) => case_source.generate(index)?,
                    None => None,
                },
            };
            Ok(match trial {
                Some(trial) if case_source.counts(&trial.case) => Numbered::Input(trial.case.input),
                Some(_) => Numbered::Skipped,
                None => Numbered::NoMore,
            })
        };
        sanitizers.run(&input, time, self.plan.jobs, summary)
    }
}
