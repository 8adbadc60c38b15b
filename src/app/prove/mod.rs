//! Exhaustive checks of the optimized solvers against the reference solvers.
//!
//! `docs/proofs.md` has the arguments that join them, and says what they leave out.
//!
//! Each check is built from the code under test, so that its test can hand it a bug.

/// Returns a flaw, in words, unless the condition holds.
macro_rules! require {
    ($condition:expr, $($words:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($words)+));
        }
    };
}

mod check;
mod escape;
mod forest;
mod ruin;

pub(crate) use check::{Check, Ending};

/// A check by name. Building one can take a while, so none is built until it runs.
pub(crate) struct Named {
    pub name: &'static str,
    /// Its argument is whether to take the larger domain of `--full`.
    pub build: fn(bool) -> Check,
}

/// The checks of a problem, in the order in which they run.
pub(crate) fn checks(problem: &str) -> &'static [Named] {
    match problem {
        "ruin" => ruin::CHECKS,
        "forest" => forest::CHECKS,
        "escape" => escape::CHECKS,
        _ => &[],
    }
}
