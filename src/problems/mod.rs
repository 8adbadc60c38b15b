//! The built-in problems.

pub mod escape;
pub mod forest;
pub mod ruin;
