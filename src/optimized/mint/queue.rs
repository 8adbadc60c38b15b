//! The order of the evening, by a counting sort.
//!
//! Leaders are read off a bit set, and so arrive in the order of their cells. The foods with
//! equally many letters form a *tier*, which has a bucket for each faith. The greatest faiths share
//! its first bucket, and only those are ever compared.

use super::{Class, Grid, Rank, bits};

/// The tier of each food: its number of letters less 1.
const TIERS: [usize; 8] = [0, 0, 0, 1, 0, 1, 1, 2];

pub(super) struct Queue<const WIDTH: usize> {
    /// A bit for each cell that holds a leader.
    marks: [u64; WIDTH],
    /// The cell and the bucket of each leader.
    arrivals: Grid<(u16, u16), WIDTH>,
    sorted: Grid<Rank, WIDTH>,
}

impl<const WIDTH: usize> Queue<WIDTH> {
    pub(super) fn new() -> Self {
        Self { marks: [0; _], arrivals: [[(0, 0); _]; _], sorted: [[Rank::NOBODY; _]; _] }
    }

    pub(super) fn add(&mut self, cell: usize) {
        self.marks[cell / 64] += 1 << (cell % 64);
    }

    /// Takes out all the leaders, in the order in which they preach.
    pub(super) fn order(&mut self, class: &Class<WIDTH>) -> &[Rank] {
        let (foods, ranks) = (class.foods.as_flattened(), class.ranks.as_flattened());
        let (arrivals, sorted) = (self.arrivals.as_flattened_mut(), self.sorted.as_flattened_mut());
        // The size of each bucket, then its end, and at last its start. A wider class has more
        // leaders, and so can afford more buckets.
        let mut bounds = [[[0_u16; WIDTH]; 3]; 3];
        let per_tier = bounds[0].as_flattened().len();
        let bounds = bounds.as_flattened_mut().as_flattened_mut();
        let mut count = 0;
        for (word, marks) in self.marks.iter_mut().enumerate() {
            for cell in bits(std::mem::take(marks)).map(|bit| 64 * word + bit) {
                let bucket = TIERS[usize::from(foods[cell])] * per_tier
                    + per_tier.saturating_sub(ranks[cell].faith() as usize);
                bounds[bucket] += 1;
                arrivals[count] = (cell as u16, bucket as u16);
                count += 1;
            }
        }
        let mut end = 0;
        for bound in &mut *bounds {
            end += *bound;
            *bound = end;
        }
        for &(cell, bucket) in arrivals[..count].iter().rev() {
            let bound = &mut bounds[usize::from(bucket)];
            *bound -= 1;
            sorted[usize::from(*bound)] = ranks[usize::from(cell)];
        }
        for tier in bounds.chunks(per_tier) {
            sorted[tier[0].into()..tier[1].into()].sort_unstable_by_key(|rank| -rank.0);
        }
        &sorted[..count]
    }
}
