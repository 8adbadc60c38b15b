//! What Medusa sees, with no grid of shadows.
//!
//! A lane is a line of cells parallel to her gaze, numbered by its distance from her own. What she
//! sees of a lane is one run of cells, from the edge of the cone to a depth called its reach. So
//! only the nearest stack of each lane matters, and each reach follows from the lanes before. The
//! eight halves of the four cones, the octants, take that sweep side by side.

use std::hint::select_unpredictable;

use fearless_simd::{i16x8, i16x32, mask16x32, prelude::*, u8x64, u64x2, u64x8};

use super::Cell;
use super::crowd::{BATCH, Crowd, Lanes, MOST_BATCHES};
use crate::medusa::format::MOST_SIDE;

/// An octant's number is twice the gaze, plus 1 on the side of the greater coordinates.
const OCTANTS: usize = 8;
/// The lanes, padded to whole vectors.
const LANES: usize = 64;
/// A stack packs into one number, with its depth above this many bits of size.
const SIZE_BITS: u32 = 9;
const SIZE_MASK: i16 = (1 << SIZE_BITS) - 1;
/// A depth beyond the town.
const FAR: i16 = MOST_SIDE as i16;

/// 0 up, 1 down, 2 left, 3 right.
#[derive(Clone, Copy)]
pub(super) struct Gaze(pub(super) u8);

impl Gaze {
    pub(super) fn is_vertical(self) -> bool {
        self.0 < 2
    }

    /// The factor that turns a difference of coordinates along the gaze into a depth, or back.
    pub(super) fn sign(self) -> i16 {
        if self.0.is_multiple_of(2) { -1 } else { 1 }
    }

    /// Of a row and a column, first the one that changes along the gaze.
    pub(super) fn along_and_across<T>(self, row: T, column: T) -> (T, T) {
        if self.is_vertical() { (row, column) } else { (column, row) }
    }
}

#[inline(always)]
pub(super) fn is_in_sight<S: Simd>(
    depth: i16x32<S>,
    lane: i16x32<S>,
    reach: i16x32<S>,
) -> mask16x32<S> {
    lane.max(1).simd_le(depth) & depth.simd_le(reach)
}

#[inline(always)]
fn as_bytes<S: Simd>(depths: i16x8<S>) -> u64 {
    depths.saturating_narrow(depths).bitcast::<u64x2<S>>()[0]
}

pub(super) struct Sight {
    /// For each lane and octant, the nearest stack.
    nearest: [[i16; OCTANTS]; LANES],
    /// For each lane, the reaches of the octants as its bytes.
    reaches: [u64; LANES],
    /// Room for `survey` to list each stack, packed, and its two places among the lanes.
    entries: [Lanes; 3],
}

