//! Runs cases until one fails or the budget is spent. Small cases go before large ones.

mod costliest;
mod doubts;
mod layout;
mod ledger;

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::case_source::{Origin, Trial};
use super::judge::{Failure, Judge};
use super::shrink::brief_limit;
use crate::Size;
use crate::app::case::Case;
use crate::app::interrupt;
use crate::app::program::Job;
use crate::app::summary::{FailedTest, Summary, Verdict};
use crate::app::terminal::{GOOD, Progress, emphasized};
use crate::engine::Plan;
use crate::engine::sweep::{Shard, Sweep, threads};
use crate::sync::locked;
use crate::text::msg;
use doubts::Doubts;
use layout::Layout;
use ledger::{Kind, Ledger};

/// Up to this many of the user's own cases all run fresh, after they have passed warm.
const FEW: usize = 100;
/// And this many of the saved ones do, before they are said to pass.
const FEW_TO_ANNOUNCE: usize = 2;
/// The time budget for running the small cases of the corpus fresh as well.
pub(super) const FRESH_CORPUS_TIME: Duration = Duration::from_secs(1);
/// The search for the slowest input takes one part in this many of the time.
const CLIMB_SHARE: u32 = 4;
/// No run takes longer than this only by chance.
const BY_CHANCE: Duration = Duration::from_millis(150);

pub(super) struct FailureSearch<'a> {
    pub judge: &'a Judge<'a>,
    pub plan: Plan,
    /// Whether to say at once that the saved counterexamples pass.
    pub announces_saved: bool,
    started: Instant,
    ledger: Mutex<Ledger>,
    doubts: Doubts,
    layout: Layout,
    /// The first failure that is no timeout. A timeout on an earlier case may have been reported in its place.
    pub other_than_timeout: OnceLock<Found>,
    bar: Progress,
}

pub(super) type Found = Box<(Trial, Failure)>;
/// Runs one case.
pub(super) type Attempt<'a> = &'a (dyn Fn(&Trial) -> Result<Option<Failure>> + Sync);
pub(super) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

