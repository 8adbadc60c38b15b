//! Differential testing for grid simulation problems.

mod optimized;
mod problems;
mod reference;
mod text;

pub use problems::{escape, forest, ruin};
pub use text::InputError;
