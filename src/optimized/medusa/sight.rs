//! What Medusa sees, with no grid of shadows.
//!
//! A lane is a line of cells parallel to her gaze, numbered by its distance from her own. What she
//! sees of a lane is one run of cells, from the edge of the cone to a depth called its reach. So
//! only the nearest stack of each lane matters, and each reach follows from the lanes before. The
//! eight halves of the four cones, the octants, take that sweep side by side.

use super::Cell;
use crate::medusa::format::{MOST_SIDE, MOST_WARRIORS};

/// An octant's number is twice the gaze, plus 1 on the side of the greater coordinates.
const OCTANTS: usize = 8;
/// The rows of the table before lane 0, so that every lane has two before it.
const MARGIN: usize = 2;
/// A stack packs into one number, with its depth above this many bits of size.
const SIZE_BITS: u32 = 9;
/// A depth beyond the town.
const FAR: i16 = MOST_SIDE as i16;

/// 0 up, 1 down, 2 left, 3 right.
#[derive(Clone, Copy)]
pub(super) struct Gaze(pub(super) u8);

impl Gaze {
    pub(super) fn is_vertical(self) -> bool {
        self.0 < 2
    }

    /// Turns a difference of coordinates along the gaze into a depth, or back.
    pub(super) fn ahead(self, gap: i16) -> i16 {
        if self.0.is_multiple_of(2) { -gap } else { gap }
    }

    /// Of a row and a column, first the one that changes along the gaze.
    pub(super) fn along_and_across<T>(self, row: T, column: T) -> (T, T) {
        if self.is_vertical() { (row, column) } else { (column, row) }
    }
}

#[inline]
pub(super) fn is_in_sight(depth: i16, lane: i16, reach: i16) -> bool {
    (lane.max(1) <= depth) & (depth <= reach)
}

/// The depth and the size of a stack.
fn unpack(stack: i16) -> (i16, i16) {
    (stack >> SIZE_BITS, stack & ((1 << SIZE_BITS) - 1))
}

pub(super) struct Sight {
    /// For each lane and octant: after `survey` the nearest stack, and after `sweep` the reach.
    table: [[i16; OCTANTS]; MARGIN + MOST_SIDE],
    /// Room for `survey` to list each stack, packed, and its two places among the lanes.
    entries: [[i16; MOST_WARRIORS]; 3],
}

impl Sight {
    #[inline]
    pub(super) fn new() -> Self {
        Self { table: [[0; _]; _], entries: [[0; _]; _] }
    }

    /// Finds the nearest stacks. Returns the last lane whose reach can matter to any stack.
    #[inline]
    pub(super) fn survey(&mut self, medusa: Cell, [rows, columns, sizes]: [&[i16]; 3]) -> usize {
        // The arithmetic has a loop to itself, which the compiler can vectorize.
        let [stacks, firsts, seconds] = self.entries.each_mut().map(|it| &mut it[..rows.len()]);
        let mut last_lane = 0;
        for at in 0..rows.len() {
            let (down, right) = (rows[at] - i16::from(medusa.0), columns[at] - i16::from(medusa.1));
            let (lane, depth) = (down.abs().min(right.abs()), down.abs().max(right.abs()));
            let (is_down, is_right) = (i16::from(down > 0), i16::from(right > 0));
            let (vertical, horizontal) = (2 * is_down + is_right, 4 + 2 * is_right + is_down);
            let first_place = lane * OCTANTS as i16;
            // The two places differ only on a diagonal, which belongs to two cones.
            firsts[at] = first_place + if depth == down.abs() { vertical } else { horizontal };
            seconds[at] = first_place + if depth == right.abs() { horizontal } else { vertical };
            stacks[at] = (depth << SIZE_BITS) + sizes[at];
            last_lane = lane.max(last_lane);
        }
        let nearest = self.table[MARGIN..].as_flattened_mut();
        nearest.fill(FAR << SIZE_BITS);
        for ((&stack, &first), &second) in stacks.iter().zip(&*firsts).zip(&*seconds) {
            nearest[first as usize] = stack.min(nearest[first as usize]);
            if second != first {
                nearest[second as usize] = stack.min(nearest[second as usize]);
            }
        }
        last_lane as usize
    }

    /// Finds the reaches as far as `last_lane`. Returns how many warriors each gaze would see.
    #[inline]
    pub(super) fn sweep(&mut self, last_lane: usize) -> [u16; 4] {
        // The two octants of a gaze share lane 0, whose stack hides nothing in other lanes.
        let axes = self.table[MARGIN];
        self.table[MARGIN] = [0, 0, 2, 2, 4, 4, 6, 6].map(|octant| unpack(axes[octant]).0);
        let mut seen = axes.map(|stack| unpack(stack).1);
        // The greatest depth that the lanes so far leave in sight.
        let mut open = [FAR; OCTANTS];
        for lane in &mut self.table[MARGIN..][1..=last_lane] {
            for octant in 0..OCTANTS {
                let (depth, size) = unpack(lane[octant]);
                seen[octant] += if depth <= open[octant] { size } else { 0 };
                lane[octant] = depth.min(open[octant]);
                open[octant] = depth.min(open[octant] + 1);
            }
        }
        [0, 2, 4, 6].map(|octant| (seen[octant] + seen[octant + 1]) as u16)
    }

    /// The reach of the lane at this signed offset, and of the next two towards her own.
    #[inline]
    pub(super) fn reaches(&self, gaze: Gaze, offset: i16) -> [i16; 3] {
        let octant = 2 * usize::from(gaze.0) + usize::from(offset.is_positive());
        let lanes = &self.table[offset.unsigned_abs().into()..][..=MARGIN];
        [lanes[2][octant], lanes[1][octant], lanes[0][octant]]
    }
}
