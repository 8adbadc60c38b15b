//! Runs cases until one fails or the budget is spent.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::judge::{Failure, Judge};
use super::shrink::brief_limit;
use super::subject::{Origin, Trial};
use crate::engine::Plan;
use crate::engine::sweep::{Shard, Sweep};
use crate::interrupt;
use crate::program::{End, Job};
use crate::report::json::{Summary, Verdict};
use crate::report::terminal::{Progress, count};
use crate::sync::locked;

pub(super) struct Search<'a> {
    judge: &'a Judge<'a>,
    plan: Plan,
    /// Whether an input in doubt counts like any other.
    doubtful: bool,
    started: Instant,
    cases: AtomicU64,
    generated: AtomicU64,
    /// The longest that a case has taken to pass, in milliseconds.
    slowest: AtomicU64,
    /// For each doubt that the program fails under, how.
    doubts: Mutex<BTreeMap<&'static str, String>>,
    bar: Progress,
}

pub(super) type Found = Box<(Trial, Failure)>;

impl<'a> Search<'a> {
    pub fn new(judge: &'a Judge<'a>, plan: Plan, doubtful: bool) -> Self {
        let (cases, generated, slowest, doubts) = Default::default();
        let (started, bar) = (Instant::now(), Progress::new("testing"));
        Self { judge, plan, doubtful, started, cases, generated, slowest, doubts, bar }
    }

    /// The cases of `first` all run. Those of `stored`, and generated ones, run while there is time.
    pub fn run(
        &self,
        first: &[Trial],
        stored: &[Trial],
        summary: &mut Summary,
    ) -> Result<Option<Found>> {
        let found = self.stages(first, stored, summary);
        (summary.cases, summary.generated) =
            (self.cases.load(Relaxed), self.generated.load(Relaxed));
        // A program that is plainly wrong fails on inputs in doubt for its plain reason.
        if !matches!(found, Ok(Some(_))) {
            for (doubt, how) in locked(&self.doubts).iter() {
                summary.warn("doubtful-input", format!(
                    "your program {how} on an input where {doubt}. The statement leaves that in \
                     doubt and the judge seems never to test it; --doubtful shows such an input"
                ));
            }
        }
        found
    }

    fn stages(
        &self,
        first: &[Trial],
        stored: &[Trial],
        summary: &mut Summary,
    ) -> Result<Option<Found>> {
        let is_late = || self.plan.time.is_some_and(|time| self.started.elapsed() >= time);
        let list = |trials: &[Trial], stop: &(dyn Fn() -> bool + Sync)| {
            let trial = |index: u64| Ok(Some(trials[index as usize].clone()));
            self.sweep(trials.len() as u64, Shard::WHOLE, stop, &trial)
        };
        // Alone, since a program that is badly wrong fails at once, and may hang.
        let (one, others) = first.split_at(first.len().min(1));
        for trials in [one, others] {
            if let found @ Some(_) = list(trials, &|| false)? {
                return Ok(found);
            }
        }
        let stored: Vec<_> = self.plan.shard.of(stored).cloned().collect();
        if let found @ Some(_) = list(&stored, &is_late)? {
            return Ok(found);
        }
        if is_late() && !stored.is_empty() {
            summary
                .warn("out-of-time", "the time ran out within the hard set; give more with --time");
        }
        let (cases, subject) = (self.plan.cases.unwrap_or(u64::MAX), self.judge.subject);
        let has_run = || self.cases.load(Relaxed) > 0;
        let stop = || is_late() && has_run();
        match self.sweep(cases, self.plan.shard, &stop, &|index| subject.generate(index))? {
            None if is_late() => list(&subject.owed(), &|| false),
            found => Ok(found),
        }
    }

    /// `trial` gives `None` when there are no more.
    fn sweep(
        &self,
        cases: u64,
        shard: Shard,
        stop: &(dyn Fn() -> bool + Sync),
        trial: &(dyn Fn(u64) -> Result<Option<Trial>> + Sync),
    ) -> Result<Option<Found>> {
        let stop = &|| stop() || interrupt::requested();
        let (_, ended) = Sweep { cases, shard, jobs: self.plan.jobs, batch: 1, stop }.run(
            || (),
            |(), index| {
                let Some(trial) = trial(index).map_err(Err)? else { return Err(Ok(None)) };
                match self.try_one(&trial).map_err(Err)? {
                    Some(failure) => Err(Ok(Some(Box::new((trial, failure))))),
                    None => Ok(()),
                }
            },
        );
        ended.map_or(Ok(None), |(_, found)| found)
    }

    fn try_one(&self, trial: &Trial) -> Result<Option<Failure>> {
        let (case, started) = (&trial.case, Instant::now());
        let failure = match case.doubt.filter(|_| !self.doubtful) {
            Some(doubt) if locked(&self.doubts).contains_key(doubt) => return Ok(None),
            Some(doubt) => self.try_in_doubt(trial, doubt).map(|()| None)?,
            None => {
                let failure = self.judge.check(case)?;
                self.slowest.fetch_max(started.elapsed().as_millis() as u64, Relaxed);
                failure
            }
        };
        let cases = self.cases.fetch_add(1, Relaxed) + 1;
        let is_generated = u64::from(matches!(trial.origin, Origin::Generated { .. }));
        let generated = self.generated.fetch_add(is_generated, Relaxed);
        let done = self.plan.share_done(generated, self.started.elapsed());
        self.bar.show(done, format_args!("{} cases", count(cases)));
        Ok(failure)
    }

    /// No one is blamed for this, so a program that hangs is not waited for.
    fn try_in_doubt(&self, trial: &Trial, doubt: &'static str) -> Result<()> {
        let limit = brief_limit(Duration::from_millis(self.slowest.load(Relaxed)));
        let (runner, job) = (self.judge.runner, Job::on(&trial.case.input).within(Some(limit)));
        let first = runner.quick(&job)?;
        if self.judge.verdict(&trial.case, &first)? == Verdict::Agree {
            return Ok(());
        }
        let run = runner.settled(&job, Some(&first))?;
        let how = match (self.judge.verdict(&trial.case, &run)?, &run.end) {
            (Verdict::Agree, _) => return Ok(()),
            (Verdict::WrongAnswer, _) => "gave another answer than ours".to_owned(),
            (_, End::Time) => "seemed to hang".to_owned(),
            (_, end) => end.told(&runner.limits),
        };
        locked(&self.doubts).entry(doubt).or_insert(how);
        Ok(())
    }
}
