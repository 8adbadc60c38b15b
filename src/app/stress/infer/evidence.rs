//! How much a right answer says of the problem, since any program may print `17` by chance.
//!
//! Evidence is counted in digits: one more makes a match about ten times less likely by chance.

use std::collections::HashSet;

use crate::app::case::Case;
use crate::app::stress::hints;

/// The evidence that settles the problem, such as three answers of two digits.
pub(super) const CONVINCING: usize = 6;
/// What the first sample adds: it is the one case that people try, and only one chance to match.
pub(super) const SAMPLE_BONUS: usize = 2;
/// What it adds that a folder names the problem. Then the sample is enough.
pub(super) const FOLDER_BONUS: usize = 3;
/// What it adds that the source is more like this problem than any other. This counts only in the
/// end, for a program that gets nothing but the sample right.
pub(super) const LIKENESS_BONUS: usize = 3;

/// The digits of an answer. Zero, `-1` and a number that comes again are what wrong programs print.
pub(super) fn digits(answer: &str) -> usize {
    let numbers: HashSet<_> = answer.split_ascii_whitespace().collect();
    numbers.into_iter().filter(|number| !number.starts_with(['-', '0', '#'])).map(str::len).sum()
}

/// Whether an output has the answer to `case`, perhaps among debug prints. One that has the answer
/// to another of `cases` too may just be a long list of numbers.
pub(super) fn is_answered(case: &Case, cases: &[Case], output: &str) -> bool {
    let is_printed = |case: &Case| hints::holds_answer(&case.answer, output);
    hints::ends_with_answer(&case.answer, output)
        || is_printed(case) && !cases.iter().any(|other| other != case && is_printed(other))
}
