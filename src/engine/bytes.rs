//! Shrinks an input through the bytes that it was generated from.

use std::fmt::Display;
use std::ops::Range;

use arbitrary::Unstructured;

use super::Stream;
use super::minimize::{Effort, HEAVY_STARTS, tiny_cases, weight};
use super::panics::catch;
use crate::shrinker::{Candidate, Tester};
use crate::{Problem, Recipe};

/// The simplest failing input that can be found. `start` is case `index` of the stream, if it
/// has one. Otherwise it has no bytes, and only a fresh start can replace it.
pub(super) fn minimize<P: Problem>(
    start: P::Input,
    index: Option<u64>,
    stream: Stream,
    effort: &Effort<'_>,
    fails: &mut dyn FnMut(&P::Input) -> bool,
) -> P::Input {
    let (mut lightest, mut tester) = (start, Tester::new(fails, effort.spent));
    if let Some((recipe, bytes)) = index.map(|index| stream.draw::<P>(index))
        && let Some(best) = decode::<P>(recipe, bytes)
        && tester.fails(&best.input)
    {
        ByteShrinker::<P> { best, tester: &mut tester, lightest: &mut lightest }.run();
    }
    let (tiny, mut heavy_starts) = (tiny_cases(stream), HEAVY_STARTS);
    for index in effort.starts() {
        let (recipe, mut bytes) = tiny.draw::<P>(index);
        // A generator may ignore the recipe, but few and low bytes give it a small input too.
        let mask = [0xff, 1, 3, 7][index as usize % 4];
        bytes.iter_mut().for_each(|byte| *byte &= mask);
        bytes.truncate(8 << (index / 4 % 6));
        let Some(best) = decode::<P>(recipe, bytes) else { continue };
        let is_lighter = best.weight < weight::<P>(&lightest);
        if heavy_starts.admit(is_lighter, || catch(|| tester.fails(&best.input)) == Ok(true)) {
            ByteShrinker::<P> { best, tester: &mut tester, lightest: &mut lightest }.run();
        }
    }
    lightest
}

/// An input, with what the generator was given for it.
struct Decoded<I> {
    recipe: Recipe,
    bytes: Vec<u8>,
    input: I,
    weight: u64,
}

/// `None` if the generator refuses the bytes, or panics.
fn decode<P: Problem>(recipe: Recipe, bytes: Vec<u8>) -> Option<Decoded<P::Input>> {
    let decoded = catch(|| {
        let input = P::generate(recipe, Unstructured::new(&bytes)).ok()?;
        Some(Decoded { recipe, bytes, weight: P::weight(&input), input })
    });
    decoded.ok()?
}

impl<I: Display> Candidate for Decoded<I> {
    type Input = I;

    fn input(&self) -> &I {
        &self.input
    }

    /// Fewer and lower bytes are progress even at the same weight: they are easier to edit further.
    fn rank(&self) -> impl Ord {
        (self.weight, self.bytes.len(), &self.bytes)
    }
}

/// Shrinks one start. Each pass returns whether it changed `best`.
struct ByteShrinker<'a, 'tester, P: Problem> {
    best: Decoded<P::Input>,
    tester: &'a mut Tester<'tester, P::Input>,
    /// The lightest failing input from any start. Of equal weights, the first by its text.
    lightest: &'a mut P::Input,
}

impl<P: Problem> ByteShrinker<'_, '_, P> {
    fn run(mut self) {
        self.update_lightest();
        // The passes that cost more run only when the others have nothing left.
        let passes = [Self::remove_runs, Self::zero_runs, Self::remove_items, Self::change_each];
        while !self.tester.is_spent() && passes.iter().any(|pass| pass(&mut self)) {}
    }

    fn update_lightest(&mut self) {
        let rank = |input| (weight::<P>(input), input.to_string());
        if rank(&self.best.input) < rank(self.lightest) {
            self.lightest.clone_from(&self.best.input);
        }
    }

    /// Offers what the generator makes of the best bytes after a change.
    fn try_edit(&mut self, edit: impl FnOnce(&mut Vec<u8>)) -> bool {
        let mut bytes = self.best.bytes.clone();
        edit(&mut bytes);
        if bytes == self.best.bytes || self.tester.is_spent() {
            return false;
        }
        let Some(candidate) = decode::<P>(self.best.recipe, bytes) else { return false };
        // An input of edited bytes may be one that its own `Display` panics on.
        let taken = catch(|| self.tester.offer(&mut self.best, candidate)) == Ok(true);
        if taken {
            self.update_lightest();
        }
        taken
    }

    /// Calls `edit` with runs of bytes: the long ones first, and short ones at every place.
    fn each_run(&mut self, edit: impl Fn(&mut Self, Range<usize>) -> bool) -> bool {
        let long = (4..=self.best.bytes.len().max(1).ilog2()).rev().map(|power| 1 << power);
        let mut changed = false;
        for length in long.chain((1..=8).rev()) {
            let starts = (0..self.best.bytes.len()).step_by(if length > 8 { length } else { 1 });
            for start in starts.rev() {
                let run = start..start + length;
                let fits = run.end <= self.best.bytes.len();
                changed |= fits && !self.tester.is_spent() && edit(self, run);
            }
        }
        changed
    }

    fn remove_runs(&mut self) -> bool {
        self.each_run(|shrinker, run| shrinker.try_edit(|bytes| drop(bytes.drain(run))))
    }

    fn zero_runs(&mut self) -> bool {
        self.each_run(|shrinker, run| shrinker.try_edit(|bytes| bytes[run].fill(0)))
    }

    /// Removes an item and lowers its list's length, which is near the start, just before
    /// the item, or at the very end, where `Unstructured` keeps lengths.
    fn remove_items(&mut self) -> bool {
        self.each_run(|shrinker, run| {
            let length = shrinker.best.bytes.len();
            let last = (run.end < length).then(|| length - 1);
            let before = (0..run.start).filter(|&place| place < 4 || place + 4 >= run.start);
            before.chain(last).any(|place| {
                shrinker.try_edit(|bytes| {
                    bytes[place] = bytes[place].wrapping_sub(1);
                    bytes.drain(run.clone());
                })
            })
        })
    }

    /// Tries every value for each byte: a range takes a byte modulo its width, so a higher byte
    /// may give a lower number. If that fails, the later bytes that equal it are changed with it.
    fn change_each(&mut self) -> bool {
        let (mut changed, length) = (false, self.best.bytes.len());
        for place in 0..length {
            for value in 0..=u8::MAX {
                if self.tester.is_spent() {
                    return changed;
                }
                let old = self.best.bytes[place];
                changed |= self.try_edit(|bytes| bytes[place] = value)
                    || self.try_edit(|bytes| {
                        bytes[place..].iter_mut().filter(|b| **b == old).for_each(|b| *b = value);
                    });
            }
        }
        changed
    }
}
