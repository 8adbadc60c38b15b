//! Runs numbered cases on all cores, and finds the lowest that fails.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// One of `count` interleaved parts of a run. The parts add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    /// From 0.
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// The number, in the whole run, of this shard's case at `position`. `None` if it overflows.
    pub fn index_at(self, position: u64) -> Option<u64> {
        position.checked_mul(self.count)?.checked_add(self.index)
    }

    /// The items that fall to this shard.
    pub fn of<T>(self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        let mine = move |(position, item)| (position % self.count == self.index).then_some(item);
        (0..).zip(items).filter_map(mine)
    }
}

pub(crate) struct Sweep<'a> {
    /// Cases are numbered below this, over all shards.
    pub cases: u64,
    pub shard: Shard,
    /// How many threads, or 0 for one on each core.
    pub jobs: usize,
    /// How many cases a thread takes at a time.
    pub batch: u64,
    /// Asked before each batch.
    pub stop: &'a (dyn Fn() -> bool + Sync),
}

impl Sweep<'_> {
    /// Calls `case` with each number. Each thread has a state of its own from `start`.
    ///
    /// Batches are handed out in order and always finished, so every case below
    /// the failure that is returned has passed, whatever the number of threads.
    pub fn run<S: Send, F: Send>(
        &self,
        start: impl Fn() -> S + Sync,
        case: impl Fn(&mut S, u64) -> Result<(), F> + Sync,
    ) -> (Vec<S>, Option<(u64, F)>) {
        let (next, end) = (AtomicU64::new(0), AtomicU64::new(self.cases));
        let search = |state: &mut S| {
            while !(self.stop)() {
                let first = next.fetch_add(self.batch, Relaxed);
                for position in first..first + self.batch {
                    let index = self.shard.index_at(position)?;
                    if index >= end.load(Relaxed) {
                        return None;
                    }
                    if let Err(failure) = case(state, index) {
                        end.fetch_min(index, Relaxed);
                        return Some((index, failure));
                    }
                }
            }
            None
        };
        let work = || {
            let mut state = start();
            let failure = search(&mut state);
            (state, failure)
        };
        let (states, failures): (Vec<_>, Vec<_>) = on_threads(self.jobs, work).into_iter().unzip();
        (states, failures.into_iter().flatten().min_by_key(|failure| failure.0))
    }
}

/// How many threads a run of `jobs` has.
pub(crate) fn threads(jobs: usize) -> usize {
    if jobs == 0 { rayon::current_num_threads() } else { jobs }
}

/// Runs `work` once on each of `jobs` threads, or once here if the system gives no threads.
pub(crate) fn on_threads<T: Send>(jobs: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    // A recursive solver gets as much stack as a judge would give it.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads(jobs)).stack_size(256 << 20);
    match pool.build() {
        Ok(pool) => pool.broadcast(|_| work()),
        Err(_) => vec![work()],
    }
}

#[test]
fn the_lowest_failure_wins_even_if_a_higher_one_is_found_first() {
    let sweep = Sweep { cases: 1000, shard: Shard::WHOLE, jobs: 4, batch: 3, stop: &|| false };
    let a_higher_one_has_failed = std::sync::OnceLock::new();
    let (_, failure) = sweep.run(
        || (),
        |(), index| {
            match index {
                ..10 => return Ok(()),
                10 => a_higher_one_has_failed.wait(),
                _ => a_higher_one_has_failed.get_or_init(|| ()),
            };
            Err(index)
        },
    );
    assert_eq!(failure, Some((10, 10)));
}
