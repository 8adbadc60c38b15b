//! Whom an attack grazes.
//!
//! A flood from a target, a layer at a time, gives the laser's next step from every cell at once.
//! Turrets never come back, so an old flood still serves a cell that it did not reach, and any
//! whose way is still whole.

use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::{Cells, STRIDE, only};
use crate::turret::format::MOST_SIDE;

/// A cell for each cell, padded to whole vectors.
type Map = [u8; 128];

/// The laser's steps between two looks at whether it has arrived. Most ways are no longer.
const STEPS_AT_ONCE: usize = 7;
const FIRST_COLUMN: Cells = ((1 << (STRIDE * STRIDE)) - 1) / ((1 << STRIDE) - 1);

/// The laser's way to one target.
#[derive(Clone, Copy)]
struct Routes {
    /// The turrets that have none.
    cut_off: Cells,
    /// The step from each of the others. The target's leads to itself.
    next: Map,
}

pub(super) struct Torus {
    last_column: u8,
    last_row_start: u8,
    /// For each row, it and the two beside it. Then the same for each column.
    bands: [[Cells; MOST_SIDE]; 2],
    /// The cells to the right, down, left and up.
    neighbours: [Map; 4],
    /// By target.
    routes: [Option<Routes>; 128],
}

impl Torus {
    #[inline(always)]
    pub fn new(rows: usize, columns: usize) -> Self {
        let (last_column, last_row_start) = (columns as u8 - 1, ((rows - 1) * STRIDE) as u8);
        let (mut bands, mut neighbours) = ([[0; _]; 2], [[0; _]; 4]);
        let lines = [(rows, STRIDE, (1 << STRIDE) - 1), (columns, 1, FIRST_COLUMN)];
        for (bands, (count, gap, first)) in bands.iter_mut().zip(lines) {
            let (mut before, mut line) = (first << ((count - 1) * gap), first);
            for (at, band) in bands[..count].iter_mut().enumerate() {
                let after = if at + 1 == count { first } else { line << gap };
                (*band, before, line) = (before | line | after, line, after);
            }
        }
        for cell in 0..128_u8 {
            let (column, stride) = (cell % STRIDE as u8, STRIDE as u8);
            let right = if column == last_column { cell - column } else { cell + 1 };
            let down = if cell >= last_row_start { column } else { cell + stride };
            let left = if column == 0 { cell + last_column } else { cell - 1 };
            let up = if cell < stride { cell + last_row_start } else { cell - stride };
            for (map, neighbour) in neighbours.iter_mut().zip([right, down, left, up]) {
                map[usize::from(cell)] = neighbour;
            }
        }
        Self { last_column, last_row_start, bands, neighbours, routes: [None; _] }
    }

    /// A cell and the eight around it.
    #[inline(always)]
    pub fn around(&self, cell: usize) -> Cells {
        self.bands[0][cell / STRIDE] & self.bands[1][cell % STRIDE]
    }

    /// The cells that the laser enters, if it has a way.
    #[inline(always)]
    pub fn laser<S: Simd>(
        &mut self,
        simd: S,
        from: usize,
        target: usize,
        standing: Cells,
    ) -> Option<Cells> {
        loop {
            if let Some(Routes { cut_off, next }) = &self.routes[target] {
                if cut_off & only(from) != 0 {
                    return None;
                }
                let (mut cell, mut way) = (from, 0);
                while cell != target {
                    for _ in 0..STEPS_AT_ONCE {
                        cell = usize::from(next[cell]) % next.len();
                        way |= only(cell);
                    }
                }
                if way & !standing == 0 {
                    return Some(way);
                }
            }
            self.routes[target] = Some(self.flood(simd, target, standing));
        }
    }

    #[inline(always)]
    fn flood<S: Simd>(&self, simd: S, target: usize, standing: Cells) -> Routes {
        let (side_to_side, top_to_bottom) = (self.last_column % 16, self.last_row_start % 128);
        let last_column = FIRST_COLUMN << side_to_side;
        let mut layer = only(target);
        let mut cut_off = standing - layer;
        // The cells whose step leads right, down, left and up.
        let mut takers = [0; 4];
        while layer != 0 {
            let (first, last) = (layer & FIRST_COLUMN, layer & last_column);
            let entrances = [
                (layer ^ first) >> 1 | first << side_to_side,
                layer >> STRIDE | layer << top_to_bottom,
                (layer ^ last) << 1 | last >> side_to_side,
                layer << STRIDE | layer >> top_to_bottom,
            ];
            layer = 0;
            for (takers, cells) in takers.iter_mut().zip(entrances) {
                *takers |= cells & cut_off;
                layer |= cells & cut_off;
            }
            cut_off ^= layer;
        }

        let mut next: Map = [0; _];
        for (half, next) in next.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut steps = u8x64::splat(simd, target as u8);
            // The first direction is written last, and so wins.
            for (takers, cells) in takers.iter().zip(&self.neighbours).rev() {
                let takes = mask8x64::from_bitmask(simd, (takers >> (64 * half)) as u64);
                steps = takes.select(u8x64::from_slice(simd, &cells[64 * half..][..64]), steps);
            }
            steps.store_array(next);
        }
        Routes { cut_off, next }
    }
}
