//! Shrinks a program's failure, keeping its kind.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::case_source::Trial;
use super::judge::{Failure, Judge};
use crate::app::case::Case;
use crate::app::interrupt;
use crate::app::program::Job;
use crate::app::summary::Verdict;
use crate::app::terminal::Progress;

/// The rules of one go at shrinking.
#[derive(Clone, Copy)]
pub(super) struct Go {
    /// How a candidate must fail.
    pub kind: Verdict,
    /// For each run, so that a candidate that hangs does not use up the budget.
    pub limit: Duration,
    pub budget: Duration,
    /// Whether only candidates that are a fifth shorter are worth a run.
    pub is_coarse: bool,
}

/// What one go has found, by quick runs only.
pub(super) struct Shrunk {
    pub case: Case,
    /// The candidates that ran out of time, in their order, if that is how they must fail.
    pub timed_out: Vec<Case>,
    pub runs: u64,
    /// Whether it ended for want of candidates, and not for want of time.
    pub is_finished: bool,
}

/// Tells a shrinker whether a candidate still fails, and when to stop.
pub(crate) struct Oracle<'a> {
    judge: &'a Judge<'a>,
    go: Go,
    started: Instant,
    runs: Cell<u64>,
    /// The length of the shortest input that has failed.
    shortest: Cell<usize>,
    timed_out: RefCell<Vec<Case>>,
    error: RefCell<Option<anyhow::Error>>,
    bar: Progress,
}

impl Go {
    pub fn shrink(self, judge: &Judge<'_>, trial: &Trial) -> Result<Shrunk> {
        let (runs, timed_out, error) = Default::default();
        let (started, bar) = (Instant::now(), Progress::new("shrinking"));
        let shortest = Cell::new(trial.case.input.len());
        let oracle = Oracle { judge, go: self, started, runs, shortest, timed_out, error, bar };
        let case = judge.subject.shrink(trial, &oracle)?;
        oracle.error.take().map_or(Ok(()), Err)?;
        let (timed_out, is_finished) = (oracle.timed_out.take(), !oracle.is_spent());
        Ok(Shrunk { case, timed_out, runs: oracle.runs(), is_finished })
    }
}

impl Oracle<'_> {
    pub fn fails(&self, case: &Case) -> bool {
        let Go { kind, limit, is_coarse, .. } = self.go;
        if self.is_spent() || is_coarse && 5 * case.input.len() > 4 * self.shortest.get() {
            return false;
        }
        self.runs.set(self.runs.get() + 1);
        self.bar.show(self.share_spent(), format_args!("{} runs", self.runs.get()));
        let fails = match kind {
            Verdict::Unstable => self.judge.unsteady(case, 4).map(|found| found.is_some()),
            _ => {
                let run = self.judge.runner.quick(&Job::on(&case.input).with_limit(limit));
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
        self.go.kind
    }

    pub fn runs(&self) -> u64 {
        self.runs.get()
    }

    /// From 0 to 1.
    pub fn share_spent(&self) -> f64 {
        self.started.elapsed().div_duration_f64(self.go.budget).min(1.0)
    }

    pub fn is_spent(&self) -> bool {
        self.share_spent() >= 1.0 || interrupt::requested() || self.error.borrow().is_some()
    }
}

/// Long enough for a program that took `usual` to answer, and short for one that hangs.
pub(super) fn brief_limit(usual: Duration) -> Duration {
    Duration::from_millis(200) + 3 * usual
}

/// For any failure but a timeout. Returns one that fresh processes have confirmed: at worst the
/// one that it was given.
pub(super) fn shrink(
    judge: &Judge<'_>,
    trial: &Trial,
    failure: &Failure,
    budget: Duration,
) -> Result<Failure> {
    let limit = brief_limit(failure.run.elapsed).min(judge.runner.limits.time);
    let warm_hosts = || usize::from(judge.runner.is_warm()) + judge.subject.warm_helpers();
    loop {
        let warm_before = warm_hosts();
        let case = Go { kind: failure.verdict, limit, budget, is_coarse: false }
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
                    judge.runner.note_host_differed();
                }
            }
            _ => {}
        }
        // Another pass can do better only if a host misled this one, and is no longer used.
        if warm_hosts() == warm_before {
            break;
        }
    }
    Ok(failure.clone())
}
