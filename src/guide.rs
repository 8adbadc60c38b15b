//! What a guided search needs to know about a problem.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The source of all seeded choices. A seed gives the same ones on every platform.
pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;

/// New values for some numbers of an input's first line, each with its place there.
pub(crate) type Sizes<'a> = &'a [(usize, usize)];

/// How to change an input `I`, and how to tell that a change has led somewhere.
///
/// The type is not exported, so only the built-in problems have one.
pub struct Guide<I> {
    /// A valid input near the first, perhaps with parts of the second. `None` if the change that
    /// was drawn broke a promise.
    pub(crate) mutate: fn(&I, &I, &mut Random) -> Option<I>,
    /// `Problem` does not ask that inputs can be compared.
    pub(crate) are_equal: fn(&I, &I) -> bool,
    /// The indexes of the corners that an input hits.
    pub(crate) corners: fn(&I) -> BTreeSet<usize>,
    /// How far each kind of event goes, such as the length of the longest chain.
    pub(crate) depths: fn(&I) -> Depths,
    /// How many numbers an input has.
    pub(crate) length: fn(&I) -> usize,
    /// The numbers of an input's first line.
    pub(crate) sizes: fn(&I) -> Vec<usize>,
    /// The limits of those numbers.
    pub(crate) size_limits: fn() -> Vec<RangeInclusive<usize>>,
    /// The input with other sizes, if that is valid.
    pub(crate) resized: fn(&I, Sizes<'_>, &mut Random) -> Option<I>,
    /// No input's text has more bytes.
    pub(crate) longest_text: fn() -> usize,
}

/// How far the events of one run go, such as the length of its longest chain. A guided search
/// keeps the input that holds the record of each depth, and changes it.
#[derive(Default)]
pub(crate) struct Depths {
    /// By name. One that the run never speaks of is 0.
    pub values: Vec<(&'static str, usize)>,
    /// Roughly how many cells the run has looked at, if that is far more than its input has
    /// numbers. A search then runs such inputs less often.
    pub work: usize,
}

impl Depths {
    fn of(&mut self, name: &'static str) -> &mut usize {
        let place = self.values.iter().position(|&(other, _)| other == name).unwrap_or_else(|| {
            self.values.push((name, 0));
            self.values.len() - 1
        });
        &mut self.values[place].1
    }

    /// The depth is the greatest value that it is given.
    pub fn reach(&mut self, name: &'static str, value: usize) {
        let depth = self.of(name);
        *depth = value.max(*depth);
    }

    /// The depth is greatest for a value that only just passes a great power of two. In too narrow
    /// an integer, that is the value which comes out small.
    pub fn just_wrap(&mut self, name: &'static str, value: usize) {
        let low_bits = (1 << value.max(1).ilog2()) - 1;
        self.reach(name, value ^ low_bits);
    }

    /// The depth is the sum of the values that it is given.
    pub fn add(&mut self, name: &'static str, value: usize) {
        *self.of(name) += value;
    }
}

#[test]
fn a_value_that_just_wraps_is_deeper_than_the_rest_of_its_octave_and_all_below() {
    let depth = |value| {
        let mut depths = Depths::default();
        depths.just_wrap("turn", value);
        depths.values[0].1
    };
    assert!([0, 1, 255, 128, 511, 257, 256].map(depth).is_sorted_by(|a, b| a < b));
}
