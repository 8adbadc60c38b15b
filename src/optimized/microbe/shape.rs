//! Where a colony goes. All its shifts are tried at once, as a set of cells.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;

use super::cells::{Cells, SPAN};

/// For each length, two lists of steps. The sums of one from each cover that length exactly.
const COVERS: [[[u8; 4]; 2]; SPAN] = {
    let (mut covers, mut entry) = ([[[0; 4]; 2]; SPAN], 4);
    while entry < 4 * SPAN {
        let (length, place) = (entry as u8 / 4, entry as u8 % 4);
        let last_start = length.saturating_sub(4);
        covers[entry / 4][0][entry % 4] = place % length;
        covers[entry / 4][1][entry % 4] =
            if 4 * place < last_start { 4 * place } else { last_start };
        entry += 1;
    }
    covers
};

#[derive(Clone, Copy)]
struct Block {
    x: u8,
    y: u8,
    width: u8,
    height: u8,
}

impl Block {
    /// The shifts that put it on free cells alone.
    #[inline(always)]
    fn fits<S: Simd>(self, free: Cells<S>) -> Cells<S> {
        let Self { x, y, width, height } = self;
        let [[_, a, b, c], [_, d, e, f]] = COVERS[usize::from(width) % SPAN];
        let free = free.left(x) & free.left(x + a) & free.left(x + b) & free.left(x + c);
        let free = free & free.left(d) & free.left(e) & free.left(f);
        let [[_, a, b, c], [_, d, e, f]] = COVERS[usize::from(height) % SPAN];
        let free = free.down(y) & free.down(y + a) & free.down(y + b) & free.down(y + c);
        free & free.down(d) & free.down(e) & free.down(f)
    }
}

/// A colony's cells, pushed against the left and the bottom.
pub(super) struct Shape<S: Simd> {
    cells: Cells<S>,
    /// The same as rectangles, from the first cell on.
    blocks: ArrayVec<Block, { SPAN * SPAN / 2 }>,
}

impl<S: Simd> Shape<S> {
    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        Self { cells: Cells::block(simd, 0, 0), blocks: ArrayVec::new() }
    }

    #[inline(always)]
    pub fn become_block(&mut self, width: u8, height: u8) {
        self.cells = Cells::block(self.cells.0.simd, width, height);
        self.blocks.push(Block { x: 0, y: 0, width, height });
    }

    /// The cells must be one piece.
    #[inline(always)]
    pub fn take_from(&mut self, cells: Cells<S>) {
        self.cells = cells.left(cells.columns().trailing_zeros() as u8).down(cells.bottom());
        self.blocks.clear();
        // Equal columns side by side go together.
        let (mut x, mut ends) = (0, Cells(self.cells.0 ^ self.cells.left(1).0).columns());
        while ends != 0 {
            let width = ends.trailing_zeros() as u8 + 1 - x;
            let mut rows = self.cells.0.as_array()[usize::from(x)];
            while rows != 0 {
                let y = rows.trailing_zeros() as u8;
                self.blocks.push(Block { x, y, width, height: (rows >> y).trailing_ones() as u8 });
                rows &= rows + (1 << y);
            }
            (x, ends) = (x + width, ends & (ends - 1));
        }
    }

    /// Its cells in the first place that it fits, and the first of them.
    #[inline(always)]
    pub fn place(&self, free: Cells<S>) -> Option<(Cells<S>, (u8, u8))> {
        let (first, others) = self.blocks.split_first()?;
        let mut shifts = first.fits(free);
        for block in others {
            shifts = shifts & block.fits(free);
        }
        let (x, y) = shifts.first()?;
        Some((self.cells.right(x).up(y), (x, y + first.y)))
    }
}
