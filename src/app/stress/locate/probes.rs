//! The cases by which edits are scored: some that the program fails, and some that it passes.

use std::time::Duration;

use anyhow::Result;

use super::workshop::Workshop;
use crate::app::stress::survey::{Survey, Test, Tested};

/// How many failures and how many passes score an edit.
pub(super) const MOST: (usize, usize) = (20, 40);
/// Up to half of each are left out, the slowest first, while they take longer than this together.
const MOST_TIME: Duration = Duration::from_millis(100);
/// With fewer failures than this, more are sought among slightly changed ones.
const FEW_FAILURES: usize = 12;

#[derive(Clone)]
pub(super) struct Probes {
    /// Each edit is tried on the first. It is the counterexample, or else the quickest.
    pub failures: Vec<Tested>,
    pub passes: Vec<Tested>,
}

impl Probes {
    /// `first` is a failure to put before the others.
    pub fn choose(
        workshop: &Workshop<'_>,
        survey: &mut Survey,
        first: Option<Tested>,
        test: Test<'_>,
    ) -> Result<Self> {
        let seeds: Vec<_> =
            first.iter().chain(survey.failures()).map(|it| it.case.clone()).collect();
        let near = |number: u64| {
            let seed = seeds.get(number as usize % seeds.len().max(1));
            seed.map_or(Ok(None), |case| workshop.case_source.mutated(case, number))
        };
        let is_enough = |failures, _| failures >= FEW_FAILURES || workshop.is_late();
        workshop.extend(survey, &near, test, &is_enough)?;

        let is_new =
            |it: &&Tested| first.as_ref().is_none_or(|first| first.case.input != it.case.input);
        let (mut failures, mut passes): (Vec<_>, Vec<_>) =
            survey.results.iter().filter(is_new).cloned().partition(|it| it.fails);
        failures.sort_by_key(|it| it.run.elapsed);
        failures.splice(0..0, first);
        failures.truncate(MOST.0);
        // The stored cases come first, and show the most.
        passes.truncate(MOST.1);
        passes.sort_by_key(|it| it.run.elapsed);
        for (probes, least) in [(&mut failures, MOST.0 / 2), (&mut passes, MOST.1 / 2)] {
            while probes.len() > least
                && probes.iter().map(|it| it.run.elapsed).skip(1).sum::<Duration>() > MOST_TIME
            {
                probes.pop();
            }
        }
        Ok(Self { failures, passes })
    }
}
