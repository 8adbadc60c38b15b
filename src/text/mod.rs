//! Reading inputs as people save them, and saying what is wrong with them.

pub(crate) mod decode;
mod error;
mod lines;

pub use decode::read_text;
pub use error::InputError;
pub(crate) use error::{Limit, Violation};
pub(crate) use lines::{Lines, write_line};

/// Whether two answers are the same to a judge, which ignores the layout.
pub(crate) fn same_tokens(expected: &str, actual: &str) -> bool {
    expected.split_ascii_whitespace().eq(actual.split_ascii_whitespace())
}
