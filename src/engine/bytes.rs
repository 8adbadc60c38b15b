//! Shrinks an input through the bytes that it was generated from.

use std::collections::HashMap;

use arbitrary::Unstructured;
use xxhash_rust::xxh3::xxh3_64;

use super::Stream;
use super::minimize::{Effort, HEAVY_STARTS};
use super::panics::catch;
use crate::{Problem, Recipe, Size};

/// The simplest failing input that can be found. `start` is case `index` of the stream, if it
/// has one. Otherwise it has no bytes, and only a fresh start can replace it.
pub(super) fn minimize<P: Problem>(
    start: P::Input,
    index: Option<u64>,
    stream: Stream,
    effort: &Effort<'_>,
    fails: &mut dyn FnMut(&P::Input) -> bool,
) -> P::Input {
    let weight = catch(|| P::weight(&start)).unwrap_or(u64::MAX);
    let mut search =
        Search::<P> { fails, spent: effort.spent, judged: HashMap::new(), best: (weight, start) };
    if let Some((recipe, bytes)) = index.map(|index| stream.draw::<P>(index)) {
        search.shrink(recipe, bytes, u64::MAX);
    }
    let (tiny, mut heavy_starts) = (stream.branch(0).sized(Size::Tiny), 0);
    for index in (0..effort.fresh_starts).take_while(|_| !(effort.enough)()) {
        let (recipe, mut bytes) = tiny.draw::<P>(index);
        // A generator may ignore the recipe, but low bytes and few of them make it draw little.
        let mask = [0xff, 1, 3, 7][index as usize % 4];
        bytes.iter_mut().for_each(|byte| *byte &= mask);
        bytes.truncate(8 << (index / 4 % 6));
        let before = search.best.0;
        let bound = if heavy_starts < HEAVY_STARTS { u64::MAX } else { before.saturating_sub(1) };
        let start = search.shrink(recipe, bytes, bound);
        heavy_starts += usize::from(start.is_some_and(|weight| weight >= before));
    }
    search.best.1
}

struct Search<'a, P: Problem> {
    fails: &'a mut dyn FnMut(&P::Input) -> bool,
    spent: &'a dyn Fn() -> bool,
    /// By the hash of the input's text.
    judged: HashMap<u64, bool>,
    best: (u64, P::Input),
}

impl<P: Problem> Search<'_, P> {
    /// The weight of the input for these bytes, if it is `wanted` and the input fails.
    fn failing(
        &mut self,
        recipe: Recipe,
        bytes: &[u8],
        wanted: impl Fn(u64) -> bool,
    ) -> Option<u64> {
        if (self.spent)() {
            return None;
        }
        let (weight, hash, input) = catch(|| {
            let input = P::generate(recipe, Unstructured::new(bytes)).ok()?;
            let weight = Some(P::weight(&input)).filter(|&weight| wanted(weight))?;
            Some((weight, xxh3_64(input.to_string().as_bytes()), input))
        })
        .ok()??;
        let fails = *self.judged.entry(hash).or_insert_with(|| (self.fails)(&input));
        if fails && (weight, input.to_string()) < (self.best.0, self.best.1.to_string()) {
            self.best = (weight, input);
        }
        fails.then_some(weight)
    }

    /// Shrinks the bytes if their input fails and weighs at most `bound`. Gives that first weight.
    fn shrink(&mut self, recipe: Recipe, bytes: Vec<u8>, bound: u64) -> Option<u64> {
        let first = self.failing(recipe, &bytes, |weight| weight <= bound)?;
        let (mut weight, spent) = (first, self.spent);
        let mut tape = Tape {
            bytes,
            spent,
            is_better: &mut |old, new| {
                let is_simpler = |w| (w, new.len(), new) < (weight, old.len(), old);
                self.failing(recipe, new, is_simpler).map(|lighter| weight = lighter).is_some()
            },
        };
        // The passes that cost more run only when the others have nothing left.
        let passes = [Tape::shorten, Tape::clear, Tape::cut_counted, Tape::change_each];
        while !spent() && passes.iter().any(|pass| pass(&mut tape)) {}
        Some(first)
    }
}

/// Each pass tells whether it changed anything.
struct Tape<'a> {
    bytes: Vec<u8>,
    spent: &'a dyn Fn() -> bool,
    is_better: &'a mut dyn FnMut(&[u8], &[u8]) -> bool,
}

impl Tape<'_> {
    fn try_edit(&mut self, edit: impl FnOnce(&mut Vec<u8>)) -> bool {
        let mut edited = self.bytes.clone();
        edit(&mut edited);
        let taken = edited != self.bytes && (self.is_better)(&self.bytes, &edited);
        if taken {
            self.bytes = edited;
        }
        taken
    }

    /// Calls `edit` with runs of bytes: the long ones first, and short ones at every place.
    fn each_run(&mut self, edit: impl Fn(&mut Self, std::ops::Range<usize>) -> bool) -> bool {
        let long = (4..=self.bytes.len().max(1).ilog2()).rev().map(|power| 1 << power);
        let mut changed = false;
        for length in long.chain((1..=8).rev()) {
            let starts = (0..self.bytes.len()).step_by(if length > 8 { length } else { 1 });
            for start in starts.rev() {
                let run = start..start + length;
                changed |= run.end <= self.bytes.len() && !(self.spent)() && edit(self, run);
            }
        }
        changed
    }

    fn shorten(&mut self) -> bool {
        self.each_run(|tape, run| tape.try_edit(|bytes| drop(bytes.drain(run))))
    }

    fn clear(&mut self) -> bool {
        self.each_run(|tape, run| tape.try_edit(|bytes| bytes[run].fill(0)))
    }

    /// Removes an item and lowers its list's length, which is near the start, just before
    /// the item, or at the very end, where `Unstructured` keeps lengths.
    fn cut_counted(&mut self) -> bool {
        self.each_run(|tape, run| {
            let last = (run.end < tape.bytes.len()).then(|| tape.bytes.len() - 1);
            let before = (0..run.start).filter(|&place| place < 4 || place + 4 >= run.start);
            before.chain(last).any(|place| {
                tape.try_edit(|bytes| {
                    bytes[place] = bytes[place].wrapping_sub(1);
                    bytes.drain(run.clone());
                })
            })
        })
    }

    /// Tries every value for a byte, since a range takes it modulo its width.
    /// The bytes that equal it may have to go along.
    fn change_each(&mut self) -> bool {
        let mut changed = false;
        for place in 0..self.bytes.len() {
            for value in (0..=u8::MAX).take_while(|_| !(self.spent)()) {
                let old = self.bytes[place];
                changed |= self.try_edit(|bytes| bytes[place] = value)
                    || self.try_edit(|bytes| {
                        bytes[place..].iter_mut().filter(|b| **b == old).for_each(|b| *b = value);
                    });
            }
        }
        changed
    }
}
