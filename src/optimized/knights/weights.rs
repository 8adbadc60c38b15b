//! The traps and the walls under any rectangle, from four reads of a table of prefix sums.

use fearless_simd::{prelude::*, u8x16, u16x8, u16x16};

use crate::knights::format::{MOST_SIDE, WALL};

/// A trap weighs 1. A knight with room to step covers at most 39 × 40 cells, and at most 40 walls
/// after the step, so one wall outweighs all his traps and the total still fits in 16 bits.
pub(super) const WALL_WEIGHT: u16 = 1600;

/// The grid lines, padded to whole vectors.
const WIDTH: usize = (MOST_SIDE + 1).next_multiple_of(16);

/// For each crossing of grid lines, the weight of all the cells to its north-west, modulo 2¹⁶.
/// Each row is off by a number of its own, which cancels in a rectangle.
pub(super) struct Weights([[u16; WIDTH]; MOST_SIDE + 1]);

impl Weights {
    pub const NONE: Self = Self([[0; _]; _]);

    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, board: &[u8], side: usize) {
        // For each cell, the weight of all that come before it in reading order.
        let mut before = [0; MOST_SIDE * MOST_SIDE + 2 * WIDTH];
        let (whole, rest) = board.as_chunks::<16>();
        let mut last = [0; 16];
        last[..rest.len()].copy_from_slice(rest);
        let mut total = u16x16::splat(simd, 0);
        for (cells, sums) in whole.iter().chain([&last]).zip(before[1..].as_chunks_mut().0) {
            let running = running_sums(u8x16::load_array_ref(simd, cells));
            (total + running).store_array(sums);
            total += u16x16::splat(simd, running[15]);
        }
        let mut sums = [u16x16::splat(simd, 0); WIDTH / 16];
        for (row, line) in self.0[1..=side].iter_mut().enumerate() {
            let parts = before[row * side..][..WIDTH].as_chunks().0;
            for ((sums, part), line) in sums.iter_mut().zip(parts).zip(line.as_chunks_mut().0) {
                *sums += u16x16::load_array_ref(simd, part);
                sums.store_array(line);
            }
        }
    }

    #[inline(always)]
    pub fn under(&self, edges: [u8; 4]) -> u16 {
        let [north, east, south, west] = edges.map(usize::from);
        let north_of = |line: usize| self.0[line][east].wrapping_sub(self.0[line][west]);
        north_of(south).wrapping_sub(north_of(north))
    }
}

/// For each cell, the weight of it and those before it.
#[inline(always)]
fn running_sums<S: Simd>(cells: u8x16<S>) -> u16x16<S> {
    let (low, high): (u16x8<S>, _) = cells.widen();
    let cells = low.combine(high);
    let mut sums =
        cells.simd_eq(u16::from(WALL)).select(u16x16::splat(cells.simd, WALL_WEIGHT), cells);
    sums += sums.shift_elements_right::<1>(0);
    sums += sums.shift_elements_right::<2>(0);
    sums += sums.shift_elements_right::<4>(0);
    sums + sums.shift_elements_right::<8>(0)
}
