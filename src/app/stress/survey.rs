//! Runs a wrong program on many small cases, to learn which it fails and which it passes.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Stress;
use super::case_source::{CaseSource, Sizes, Trial};
use super::judge::{Failure, Judge};
use super::shrink::brief_limit;
use crate::app::case::Case;
use crate::app::program::{Job, Run, Runner};
use crate::app::summary::Verdict;
use crate::app::terminal::Progress;
use crate::engine::sweep::{Shard, Sweep};
use crate::sync::locked;
use crate::text::msg;

/// A survey ends once it has this many failures and as many passes.
const ENOUGH: usize = 40;
const MOST_CASES: u64 = 600;
/// After this time, it ends once it has run this many cases.
const HURRY: (Duration, usize) = (Duration::from_millis(600), 60);
/// For a program that is slow, or often hangs.
const MOST_TIME: Duration = Duration::from_millis(1500);

/// What a program did with a case. No fresh process has confirmed it.
#[derive(Clone, Debug)]
pub(crate) struct Tested {
    pub case: Case,
    pub run: Run,
    pub fails: bool,
}

impl Tested {
    /// Runs a case with a short timeout, which tells nothing unless the `known` failure is at a limit too.
    pub fn briefly(
        runner: &Runner,
        case_source: &dyn CaseSource,
        case: Case,
        known: &Run,
    ) -> Result<Option<Self>> {
        let usual = if known.end.is_limit() { runner.start_up() } else { known.elapsed };
        let run = runner.quick(&Job::on(&case.input).within(Some(brief_limit(usual))))?;
        let fails = Judge::new(runner, case_source).verdict(&case, &run)? != Verdict::Agree;
        Ok((!run.end.is_limit() || known.end.is_limit()).then_some(Self { case, run, fails }))
    }
}

/// Runs a case, unless that tells nothing.
pub(super) type Test<'a> = &'a (dyn Fn(Case) -> Result<Option<Tested>> + Sync);

#[derive(Clone, Debug, Default)]
pub(crate) struct Survey {
    /// In the order of the cases, each input once.
    pub results: Vec<Tested>,
}

impl Survey {
    pub fn failures(&self) -> impl Iterator<Item = &Tested> {
        self.results.iter().filter(|result| result.fails)
    }

    /// Tests the `cases` by their numbers, and adds the results, until `is_enough` of the numbers
    /// of failures and of passes, or the time is up. Cases that do not count are left out.
    pub(super) fn extend(
        &mut self,
        (case_source, jobs): (&dyn CaseSource, usize),
        cases: &(dyn Fn(u64) -> Result<Option<Case>> + Sync),
        test: Test<'_>,
        is_enough: &(dyn Fn(usize, usize) -> bool + Sync),
    ) -> Result<()> {
        let test =
            |number| cases(number)?.filter(|it| case_source.counts(it)).map_or(Ok(None), test);
        let (started, new) = (Instant::now(), Mutex::new(BTreeMap::<u64, Tested>::new()));
        let stop = &|| {
            let (new, time) = (locked(&new), started.elapsed());
            let failures = self.failures().count() + new.values().filter(|it| it.fails).count();
            is_enough(failures, self.results.len() + new.len() - failures)
                || time >= HURRY.0 && new.len() >= HURRY.1
                || time >= MOST_TIME
        };
        let sweep = Sweep { cases: MOST_CASES, shard: Shard::WHOLE, jobs, batch: 1, stop };
        let (_, error) = sweep.run(
            || (),
            |(), number| test(number).map(|it| locked(&new).extend(it.map(|it| (number, it)))),
        );
        for result in std::mem::take(&mut *locked(&new)).into_values() {
            if self.results.iter().all(|known| known.case.input != result.case.input) {
                self.results.push(result);
            }
        }
        error.map_or(Ok(()), |(_, error)| Err(error))
    }
}

impl Stress<'_> {
    /// Runs the small ones of the `stored` cases, and then new ones.
    pub(super) fn survey(
        &self,
        runner: &Runner,
        failure: &Failure,
        stored: &[Trial],
    ) -> Result<Survey> {
        let (case_source, bar) = (self.case_source, Progress::new(&msg!("progress-surveying")));
        let stored: Vec<_> = stored.iter().filter(|trial| !trial.is_large()).collect();
        let cases = |number: u64| {
            bar.show(number as f64 / MOST_CASES as f64, msg!("progress-runs", runs = number));
            match stored.get(number as usize) {
                Some(trial) => Ok(Some(trial.case.clone())),
                None => case_source.spare(number, Sizes::Small),
            }
        };
        let test = |case| {
            let case = case_source.roomier(&case)?.unwrap_or(case);
            Tested::briefly(runner, case_source, case, &failure.run)
        };
        let (mut survey, is_enough) =
            (Survey::default(), |failures: usize, passes| failures.min(passes) >= ENOUGH);
        survey.extend((case_source, self.plan.jobs), &cases, &test, &is_enough)?;
        Ok(survey)
    }
}