impl Sight {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { nearest: [[0; _]; _], reaches: [0; _], entries: [Lanes::ZERO; _] }
    }

    /// Empties the stacks under Medusa, and finds the nearest of the others. Returns the last lane
    /// whose reach can matter to any.
    #[inline(always)]
    pub(super) fn survey<S: Simd>(&mut self, simd: S, medusa: Cell, crowd: &mut Crowd) -> usize {
        let ([stacks, firsts, seconds], none) = (&mut self.entries, i16x32::splat(simd, 0));
        let (mut last_lane, mut diagonals) = (none, [0; MOST_BATCHES]);
        for batch in crowd.batches() {
            let down = crowd.rows.get(simd, batch) - i16::from(medusa.0);
            let right = crowd.columns.get(simd, batch) - i16::from(medusa.1);
            let (lane, depth) = (down.abs().min(right.abs()), down.abs().max(right.abs()));
            let sizes = depth.simd_eq(0).select(none, crowd.sizes.get(simd, batch));
            let (is_down, is_right) = (down.max(0).min(1), right.max(0).min(1));
            let vertical = lane * OCTANTS as i16 + is_down + is_down + is_right;
            let horizontal = lane * OCTANTS as i16 + is_right + is_right + is_down + 4;
            let is_there = sizes.simd_ne(0);
            crowd.sizes.set(batch, sizes);
            firsts.set(batch, depth.simd_eq(down.abs()).select(vertical, horizontal));
            // A diagonal belongs to two cones.
            seconds.set(batch, horizontal);
            diagonals[batch] = (is_there & lane.simd_eq(depth)).to_bitmask();
            stacks.set(batch, (is_there.select(depth, none + FAR) << SIZE_BITS) + sizes);
            last_lane = last_lane.max(is_there.select(lane, none));
        }
        self.nearest[..MOST_SIDE].fill([FAR << SIZE_BITS; _]);
        let nearest = self.nearest.as_flattened_mut();
        let mut enter = |stack: i16, place: i16| {
            let old = &mut nearest[place as usize % (OCTANTS * LANES)];
            let is_same_cell = (*old ^ stack) >> SIZE_BITS == 0;
            *old = select_unpredictable(is_same_cell, *old + (stack & SIZE_MASK), stack.min(*old));
        };
        for (&stack, &place) in stacks.0[..crowd.len].iter().zip(&firsts.0) {
            enter(stack, place);
        }
        for batch in crowd.batches() {
            while diagonals[batch] != 0 {
                let at = batch * BATCH + diagonals[batch].trailing_zeros() as usize;
                enter(stacks.0[at], seconds.0[at]);
                diagonals[batch] &= diagonals[batch] - 1;
            }
        }
        last_lane.reduce_max() as usize
    }

    /// Finds the reaches as far as `last_lane`. Returns how many warriors each gaze would see.
    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&mut self, simd: S, last_lane: usize) -> [u16; 4] {
        // The two octants of a gaze share lane 0, whose stack hides nothing in other lanes.
        let (axes, none) = (i16x8::load_array(simd, self.nearest[0]), i16x8::splat(simd, 0));
        self.reaches[0] = as_bytes(axes.unzip_low(none).zip_low(axes.unzip_low(none)) >> SIZE_BITS);
        let mut seen = axes & SIZE_MASK;
        // The greatest depth that the lanes so far leave in sight.
        let mut open = none + FAR;
        for (stacks, reaches) in self.nearest[1..last_lane + 1].iter().zip(&mut self.reaches[1..]) {
            let stacks = i16x8::load_array_ref(simd, stacks);
            let depths = stacks >> SIZE_BITS;
            seen += depths.simd_gt(open).select(none, stacks & SIZE_MASK);
            *reaches = as_bytes(depths.min(open));
            open = depths.min(open + 1);
        }
        let [up, down, left, right, ..] = (seen.unzip_low(none) + seen.unzip_high(none)).to_array();
        [up as u16, down as u16, left as u16, right as u16]
    }

    #[inline(always)]
    pub(super) fn reaches<S: Simd>(&self, simd: S, gaze: Gaze) -> Reaches<S> {
        let mut halves = [u8x64::splat(simd, 0); 2];
        for (half, lanes) in halves.iter_mut().zip(self.reaches.as_chunks::<32>().0) {
            let mut quarters = [u64x8::splat(simd, 0); 4];
            for (quarter, lanes) in quarters.iter_mut().zip(lanes.as_chunks::<8>().0) {
                *quarter = u64x8::load_array_ref(simd, lanes) >> (16 * u32::from(gaze.0));
            }
            let [a, b, c, d] = quarters;
            *half = a.narrow(b).narrow(c.narrow(d)).to_bytes();
        }
        Reaches(halves)
    }
}

/// Those of one gaze: a byte for each lane and octant.
pub(super) struct Reaches<S: Simd>([u8x64<S>; 2]);

impl<S: Simd> Reaches<S> {
    /// The reach of the lane at each signed offset, and of the next two towards her own.
    #[inline(always)]
    pub(super) fn near(&self, offsets: i16x32<S>) -> [i16x32<S>; 3] {
        let here = offsets.abs() + offsets.abs() + offsets.max(0).min(1);
        let (next, last) = ((here - 2).max(0), (here - 4).max(0));
        let [low, high] = self.0;
        let pairs =
            low.concat_swizzle_dyn(high, (here | next << 8).to_bytes()).bitcast::<i16x32<S>>();
        let lasts = low.concat_swizzle_dyn(high, last.to_bytes()).bitcast::<i16x32<S>>();
        [pairs & 0xff, pairs >> 8, lasts & 0xff]
    }
}
