//! Shrinks a program's failure, keeping its kind.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::case_source::Trial;
use super::judge::{Failure, Judge};
use super::timeout::Timing;
use crate::app::case::Case;
use crate::app::interrupt;
use crate::app::program::{Distrust, Job};
use crate::app::summary::Verdict;
use crate::app::terminal::Progress;
use crate::text::msg;

/// The settings of one round of shrinking.
#[derive(Clone, Copy)]
pub(super) struct Round {
    /// How a candidate must fail.
    pub kind: Verdict,
    /// The timeout of each run, so that a candidate that hangs does not use up the budget.
    pub limit: Duration,
    pub budget: Duration,
    /// Whether only candidates that are a fifth shorter are worth a run.
    pub is_coarse: bool,
}

/// The result of one round. No fresh process has confirmed it yet.
pub(super) struct Shrunk {
    pub case: Case,
    /// The candidates that ran out of time, in their order, if that is how they must fail.
    pub timed_out: Vec<Case>,
    /// The times of those that ended cleanly instead.
    pub timings: Vec<Timing>,
    pub runs: u64,
    /// Whether it ended for want of candidates, and not for want of time.
    pub is_finished: bool,
}

/// Tells a shrinker whether a candidate still fails, and when to stop.
pub(crate) struct Oracle<'a> {
    judge: &'a Judge<'a>,
    round: Round,
    started: Instant,
    runs: Cell<u64>,
    /// The length of the shortest input that has failed.
    shortest: Cell<usize>,
    timed_out: RefCell<Vec<Case>>,
    timings: RefCell<Vec<Timing>>,
    error: RefCell<Option<anyhow::Error>>,
    bar: Progress,
}

impl Round {
    pub fn shrink(self, judge: &Judge<'_>, trial: &Trial) -> Result<Shrunk> {
        let (runs, timed_out, timings, error) = Default::default();
        let (started, bar) = (Instant::now(), Progress::new(&msg!("stress-progress-shrinking")));
        let shortest = Cell::new(trial.case.input.len());
        let oracle =
            Oracle { judge, round: self, started, runs, shortest, timed_out, timings, error, bar };
        let case = judge.case_source.shrink(trial, &oracle)?;
        oracle.error.take().map_or(Ok(()), Err)?;
        let (timed_out, is_finished) = (oracle.timed_out.take(), !oracle.is_spent());
        Ok(Shrunk {
            case,
            timed_out,
            timings: oracle.timings.take(),
            runs: oracle.runs(),
            is_finished,
        })
    }
}

impl Oracle<'_> {
    pub fn fails(&self, case: &Case) -> bool {
        let Round { kind, limit, is_coarse, .. } = self.round;
        if self.is_spent() || is_coarse && 5 * case.input.len() > 4 * self.shortest.get() {
            return false;
        }
        self.runs.set(self.runs.get() + 1);
        self.bar.show(self.share_spent(), msg!("progress-runs", runs = self.runs.get()));
        let fails = match kind {
            Verdict::Unstable => self.judge.unsteady(case, 4).map(|found| found.is_some()),
            _ => {
                let run = self.judge.runner.quick(&Job::on(&case.input).with_limit(limit));
                if let (Verdict::TimeLimit, Ok(run)) = (kind, &run)
                    && run.is_clean()
                {
                    let timing = Timing { tokens: case.tokens(), time: run.own_time };
                    self.timings.borrow_mut().push(timing);
                }
                run.and_then(|run| Ok(self.judge.verdict(case, &run)? == kind))
            }
        };
        let fails = fails.unwrap_or_else(|error| {
            self.error.replace(Some(error));
            false
        });
        if fails {
            self.shortest.set(self.shortest.get().min(case.input.len()));
            self.timed_out.borrow_mut().extend((kind == Verdict::TimeLimit).then(|| case.clone()));
        }
        fails
    }

    pub fn kind(&self) -> Verdict {
        self.round.kind
    }

    pub fn runs(&self) -> u64 {
        self.runs.get()
    }

    /// The share of the budget that is used, from 0 to 1.
    pub fn share_spent(&self) -> f64 {
        self.started.elapsed().div_duration_f64(self.round.budget).min(1.0)
    }

    pub fn is_spent(&self) -> bool {
        self.share_spent() >= 1.0 || interrupt::requested() || self.error.borrow().is_some()
    }
}

/// A timeout that is long enough for a program that took `usual` to answer, and short for one that hangs.
pub(super) fn brief_limit(usual: Duration) -> Duration {
    Duration::from_millis(200) + 3 * usual
}

/// Shrinks any failure but a timeout. Fresh processes have confirmed the result, which at worst is
/// the failure that was given.
pub(super) fn shrink(
    judge: &Judge<'_>,
    trial: &Trial,
    failure: &Failure,
    budget: Duration,
) -> Result<Failure> {
    let limit = brief_limit(failure.run.elapsed).min(judge.runner.limits.time);
    let warm_hosts = || usize::from(judge.runner.is_warm()) + judge.case_source.warm_helpers();
    loop {
        let warm_before = warm_hosts();
        let case = Round { kind: failure.verdict, limit, budget, is_coarse: false }
            .shrink(judge, trial)?
            .case;
        if case == failure.case {
            break;
        }
        let found = match failure.verdict {
            Verdict::Unstable => return Ok(judge.unsteady(&case, 40)?.unwrap_or(failure.clone())),
            _ => judge.check_fresh(&case)?,
        };
        match found {
            Some(found) if [failure.verdict, Verdict::Unstable].contains(&found.verdict) => {
                return Ok(found);
            }
            _ if judge.runner.is_warm() => {
                let job = Job::on(&case.input);
                if !judge.runner.quick(&job)?.is_like(&judge.runner.fresh(&job)?) {
                    judge.runner.distrust_host(Distrust::Differed);
                }
            }
            _ => {}
        }
        // Another round can do better only if a host misled this one, and is no longer used.
        if warm_hosts() == warm_before {
            break;
        }
    }
    Ok(failure.clone())
}
