//! The forest problem.

pub(crate) mod input;
pub(crate) mod outcome;

pub use input::Input;
pub use outcome::Outcome;
