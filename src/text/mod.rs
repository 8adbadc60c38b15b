//! Reading inputs as people save them, and saying what is wrong with them.

mod error;
mod lines;

pub use error::InputError;
pub(crate) use error::{Limit, Violation};
pub(crate) use lines::{Lines, write_line};
