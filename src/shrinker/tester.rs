//! Tests a shrinker's candidates, with a cache and a budget, and keeps the simplest that fails.

use std::collections::HashMap;
use std::fmt::Display;

use xxhash_rust::xxh3::xxh3_64;

/// An input, with whatever a shrinker needs to make more candidates from it.
pub(crate) trait Candidate {
    /// Two inputs with the same text count as the same.
    type Input: Display + ?Sized;

    fn input(&self) -> &Self::Input;

    /// The lower, the simpler.
    fn rank(&self) -> impl Ord;
}

/// Runs the test at most once for each input, and not at all once the budget is spent.
pub(crate) struct Tester<'a, I: ?Sized> {
    test: &'a mut dyn FnMut(&I) -> bool,
    spent: &'a dyn Fn() -> bool,
    /// Whether an input failed, by the hash of its text.
    cache: HashMap<u64, bool>,
}

impl<'a, I: Display + ?Sized> Tester<'a, I> {
    /// `fails` is the test, and `spent` tells whether the budget is spent.
    pub fn new(fails: &'a mut dyn FnMut(&I) -> bool, spent: &'a dyn Fn() -> bool) -> Self {
        Self { test: fails, spent, cache: HashMap::new() }
    }

    /// Caches an input that is already known to fail.
    pub fn note_failure(&mut self, input: &I) {
        self.cache.insert(key(input), true);
    }

    pub fn is_spent(&self) -> bool {
        (self.spent)()
    }

    pub fn has_tried(&self, input: &I) -> bool {
        self.cache.contains_key(&key(input))
    }

    /// Once the budget is spent, only an input that has failed before fails.
    pub fn fails(&mut self, input: &I) -> bool {
        *self.cache.entry(key(input)).or_insert_with(|| !(self.spent)() && (self.test)(input))
    }

    /// Replaces `best` with `candidate` if that is simpler and fails. Returns whether it did.
    pub fn offer<C: Candidate<Input = I>>(&mut self, best: &mut C, candidate: C) -> bool {
        let taken = candidate.rank() < best.rank() && self.fails(candidate.input());
        if taken {
            *best = candidate;
        }
        taken
    }
}

fn key(input: &(impl Display + ?Sized)) -> u64 {
    xxh3_64(input.to_string().as_bytes())
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    impl Candidate for u32 {
        type Input = Self;

        fn input(&self) -> &Self {
            self
        }

        fn rank(&self) -> impl Ord {
            *self
        }
    }

    #[test]
    fn only_new_and_simpler_candidates_are_tested_and_only_within_the_budget() {
        let (tested, is_spent) = (RefCell::new(Vec::new()), Cell::new(false));
        let is_odd = &mut |&number: &u32| {
            tested.borrow_mut().push(number);
            number % 2 == 1
        };
        let spent = &|| is_spent.get();
        let (mut tester, mut best) = (Tester::new(is_odd, spent), 9);
        let taken = [11, 9, 4, 4, 7].map(|candidate| tester.offer(&mut best, candidate));
        assert_eq!((taken, best), ([false, false, false, false, true], 7));

        is_spent.set(true);
        assert!(!tester.offer(&mut best, 1) && tester.fails(&7));
        assert_eq!(*tested.borrow(), [4, 7]);
    }
}
