//! The stacks of warriors, in parallel arrays so that the compiler can work on several at once.

use super::Cell;
use super::sight::{Gaze, Sight, is_in_sight};
use crate::medusa::format::{MOST_SIDE, MOST_WARRIORS};

/// The stacks that fill a 128-bit vector. Empty stacks pad the last batch.
const BATCH: usize = 8;
const CAPACITY: usize = MOST_WARRIORS.next_multiple_of(BATCH);

pub(super) struct Crowd {
    pub(super) len: usize,
    rows: [i16; CAPACITY],
    columns: [i16; CAPACITY],
    sizes: [i16; CAPACITY],
    /// The stack that `regroup` last left on each cell.
    owners: [[u16; MOST_SIDE]; MOST_SIDE],
    /// Room for `walk` to list the reaches near each stack.
    reaches: [[i16; CAPACITY]; 3],
}

impl Crowd {
    #[inline]
    pub(super) fn new() -> Self {
        let (rows, columns, sizes) = ([0; _], [0; _], [0; _]);
        Self { len: 0, rows, columns, sizes, owners: [[0; _]; _], reaches: [[0; _]; _] }
    }

    pub(super) fn enlist(&mut self, warriors: &[Cell]) {
        self.len = warriors.len();
        self.sizes[..self.len].fill(1);
        for (stack, &(row, column)) in warriors.iter().enumerate() {
            (self.rows[stack], self.columns[stack]) = (row.into(), column.into());
        }
    }

    /// Merges the stacks that share a cell, and drops those that are empty or under Medusa.
    #[inline]
    pub(super) fn regroup(&mut self, medusa: Cell) {
        let mut taken = [0_u64; MOST_SIDE];
        taken[usize::from(medusa.0)] = 1 << medusa.1;
        let mut stack = 0;
        while stack < self.len {
            let (row, column) = (self.rows[stack] as usize, self.columns[stack] as usize);
            if self.sizes[stack] != 0 {
                if taken[row] & (1 << column) == 0 {
                    taken[row] += 1 << column;
                    self.owners[row][column] = stack as u16;
                    stack += 1;
                    continue;
                }
                if (row as u8, column as u8) != medusa {
                    self.sizes[usize::from(self.owners[row][column])] += self.sizes[stack];
                }
            }
            self.len -= 1;
            (self.rows[stack], self.columns[stack]) = (self.rows[self.len], self.columns[self.len]);
            self.sizes[stack] = self.sizes[self.len];
            self.sizes[self.len] = 0;
        }
    }

    /// The rows, the columns and the sizes.
    #[inline]
    pub(super) fn stacks(&self) -> [&[i16]; 3] {
        [&self.rows[..self.len], &self.columns[..self.len], &self.sizes[..self.len]]
    }

    /// Moves all who are not stone, and returns how many steps they took and how many attacked.
    #[inline]
    pub(super) fn walk(&mut self, medusa: Cell, sight: &Sight, gaze: Gaze) -> (u16, u16) {
        let (alongs, acrosses) = gaze.along_and_across(&mut self.rows, &mut self.columns);
        let (her_along, her_across) = gaze.along_and_across(i16::from(medusa.0), medusa.1.into());
        let [here, next, last] = &mut self.reaches;
        for (stack, across) in acrosses[..self.len].iter().enumerate() {
            [here[stack], next[stack], last[stack]] = sight.reaches(gaze, across - her_across);
        }

        let sizes = &mut self.sizes[..self.len.next_multiple_of(BATCH)];
        let walk_all = if gaze.is_vertical() { walk_all::<true> } else { walk_all::<false> };
        walk_all(alongs, acrosses, sizes, &self.reaches, (her_along, her_across), gaze)
    }
}

/// Shaped for the vectorizer: it has no branches, `min` spares it the bounds checks, and out of
/// line its arrays are known to be distinct.
#[inline(never)]
fn walk_all<const VERTICAL_GAZE: bool>(
    alongs: &mut [i16; CAPACITY],
    acrosses: &mut [i16; CAPACITY],
    sizes: &mut [i16],
    [here, next, last]: &[[i16; CAPACITY]; 3],
    (her_along, her_across): (i16, i16),
    gaze: Gaze,
) -> (u16, u16) {
    let (mut steps, mut attackers) = (0, 0);
    for stack in 0..sizes.len().min(CAPACITY) {
        let offset = acrosses[stack] - her_across;
        let mut walker =
            Walker { depth: gaze.ahead(alongs[stack] - her_along), lane: offset.abs() };
        let (here, next, last) = (here[stack], next[stack], last[stack]);
        let is_free = !is_in_sight(walker.depth, walker.lane, here);
        // The first step is vertical if it can be, and the second horizontal.
        let first = walker.step(is_free, VERTICAL_GAZE, here, next);
        let (here, next) = if walker.lane == offset.abs() { (here, next) } else { (next, last) };
        let second = walker.step(is_free, !VERTICAL_GAZE, here, next);
        steps += sizes[stack] * (i16::from(first) + i16::from(second));

        alongs[stack] = her_along + gaze.ahead(walker.depth);
        acrosses[stack] =
            her_across + if offset.is_negative() { -walker.lane } else { walker.lane };
        let arrived = sizes[stack] * i16::from((walker.depth == 0) & (walker.lane == 0));
        attackers += arrived;
        sizes[stack] -= arrived;
    }
    (steps as u16, attackers as u16)
}

/// A stack as Medusa faces it.
struct Walker {
    depth: i16,
    lane: i16,
}

impl Walker {
    /// Tries a step towards her, given the reaches of its lane and of the next one inwards.
    #[inline]
    fn step(&mut self, is_free: bool, prefers_depth: bool, here: i16, next: i16) -> bool {
        let Self { depth, lane } = *self;
        let nearer = depth - i16::from(depth.is_positive()) + i16::from(depth.is_negative());
        let depth_open = is_free & (depth != 0) & !is_in_sight(nearer, lane, here);
        let lane_open = is_free & (lane != 0) & !is_in_sight(depth, lane - 1, next);
        let by_depth = depth_open & (prefers_depth | !lane_open);
        self.depth = if by_depth { nearer } else { depth };
        self.lane -= i16::from(lane_open & !by_depth);
        depth_open | lane_open
    }
}
