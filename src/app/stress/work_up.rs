//! From a failure to a small counterexample that is saved and explained.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::case_source::{Origin, Trial};
use super::judge::{Failure, Judge};
use super::sanitize::Sanitizers;
use super::survey::Survey;
use super::timeout::{self, Slowness};
use super::why::{self, Why};
use super::{Stress, files, hints, late_mark, set_up, shrink, unless_interrupted};
use crate::app::summary::{CrashSite, GeneratorRun, Summary, Verdict};
use crate::app::terminal::shown;
use crate::store::Store;
use crate::text::{described, msg};

const SHRINK_TIME: Duration = Duration::from_secs(6);
/// Each candidate that runs out of time costs a time limit, so a timeout's budget has this many more.
const LIMITS_TO_SHRINK: u32 = 5;

/// A counterexample, with all that is known of it.
pub(crate) struct Caught {
    pub failure: Failure,
    /// The case that failed first, before it was shrunk.
    pub first: Trial,
    /// How the user's generator printed that one, if it did.
    pub generator_run: Option<GeneratorRun>,
    pub path: Option<PathBuf>,
    /// As [`CaseSource::has_answer`](super::case_source::CaseSource::has_answer).
    pub has_answer: bool,
    pub is_debug_output: bool,
    /// As [`CaseSource::compares_tokens`](super::case_source::CaseSource::compares_tokens).
    pub is_by_tokens: bool,
    pub why: Option<Why>,
    pub slowness: Option<Slowness>,
    /// Whether PyPy has taken the run over from CPython.
    pub(super) is_pypys: bool,
    /// The cases that are not generated.
    pub(super) stored: Vec<Trial>,
    /// If `why` has needed one.
    pub(super) survey: Option<Survey>,
}

impl Caught {
    /// Whether its input was made from the one that failed first, and is no longer than that.
    pub fn is_shrunk(&self) -> bool {
        let (first, last) = (&self.first.case, &self.failure.case);
        last.input != first.input
            && (last.tokens(), last.input.len()) <= (first.tokens(), first.input.len())
    }
}

