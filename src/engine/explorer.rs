//! Keeps the inputs that reach new corners and depths, and chooses what to try next.
//!
//! Work is shared out by length, not by cases, so that a short input is changed many times for
//! each change of a long one. The clock has no say, so a seed repeats a search.

use std::sync::Arc;

use rand::RngExt;

use super::maker::{Job, Made, OVERHEAD, Purpose};
use crate::guide::Random;

/// Each purpose with its share of the work, in the order of `Purpose`.
const SHARES: [(Purpose, u64); 5] = [
    (Purpose::Deepen, 10),
    (Purpose::Redraw, 5),
    (Purpose::Vary, 1),
    (Purpose::Draw, 2),
    (Purpose::Follow, 4),
];

/// A climb can get stuck. So after this many tries that broke no record, and twice as many as it
/// took to get there, a new input that comes half as far takes over and climbs afresh.
const PATIENCE: [(Purpose, u64); 2] = [(Purpose::Deepen, 1500), (Purpose::Redraw, 200)];

/// A case that is kept, with the work that has gone into its place.
struct Kept<I> {
    made: Arc<Made<I>>,
    /// The record that it holds, if it holds one.
    depth: usize,
    spent: u64,
    /// How many cases its climb has taken.
    tries: u64,
    /// How many of them it took to reach the record.
    tries_to_record: u64,
}

/// A job, with the work that was booked for it.
pub(super) struct Booking<I> {
    pub job: Job<I>,
    /// The place of its parent among those kept for its purpose.
    place: usize,
    work: u64,
}

pub(super) struct Explorer<I> {
    /// The depths in the order in which they were first met.
    depths: Vec<&'static str>,
    /// For each purpose: by depth, by corner, or in the order of finding.
    kept: [Vec<Option<Kept<I>>>; SHARES.len()],
    spent: [u64; SHARES.len()],
}

impl<I> Default for Explorer<I> {
    fn default() -> Self {
        Self { depths: Vec::new(), kept: Default::default(), spent: Default::default() }
    }
}

impl<I> Explorer<I> {
    /// The number of a depth, from 0.
    pub fn place_of(&mut self, depth: &'static str) -> usize {
        self.depths.iter().position(|&other| other == depth).unwrap_or_else(|| {
            self.depths.push(depth);
            self.depths.len() - 1
        })
    }

    /// The work that has been done or booked.
    pub fn spent(&self) -> u64 {
        self.spent.iter().sum()
    }

    /// The next case goes to the purpose that is furthest behind its share, and there to the
    /// input that has had the least.
    pub fn plan(&mut self, random: &mut Random) -> Booking<I> {
        let is_open = |it: Purpose| it == Purpose::Draw || !self.kept[it as usize].is_empty();
        let open = SHARES.into_iter().filter(|&(purpose, _)| is_open(purpose));
        let behind = open.min_by_key(|&(purpose, share)| self.spent[purpose as usize] / share);
        let (purpose, _) = behind.expect("drawing is always open");

        let donor = self.any_kept(random);
        let kept = self.kept[purpose as usize].iter_mut().enumerate();
        let kept = kept.filter_map(|(place, kept)| Some((place, kept.as_mut()?)));
        let (place, work, parents) = match kept.min_by_key(|(_, kept)| kept.spent) {
            None => (0, 10 * OVERHEAD, None),
            Some((place, Kept { made, spent, tries, .. })) => {
                (*spent, *tries) = (*spent + made.cost, *tries + 1);
                (place, made.cost, Some([made.clone(), donor.unwrap_or_else(|| made.clone())]))
            }
        };
        self.spent[purpose as usize] += work;
        Booking { job: Job { purpose, seed: random.random(), parents }, place, work }
    }

    fn any_kept(&self, random: &mut Random) -> Option<Arc<Made<I>>> {
        let purpose = if random.random() { Purpose::Deepen } else { Purpose::Vary };
        let kept = &self.kept[purpose as usize];
        Some(kept.get(random.random_range(0..kept.len().max(1)))?.as_ref()?.made.clone())
    }

    /// Settles the work that was booked for a job, and keeps its case if that is worth it.
    pub fn absorb(&mut self, booking: &Booking<I>, made: &Arc<Made<I>>) {
        let (purpose, place) = (booking.job.purpose, booking.place);
        let settle = |spent: &mut u64| *spent = (*spent + made.cost).saturating_sub(booking.work);
        settle(&mut self.spent[purpose as usize]);
        if let Some(Some(parent)) = self.kept[purpose as usize].get_mut(place) {
            settle(&mut parent.spent);
        }
        self.keep(made, Some((purpose, place)));
    }

    /// Keeps a case for each depth whose record it breaks, and each corner that it is the shortest
    /// to hit. In its parent's place a tie is enough, so that a search can cross a plateau.
    pub fn keep(&mut self, made: &Arc<Made<I>>, parent: Option<(Purpose, usize)>) {
        let is_new = matches!(parent, Some((Purpose::Draw, _)));
        for &(name, depth) in &made.depths {
            let place = self.place_of(name);
            for (purpose, patience) in PATIENCE {
                let is_child = parent == Some((purpose, place));
                // These places keep to themselves, or one strategy would soon hold them all.
                if purpose == Purpose::Redraw && !(made.source.is_some() && (is_new || is_child)) {
                    continue;
                }
                self.offer(purpose, place, made, depth, |old| {
                    // Ties drift towards less work, which cuts a game off after its record.
                    let is_as_quick = made.work <= old.made.work + old.made.work / 16;
                    let in_vain = old.tries - old.tries_to_record;
                    let is_stuck = in_vain > patience.max(2 * old.tries_to_record);
                    depth > old.depth
                        || depth == old.depth && is_child && is_as_quick
                        || is_new && is_stuck && 2 * depth > old.depth
                });
            }
        }
        for &corner in &made.corners {
            self.offer(Purpose::Vary, corner, made, 0, |old| made.cost <= old.made.cost);
        }
    }

    /// Keeps a case that has reached new code. It gets all the attention of its kind until it
    /// has had as much as the others.
    pub fn follow(&mut self, made: &Arc<Made<I>>) {
        let place = self.kept[Purpose::Follow as usize].len();
        self.offer(Purpose::Follow, place, made, 0, |_| true);
    }

    fn offer(
        &mut self,
        purpose: Purpose,
        place: usize,
        made: &Arc<Made<I>>,
        depth: usize,
        replaces: impl Fn(&Kept<I>) -> bool,
    ) {
        let kept = &mut self.kept[purpose as usize];
        kept.resize_with(kept.len().max(place + 1), || None);
        let (spent, tries, tries_to_record) = match &kept[place] {
            None => (0, 0, 0),
            Some(old) if !replaces(old) => return,
            // A record that still grows earns more work.
            Some(old) if depth > old.depth => (old.spent - old.spent / 4, old.tries, old.tries),
            Some(old) if depth == old.depth => (old.spent, old.tries, old.tries_to_record),
            Some(old) => (old.spent, 0, 0),
        };
        kept[place] = Some(Kept { made: made.clone(), depth, spent, tries, tries_to_record });
    }
}
