//! Text in and out: inputs as people save them, and the messages that people read.

mod causes;
pub(crate) mod columns;
pub(crate) mod decode;
mod error;
mod lines;
pub(crate) mod messages;
mod particles;
pub(crate) mod safe;

pub(crate) use causes::described;
pub use decode::read_text;
pub use error::InputError;
pub(crate) use lines::{Lines, quoted};
pub(crate) use messages::msg;

/// What stands between the white space of an answer. It need not be text.
pub(crate) fn tokens(answer: &[u8]) -> impl Iterator<Item = &[u8]> {
    answer.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// Whether two answers are the same to a judge, which ignores the layout.
pub(crate) fn same_tokens(expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>) -> bool {
    tokens(expected.as_ref()).eq(tokens(actual.as_ref()))
}
