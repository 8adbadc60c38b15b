//! Naive solvers that read like the statements. They never import `optimized`.

pub(crate) mod escape;
pub(crate) mod forest;
pub(crate) mod ruin;
