//! Choices drawn from a byte string.
//!
//! Every choice is a scaled byte (or two), so a small change in a byte makes a
//! small change in the choice. When the bytes run out, all choices are the lowest.

use std::ops::RangeInclusive;

use super::schema::Field;
use crate::Size;

pub(crate) struct Dice<'a>(std::slice::Iter<'a, u8>);

impl<'a> Dice<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.iter())
    }

    fn byte(&mut self) -> usize {
        self.0.next().map_or(0, |&byte| byte.into())
    }

    /// A number below `count`, which is from 1 to 65,536.
    pub fn below(&mut self, count: usize) -> usize {
        if count <= 256 {
            (self.byte() * count) >> 8
        } else {
            ((self.byte() << 8 | self.byte()) * count) >> 16
        }
    }

    pub fn range(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) + percent >= 100
    }

    /// One of `items`, which is not empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One dimension of an input. `tiny` and `small` are the greatest values of those sizes.
    pub fn dimension(&mut self, size: Size, limit: Field, tiny: usize, small: usize) -> usize {
        match size {
            Size::Tiny => self.range(limit.min..=tiny.min(limit.max)),
            Size::Small => self.range(limit.min..=small.min(limit.max)),
            // Any value at all, so that thin shapes, and every valid input, can come out.
            Size::Large if !self.chance(80) => self.range(limit.min..=limit.max),
            Size::Large if self.chance(20) => limit.max,
            Size::Large => self.range(small.min(limit.max)..=limit.max),
            Size::Max => limit.max,
        }
    }
}

/// Writes the bytes that make `Dice` choose given values.
#[cfg(test)]
#[derive(Default)]
pub(crate) struct Script(pub Vec<u8>);

#[cfg(test)]
impl Script {
    pub fn below(&mut self, count: usize, value: usize) {
        if count <= 256 {
            self.0.push((value << 8).div_ceil(count) as u8);
        } else {
            self.0.extend(((value << 16).div_ceil(count) as u16).to_be_bytes());
        }
    }

    pub fn range(&mut self, range: RangeInclusive<usize>, value: usize) {
        self.below(range.end() - range.start() + 1, value - range.start());
    }

    pub fn chance(&mut self, happens: bool) {
        self.0.push(if happens { u8::MAX } else { 0 });
    }

    /// A dimension of a `Size::Large` input.
    pub fn dimension(&mut self, limit: Field, value: usize) {
        self.chance(false);
        self.range(limit.min..=limit.max, value);
    }
}

/// Checks a generator's claim that every valid input can come out of it.
///
/// `encode` writes the bytes for which strategy 0, at the large size, must give
/// an input. It is tried on the corpus and on the output of all the strategies.
#[cfg(test)]
pub(crate) fn assert_every_input_can_come_out<P: crate::Problem>(
    encode: fn(&P::Input, &mut Script),
) {
    use arbitrary::{Arbitrary, Unstructured};

    let stream = crate::engine::Stream::new(1);
    let corpus = P::corpus().into_iter().map(|example| example.input.parse().ok().unwrap());
    for input in corpus.chain((0..1000).map(|index| stream.case::<P>(index).unwrap())) {
        // The recipe: the large size, and strategy 0.
        let mut script = Script(vec![230, 0]);
        encode(&input, &mut script);
        let decoded = P::Input::arbitrary_take_rest(Unstructured::new(&script.0)).unwrap();
        assert_eq!(decoded.to_string(), input.to_string());
    }
}
