//! Shrinks a timeout, where every candidate that fails costs its whole limit.
//!
//! Candidates first get a far shorter limit. If the program is stuck, the result still runs over
//! the real one. If it is only slow, shrinking drifts to inputs on which it ends in time. Then
//! the last one on the way that is truly over the limit is kept, and the rest of the budget goes
//! to candidates that are much shorter than that.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Slowness, Timing, measure, run_for, timeout_of, with_margin};
use crate::app::case::Case;
use crate::app::program::{End, Run};
use crate::app::stress::case_source::{Origin, Trial};
use crate::app::stress::judge::{Failure, Judge};
use crate::app::stress::shrink::{Round, Shrunk};
use crate::app::summary::Verdict;

/// After this many runs under the short limit, a program that is only slow would have met an
/// input on which it ends.
const RUNS_TO_DRIFT: u64 = 15;

struct Shrinking<'a> {
    judge: &'a Judge<'a>,
    first: &'a Trial,
    deadline: Instant,
    /// The smallest timeout that a fresh process has confirmed.
    best: Failure,
    /// Those that were the smallest before it.
    earlier: Vec<Failure>,
    /// The times of the candidates that ended in time.
    timings: Vec<Timing>,
}

pub(in crate::app::stress) fn shrink(
    judge: &Judge<'_>,
    first: &Trial,
    failure: Failure,
    budget: Duration,
) -> Result<(Failure, Slowness)> {
    let limit = judge.runner.limits.time;
    let (deadline, earlier, timings) = (Instant::now() + budget, Vec::new(), Vec::new());
    let mut state = Shrinking { judge, first, deadline, best: failure, earlier, timings };
    let short = (Duration::from_millis(50) + 2 * judge.runner.start_up()).min(limit);
    let waited = limit * 5 / 2;

    let mut has_drifted = false;
    if first.is_large() {
        let coarse = state.round(short, true, 0.3)?;
        has_drifted = coarse.case != state.best.case
            && !state.keep(&coarse, measure(judge, &coarse.case)?)?;
    }
    if !has_drifted {
        let fine = state.round(short, false, 0.6)?;
        let run = run_for(judge, &fine.case, waited)?;
        let is_unchanged = fine.case == state.best.case;
        if is_unchanged || state.keep(&fine, timeout_of(judge, &fine.case, run.clone()))? {
            let is_thorough = judge.case_source.can_shrink(first)
                && (fine.is_finished || fine.runs >= RUNS_TO_DRIFT);
            return Ok(state.conclude(&run, waited, is_thorough));
        }
    }
    let mut last = state.round(with_margin(limit), true, 1.0)?;
    if last.case == state.best.case && last.is_finished {
        state.timings.extend(last.timings.iter().filter(|it| it.time >= short));
        last = state.round(with_margin(limit), false, 1.0)?;
    }
    state.timings.extend(last.timings.iter().filter(|it| it.time >= short));
    let mut run = run_for(judge, &last.case, waited)?;
    if last.case != state.best.case
        && !state.keep(&last, timeout_of(judge, &last.case, run.clone()))?
    {
        run = run_for(judge, &state.best.case, waited)?;
    }
    // A time that depends on memory can vary by more than the margin.
    while run.is_clean()
        && run.own_time < limit
        && let Some(earlier) = state.earlier.pop()
    {
        state.best = earlier;
        run = run_for(judge, &state.best.case, waited)?;
    }
    Ok(state.conclude(&run, waited, false))
}

impl Shrinking<'_> {
    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// Shrinks with `limit` for each run, for a share of the time that is left.
    fn round(&self, limit: Duration, is_coarse: bool, share: f64) -> Result<Shrunk> {
        // A generator's draws belong to the input as it was first found.
        let from = match self.first.origin {
            Origin::Generated { draws: Some(_), .. } => self.first.clone(),
            _ => Trial { case: self.best.case.clone(), ..self.first.clone() },
        };
        let budget = self.time_left().mul_f64(share).max(Duration::from_nanos(1));
        let mut shrunk = Round { kind: Verdict::TimeLimit, limit, budget, is_coarse }
            .shrink(self.judge, &from)?;
        if shrunk.case.tokens() > self.best.case.tokens() {
            shrunk.case = self.best.case.clone();
        }
        Ok(shrunk)
    }

    /// Keeps the result of a round if it is a true timeout, and says whether it is. Otherwise it
    /// keeps the last true one on the way there, which it finds by bisection.
    fn keep(&mut self, shrunk: &Shrunk, measured: Result<Failure, Timing>) -> Result<bool> {
        if self.note(measured) {
            return Ok(true);
        }
        let is_between =
            |case: &&Case| **case != shrunk.case && case.tokens() <= self.best.case.tokens();
        let way: Vec<_> = shrunk.timed_out.iter().filter(is_between).collect();
        let mut way = &way[..];
        while !way.is_empty() && !self.time_left().is_zero() {
            let middle = way.len() / 2;
            let is_timeout = self.note(measure(self.judge, way[middle])?);
            way = if is_timeout { &way[middle + 1..] } else { &way[..middle] };
        }
        Ok(false)
    }

    /// Keeps a timeout as the best, or else records the time. Returns whether it was a timeout.
    fn note(&mut self, measured: Result<Failure, Timing>) -> bool {
        measured
            .map(|failure| self.earlier.push(std::mem::replace(&mut self.best, failure)))
            .map_err(|timing| self.timings.push(timing))
            .is_ok()
    }

    /// `run` is of the best case, with `waited` for its limit.
    fn conclude(self, run: &Run, waited: Duration, has_not_drifted: bool) -> (Failure, Slowness) {
        let mut smaller = self.timings;
        smaller.retain(|timing| timing.tokens <= self.best.case.tokens());
        smaller.sort_by_key(|timing| timing.time);
        let is_rising =
            smaller.last().is_some_and(|it| it.time >= self.judge.runner.limits.time / 4);
        let slowness = if run.end != End::Time {
            Slowness::Ends { after: run.own_time, end: run.end.clone(), smaller }
        } else if has_not_drifted {
            Slowness::Stuck { waited }
        } else if is_rising {
            Slowness::Grows { waited, smaller }
        } else {
            Slowness::Unknown { waited }
        };
        (self.best, slowness)
    }
}
