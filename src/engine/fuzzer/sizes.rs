//! Sweeps through the sizes in an input's first line, for bugs that need exact ones.
//!
//! All pairs of sizes come first, where there are few enough. If one of those inputs reaches new
//! code, each of its sizes is then swept alone, and so on.

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::guide::{Guide, Random};

/// Two sizes are swept together if they have at most this many combinations.
const MOST_PAIRS: usize = 5000;

/// For each size that changes, its place and its values.
type Axes = Vec<(usize, RangeInclusive<usize>)>;

pub(super) struct Sweeps<I: 'static> {
    guide: &'static Guide<I>,
    /// Each with how many of its combinations are done.
    queue: VecDeque<(Arc<I>, Axes, usize)>,
    /// The first lines that have been swept, with `None` for the size that changed.
    swept: HashSet<Vec<Option<usize>>>,
}

fn combinations(axes: &Axes) -> usize {
    axes.iter().map(|(_, values)| values.clone().count()).product()
}

impl<I> Sweeps<I> {
    /// Starts with the pairs of sizes of a short input.
    pub fn new(guide: &'static Guide<I>, short: Arc<I>) -> Self {
        let axes: Axes = (guide.size_limits)().into_iter().enumerate().collect();
        let pairs =
            axes.iter().flat_map(|a| axes[..a.0].iter().map(|b| vec![a.clone(), b.clone()]));
        let pairs = pairs.filter(|pair| combinations(pair) <= MOST_PAIRS);
        let queue = pairs.map(|pair| (short.clone(), pair, 0)).collect();
        Self { guide, queue, swept: HashSet::new() }
    }

    /// Queues a sweep of each size of an input.
    pub fn add(&mut self, input: &Arc<I>) {
        for (place, values) in (self.guide.size_limits)().into_iter().enumerate() {
            let mut line: Vec<_> = (self.guide.sizes)(input).into_iter().map(Some).collect();
            line[place] = None;
            if self.swept.insert(line) {
                self.queue.push_back((input.clone(), vec![(place, values)], 0));
            }
        }
    }

    /// The next combination that gives a valid input.
    pub fn next(&mut self, random: &mut Random) -> Option<I> {
        loop {
            let (input, axes, done) = self.queue.front_mut()?;
            if *done == combinations(axes) {
                self.queue.pop_front();
                continue;
            }
            let mut rest = *done;
            let sizes = axes.iter().map(|(place, values)| {
                let count = values.clone().count();
                let size = values.start() + rest % count;
                rest /= count;
                (*place, size)
            });
            let resized = (self.guide.resized)(input, &sizes.collect::<Vec<_>>(), random);
            *done += 1;
            if resized.is_some() {
                return resized;
            }
        }
    }
}
