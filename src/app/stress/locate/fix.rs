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
use crate::app::stress::judge::{Failure, Judge};
use crate::app::stress::sanitize::Sanitizers;
use crate::app::stress::search::FRESH_CORPUS_TIME;
use crate::engine::sweep::{Shard, Sweep};
use crate::sync::locked;
use crate::text::msg;

/// A fix passes this many different new cases, and goes on passing them for this long.
const LEAST: (usize, Duration) = (1000, Duration::from_secs(3));
/// For the runs of C and C++ under the sanitizers.
const SANITIZED_TIME: Duration = Duration::from_secs(1);
/// The number of the first new case. It is past those of a survey, and past the first rounds of
/// sizes, which have many large cases.
const FIRST: u64 = 1 << 20;
/// A generator that needs more draws than this for each new input has run out of them.
const MOST_REPEATS: usize = 10;

pub(super) enum Tried {
    /// With the number of cases.
    Passed(u64),
    Failed(Case),
    /// It passes by luck: the edit has brought in undefined behaviour.
    Undefined,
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
    let judge = Judge::new(&runner, workshop.case_source);
    let stored = known.iter().chain(workshop.stored.iter().map(|trial| &trial.case)).collect();
    let test = FixTest { workshop, judge, stored, passed: Mutex::default() };
    match test.run(runner.is_warm()) {
        Ok(()) if workshop.sanitizers && test.adds_undefined_behaviour()? => Ok(Tried::Undefined),
        Ok(()) => Ok(Tried::Passed(test.count() as u64)),
        Err(ended) => ended,
    }
}

/// A stage ends the whole test with its error.
type Stage = Result<(), Result<Tried>>;

struct FixTest<'a> {
    workshop: &'a Workshop<'a>,
    judge: Judge<'a>,
    /// The first is the counterexample.
    stored: Vec<&'a Case>,
    /// The hashes of the inputs.
    passed: Mutex<HashSet<u64>>,
}

impl<'a> FixTest<'a> {
    fn run(&self, is_warm: bool) -> Stage {
        let (all, stored) = (self.stored.len() as u64, |number| self.stored[number as usize]);
        let case = |number| Ok(Some(stored(number).clone()));
        self.stage(all, &case, Judge::check, &|| false)?;
        self.new_cases()?;
        self.stage(1, &case, Judge::check_fresh, &|| false)?;
        let small =
            |number| if stored(number).input.len() > SMALL_BYTES { Ok(None) } else { case(number) };
        let until = Instant::now() + FRESH_CORPUS_TIME;
        self.stage(all, &small, Judge::check_fresh, &|| !is_warm || Instant::now() >= until)
    }

    fn new_cases(&self) -> Stage {
        let (old, started, drawn) = (self.count(), Instant::now(), AtomicUsize::new(0));
        let new = || self.count() - old;
        let is_enough = || new() >= LEAST.0 && started.elapsed() >= LEAST.1;
        let is_barren = || drawn.load(Relaxed) > LEAST.0 + MOST_REPEATS * new();
        let case = |number| {
            drawn.fetch_add(1, Relaxed);
            self.workshop.case_source.spare(FIRST + number, Sizes::All)
        };
        self.stage(u64::MAX, &case, Judge::check, &|| is_enough() || is_barren())?;
        if new() >= LEAST.0 { Ok(()) } else { Err(Ok(Tried::Unsure)) }
    }

    /// Whether the sanitizers find a fault on a small stored input, and none there in the user's own source.
    fn adds_undefined_behaviour(&self) -> Result<bool> {
        let Workshop { runner, compiler, case_source, .. } = *self.workshop;
        let Some(mended) = Sanitizers::build(self.judge.runner, compiler)? else {
            return Ok(false);
        };
        let (until, mut own) = (Instant::now() + SANITIZED_TIME, None);
        let is_small = |case: &&&Case| case.input.len() <= SMALL_BYTES && case_source.counts(case);
        for case in self.stored.iter().filter(is_small).take_while(|_| Instant::now() < until) {
            if mended.finds_fault(&case.input)? {
                if own.is_none() {
                    own = Sanitizers::build(runner, compiler)?;
                }
                if !own.as_ref().map_or(Ok(true), |own| own.finds_fault(&case.input))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn count(&self) -> usize {
        locked(&self.passed).len()
    }

    /// Puts up to `cases` cases to a `check`, by their numbers.
    fn stage(
        &self,
        cases: u64,
        case: &(dyn Fn(u64) -> Result<Option<Case>> + Sync),
        check: fn(&Judge<'a>, &Case) -> Result<Option<Failure>>,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Stage {
        let Workshop { case_source, jobs, bar, .. } = self.workshop;
        let step = |(): &mut (), number| -> Stage {
            if let Some(case) = case(number).map_err(Err)?.filter(|it| case_source.counts(it)) {
                if let Some(failure) = check(&self.judge, &case).map_err(Err)? {
                    return Err(Ok(Tried::Failed(failure.case)));
                }
                locked(&self.passed).insert(xxh3_64(case.input.as_bytes()));
                bar.show(1.0, msg!("progress-testing-fix", cases = self.count()));
            }
            Ok(())
        };
        let stop = &|| stop() || self.workshop.is_overdue();
        let sweep = Sweep { cases, shard: Shard::WHOLE, jobs: *jobs, batch: 1, stop };
        let (_, ended) = sweep.run(|| (), step);
        interrupt::check().map_err(Err)?;
        match ended {
            Some((_, ended)) => Err(ended),
            None if self.workshop.is_overdue() => Err(Ok(Tried::Unsure)),
            None => Ok(()),
        }
    }
}
