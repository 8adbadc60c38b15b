//! The speed of a solver beside a problem's own two.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::Problem;
use crate::text::columns::aligned;
use crate::text::msg;

const ROUNDS: usize = 3;

/// The mean time that each solver takes for an input. See [`Check::timings`](crate::Check::timings).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Timings {
    /// How many inputs were timed.
    pub cases: u64,
    /// The time of your solver.
    pub yours: Duration,
    /// The time of the reference.
    pub reference: Duration,
    /// The time of the fast solver.
    pub optimized: Duration,
}

impl Timings {
    /// The solvers take turns on all the inputs, and each counts with its quickest round.
    pub(super) fn of<P: Problem, A>(inputs: &[P::Input], solve: impl Fn(&P::Input) -> A) -> Self {
        fn pass<I, T>(inputs: &[I], solve: impl Fn(&I) -> T) -> Duration {
            let started = Instant::now();
            inputs.iter().for_each(|input| _ = black_box(&solve(black_box(input))));
            started.elapsed().div_f64(inputs.len().max(1) as f64)
        }
        let [mut yours, mut reference, mut optimized] = [Duration::MAX; 3];
        for _ in 0..ROUNDS {
            yours = yours.min(pass(inputs, &solve));
            reference = reference.min(pass(inputs, P::reference));
            optimized = optimized.min(pass(inputs, P::optimized));
        }
        Self { cases: inputs.len() as u64, yours, reference, optimized }
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |label: String, time: Duration| {
            let ratio = format!("{:.1}", time.div_duration_f64(self.optimized));
            (label, msg!("check-timing", time = format!("{time:>9.1?}"), ratio))
        };
        let rows = [
            row(msg!("label-your-solver"), self.yours),
            row(msg!("label-reference-solver"), self.reference),
            row(msg!("label-optimized-solver"), self.optimized),
        ];
        write!(f, "{}\n{}", msg!("check-timings", cases = self.cases), aligned(&rows).join("\n"))?;
        if cfg!(debug_assertions) {
            write!(f, "\n{}", msg!("check-timings-in-debug"))?;
        }
        Ok(())
    }
}
