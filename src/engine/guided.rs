//! The guided cases of a run: the same for a seed and a shard, on any number of threads.
//!
//! They are planned in rounds, from what the rounds before the last one have reached. So threads
//! can make a round's cases in any order, and seldom wait for each other.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use rand::SeedableRng;
use xxhash_rust::xxh3::xxh3_64;

use super::Plan;
use super::explorer::{Booking, Explorer};
use super::maker::{Made, Maker, Purpose};
use super::panics::catch;
use crate::Problem;
use crate::guide::Random;
use crate::sync::locked;

/// How many of a shard's cases make a round, guided or not.
const ROUND: u64 = 128;

/// Which cases of a run are guided.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share {
    /// None below this index is.
    first: u64,
    percent: u8,
}

impl Share {
    /// Common bugs fall to the generator's first cases, and rare ones sooner to a guided search.
    pub const DEFAULT: Self = Self { first: 10_000, percent: 50 };

    pub const fn percent(percent: u8) -> Self {
        Self { first: 0, percent }
    }

    /// They are scattered, so that each shard has its part of them.
    pub fn includes(self, index: u64) -> bool {
        index >= self.first && xxh3_64(&index.to_le_bytes()) % 100 < self.percent.into()
    }
}

/// A guided case, which the first thread that needs it makes.
struct Planned<I> {
    booking: Booking<I>,
    made: OnceLock<Arc<Made<I>>>,
}

impl<I> Planned<I> {
    fn made<P: Problem<Input = I>>(&self, maker: &Maker<P>) -> &Arc<Made<I>> {
        self.made.get_or_init(|| maker.make(&self.booking.job))
    }
}

struct Progress<I> {
    explorer: Explorer<I>,
    random: Random,
    /// How many rounds are planned.
    rounds: u64,
    /// The last two rounds, which the explorer has yet to learn from.
    recent: [Vec<Arc<Planned<I>>>; 2],
    /// The cases that nobody has asked for yet, by index.
    waiting: HashMap<u64, Arc<Planned<I>>>,
}

pub(crate) struct Guided<P: Problem> {
    plan: Plan,
    maker: Option<Maker<P>>,
    progress: Mutex<Option<Progress<P::Input>>>,
}

impl<P: Problem> Guided<P> {
    /// `doubtful` is whether the search may go through inputs in doubt.
    pub fn new(plan: Plan, doubtful: bool) -> Self {
        let maker = P::GUIDE.map(|guide| Maker { guide, doubtful });
        Self { plan, maker, progress: Mutex::new(None) }
    }

    /// Case `index` of the plan's shard, if it is a guided one. To give a case a second time, the
    /// search must start again.
    pub fn case(&self, index: u64) -> Option<P::Input> {
        let maker = self.maker.as_ref().filter(|_| self.plan.is_guided(index))?;
        Some(self.take(maker, index)?.made(maker).input.clone())
    }

    fn take(&self, maker: &Maker<P>, index: u64) -> Option<Arc<Planned<P::Input>>> {
        let round = index / self.plan.shard.count / ROUND;
        let mut progress = locked(&self.progress);
        progress.take_if(|it| round < it.rounds && !it.waiting.contains_key(&index));
        let progress = progress.get_or_insert_with(|| self.start(maker));
        while progress.rounds <= round {
            self.add_round(maker, progress);
        }
        progress.waiting.remove(&index)
    }

    /// The corpus has every corner, so the search starts from it.
    fn start(&self, maker: &Maker<P>) -> Progress<P::Input> {
        let mut explorer = Explorer::default();
        for input in maker.stored() {
            explorer.keep(&Arc::new(maker.measured(input, Purpose::Draw)), None);
        }
        let random = Random::seed_from_u64(self.plan.stream.branch(self.plan.shard.index).seed);
        Progress {
            explorer,
            random,
            rounds: 0,
            recent: Default::default(),
            waiting: HashMap::new(),
        }
    }

    fn add_round(&self, maker: &Maker<P>, progress: &mut Progress<P::Input>) {
        let Progress { explorer, random, rounds, recent, waiting } = progress;
        for planned in recent[0].drain(..) {
            // A panic in the making is reported with the case that it belongs to.
            if let Ok(made) = catch(|| planned.made(maker)) {
                explorer.absorb(&planned.booking, made);
            }
        }
        recent.swap(0, 1);
        let positions = *rounds * ROUND..(*rounds + 1) * ROUND;
        let indexes = positions.filter_map(|position| self.plan.shard.index_at(position));
        for index in indexes.filter(|&index| self.plan.is_guided(index)) {
            let planned =
                Arc::new(Planned { booking: explorer.plan(random), made: OnceLock::new() });
            recent[1].push(planned.clone());
            waiting.insert(index, planned);
        }
        *rounds += 1;
    }
}