impl Stress<'_> {
    pub(super) fn work_up(
        &self,
        judge: &Judge<'_>,
        (first, mut failure): (Trial, Failure),
        stored: &[Trial],
        summary: &mut Summary,
    ) -> Result<Caught> {
        set_up::check(self.runner, &failure.run)?;
        unless_interrupted(self.case_source.check_set_up(judge, &failure))?;
        unless_interrupted(self.case_source.confirm(&failure.case))?;
        let plain = stored.iter().filter(|trial| trial.case.doubt.is_none() && !trial.is_large());
        let others: Vec<_> = plain.map(|trial| &trial.case).take(12).collect();
        let is_debug_output = unless_interrupted(hints::is_debug_output(judge, &failure, &others))?;
        unless_interrupted(hints::note_same_output(judge, &failure, &others, summary))?;
        if let Origin::Test(path) = &first.origin
            && (failure.case.answer.is_empty() && self.case_source.has_answer(&failure.case)
                || failure.case.input.trim().is_empty())
        {
            summary.warn("empty-test", msg!("stress-empty-test", path = shown(path)));
        }

        if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Unstable)
            && let Some(roomy) = self.case_source.roomier(&failure.case)?
        {
            let answered = unless_interrupted(judge.answers_wrongly(&roomy))?;
            failure = answered.unwrap_or(failure);
        }
        let finding = match self.built_in.filter(|_| !is_debug_output) {
            Some(built_in) => {
                unless_interrupted(why::at_first_sight(built_in, judge, &mut failure))?
            }
            None => None,
        };
        let trial = Trial { case: failure.case.clone(), ..first.clone() };
        let shrunk = finding.is_none().then(|| self.shrink(judge, &trial, &failure));
        let shrunk = unless_interrupted(shrunk.transpose())?;
        let (mut failure, slowness) = shrunk.unwrap_or((failure, None));
        let mut survey = None;
        let why = self.built_in.map(|built_in| {
            let take_survey = |failure: &Failure| self.survey(judge.runner, failure, stored);
            let surveyed =
                &mut |failure: &Failure| Ok(survey.insert(take_survey(failure)?).clone());
            why::why(built_in, judge, &mut failure, !is_debug_output, finding, surveyed)
        });
        let why = unless_interrupted(why.unwrap_or(Ok(None)))?;

        summary.verdict = failure.verdict;
        self.case_source.remark(&failure, summary);
        let found_as = self.case_source.found_as(&failure.case);
        let first = found_as.map_or(first, |origin| Trial::new(failure.case.clone(), origin));
        let has_answer = self.case_source.has_answer(&failure.case);
        let store = Store { folder: self.out, name: &self.case_source.store_name() };
        let path = match &first.origin {
            // A line of a file of JSON lines is no file.
            Origin::Saved(path) | Origin::Test(path)
                if failure.case.input == first.case.input && path.is_file() =>
            {
                Ok(path.clone())
            }
            _ => files::save(self.case_source, &store, &failure.case),
        };
        let path = path.inspect_err(|error| summary.warn("not-saved", described(error))).ok();
        let is_by_tokens = self.case_source.compares_tokens();
        let (is_pypys, stored) = (self.pypy.is_none(), stored.to_vec());
        let caught = Caught {
            failure,
            generator_run: self.case_source.generator_run(&first),
            first,
            path,
            has_answer,
            is_debug_output,
            is_by_tokens,
            why,
            slowness,
            is_pypys,
            stored,
            survey,
        };
        unless_interrupted(self.gather_clues(&caught, summary))?;
        Ok(caught)
    }

    /// The failure that it returns is confirmed, and so is its expected answer.
    fn shrink(
        &self,
        judge: &Judge<'_>,
        trial: &Trial,
        failure: &Failure,
    ) -> Result<(Failure, Option<Slowness>)> {
        self.case_source.prepare_to_shrink(trial);
        let (shrunk, slowness) = if failure.verdict == Verdict::TimeLimit {
            let usual = SHRINK_TIME + LIMITS_TO_SHRINK * self.runner.limits.time;
            let (shrunk, slowness) =
                timeout::shrink(judge, trial, failure.clone(), self.shrink_time.unwrap_or(usual))?;
            (shrunk, Some(slowness))
        } else {
            (shrink::shrink(judge, trial, failure, self.shrink_time.unwrap_or(SHRINK_TIME))?, None)
        };
        if shrunk.case != failure.case {
            self.case_source.confirm(&shrunk.case)?;
        }
        Ok((shrunk, slowness))
    }

    /// Adds what the crash, the sanitizers, the compiler and PyPy have to say.
    fn gather_clues(&self, caught: &Caught, summary: &mut Summary) -> Result<()> {
        let (failure, source) = (&caught.failure, self.runner.build.source.as_ref());
        let crash = self.runner.crash(&failure.run);
        let is_explained =
            caught.is_debug_output || caught.why.as_ref().is_some_and(|why| why.mistaken.is_some());
        if !is_explained {
            hints::note_missing_return(self.runner, summary);
        }
        let is_costly = [Verdict::TimeLimit, Verdict::MemoryLimit].contains(&failure.verdict);
        if is_costly && !matches!(caught.slowness, Some(Slowness::Stuck { .. })) {
            source.iter().for_each(|source| late_mark::note(source, summary));
        }
        let mut examined = Ok(None);
        if self.has_sanitizers() && (!is_explained || crash.is_some()) {
            examined = Sanitizers::build(self.runner, self.compiler)
                .and_then(|built| built.map_or(Ok(None), |built| built.examine(failure, summary)));
        }
        summary.crash = crash.map(|crash| {
            let line = crash.line.or(*examined.as_ref().unwrap_or(&None));
            let source = source.zip(line).and_then(|(source, line)| source.line(line));
            CrashSite { error: crash.error, line, source: source.map(str::to_owned) }
        });
        examined?;
        if let Some(pypy) = self.pypy.filter(|_| !is_explained) {
            pypy.remark(self.case_source, failure, summary)?;
        }
        hints::note_files(self.runner, &failure.case, summary)
    }
}
