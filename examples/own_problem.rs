//! A problem from outside the crate: `cargo run --example own_problem`.
//!
//! It has no shrinker of its own, so a failure is shrunk through its `Arbitrary` bytes.

use std::fmt;
use std::str::FromStr;

use arbitrary::{Arbitrary, Unstructured};
use banrye::{Check, Problem};

/// The largest rectangle under a histogram.
pub struct Histogram;

/// From 1 to 100 heights, each from 1 to 1000.
#[derive(Clone, Debug)]
pub struct Bars(Vec<u32>);

impl<'a> Arbitrary<'a> for Bars {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let count = bytes.int_in_range(1..=100)?;
        (0..count).map(|_| bytes.int_in_range(1..=1000)).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Bars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heights: Vec<_> = self.0.iter().map(u32::to_string).collect();
        writeln!(f, "{}\n{}", heights.len(), heights.join(" "))
    }
}

impl FromStr for Bars {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |word: &str| word.parse().ok().filter(|number| (1..=1000).contains(number));
        match text.split_whitespace().map(number).collect::<Option<Vec<u32>>>().as_deref() {
            Some([count @ ..=100, heights @ ..]) if *count as usize == heights.len() => {
                Ok(Self(heights.to_vec()))
            }
            _ => Err("expected a count up to 100, and that many heights from 1 to 1000"),
        }
    }
}

impl Problem for Histogram {
    const NAME: &'static str = "histogram";
    type Input = Bars;
    type Outcome = u32;

    fn reference(Bars(bars): &Bars) -> u32 {
        let spans = (1..=bars.len()).flat_map(|width| bars.windows(width));
        spans.map(|span| span.iter().min().unwrap() * span.len() as u32).max().unwrap()
    }

    /// Wrong: a bar does not reach back over the taller ones that it pops.
    fn optimized(Bars(bars): &Bars) -> u32 {
        let (mut rising, mut best) = (Vec::<(u32, u32)>::new(), 0);
        for (place, &height) in (0..).zip(bars.iter().chain(&[0])) {
            while let Some((start, top)) = rising.pop_if(|(_, top)| *top > height) {
                best = best.max(top * (place - start));
            }
            rising.push((place, height));
        }
        best
    }
}

fn main() {
    println!("{}", Check::<Histogram>::new().verify());
}
