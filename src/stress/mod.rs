//! `stress`: a person's program against answers that can be trusted.

mod built_in;
pub(crate) mod custom;
pub(crate) mod files;
mod hints;
pub(crate) mod infer;
mod judge;
mod sanitize;
mod search;
mod shrink;
mod subject;
mod why;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

pub(crate) use built_in::BuiltIn;
pub(crate) use judge::Failure;
use judge::Judge;
use sanitize::Sanitizers;
use search::Search;
pub(crate) use subject::{HelperError, Origin};
use subject::{Subject, Trial};
pub(crate) use why::Why;

use crate::engine::Plan;
use crate::interrupt;
use crate::program::Runner;
use crate::report::json::{Summary, Verdict};
use crate::store::Store;

pub(crate) struct Stress<'a> {
    pub runner: &'a Runner,
    pub subject: &'a dyn Subject,
    /// The subject again, if it is built in.
    pub built_in: Option<&'a BuiltIn>,
    pub plan: Plan,
    pub tests: &'a [files::Pair],
    pub out: &'a Path,
    pub shrink_time: Duration,
    pub compiler: Option<&'a str>,
    pub sanitizers: bool,
}

/// A counterexample, with all that is known of it.
pub(crate) struct Caught {
    pub failure: Failure,
    /// The case that failed first, before it was shrunk.
    pub first: Trial,
    pub path: Option<PathBuf>,
    pub is_debug_output: bool,
    pub why: Option<Why>,
}

/// After Ctrl-C, whatever was cut short is simply left out.
fn unless_interrupted<T: Default>(result: Result<T>) -> Result<T> {
    result.or_else(|error| if interrupt::requested() { Ok(T::default()) } else { Err(error) })
}

