//! Exhaustive checks of the optimized solvers against the reference solvers.
//!
//! `docs/proofs.md` has the arguments that join them, and says what they leave out.
//!
//! Each check takes the code under test as an argument, so that its test can plant a bug there.

/// Returns `Err($flaw)` unless the condition holds.
macro_rules! require {
    ($condition:expr, $flaw:expr) => {
        let holds: bool = $condition;
        if !holds {
            return Err($flaw);
        }
    };
}

mod battle;
mod bread;
mod check;
mod escape;
mod forest;
mod knights;
mod maze;
mod medusa;
mod microbe;
mod mint;
mod outcomes;
mod ruin;
mod turret;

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
        "battle" => battle::CHECKS,
        "bread" => bread::CHECKS,
        "turret" => turret::CHECKS,
        "maze" => maze::CHECKS,
        "knights" => knights::CHECKS,
        "medusa" => medusa::CHECKS,
        "mint" => mint::CHECKS,
        "microbe" => microbe::CHECKS,
        _ => &[],
    }
}

/// A value in Rust's own notation, as an argument of a flaw's message.
fn debug(value: impl std::fmt::Debug) -> String {
    format!("{value:?}")
}
