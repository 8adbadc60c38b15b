//! Fresh starts: requests for small random inputs, which find failures unlike the first one.

use std::collections::{BTreeMap, BTreeSet};

use rand::{Rng, SeedableRng};

use super::items::FEW;
use crate::app::stress::custom::draws::{Draw, Drawn, Request, Site, by_site};
use crate::guide::Random;

/// How many values each site is given.
const LENGTH: usize = 64;

pub(super) struct FreshStarts {
    random: Random,
    /// Each site's first draw, and whether it drew only a few. They are from the first
    /// input, which reaches sites that a shrunk one has lost.
    sites: BTreeMap<Site, (Draw, bool)>,
}

impl FreshStarts {
    pub fn new(draws: &[Draw], seed: u64) -> Self {
        let sites = by_site(draws).into_iter();
        let sites = sites.map(|(site, places)| (site, (draws[places[0]], places.len() <= FEW)));
        Self { random: Random::seed_from_u64(seed), sites: sites.collect() }
    }

    /// A request in which every draw that may be a size has an offset below `scale`.
    pub fn small(&mut self, best: &Drawn, scale: u64) -> Request {
        self.request(best.draws.len().min(200), |_, is_few| is_few.then_some(scale))
    }

    /// A request with sizes up to about those of `best`.
    pub fn near(&mut self, best: &Drawn, sizes: &BTreeSet<Site>) -> Request {
        let largest = |wanted: &dyn Fn(Site) -> bool| {
            let draws = best.draws.iter().filter(|draw| wanted(draw.site));
            draws.map(|draw| draw.offset().clamp(0, LENGTH as i128) as u64).max().unwrap_or(0)
        };
        // One size may have to grow for another to fall.
        let shared = (self.below(3) == 0).then(|| largest(&|site| sizes.contains(&site)));
        self.request(best.draws.len(), |site, is_few| match sizes.contains(&site) {
            true => Some(shared.unwrap_or_else(|| largest(&|other| other == site)) + 2),
            false => is_few.then_some(6),
        })
    }

    /// `bound` gives what a site's offsets must stay below, if it may be a size.
    fn request(&mut self, count: usize, bound: impl Fn(Site, bool) -> Option<u64>) -> Request {
        let lists = self.sites.clone().into_iter().map(|(site, (draw, is_few))| {
            let bound = bound(site, is_few);
            // A narrow spread makes ties likely, and a wide one reaches rare values.
            let spread = [2, 3, 4, 10, u64::MAX, u64::MAX][self.below(6) as usize];
            let mut offset = || match bound {
                _ if draw.is_float() => self.below(1 << 53),
                // The larger of two values, since the very smallest inputs seldom fail.
                Some(bound) => self.below(bound).max(self.below(bound)),
                None if draw.low < 0 && self.below(2) == 0 => -self.below(spread),
                None => self.below(spread),
            };
            (site, (0..LENGTH).map(|_| offset()).collect())
        });
        Request { count, is_offsets: true, lists: lists.collect() }
    }

    fn below(&mut self, bound: u64) -> i128 {
        (self.random.next_u64() % bound).into()
    }
}