impl Stress<'_> {
    pub fn run(&self, summary: &mut Summary) -> Result<Option<Caught>> {
        let caught = unless_interrupted(self.hunt(summary));
        if let Some(why) = self.runner.distrust() {
            summary.warn(
                "host-fallback",
                format!("the warm host {why}, so every later case ran in a fresh process"),
            );
        }
        self.subject.conclude(summary);
        caught
    }

    fn hunt(&self, summary: &mut Summary) -> Result<Option<Caught>> {
        let (judge, name) = (Judge::new(self.runner, self.subject), self.subject.store_name());
        let store = Store { folder: self.out, name: &name };
        let mut first = files::saved(self.subject, &store, summary)?;
        first.extend(files::tests(self.subject, self.tests, summary)?);
        let (samples, corpus): (Vec<_>, Vec<_>) = self
            .subject
            .stored()
            .into_iter()
            .partition(|trial| matches!(trial.origin, Origin::Sample(_)));
        first.extend(samples);

        let sanitizers =
            self.sanitizers && self.runner.build.language().is_some_and(|l| l.has_sanitizers());
        let set_aside = self.plan.time.filter(|_| sanitizers).map(|time| time / sanitize::SHARE);
        let plan = Plan {
            time: self.plan.time.map(|time| time - set_aside.unwrap_or_default()),
            ..self.plan
        };
        let doubtful = self.built_in.is_some_and(|subject| subject.doubtful);
        let found = Search::new(&judge, plan, doubtful).run(&first, &corpus, summary)?;
        first.extend(corpus);

        let Some((trial, failure)) = found.map(|found| *found) else {
            let example =
                first.first().cloned().map_or_else(|| self.subject.generate(0), |t| Ok(Some(t)))?;
            example
                .iter()
                .try_for_each(|trial| hints::note_files(self.runner, &trial.case, summary))?;
            if sanitizers {
                self.sanitize_a_share(&first, set_aside, summary)?;
            }
            return Ok(None);
        };
        let caught = self.work_up(&judge, trial, failure, &first, &store, summary)?;
        let is_explained =
            caught.is_debug_output || caught.why.as_ref().is_some_and(|why| why.mistaken.is_some());
        if sanitizers && !is_explained && !caught.failure.run.end.is_limit() {
            let input = |index| Ok((index == 0).then(|| caught.failure.case.input.clone()));
            unless_interrupted(self.sanitize(&input, None, summary))?;
        }
        Ok(Some(caught))
    }

    /// From a failure to a small counterexample that is saved and explained.
    fn work_up(
        &self,
        judge: &Judge<'_>,
        first: Trial,
        mut failure: Failure,
        stored: &[Trial],
        store: &Store<'_>,
        summary: &mut Summary,
    ) -> Result<Caught> {
        hints::check_imports(self.runner, &failure.run)?;
        unless_interrupted(self.subject.check_set_up(judge, &failure))?;
        unless_interrupted(self.subject.confirm(&failure.case))?;
        let plain = stored.iter().map(|trial| &trial.case).filter(|case| case.doubt.is_none());
        let others: Vec<_> = plain.take(12).collect();
        let is_debug_output = unless_interrupted(hints::is_debug_output(judge, &failure, &others))?;

        if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Unstable)
            && let Some(roomy) = self.subject.roomier(&failure.case)?
        {
            let answered = unless_interrupted(judge.answers_wrongly(&roomy))?;
            failure = answered.unwrap_or(failure);
        }
        let trial = Trial { case: failure.case.clone(), origin: first.origin.clone() };
        let shrunk = shrink::shrink(judge, &trial, failure.clone(), self.shrink_time)?;
        if shrunk.case == first.case
            || unless_interrupted(self.subject.confirm(&shrunk.case).map(|()| true))?
        {
            failure = shrunk;
        }
        let why =
            self.built_in.map(|subject| why::why(subject, judge, &mut failure, !is_debug_output));
        let why = unless_interrupted(why.unwrap_or(Ok(None)))?;

        summary.verdict = failure.verdict;
        let path = match &first.origin {
            Origin::Saved(path) | Origin::Test(path) if failure.case == first.case => {
                Ok(path.clone())
            }
            _ => store.save(&failure.case.input, &failure.case.answer),
        };
        let path = path.inspect_err(|error| summary.warn("not-saved", format!("{error:#}"))).ok();
        unless_interrupted(hints::note_files(self.runner, &failure.case, summary))?;
        Ok(Caught { failure, first, path, is_debug_output, why })
    }

    /// The stored cases, and then some of the generated ones, all of which have passed.
    fn sanitize_a_share(
        &self,
        stored: &[Trial],
        time: Option<Duration>,
        summary: &mut Summary,
    ) -> Result<()> {
        let counts =
            |trial: &Trial| trial.case.doubt.is_none() || self.built_in.is_some_and(|s| s.doubtful);
        let stored: Vec<_> = stored.iter().filter(|trial| counts(trial)).collect();
        let generated =
            summary.generated.div_ceil(if time.is_some() { 1 } else { sanitize::SHARE.into() });
        let input = |index: u64| {
            let Some(number) = index.checked_sub(stored.len() as u64) else {
                return Ok(Some(stored[index as usize].case.input.clone()));
            };
            // One in doubt gives way to the next.
            for number in number..generated {
                let shard = self.plan.shard;
                match self.subject.generate(number * shard.count + shard.index)? {
                    Some(trial) if !counts(&trial) => {}
                    trial => return Ok(trial.map(|trial| trial.case.input)),
                }
            }
            Ok(None)
        };
        self.sanitize(&input, time, summary)
    }

    fn sanitize(
        &self,
        input: &(dyn Fn(u64) -> Result<Option<String>> + Sync),
        time: Option<Duration>,
        summary: &mut Summary,
    ) -> Result<()> {
        let sanitizers = Sanitizers::build(self.runner, self.compiler)?;
        sanitizers.map_or(Ok(()), |sanitizers| sanitizers.run(input, time, self.plan.jobs, summary))
    }
}