impl<'a> FailureSearch<'a> {
    pub fn new(judge: &'a Judge<'a>, plan: Plan) -> Self {
        let (ledger, doubts, layout, other_than_timeout) = Default::default();
        let (started, bar) = (Instant::now(), Progress::new(&msg!("stress-progress-testing")));
        Self {
            judge,
            plan,
            announces_saved: false,
            started,
            ledger,
            doubts,
            layout,
            other_than_timeout,
            bar,
        }
    }

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        locked(&self.ledger)
    }

    /// The cases of `first` all run. Those of `corpus`, and generated ones, run while there is time.
    pub fn run(
        &self,
        first: &[Trial],
        corpus: &[Trial],
        summary: &mut Summary,
    ) -> Result<Option<Found>> {
        let found = self.stages(first, corpus, summary);
        self.ledger().tell(summary);
        // A program that is plainly wrong fails on inputs in doubt for its plain reason.
        if !matches!(found, Ok(Some(_))) {
            self.doubts.warn(summary);
            self.layout.warn(summary);
        }
        found
    }

    fn stages(
        &self,
        first: &[Trial],
        corpus: &[Trial],
        summary: &mut Summary,
    ) -> Result<Option<Found>> {
        macro_rules! stage {
            ($found:expr) => {
                if let found @ Some(_) = $found? {
                    return Ok(found);
                }
            };
        }
        let (case_source, never) = (self.judge.case_source, &|| false);
        let is_late = &|| self.plan.time.is_some_and(|time| self.started.elapsed() >= time);
        let attempt = &|trial: &Trial| self.try_one(trial);
        // A fresh process has a hash seed of its own, and nothing from the case before.
        let again =
            &|trial: &Trial| match self.judge.runner.is_warm() && case_source.counts(&trial.case) {
                true => self.judge.check_again(&trial.case),
                false => Ok(None),
            };
        let (large, small): (Vec<_>, Vec<_>) =
            self.plan.shard.of(corpus).cloned().partition(Trial::is_large);

        // The first case runs alone, since a program that is badly wrong fails at once, and may hang.
        let (one, others) = first.split_at(first.len().min(1));
        stage!(self.list(one, never, attempt));
        let is_saved = |trial: &Trial| matches!(trial.origin, Origin::Saved(_));
        let (saved, others) = others.split_at(others.partition_point(is_saved));
        stage!(self.list(saved, never, attempt));
        let saved = &first[..first.partition_point(is_saved)];
        let count = saved.iter().filter(|trial| case_source.counts(&trial.case)).count();
        if self.announces_saved && count > 0 {
            stage!(self.list(&saved[..saved.len().min(FEW_TO_ANNOUNCE)], never, again));
            interrupt::check()?;
            self.bar.print(emphasized(GOOD, &msg!("watch-saved-pass", count)) + "\n")?;
        }
        stage!(self.list(others, never, attempt));
        stage!(self.list(&small, is_late, attempt));

        stage!(self.list(&first[..first.len().min(FEW)], never, again));
        let until = Instant::now() + FRESH_CORPUS_TIME;
        stage!(self.list(&small, &|| is_late() || Instant::now() >= until, again));

        let cases = self.plan.cases.unwrap_or(u64::MAX);
        let climb = self.time_to_climb();
        let is_over = || self.plan.time.is_some_and(|time| self.started.elapsed() + climb >= time);
        let stop = &|| is_over() && self.ledger().judged > 0;
        // The generated cases before the first large one.
        let lead = (0..cases.min(100)).find(|&index| case_source.stands_out(index)).unwrap_or(0);
        stage!(self.generated(lead, stop, &|_| true, attempt));
        stage!(self.list(&large, &|| is_late() || !self.has_time_for(Kind::LargeStored), attempt));
        let is_left =
            |trial: &Trial| case_source.counts(&trial.case) && !self.ledger().has_run(trial);
        if small.iter().chain(&large).any(is_left) && !interrupt::requested() {
            summary.warn("out-of-time", msg!("stress-out-of-time"));
        }
        let is_due = &|index| index >= lead && self.has_time_for(self.kind_of(index));
        stage!(self.generated(cases, stop, is_due, attempt));
        if is_over() {
            stage!(self.list(&case_source.owed(), never, attempt));
        }
        if climb.is_zero() { Ok(None) } else { self.climb(is_late) }
    }

    /// What it finds depends on the machine, so a run that a number of cases should pin down has none.
    fn time_to_climb(&self) -> Duration {
        let is_free = self.plan.cases.is_none() && self.plan.stream.size.is_none();
        let time = self.plan.time.filter(|_| is_free && self.judge.case_source.mutates());
        time.unwrap_or_default() / CLIMB_SHARE
    }

    /// Looks for the slowest input, by changing those that have cost the most.
    fn climb(&self, stop: Stop<'_>) -> Result<Option<Found>> {
        self.sweep(u64::MAX, Shard::WHOLE, stop, &|number| {
            let Some(parent) = self.ledger().costliest.parent() else { return Ok(Some(None)) };
            let case_source = self.judge.case_source;
            let case = case_source.mutated(&parent, self.plan.stream.seed ^ number)?;
            let Some(case) = case.filter(|it| *it != parent && case_source.counts(it)) else {
                return Ok(None);
            };
            let trial = Trial::new(case, Origin::Mutated);
            Ok(self.try_one(&trial)?.map(|failure| Some(Box::new((trial, failure)))))
        })
    }

    /// One run may be slow by chance, as a host's first is. So a record takes a second.
    fn note_cost(&self, case: &Case, cost: Duration) -> Result<()> {
        if self.ledger().costliest.is_beaten(case, cost) {
            let again = match cost < BY_CHANCE {
                true => self.judge.runner.quick(&Job::on(&case.input))?.elapsed,
                false => cost,
            };
            self.ledger().costliest.offer(case, cost.min(again));
        }
        Ok(())
    }

    fn kind_of(&self, index: u64) -> Kind {
        self.judge.case_source.size_of(index).map_or(Kind::Other, Kind::Generated)
    }

    /// When only time bounds the search, the costlier sizes each get a share of it at most, and the
    /// rest goes to tiny cases.
    fn has_time_for(&self, kind: Kind) -> bool {
        let Some(time) = self.plan.time.filter(|_| self.plan.cases.is_none()) else { return true };
        let share = match kind {
            Kind::LargeStored => 0.25,
            Kind::Generated(Size::Max | Size::Large) => 0.06,
            Kind::Generated(Size::Small) => 0.35,
            _ => return true,
        };
        self.ledger().spent_on(kind) < time.mul_f64(share) * threads(self.plan.jobs) as u32
    }

    pub fn list(
        &self,
        trials: &[Trial],
        stop: Stop<'_>,
        attempt: Attempt<'_>,
    ) -> Result<Option<Found>> {
        self.sweep(trials.len() as u64, Shard::WHOLE, stop, &|index| {
            let trial = &trials[index as usize];
            Ok(attempt(trial)?.map(|failure| Some(Box::new((trial.clone(), failure)))))
        })
    }

    /// Runs every file of `--tests` among the `stored` cases. After Ctrl-C it gives what it has.
    pub fn failed_tests(&self, stored: &[Trial]) -> Result<Vec<FailedTest>> {
        let (case_source, failed) = (self.judge.case_source, Mutex::new(BTreeMap::new()));
        let swept = self.sweep(stored.len() as u64, Shard::WHOLE, &|| false, &|index| {
            let trial = &stored[index as usize];
            let (Origin::Test(path), true) = (&trial.origin, case_source.counts(&trial.case))
            else {
                return Ok(None);
            };
            if let Some(Failure { case, verdict, .. }) = self.judge.check_fresh(&trial.case)? {
                case_source.confirm(&case)?;
                let path = path.to_string_lossy().into_owned();
                locked(&failed).insert(index, FailedTest { path, verdict });
            }
            let is_new = !self.ledger().has_run(trial);
            is_new.then(|| self.count(trial, true));
            Ok(None)
        });
        super::unless_interrupted(swept)?;
        Ok(std::mem::take(&mut *locked(&failed)).into_values().collect())
    }

    /// This shard's generated cases below `cases`, as far as they are `wanted`.
    pub fn generated(
        &self,
        cases: u64,
        stop: Stop<'_>,
        wanted: &(dyn Fn(u64) -> bool + Sync),
        attempt: Attempt<'_>,
    ) -> Result<Option<Found>> {
        self.sweep(cases, self.plan.shard, stop, &|index| {
            if !wanted(index) {
                return Ok(None);
            }
            let Some(trial) = self.judge.case_source.generate(index)? else {
                return Ok(Some(None));
            };
            Ok(attempt(&trial)?.map(|failure| Some(Box::new((trial, failure)))))
        })
    }

    /// `step` gives `None` to go on, or else the result.
    fn sweep(
        &self,
        cases: u64,
        shard: Shard,
        stop: Stop<'_>,
        step: &(dyn Fn(u64) -> Result<Option<Option<Found>>> + Sync),
    ) -> Result<Option<Found>> {
        if cases == 0 {
            return Ok(None);
        }
        let stop = &|| stop() || interrupt::requested();
        let (_, ended) = Sweep { cases, shard, jobs: self.plan.jobs, batch: 1, stop }
            .run(|| (), |(), index| step(index).transpose().map_or(Ok(()), Err));
        ended.map_or(Ok(None), |(_, found)| found)
    }

    fn try_one(&self, trial: &Trial) -> Result<Option<Failure>> {
        let case_source = self.judge.case_source;
        if let Some(doubt) = trial.case.doubt.filter(|_| !case_source.counts(&trial.case)) {
            let brief = brief_limit(self.ledger().slowest);
            if let Some(has_passed) = self.doubts.run(self.judge, trial, doubt, brief)? {
                self.count(trial, has_passed);
            }
            return Ok(None);
        }
        let started = Instant::now();
        let run = self.judge.runner.quick(&Job::on(&trial.case.input))?;
        let failure = self.judge.check_run(&trial.case, &run)?;
        self.count(trial, true);
        match &failure {
            None => {
                let (kind, stands_out) = match trial.origin {
                    Origin::Generated { index, .. } => {
                        (self.kind_of(index), case_source.stands_out(index))
                    }
                    _ if trial.is_large() => (Kind::LargeStored, false),
                    _ => (Kind::Other, false),
                };
                self.ledger().time_a_pass(started.elapsed(), kind, stands_out || trial.is_large());
                case_source.note_pass(trial);
                if run.is_clean() && case_source.has_fixed_lines(&trial.case) {
                    self.layout.compare(trial.case.answer_bytes(), &run.stdout);
                }
                self.note_cost(&trial.case, run.elapsed)?;
            }
            Some(failure) if failure.verdict == Verdict::TimeLimit => {}
            Some(failure) => {
                _ = self.other_than_timeout.set(Box::new((trial.clone(), failure.clone())))
            }
        }
        Ok(failure)
    }

    /// Counts a case that has run.
    pub fn count(&self, trial: &Trial, is_judged: bool) {
        let mut ledger = self.ledger();
        ledger.count(trial, is_judged);
        let done = self.plan.share_done(ledger.generated, self.started.elapsed());
        self.bar.show(done, msg!("progress-cases", cases = ledger.cases));
    }
}
