//! Chooses a fuzz target's next input.
//!
//! libFuzzer offers the inputs of its corpus about equally often, whatever they cost to run. So
//! its offer only tells what has reached new code, and an [`Explorer`] decides what is changed.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use rand::SeedableRng;
use xxhash_rust::xxh3::xxh3_64;

use super::super::explorer::Explorer;
use super::super::maker::{Made, Maker, Purpose};
use super::sizes::Sweeps;
use super::{decode, marks};
use crate::Problem;
use crate::guide::Random;

/// Sweeps of the sizes get up to one part of the work for this many parts of the explorer's.
const EXPLORED_PER_SWEPT: u64 = 2;
/// How many inputs are made in search of one that is short enough.
const ATTEMPTS: usize = 20;

pub(super) struct Mutator<P: Problem> {
    maker: Maker<P>,
    explorer: Explorer<P::Input>,
    /// The problem's stored inputs that are yet to be run.
    stored: VecDeque<P::Input>,
    sweeps: Sweeps<P::Input>,
    /// The work that has gone into sweeps.
    swept: u64,
    /// The hashes of the texts that sweeps have made.
    from_sweeps: HashSet<u64>,
    /// The hashes of the texts whose place in libFuzzer's corpus is no news.
    known: HashSet<u64>,
    /// The hash of the last text that was made. libFuzzer hands that back a few times, kept or not.
    last: u64,
    is_marked: [bool; marks::COUNT],
}

impl<P: Problem> Mutator<P> {
    /// `None` if the problem has no guide.
    pub fn new(doubtful: bool) -> Option<Self> {
        let maker = Maker::<P> { guide: P::GUIDE?, doubtful };
        let stored = VecDeque::from(maker.stored());
        let short = stored.iter().min_by_key(|input| (maker.guide.length)(input))?.clone();
        Some(Self {
            sweeps: Sweeps::new(maker.guide, Arc::new(short)),
            maker,
            explorer: Explorer::default(),
            stored,
            swept: 0,
            from_sweeps: HashSet::new(),
            known: HashSet::new(),
            last: 0,
            is_marked: [false; marks::COUNT],
        })
    }

    /// Takes in an input of the corpus that an earlier run has left, and returns its marks.
    pub fn adopt(&mut self, bytes: &[u8], input: P::Input) -> Vec<usize> {
        let made = self.take_in(input);
        self.marks_of(&made, xxh3_64(bytes))
    }

    fn take_in(&mut self, input: P::Input) -> Arc<Made<P::Input>> {
        let made = Arc::new(self.maker.measured(input, Purpose::Draw));
        self.explorer.keep(&made, None);
        made
    }

    /// An input with a new mark will be in libFuzzer's corpus for that alone.
    fn marks_of(&mut self, made: &Made<P::Input>, hash: u64) -> Vec<usize> {
        let depths = made.depths.iter();
        let depths = depths.map(|&(name, it)| marks::of_depth(self.explorer.place_of(name), it));
        let marks: Vec<_> =
            made.corners.iter().map(|&it| marks::of_corner(it)).chain(depths).collect();
        for &mark in &marks {
            if !std::mem::replace(&mut self.is_marked[mark], true) {
                self.known.insert(hash);
            }
        }
        marks
    }

    /// The text of the next input, of at most `most` bytes, with the input and its marks.
    /// `offered` is what libFuzzer would have mutated.
    pub fn next(
        &mut self,
        offered: &[u8],
        most: usize,
        seed: u32,
    ) -> Option<(String, P::Input, Vec<usize>)> {
        self.notice(offered);
        let random = &mut Random::seed_from_u64(seed.into());
        for _ in 0..ATTEMPTS {
            let (made, is_swept) = self.make(random);
            let text = made.input.to_string();
            if text.len() <= most {
                self.last = xxh3_64(text.as_bytes());
                self.from_sweeps.extend(is_swept.then_some(self.last));
                let marks = self.marks_of(&made, self.last);
                return Some((text, made.input.clone(), marks));
            }
        }
        None
    }

    fn notice(&mut self, offered: &[u8]) {
        let hash = xxh3_64(offered);
        if hash != self.last
            && self.known.insert(hash)
            && let Some(input) = decode::<P>(offered).ok().filter(|it| self.maker.is_wanted(it))
        {
            if self.from_sweeps.contains(&hash) {
                self.sweeps.add(&Arc::new(input.clone()));
            }
            self.explorer.follow(&Arc::new(self.maker.measured(input, Purpose::Follow)));
        }
    }

    /// The next input, and whether a sweep has made it.
    fn make(&mut self, random: &mut Random) -> (Arc<Made<P::Input>>, bool) {
        if let Some(input) = self.stored.pop_front() {
            return (self.take_in(input), false);
        }
        while self.swept * EXPLORED_PER_SWEPT <= self.explorer.spent()
            && let Some(input) = self.sweeps.next(random)
        {
            let made = self.maker.measured(input, Purpose::Follow);
            self.swept += made.cost;
            if self.maker.is_wanted(&made.input) {
                return (Arc::new(made), true);
            }
        }
        let booking = self.explorer.plan(random);
        let made = self.maker.make(&booking.job);
        self.explorer.absorb(&booking, &made);
        (made, false)
    }
}
