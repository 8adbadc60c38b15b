//! Which cases a run covers, and how its caller follows it.

use std::time::Duration;

use super::Stream;
use super::guided::Share;
use super::sweep::Shard;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub stream: Stream,
    /// Generated and guided cases, over all shards.
    pub cases: Option<u64>,
    pub time: Option<Duration>,
    /// How many threads, or 0 for one on each core.
    pub jobs: usize,
    pub shard: Shard,
    pub guided: Share,
}

impl Plan {
    /// A whole run on all cores, with no budget yet.
    pub fn new(seed: u64) -> Self {
        let (stream, shard, guided) = (Stream::new(seed), Shard::WHOLE, Share::DEFAULT);
        Self { stream, cases: None, time: None, jobs: 0, shard, guided }
    }

    /// A guided search would not keep to one size, so with that there is none.
    pub fn is_guided(&self, index: u64) -> bool {
        self.stream.size.is_none() && self.guided.includes(index)
    }

    /// How much of the plan is done, from 0 to 1, once this shard has run `cases` cases.
    pub fn share_done(&self, cases: u64, elapsed: Duration) -> f64 {
        let by_cases = self.cases.map(|all| cases as f64 * self.shard.count as f64 / all as f64);
        let by_time = self.time.map(|time| elapsed.div_duration_f64(time));
        by_cases.into_iter().chain(by_time).fold(0.0, f64::max).min(1.0)
    }
}

/// How a caller follows a run, and ends it early.
pub(crate) struct Watch<'a> {
    /// Called with the number of cases that were run since the last call.
    pub progress: &'a (dyn Fn(u64) + Sync),
    pub interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl Watch<'static> {
    pub const NONE: Self = Self { progress: &|_| (), interrupted: &|| false };
}
