//! Bitboard solvers. They never import `reference`, and never allocate.

pub(crate) mod escape;
pub(crate) mod forest;
pub(crate) mod ruin;
