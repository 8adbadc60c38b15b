//! Tests a mended source as `stress` would, on cases that had no part in finding it.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::workshop::Workshop;
use crate::app::case::Case;
use crate::app::interrupt;
use crate::app::program::{CompileError, Runner};
use crate::app::stress::case_source::{SMALL_BYTES, Sizes};
use crate::app::stress::judge::Judge;
use crate::engine::sweep::{Shard, Sweep};
use crate::sync::locked;
use crate::text::msg;

/// A fix passes this many different new cases, and goes on passing them for this long.
const LEAST: (usize, Duration) = (1000, Duration::from_secs(3));
/// The number of the first of them. It is past those of a survey, and past the first rounds of
/// sizes, which have many large cases.
const FIRST: u64 = 1 << 20;
/// A generator that needs more draws than this for each new input has run out of them.
const MOST_REPEATS: usize = 10;
/// The small stored cases also run in fresh processes, for this long at most.
const FRESH_TIME: Duration = Duration::from_secs(1);

pub(super) enum Tried {
    /// With the number of cases.
    Passed(u64),
    Failed(Case),
    /// It is too slow for this test, or there are too few cases.
    Unsure,
}

/// `known` are the failures that it must mend.
pub(super) fn test(workshop: &Workshop<'_>, text: &str, known: &[Case]) -> Result<Tried> {
    let Runner { build, limits, .. } = workshop.runner;
    workshop.bar.show(1.0, msg!("progress-testing-fix", cases = 0));
    let runner = match build.of_text(text, limits) {
        Err(error) if error.is::<CompileError>() => return Ok(Tried::Unsure),
        build => Runner::new(build?, *limits, workshop.hosts),
    };
    let (judge, case_source) = (Judge::new(&runner, workshop.case_source), workshop.case_source);
    let passed = Mutex::new(HashSet::new());
    let count = || locked(&passed).len();
    // `case` gives a case by its number, and whether it must run fresh.
    let stage = |cases: u64,
                 stop: &(dyn Fn() -> bool + Sync),
                 case: &(dyn Fn(u64) -> Result<Option<(Case, bool)>> + Sync)| {
        let stop = &|| stop() || workshop.is_overdue();
        let step = |(): &mut (), number| {
            let Some((case, is_fresh)) =
                case(number).map_err(Err)?.filter(|it| case_source.counts(&it.0))
            else {
                return Ok(());
            };
            match if is_fresh { judge.check_fresh(&case) } else { judge.check(&case) }
                .map_err(Err)?
            {
                Some(failure) => return Err(Ok(Tried::Failed(failure.case))),
                None => locked(&passed).insert(xxh3_64(case.input.as_bytes())),
            };
            workshop.bar.show(1.0, msg!("progress-testing-fix", cases = count()));
            Ok(())
        };
        let (_, ended) = Sweep { cases, shard: Shard::WHOLE, jobs: workshop.jobs, batch: 1, stop }
            .run(|| (), step);
        interrupt::check()?;
        ended.map_or(Ok(workshop.is_overdue().then_some(Tried::Unsure)), |(_, tried)| {
            tried.map(Some)
        })
    };

    let stored: Vec<_> =
        known.iter().chain(workshop.stored.iter().map(|trial| &trial.case)).collect();
    let stored_case = |number: u64, is_fresh| Ok(Some((stored[number as usize].clone(), is_fresh)));
    if let Some(tried) =
        stage(stored.len() as u64, &|| false, &|number| stored_case(number, false))?
    {
        return Ok(tried);
    }
    let (old, started) = (count(), Instant::now());
    let is_enough = || count() - old >= LEAST.0 && started.elapsed() >= LEAST.1;
    let drawn = AtomicUsize::new(0);
    let is_barren = || drawn.load(Relaxed) > LEAST.0 + MOST_REPEATS * (count() - old);
    let new_case = |number| {
        drawn.fetch_add(1, Relaxed);
        Ok(case_source.spare(FIRST + number, Sizes::All)?.map(|case| (case, false)))
    };
    if let Some(tried) = stage(u64::MAX, &|| is_enough() || is_barren(), &new_case)? {
        return Ok(tried);
    }
    if count() - old < LEAST.0 {
        return Ok(Tried::Unsure);
    }
    let until = Instant::now() + FRESH_TIME;
    let (first, rest) =
        (known.len().min(1) as u64, if runner.is_warm() { stored.len() as u64 } else { 0 });
    let small_case = |number| {
        Ok(stored_case(number, true)?.filter(|it: &(Case, bool)| it.0.input.len() <= SMALL_BYTES))
    };
    let tried = match stage(first, &|| false, &|number| stored_case(number, true))? {
        None => stage(rest, &|| Instant::now() >= until, &small_case)?,
        tried => tried,
    };
    Ok(tried.unwrap_or(Tried::Passed(count() as u64)))
}
