//! The cases on which a program is tried for one problem.

use std::collections::HashSet;

use super::evidence::digits;
use crate::Size;
use crate::app::case::Case;
use crate::app::registry::Entry;
use crate::engine::Stream;

const MOST_CASES: usize = 24;
/// How many tiny inputs are generated to choose from, for [`shortest`] and for [`forgiving`].
const FEW: u64 = 64;
const MANY: u64 = 400;

/// The sample, and the shortest inputs.
pub(super) fn shortest(entry: &Entry) -> Vec<Case> {
    let stored = entry.problem.corpus().into_iter();
    let mut cases: Vec<_> = stored.filter_map(|it| entry.problem.read(&it.input).ok()).collect();
    // The stored cases are chosen to break programs, so a wrong one needs easy cases too.
    cases.extend(tiny(entry, FEW));
    cases[1..].sort_by_key(|case| case.input.len());
    telling(cases)
}

/// The sample, and the inputs on which the fewest known mistakes show. They are slower to find.
pub(super) fn forgiving(entry: &Entry) -> Vec<Case> {
    let mut cases = shortest(entry);
    let (blank, others): (Vec<_>, Vec<_>) =
        tiny(entry, MANY).partition(|case| digits(&case.answer) == 0);
    cases.extend(others);
    let risk = |case: &Case| entry.diagnosis.exposed(&case.input).map_or(usize::MAX, |it| it.len());
    cases[1..].sort_by_cached_key(risk);
    // Among other right answers, it says a little that a program knows when nothing happens.
    telling(cases).into_iter().chain(blank.into_iter().take(1)).collect()
}

fn tiny(entry: &Entry, count: u64) -> impl Iterator<Item = Case> {
    (0..count)
        .map(|index| entry.problem.generate(Stream::new(0).sized(Size::Tiny), index))
        .filter(|case| case.doubt.is_none())
}

/// The first case, and then those whose answers are new and are some evidence.
fn telling(cases: Vec<Case>) -> Vec<Case> {
    let mut seen = HashSet::new();
    let tells = |case: &Case| {
        (seen.is_empty() || digits(&case.answer) > 0) && seen.insert(case.answer.trim().to_owned())
    };
    cases.into_iter().filter(tells).take(MOST_CASES).collect()
}
