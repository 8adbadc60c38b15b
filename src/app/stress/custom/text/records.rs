//! An input that starts with a number of test cases, each of any number of lines.

use std::ops::Range;

use super::State;
use super::document::Document;
use crate::app::stress::custom::shrink::runs;

/// A test case whose length follows from none of its first numbers is looked for up to this length.
const MOST_LINES: usize = 40;

fn joined(document: &Document, cases: &[Range<usize>]) -> Document {
    let lines = cases.iter().flat_map(|case| &document.lines[case.clone()]).cloned();
    Document { lines: [vec![cases.len().to_string()]].into_iter().chain(lines).collect() }
}

/// The lines of each test case. One ends where the validator takes it as the only one.
fn cases(state: &mut State<'_>) -> Option<Vec<Range<usize>>> {
    let document = state.document().clone();
    let count = document.count((0, 0)).filter(|_| document.lines[0].len() == 1)?;
    let (mut cases, mut start) = (Vec::new(), 1);
    for left in (0..count).rev() {
        let sizes = (0..4).filter_map(|index| document.count((start, index)));
        let sizes: Vec<_> = sizes.clone().chain([sizes.sum()]).collect();
        let guesses = (0..4).flat_map(|more| sizes.iter().map(move |size| size + more));
        let mut ends = (1..=2).chain(guesses).chain(3..=MOST_LINES).map(|length| start + length);
        let is_case = |end: &usize| {
            (start + 1..=document.lines.len().saturating_sub(left)).contains(end)
                && state.is_valid(&joined(&document, std::slice::from_ref(&(start..*end))))
        };
        let end = if left == 0 { document.lines.len() } else { ends.find(is_case)? };
        cases.push(start..end);
        start = end;
    }
    Some(cases)
}

/// Returns the first lines of the test cases that are left.
pub(super) fn cut(state: &mut State<'_>, most_runs: usize) -> Vec<usize> {
    let (document, Some(mut cases)) = (state.document().clone(), cases(state)) else {
        return Vec::new();
    };
    for run in runs(cases.len()).take(most_runs) {
        let kept = cases.iter().enumerate().filter(|(place, _)| !run.contains(place));
        let kept: Vec<_> = kept.map(|(_, case)| case.clone()).collect();
        if !state.is_spent() && !kept.is_empty() && state.offer(joined(&document, &kept)) {
            cases = kept;
        }
    }
    cases
        .iter()
        .scan(1, |start, case| Some(std::mem::replace(start, *start + case.len())))
        .collect()
}
