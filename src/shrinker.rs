//! [`Shrinker`], which shrinks typed inputs, and what it shares with the shrinkers that work on a
//! generator's bytes or draws.

mod restarts;
mod tester;

use std::cell::Cell;
use std::fmt::Display;

pub(crate) use restarts::HeavyStarts;
pub(crate) use tester::{Candidate, Tester};

/// Holds the simplest input known to fail. See [`Problem::shrink`](crate::Problem::shrink).
pub struct Shrinker<'a, I> {
    best: Weighed<I>,
    weigh: fn(&I) -> u64,
    tester: Tester<'a, I>,
}

struct Weighed<I> {
    weight: u64,
    input: I,
}

impl<I: Display> Candidate for Weighed<I> {
    type Input = I;

    fn input(&self) -> &I {
        &self.input
    }

    fn rank(&self) -> impl Ord {
        self.weight
    }
}

impl<'a, I: Display> Shrinker<'a, I> {
    /// Calls `pass` until it finds nothing lighter than the failing input `start`.
    pub(crate) fn run(
        start: I,
        weigh: fn(&I) -> u64,
        pass: impl Fn(&mut Shrinker<'_, I>),
        fails: &'a mut dyn FnMut(&I) -> bool,
        spent: &'a dyn Fn() -> bool,
    ) -> I {
        let best = Weighed { weight: weigh(&start), input: start };
        let mut shrinker = Self { best, weigh, tester: Tester::new(fails, spent) };
        loop {
            let before = shrinker.best.weight;
            pass(&mut shrinker);
            if shrinker.best.weight == before || shrinker.is_spent() {
                return shrinker.best.input;
            }
        }
    }

    /// Whether `pass` has any candidate for `start`, lighter or not.
    pub(crate) fn makes_offer(start: I, pass: impl Fn(&mut Shrinker<'_, I>)) -> bool {
        let offered = Cell::new(false);
        let fails = &mut |_: &I| {
            offered.set(true);
            false
        };
        // With these weights every candidate counts as lighter, so it reaches `fails`.
        let (best, weigh) = (Weighed { weight: 1, input: start }, |_: &I| 0);
        pass(&mut Shrinker { best, weigh, tester: Tester::new(fails, &|| offered.get()) });
        offered.get()
    }

    /// The simplest failing input so far.
    pub fn best(&self) -> &I {
        &self.best.input
    }

    /// Makes `candidate` the best if it weighs less and still fails. Returns whether it did.
    pub fn offer(&mut self, candidate: I) -> bool {
        if self.is_spent() {
            return false;
        }
        let weighed = Weighed { weight: (self.weigh)(&candidate), input: candidate };
        self.tester.offer(&mut self.best, weighed)
    }

    pub(crate) fn offer_some(&mut self, candidate: Option<I>) -> bool {
        candidate.is_some_and(|candidate| self.offer(candidate))
    }

    /// Whether the budget for shrinking is spent, so that every offer is refused.
    pub(crate) fn is_spent(&self) -> bool {
        self.tester.is_spent()
    }

    /// Removes runs of a list's items, from long runs down to single ones, the last first.
    ///
    /// `items` reads the list from an input. `rebuild` gives that input with a
    /// shorter list, or `None` if it would not be valid.
    pub fn remove_runs<T>(
        &mut self,
        items: impl Fn(&I) -> Vec<T>,
        rebuild: impl Fn(&I, Vec<T>) -> Option<I>,
    ) {
        for run in run_lengths(items(self.best()).len()) {
            let mut end = items(self.best()).len();
            while end > 0 && !self.is_spent() {
                let mut kept = items(self.best());
                end = end.min(kept.len());
                let start = end.saturating_sub(run);
                kept.drain(start..end);
                self.offer_some(rebuild(self.best(), kept));
                end = start;
            }
        }
    }

    /// Lowers a number of the input as far as it still fails. `spare` gives how far the number is
    /// above its minimum, and `lowered` builds the candidate in which it is less by a given step.
    pub(crate) fn reduce(
        &mut self,
        spare: impl Fn(&I) -> usize,
        lowered: impl Fn(&I, usize) -> Option<I>,
    ) {
        let mut by = spare(self.best());
        while by > 0 {
            if self.offer_some(lowered(self.best(), by)) {
                by = by.min(spare(self.best()));
            } else {
                // Steps of 3, 2 and 1 are all tried: a grid may fail only at every third size.
                by = if by > 3 { (by / 2).max(3) } else { by - 1 };
            }
        }
    }
}

/// The lengths of the runs to try in a list: `longest`, and then each half of the last, down to 1.
pub(crate) fn run_lengths(longest: usize) -> impl Iterator<Item = usize> {
    let half = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    std::iter::successors((longest > 0).then_some(longest), half)
}

#[test]
fn looking_for_an_offer_ends_at_the_first() {
    let built = Cell::new(0);
    let pass = |shrinker: &mut Shrinker<'_, String>| {
        let rebuild = |_: &String, rest: Vec<char>| {
            built.set(built.get() + 1);
            Some(rest.into_iter().collect())
        };
        shrinker.remove_runs(|text| text.chars().collect(), rebuild);
    };
    assert!(Shrinker::makes_offer("x".repeat(1000), pass));
    assert_eq!(built.get(), 1);
}
