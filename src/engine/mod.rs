//! Searches for a disagreement and shrinks it. Nothing here names a problem.

mod bytes;
mod check;
pub(crate) mod compare;
pub(crate) mod minimize;
mod panics;
mod report;
mod stream;
pub(crate) mod sweep;

pub use check::Check;
pub(crate) use check::{Plan, Watch};
pub use compare::assert_solvers_agree;
pub use report::{Counterexample, Report};
pub(crate) use stream::Stream;
