//! Shrinks a program's failure, keeping its kind.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::judge::{Failure, Judge};
use super::subject::Trial;
use crate::interrupt;
use crate::program::Job;
use crate::registry::Case;
use crate::report::json::Verdict;
use crate::report::terminal::Progress;

/// Tells a shrinker whether a candidate still fails, and when to stop.
pub(crate) struct Oracle<'a> {
    judge: &'a Judge<'a>,
    kind: Verdict,
    /// A candidate that hangs must not use up the budget.
    limit: Duration,
    started: Instant,
    budget: Duration,
    runs: Cell<u64>,
    error: RefCell<Option<anyhow::Error>>,
    bar: Progress,
}

impl Oracle<'_> {
    pub fn fails(&self, case: &Case) -> bool {
        if self.is_spent() {
            return false;
        }
        self.runs.set(self.runs.get() + 1);
        self.bar.show(self.share_spent(), format_args!("{} runs", self.runs.get()));
        let fails = match self.kind {
            Verdict::Unstable => self.judge.unsteady(case, 4).map(|found| found.is_some()),
            kind => {
                let run = self.judge.runner.quick(&Job::on(&case.input).within(Some(self.limit)));
                run.and_then(|run| Ok(self.judge.verdict(case, &run)? == kind))
            }
        };
        fails.unwrap_or_else(|error| {
            self.error.replace(Some(error));
            false
        })
    }

    pub fn runs(&self) -> u64 {
        self.runs.get()
    }

    /// From 0 to 1.
    pub fn share_spent(&self) -> f64 {
        self.started.elapsed().div_duration_f64(self.budget).min(1.0)
    }

    pub fn is_spent(&self) -> bool {
        self.share_spent() >= 1.0 || interrupt::requested() || self.error.borrow().is_some()
    }
}

/// Long enough for a program that took `usual` to answer, and short for one that hangs.
pub(super) fn brief_limit(usual: Duration) -> Duration {
    Duration::from_millis(200) + 3 * usual
}

/// Returns a failure that fresh processes have confirmed: at worst the one that it was given.
pub(super) fn shrink(
    judge: &Judge<'_>,
    trial: &Trial,
    failure: Failure,
    budget: Duration,
) -> Result<Failure> {
    let limit = match failure.verdict {
        Verdict::TimeLimit => brief_limit(judge.runner.start_up()),
        _ => brief_limit(failure.run.elapsed),
    };
    let attempt = |limit| -> Result<Option<Failure>> {
        let oracle = Oracle {
            judge,
            kind: failure.verdict,
            limit,
            started: Instant::now(),
            budget,
            runs: Cell::new(0),
            error: RefCell::new(None),
            bar: Progress::new("shrinking"),
        };
        let case = judge.subject.shrink(trial, &oracle)?;
        oracle.error.take().map_or(Ok(()), Err)?;
        if case == failure.case {
            return Ok(Some(failure.clone()));
        }
        let found = match failure.verdict {
            Verdict::Unstable => judge.unsteady(&case, 40)?,
            _ => judge.check_fresh(&case)?,
        };
        Ok(found.filter(|found| [failure.verdict, Verdict::Unstable].contains(&found.verdict)))
    };
    let shrunk = attempt(limit).and_then(|found| match (found, failure.verdict) {
        // The program is slow, not stuck, so only the whole limit tells.
        (None, Verdict::TimeLimit) => attempt(judge.runner.limits.time),
        (None, kind) if kind != Verdict::Unstable && judge.runner.is_warm() => {
            judge.runner.distrust_host("and a fresh process differed");
            attempt(limit)
        }
        (found, _) => Ok(found),
    });
    match shrunk {
        Err(_) if interrupt::requested() => Ok(failure),
        shrunk => Ok(shrunk?.unwrap_or(failure)),
    }
}
