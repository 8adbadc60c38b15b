//! Takes out lines, tokens and letters that no count names.

use std::ops::Range;

use super::State;
use super::counted::seems_a_count;
use super::document::{Document, MOST_FIELDS, number};
use crate::app::stress::custom::shrink::runs;

pub(super) fn cut(state: &mut State<'_>) {
    let document = state.document();
    let head = 0..document.lines.len().min(1);
    if state.is_lenient && document.places(head).any(|place| seems_a_count(document, place)) {
        return;
    }
    cut_runs(state, &|document| document.lines.len(), &|document, run| {
        _ = document.lines.drain(run)
    });
    for line in 0..state.document().lines.len() {
        let document = state.document();
        let width = document.lines[line].len();
        // The short lines of a block have fixed fields.
        if width > MOST_FIELDS || width > 1 && document.lines.len() <= MOST_FIELDS {
            cut_runs(state, &|it| it.lines[line].len(), &|it, run| _ = it.lines[line].drain(run));
        }
        for index in 0..state.document().lines[line].len() {
            let word = &state.document().lines[line][index];
            if number(word).is_none() && word.len() > 1 {
                let length = |it: &Document| it.lines[line][index].chars().count();
                cut_runs(state, &length, &|it, run| {
                    let word = &mut it.lines[line][index];
                    *word =
                        word.chars().take(run.start).chain(word.chars().skip(run.end)).collect();
                });
            }
        }
    }
}

/// Tries runs of a list that `cut` takes items out of, if it may be shorter by one or two.
fn cut_runs(
    state: &mut State<'_>,
    length: &dyn Fn(&Document) -> usize,
    cut: &dyn Fn(&mut Document, Range<usize>),
) {
    let count = length(state.document());
    let is_free = |run: Range<usize>| {
        !state.is_spent() && {
            let mut document = state.document().clone();
            cut(&mut document, run);
            state.is_valid(&document)
        }
    };
    let middle = count / 2;
    if count < 2
        || ![count - 1..count, middle..middle + 1, count - 2..count].into_iter().any(is_free)
    {
        return;
    }
    for run in runs(count) {
        let now = length(state.document());
        if run.end <= now && run.len() < now {
            state.try_edit(|document| cut(document, run));
        }
    }
}
