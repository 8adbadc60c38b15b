//! The stacks of warriors, in parallel arrays whose lanes all walk at once.

use fearless_simd::{i16x32, mask16x32, prelude::*};

use super::Cell;
use super::sight::{Gaze, Sight, is_in_sight};
use crate::medusa::format::{MOST_SIDE, MOST_WARRIORS};

/// The stacks that fill a vector. Empty stacks pad the last batch.
pub(super) const BATCH: usize = 32;
pub(super) const MOST_BATCHES: usize = MOST_WARRIORS.div_ceil(BATCH);

/// A number for each stack.
#[repr(align(64))]
pub(super) struct Lanes(pub [i16; MOST_BATCHES * BATCH]);

impl Lanes {
    pub const ZERO: Self = Self([0; _]);

    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S, batch: usize) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0.as_chunks().0[batch])
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, batch: usize, numbers: i16x32<S>) {
        numbers.store_array(&mut self.0.as_chunks_mut().0[batch]);
    }
}

/// Between two calls of `regroup`, stacks may be empty or share a cell.
pub(super) struct Crowd {
    pub len: usize,
    pub rows: Lanes,
    pub columns: Lanes,
    pub sizes: Lanes,
    /// The stack that `regroup` last left on each cell.
    owners: [[u16; MOST_SIDE]; MOST_SIDE],
}

impl Crowd {
    #[inline(always)]
    pub fn new() -> Self {
        let (rows, columns, sizes) = (Lanes::ZERO, Lanes::ZERO, Lanes::ZERO);
        Self { len: 0, rows, columns, sizes, owners: [[0; _]; _] }
    }

    #[inline(always)]
    pub fn enlist(&mut self, warriors: &[Cell]) {
        self.len = warriors.len();
        self.sizes.0[..self.len].fill(1);
        for (stack, &(row, column)) in warriors.iter().enumerate() {
            (self.rows.0[stack], self.columns.0[stack]) = (row.into(), column.into());
        }
    }

    #[inline(always)]
    pub fn batches(&self) -> std::ops::Range<usize> {
        0..self.len.div_ceil(BATCH)
    }

    /// Merges the stacks that share a cell, and drops those that are empty. It has no branch.
    #[inline(always)]
    pub fn regroup(&mut self) {
        let (rows, columns, sizes) = (&mut self.rows.0, &mut self.columns.0, &mut self.sizes.0);
        for stack in 0..self.len {
            self.owners[rows[stack] as usize][columns[stack] as usize] = stack as u16;
        }
        // The owner of a cell is the last stack on it, so it has got the others when its turn comes.
        let mut kept = 0;
        for stack in 0..self.len {
            let (row, column, size) =
                (rows[stack], columns[stack], std::mem::take(&mut sizes[stack]));
            let owner = usize::from(self.owners[row as usize][column as usize]);
            (rows[kept], columns[kept]) = (row, column);
            sizes[if owner == stack { kept } else { owner }] += size;
            kept += usize::from((owner == stack) & (size != 0));
        }
        self.len = kept;
    }

    /// Moves all who are not stone, and returns how many steps they took and how many attacked.
    #[inline(always)]
    pub fn walk<S: Simd>(
        &mut self,
        simd: S,
        medusa: Cell,
        sight: &Sight,
        gaze: Gaze,
    ) -> (u16, u16) {
        let (batches, none) = (self.batches(), i16x32::splat(simd, 0));
        let (alongs, acrosses) = gaze.along_and_across(&mut self.rows, &mut self.columns);
        let (her_along, her_across) = gaze.along_and_across(i16::from(medusa.0), medusa.1.into());
        let (reaches, is_vertical) =
            (sight.reaches(simd, gaze), mask16x32::splat(simd, gaze.is_vertical()));
        let (mut steps, mut attackers) = (none, none);
        for batch in batches {
            let (offset, sizes) =
                (acrosses.get(simd, batch) - her_across, self.sizes.get(simd, batch));
            let depth = (alongs.get(simd, batch) - her_along) * gaze.sign();
            let mut walkers = Walkers { depth, lane: offset.abs() };
            let [here, next, last] = reaches.near(offset);
            let is_free = !is_in_sight(depth, walkers.lane, here);
            // The first step is vertical if it can be, and the second horizontal.
            let first = walkers.step(is_free, is_vertical, here, next);
            let stays = walkers.lane.simd_eq(offset.abs());
            let second = walkers.step(
                is_free,
                !is_vertical,
                stays.select(here, next),
                stays.select(next, last),
            );
            steps += first.select(sizes, none) + second.select(sizes, none);

            let Walkers { depth, lane } = walkers;
            alongs.set(batch, depth * gaze.sign() + her_along);
            acrosses.set(batch, offset.simd_lt(0).select(none - lane, lane) + her_across);
            let arrived = (depth | lane).simd_eq(0).select(sizes, none);
            attackers += arrived;
            self.sizes.set(batch, sizes - arrived);
        }
        (steps.reduce_sum() as u16, attackers.reduce_sum() as u16)
    }
}

/// A batch of stacks as Medusa faces them.
struct Walkers<S: Simd> {
    depth: i16x32<S>,
    lane: i16x32<S>,
}

impl<S: Simd> Walkers<S> {
    /// Tries a step towards her, given the reaches of each one's lane and of the next one inwards.
    #[inline(always)]
    fn step(
        &mut self,
        is_free: mask16x32<S>,
        prefers_depth: mask16x32<S>,
        here: i16x32<S>,
        next: i16x32<S>,
    ) -> mask16x32<S> {
        let Self { depth, lane } = *self;
        let nearer = (depth + 1).min(0).max(depth - 1);
        let depth_open = is_free & depth.simd_ne(0) & !is_in_sight(nearer, lane, here);
        let lane_open = is_free & lane.simd_ne(0) & !is_in_sight(depth, lane - 1, next);
        let by_depth = depth_open & (prefers_depth | !lane_open);
        self.depth = by_depth.select(nearer, depth);
        self.lane = (lane_open & !by_depth).select(lane - 1, lane);
        depth_open | lane_open
    }
}
