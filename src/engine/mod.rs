//! Searches for a disagreement and shrinks it. Nothing here names a problem.

mod bytes;
mod check;
pub(crate) mod compare;
pub(crate) mod minimize;
mod panics;
mod report;
mod shrinker;
mod stream;
pub(crate) mod sweep;

pub use check::Check;
#[cfg(feature = "cli")]
pub(crate) use check::{Plan, Watch};
pub use compare::assert_solvers_agree;
pub use report::{Counterexample, Report};
pub use shrinker::Shrinker;
pub(crate) use stream::Stream;
