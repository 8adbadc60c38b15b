//! Runs cases until one fails or the budget is spent. Small cases go before large ones.

use std::collections::{BTreeMap, HashSet};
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
use crate::report::terminal::{Progress, count, shown};
use crate::sync::locked;

/// Up to this many of the user's own cases all run fresh, after they have passed warm.
const FEW: usize = 100;
/// What the small cases of the corpus get for the same.
const FRESH_CORPUS_TIME: Duration = Duration::from_secs(1);

pub(super) struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub plan: Plan,
    started: Instant,
    cases: AtomicU64,
    generated: AtomicU64,
    /// The cases that ran, less the failures that are put down to doubt.
    judged: AtomicU64,
    next_generated: AtomicU64,
    /// The stored inputs that have run.
    stored_run: Mutex<HashSet<String>>,
    times: Mutex<Times>,
    /// For each doubt that the program fails under, and each of the user's files with it: how.
    doubts: Mutex<BTreeMap<(&'static str, Option<String>), String>>,
    bar: Progress,
}

#[derive(Default)]
struct Times {
    /// The longest that any case has taken to pass.
    slowest: Duration,
    slowest_small: Duration,
    /// Spent on large cases, over all threads.
    on_large: Duration,
}

pub(super) type Found = Box<(Trial, Failure)>;
/// Runs one case.
pub(super) type Attempt<'a> = &'a (dyn Fn(&Trial) -> Result<Option<Failure>> + Sync);
pub(super) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

impl<'a> Search<'a> {
    pub fn new(judge: &'a Judge<'a>, plan: Plan) -> Self {
        let (cases, generated, judged, next_generated, stored_run, times, doubts) =
            Default::default();
        let (started, bar) = (Instant::now(), Progress::new("testing"));
        Self {
            judge,
            plan,
            started,
            cases,
            generated,
            judged,
            next_generated,
            stored_run,
            times,
            doubts,
            bar,
        }
    }

    /// The cases of `first` all run. Those of `corpus`, and generated ones, run while there is time.
    pub fn run(
        &self,
        first: &[Trial],
        corpus: &[Trial],
        summary: &mut Summary,
    ) -> Result<Option<Found>> {
        let found = self.stages(first, corpus, summary);
        self.tell_counts(summary);
        // A program that is plainly wrong fails on inputs in doubt for its plain reason.
        if !matches!(found, Ok(Some(_))) {
            for ((doubt, file), how) in locked(&self.doubts).iter() {
                let input =
                    file.as_ref().map_or("an input".to_owned(), |file| format!("{file}, an input"));
                summary.warn(
                    "doubtful-input",
                    format!(
                        "your program {how} on {input} where {doubt}. The statement leaves that in \
                     doubt and the judge seems never to test it; --doubtful shows such an input"
                    ),
                );
            }
        }
        found
    }

    pub fn tell_counts(&self, summary: &mut Summary) {
        [summary.cases, summary.generated, summary.judged] =
            [&self.cases, &self.generated, &self.judged].map(|number| number.load(Relaxed));
    }

    /// The longest that a small case has taken to pass.
    pub fn slowest_small(&self) -> Duration {
        locked(&self.times).slowest_small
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
        let (subject, never) = (self.judge.subject, &|| false);
        let is_late = &|| self.plan.time.is_some_and(|time| self.started.elapsed() >= time);
        let attempt = &|trial: &Trial| self.try_one(trial);
        let (large, small): (Vec<_>, Vec<_>) =
            self.plan.shard.of(corpus).cloned().partition(Trial::is_large);

        // Alone, since a program that is badly wrong fails at once, and may hang.
        let (one, others) = first.split_at(first.len().min(1));
        stage!(self.list(one, never, attempt));
        stage!(self.list(others, never, attempt));
        stage!(self.list(&small, is_late, attempt));

        // A fresh process has a hash seed of its own, and nothing from the case before.
        let again =
            &|trial: &Trial| match self.judge.runner.is_warm() && subject.counts(&trial.case) {
                true => self.judge.check_again(&trial.case),
                false => Ok(None),
            };
        stage!(self.list(&first[..first.len().min(FEW)], never, again));
        let until = Instant::now() + FRESH_CORPUS_TIME;
        stage!(self.list(&small, &|| is_late() || Instant::now() >= until, again));

        let cases = self.plan.cases.unwrap_or(u64::MAX);
        let stop = &|| is_late() && self.judged.load(Relaxed) > 0;
        // The generated cases before the first large one.
        let lead = (0..cases.min(100)).find(|&index| subject.stands_out(index)).unwrap_or(0);
        stage!(self.generated(lead, stop, &|_| true, attempt));
        stage!(self.list(&large, is_late, attempt));
        if is_late() && !(small.is_empty() && large.is_empty()) {
            summary
                .warn("out-of-time", "the time ran out within the hard set; give more with --time");
        }
        let is_due =
            &|index| index >= lead && (!subject.stands_out(index) || self.has_time_for_large());
        stage!(self.generated(cases, stop, is_due, attempt));
        if is_late() { self.list(&subject.owed(), never, attempt) } else { Ok(None) }
    }

