//! What follows a timeout: a search for a failure on a small input, and failing that a smaller
//! timeout, and whether the program is stuck or only slow.

mod search;
mod shrink;

use std::time::Duration;

use anyhow::Result;

pub(super) use search::search_smaller;
pub(super) use shrink::shrink;

use super::judge::{Failure, Judge};
use crate::app::case::Case;
use crate::app::program::{End, Job, Run};
use crate::app::summary::Verdict;

/// The time that a program took on an input of this many tokens.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub tokens: usize,
    pub time: Duration,
}

/// What is known of a program that ran out of time. The timings are of smaller inputs.
#[derive(Clone, Debug)]
pub(crate) enum Slowness {
    /// With more time it did end, in this way.
    Ends {
        after: Duration,
        end: End,
        smaller: Vec<Timing>,
    },
    /// It ends on smaller inputs of the same kind, ever more slowly.
    Grows {
        waited: Duration,
        smaller: Vec<Timing>,
    },
    /// Shrinking met no input on which it was slow and yet ended.
    Stuck {
        waited: Duration,
    },
    Unknown {
        waited: Duration,
    },
}

/// A shrunk input must run a quarter over the limit, so that it does not pass by luck next time.
fn with_margin(limit: Duration) -> Duration {
    limit * 5 / 4
}

/// A fresh run with nothing beside it, and with a limit of `time`.
fn run_for(judge: &Judge<'_>, case: &Case, time: Duration) -> Result<Run> {
    judge.runner.alone(&Job::on(&case.input).with_limit(time))
}

/// The timeout that a run shows, or else how long it took.
fn timeout_of(judge: &Judge<'_>, case: &Case, run: Run) -> Result<Failure, Timing> {
    if run.end != End::Time && run.own_time < with_margin(judge.runner.limits.time) {
        return Err(Timing { tokens: case.tokens(), time: run.own_time });
    }
    let run = Run { end: End::Time, ..run };
    Ok(Failure { case: case.clone(), verdict: Verdict::TimeLimit, run, other: None })
}

fn measure(judge: &Judge<'_>, case: &Case) -> Result<Result<Failure, Timing>> {
    Ok(timeout_of(judge, case, run_for(judge, case, with_margin(judge.runner.limits.time))?))
}
