//! Shrinks an input as text, whatever made it. Only the validator knows its format, so each pass
//! guesses at a part of that, and asks.

mod counted;
mod document;
mod list;
mod loose;
mod names;
mod numbers;
mod records;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64;

use super::shrink::weight;
use crate::shrinker::{Candidate, Tester};
use document::Document;

/// A longer input is left as it is: each candidate is a copy of it.
pub(super) const MOST_BYTES: usize = 4 << 20;

/// `fails` is asked only about inputs that are valid. The result is the lightest that fails.
pub(super) fn shrink(
    input: &str,
    is_valid: &dyn Fn(&str) -> bool,
    fails: &mut dyn FnMut(&str) -> bool,
    spent: &dyn Fn() -> bool,
) -> String {
    let best = Text { document: Document::of(input), input: input.to_owned() };
    let is_lenient = is_lenient(input, is_valid);
    let mut state = State {
        best,
        tester: Tester::new(fails, spent),
        is_valid,
        valid: HashMap::new(),
        is_lenient,
    };
    let passes = [counted::cut, loose::cut, numbers::lower_groups, numbers::lower_each];
    let mut next = 0;
    while next < passes.len() && !spent() {
        let before = weight(&state.best.input);
        passes[next](&mut state);
        // Lower numbers may let more be cut.
        let is_lighter = weight(&state.best.input) < before;
        next = if is_lighter && next != 2 { 0 } else { next + 1 };
    }
    state.best.input
}

/// Whether the validator does not read an input to its end.
pub(super) fn is_lenient(input: &str, is_valid: &dyn Fn(&str) -> bool) -> bool {
    is_valid(&format!("{input}? ?\n"))
}

struct Text {
    document: Document,
    input: String,
}

impl Candidate for Text {
    type Input = str;

    fn input(&self) -> &str {
        &self.input
    }

    fn rank(&self) -> impl Ord {
        weight(&self.input)
    }
}

struct State<'a> {
    best: Text,
    tester: Tester<'a, str>,
    is_valid: &'a dyn Fn(&str) -> bool,
    /// What the validator has said, by the hash of the input.
    valid: HashMap<u64, bool>,
    /// If so, a count and what seems to be its list are never changed apart.
    is_lenient: bool,
}

impl State<'_> {
    fn document(&self) -> &Document {
        &self.best.document
    }

    fn is_spent(&self) -> bool {
        self.tester.is_spent()
    }

    fn accepts(&mut self, input: &str) -> bool {
        !self.is_spent()
            && !input.trim().is_empty()
            && *self
                .valid
                .entry(xxh3_64(input.as_bytes()))
                .or_insert_with(|| (self.is_valid)(input))
    }

    fn is_valid(&mut self, document: &Document) -> bool {
        self.accepts(&document.to_string())
    }

    /// Makes a document the best if it is lighter and valid, and still fails.
    fn offer(&mut self, document: Document) -> bool {
        let text = Text { input: document.to_string(), document };
        weight(&text.input) < weight(&self.best.input)
            && self.accepts(&text.input)
            && self.tester.offer(&mut self.best, text)
    }

    fn try_edit(&mut self, edit: impl FnOnce(&mut Document)) -> bool {
        if self.is_spent() {
            return false;
        }
        let mut document = self.document().clone();
        edit(&mut document);
        self.offer(document)
    }
}