    /// When only time bounds the search, large cases get half of it at most.
    fn has_time_for_large(&self) -> bool {
        let Some(time) = self.plan.time.filter(|_| self.plan.cases.is_none()) else { return true };
        locked(&self.times).on_large < time / 2 * rayon::current_num_threads() as u32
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
            let Some(trial) = self.judge.subject.generate(index)? else { return Ok(Some(None)) };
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
        if let Some(doubt) = trial.case.doubt.filter(|_| !self.judge.subject.counts(&trial.case)) {
            return self.try_in_doubt(trial, doubt).map(|()| None);
        }
        let started = Instant::now();
        let failure = self.judge.check(&trial.case)?;
        self.count(trial, true);
        if failure.is_none() {
            self.judge.subject.note_pass(trial);
            let (time, mut times) = (started.elapsed(), locked(&self.times));
            let stands_out = matches!(trial.origin, Origin::Generated { index, .. } if self.judge.subject.stands_out(index));
            times.slowest = times.slowest.max(time);
            match trial.is_large() || stands_out {
                true => times.on_large += time,
                false => times.slowest_small = times.slowest_small.max(time),
            }
        }
        Ok(failure)
    }

    pub fn has_run_stored(&self, trial: &Trial) -> bool {
        locked(&self.stored_run).contains(&trial.case.input)
    }

    /// The number after the highest of a generated case that has run.
    pub fn next_generated(&self) -> u64 {
        self.next_generated.load(Relaxed)
    }

    /// Counts a case that has run.
    pub fn count(&self, trial: &Trial, is_judged: bool) {
        match trial.origin {
            Origin::Generated { index, .. } => {
                _ = self.next_generated.fetch_max(index.saturating_add(1), Relaxed)
            }
            _ => _ = locked(&self.stored_run).insert(trial.case.input.clone()),
        }
        self.judged.fetch_add(is_judged.into(), Relaxed);
        let cases = self.cases.fetch_add(1, Relaxed) + 1;
        let is_generated = u64::from(matches!(trial.origin, Origin::Generated { .. }));
        let generated = self.generated.fetch_add(is_generated, Relaxed);
        let done = self.plan.share_done(generated, self.started.elapsed());
        self.bar.show(done, format_args!("{} cases", count(cases)));
    }

    /// No one is blamed for this, so a program that hangs is not waited for. One failure under
    /// each doubt is enough, but each of the user's own files is run.
    fn try_in_doubt(&self, trial: &Trial, doubt: &'static str) -> Result<()> {
        let file = match &trial.origin {
            Origin::Saved(path) | Origin::Test(path) => Some(shown(path)),
            _ => None,
        };
        if file.is_none() && locked(&self.doubts).keys().any(|known| known.0 == doubt) {
            return Ok(());
        }
        let limit = file.is_none().then(|| brief_limit(locked(&self.times).slowest));
        let (runner, job) = (self.judge.runner, Job::on(&trial.case.input).within(limit));
        let mut run = runner.quick(&job)?;
        if self.judge.verdict(&trial.case, &run)? != Verdict::Agree {
            run = runner.settled(&job, Some(&run))?;
        }
        let verdict = self.judge.verdict(&trial.case, &run)?;
        self.count(trial, verdict == Verdict::Agree);
        let how = match (verdict, &run.end) {
            (Verdict::Agree, _) => return Ok(()),
            (Verdict::WrongAnswer, _) => "gave another answer than ours".to_owned(),
            (_, End::Time) => "seemed to hang".to_owned(),
            (_, end) => end.told(&runner.limits),
        };
        locked(&self.doubts).entry((doubt, file)).or_insert(how);
        Ok(())
    }
}
