//! The best draws so far, and the caches that keep any program from running twice on one input.

use std::collections::{BTreeSet, HashMap};

use xxhash_rust::xxh3::xxh3_64;

use crate::app::stress::custom::draws::{Draw, Drawn, Draws, Request, Site, request};
use crate::shrinker::{Candidate, Tester};

/// A result of the generator with more draws than this is too large to cache.
const MOST_CACHED_DRAWS: usize = 1000;

pub(super) struct ShrinkState<'a> {
    pub best: Drawn,
    /// The sites that were seen to set how much else is drawn.
    pub sizes: BTreeSet<Site>,
    pub tester: Tester<'a, str>,
    replay: &'a dyn Fn(&Request) -> Option<Drawn>,
    /// What the generator gave, by the hash of the request. `None` if it failed or gave too much.
    played: HashMap<u64, Option<Drawn>>,
}

/// Fewer tokens and characters, then smaller numbers and earlier letters.
pub(in crate::app::stress::custom) fn weight(input: &str) -> (usize, u64) {
    let size = |word: &str| match word.parse::<f64>() {
        Ok(number) if number.is_finite() => ((number.abs() + 1.0).log2() * 64.0) as u64,
        _ => word.bytes().map(u64::from).sum(),
    };
    let words = || input.split_ascii_whitespace();
    (input.len() + 4 * words().count(), words().map(size).sum())
}

impl Candidate for Drawn {
    type Input = str;

    fn input(&self) -> &str {
        &self.input
    }

    /// Of two inputs of equal weight, the one with fewer and plainer draws is easier to edit further.
    fn rank(&self) -> impl Ord {
        let offsets = self.draws.iter().map(|draw| draw.offset().abs());
        (weight(&self.input), self.draws.len(), offsets.fold(0, i128::saturating_add))
    }
}

impl<'a> ShrinkState<'a> {
    /// `best` is known to fail.
    pub fn new(
        best: Drawn,
        replay: &'a dyn Fn(&Request) -> Option<Drawn>,
        mut tester: Tester<'a, str>,
    ) -> Self {
        tester.note_failure(&best.input);
        Self { best, sizes: BTreeSet::new(), tester, replay, played: HashMap::new() }
    }

    pub fn is_spent(&self) -> bool {
        self.tester.is_spent()
    }

    /// Runs the generator on a request, unless that was done before or the budget is spent.
    pub fn play(&mut self, request: &Request) -> Option<Drawn> {
        let key = xxh3_64(request.to_string().as_bytes());
        if self.is_spent() || self.played.contains_key(&key) {
            return self.played.get(&key)?.clone();
        }
        let drawn = (self.replay)(request);
        self.played.insert(key, drawn.clone().filter(|it| it.draws.len() <= MOST_CACHED_DRAWS));
        drawn
    }

    /// Makes `drawn` the best if it is simpler and still fails. Returns whether it did.
    pub fn offer(&mut self, drawn: Drawn) -> bool {
        self.tester.offer(&mut self.best, drawn)
    }

    /// Offers what the generator makes of the best draws after a change.
    pub fn try_edit(&mut self, edit: impl FnOnce(&mut Draws)) -> bool {
        if self.is_spent() {
            return false;
        }
        let mut draws = self.best.draws.clone();
        edit(&mut draws);
        draws != self.best.draws && self.play(&request(&draws)).is_some_and(|it| self.offer(it))
    }

    /// As `try_edit`, for a change to the draws of one site.
    pub fn try_site(&mut self, site: Site, edit: impl FnOnce(Vec<&mut Draw>)) -> bool {
        self.try_edit(|draws| edit(draws.iter_mut().filter(|draw| draw.site == site).collect()))
    }
}
