//! The escape problem.

pub(crate) mod input;
pub(crate) mod outcome;
mod validate;

pub use input::Input;
pub use outcome::Outcome;
