//! After a timeout, a wrong answer or a crash on a small input is the better report.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use anyhow::Result;

use super::measure;
use crate::app::program::Job;
use crate::app::stress::case_source::{Origin, SMALL_BYTES, Trial};
use crate::app::stress::search::{FailureSearch, Found};
use crate::app::stress::shrink::brief_limit;
use crate::app::summary::Verdict;
use crate::sync::locked;

/// The search among small inputs ends when this many of them have hung.
const MOST_HANGS: usize = 8;
/// It ends too when the generator has given this many inputs in a row that are too large.
const MOST_PASSED_OVER: usize = 300;

/// Goes on with the search that found `slow`, on inputs that are small or at most half as long.
/// Returns another kind of failure if there is one, or else the shortest timeout.
pub(in crate::app::stress) fn search_smaller(
    search: &FailureSearch<'_>,
    stored: &[Trial],
    slow: Found,
) -> Result<Found> {
    if let Some(found) = search.other_than_timeout.get() {
        return Ok(found.clone());
    }
    let (judge, limit) = (search.judge, search.judge.runner.limits.time);
    let most_bytes = AtomicUsize::new(SMALL_BYTES.max(slow.0.case.input.len() / 2));
    let (hangs, passed_over) = (Mutex::new(Vec::new()), AtomicUsize::new(0));
    // The timeout may have used up the budget, so this search gets half a budget of its own.
    let until = search.plan.time.map(|time| Instant::now() + time / 2);
    let stop = &|| {
        locked(&hangs).len() >= MOST_HANGS
            || passed_over.load(Relaxed) >= MOST_PASSED_OVER
            || until.is_some_and(|until| Instant::now() >= until)
    };
    let attempt = &|trial: &Trial| {
        let (case, bytes) = (&trial.case, trial.case.input.len());
        if search.ledger().has_run(trial) || !judge.case_source.counts(case) {
            return Ok(None);
        }
        if bytes > most_bytes.load(Relaxed) {
            passed_over.fetch_add(matches!(trial.origin, Origin::Generated { .. }).into(), Relaxed);
            return Ok(None);
        }
        passed_over.store(0, Relaxed);
        let time = brief_limit(search.ledger().slowest_small.max(judge.runner.start_up()));
        let time = if trial.is_large() { time.max(limit / 2) } else { time };
        let verdict =
            judge.verdict(case, &judge.runner.quick(&Job::on(&case.input).within(Some(time)))?)?;
        search.count(trial, true);
        if verdict == Verdict::TimeLimit {
            most_bytes.fetch_min(SMALL_BYTES.max(bytes / 2), Relaxed);
            locked(&hangs).push(trial.clone());
        }
        match verdict {
            Verdict::Agree | Verdict::TimeLimit => Ok(None),
            _ => Ok(judge.check(case)?.filter(|found| found.verdict != Verdict::TimeLimit)),
        }
    };
    let next = search.ledger().next_generated;
    let is_small = &|index| index >= next && !judge.case_source.stands_out(index);
    let cases = search.plan.cases.unwrap_or(u64::MAX);
    let found = match search.list(stored, stop, attempt)? {
        None => search.generated(cases, stop, is_small, attempt)?,
        found => found,
    };
    if let Some(found) = found {
        return Ok(found);
    }
    let shortest = locked(&hangs).drain(..).min_by_key(|trial| trial.case.input.len());
    // Shrinking a small input is quick, and needs no better start.
    if let Some(trial) = shortest.filter(|it| 2 * it.case.input.len() < slow.0.case.input.len())
        && let Ok(failure) = measure(judge, &trial.case)?
    {
        return Ok(Box::new((trial, failure)));
    }
    Ok(slow)
}
