//! Searches for a disagreement and shrinks it. Nothing here names a problem.

mod bytes;
mod check;
mod compare;
mod explorer;
pub mod fuzzer;
mod guided;
mod maker;
pub(crate) mod minimize;
mod panics;
mod plan;
#[cfg(feature = "proptest")]
pub mod property;
mod report;
mod run;
mod stream;
pub(crate) mod sweep;
mod timings;
mod watchdog;

pub use check::Check;
pub(crate) use compare::Comparer;
pub use compare::assert_solvers_agree;
pub(crate) use guided::{Guided, Share};
pub(crate) use plan::{Plan, Watch};
pub use report::{Counterexample, Report};
pub(crate) use run::verify;
pub(crate) use stream::Stream;
pub use timings::Timings;
