//! Expected answers, which come as bytes and need not be text.

use crate::app::case::Case;
use crate::app::stress::files::{as_judge_gives, test_text};
use crate::text::same_tokens;

/// A case with the answer that a brute force printed.
pub(super) fn case(input: &str, answer: &[u8]) -> Case {
    Case {
        input: input.to_owned(),
        answer: as_judge_gives(&String::from_utf8_lossy(answer)).trim_ascii_end().to_owned(),
        doubt: None,
        raw_answer: str::from_utf8(answer).is_err().then(|| answer.to_vec()),
    }
}

/// A case with the answer of a file, in whatever encoding.
pub(super) fn with_answer_file(input: &str, answer: &[u8]) -> Case {
    let text = case(input, test_text(answer).as_bytes());
    // A wide encoding is only how the file was saved: no program is meant to print it.
    let is_raw = !same_tokens(&text.answer, answer) && !answer.contains(&0);
    Case { raw_answer: is_raw.then(|| answer.to_vec()), ..text }
}

/// The bytes that a right program may print: the answer as it stands, and its text if it is one.
pub(super) fn spellings(case: &Case) -> impl Iterator<Item = &[u8]> {
    let is_text = case.raw_answer.is_none() || !case.answer.contains(char::REPLACEMENT_CHARACTER);
    is_text.then_some(case.answer.as_bytes()).into_iter().chain(case.raw_answer.as_deref())
}
