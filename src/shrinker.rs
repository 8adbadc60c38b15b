//! Keeps the simplest failing input while a problem offers candidates.

use std::collections::HashSet;
use std::fmt::Display;

use xxhash_rust::xxh3::xxh3_64;

/// Holds the simplest input known to fail. See [`Problem::shrink`](crate::Problem::shrink).
pub struct Shrinker<'a, I> {
    best: I,
    weight: u64,
    weigh: fn(&I) -> u64,
    fails: &'a mut dyn FnMut(&I) -> bool,
    spent: &'a dyn Fn() -> bool,
    /// Hashes of the candidates that were run already.
    tried: HashSet<u64>,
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
        let weight = weigh(&start);
        let mut shrinker = Self { best: start, weight, weigh, fails, spent, tried: HashSet::new() };
        loop {
            let before = shrinker.weight;
            pass(&mut shrinker);
            if shrinker.weight == before || shrinker.is_spent() {
                return shrinker.best;
            }
        }
    }

    /// Whether `pass` has any candidate for `start`, lighter or not.
    pub(crate) fn makes_offer(start: I, pass: impl Fn(&mut Shrinker<'_, I>)) -> bool {
        let mut offered = false;
        let fails = &mut |_: &I| {
            offered = true;
            false
        };
        pass(&mut Shrinker {
            best: start,
            weight: 1,
            weigh: |_| 0,
            fails,
            spent: &|| false,
            tried: HashSet::new(),
        });
        offered
    }

    /// The simplest failing input so far.
    pub fn best(&self) -> &I {
        &self.best
    }

    /// Makes `candidate` the best if it weighs less and still fails. Returns whether it did.
    pub fn offer(&mut self, candidate: I) -> bool {
        if self.is_spent() {
            return false;
        }
        let weight = (self.weigh)(&candidate);
        let taken = weight < self.weight
            && self.tried.insert(xxh3_64(candidate.to_string().as_bytes()))
            && (self.fails)(&candidate);
        if taken {
            (self.best, self.weight) = (candidate, weight);
        }
        taken
    }

    pub(crate) fn offer_some(&mut self, candidate: Option<I>) -> bool {
        candidate.is_some_and(|candidate| self.offer(candidate))
    }

    /// Whether the time for shrinking is over, so that every offer is refused.
    pub(crate) fn is_spent(&self) -> bool {
        (self.spent)()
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
        let mut run = items(&self.best).len();
        while run > 0 {
            let mut end = items(&self.best).len();
            while end > 0 && !self.is_spent() {
                let mut kept = items(&self.best);
                end = end.min(kept.len());
                let start = end.saturating_sub(run);
                kept.drain(start..end);
                self.offer_some(rebuild(&self.best, kept));
                end = start;
            }
            run = if run == 1 { 0 } else { run.div_ceil(2) };
        }
    }

    /// Lowers a number by as much of its `spare` as it can. `lowered` builds the candidate.
    pub(crate) fn reduce(
        &mut self,
        spare: impl Fn(&I) -> usize,
        lowered: impl Fn(&I, usize) -> Option<I>,
    ) {
        let mut by = spare(&self.best);
        while by > 0 {
            if self.offer_some(lowered(&self.best, by)) {
                by = by.min(spare(&self.best));
            } else {
                // Steps of 3, 2 and 1 are all tried: grids often fail with a period.
                by = if by > 3 { (by / 2).max(3) } else { by - 1 };
            }
        }
    }
}
