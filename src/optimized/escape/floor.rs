//! Sets of floor cells.

use fearless_simd::{prelude::*, u8x64, u64x8};

use crate::escape::format::{FLOOR_SIDE, World};

/// A cell is its row times this, plus its column.
pub(super) const STRIDE: usize = FLOOR_SIDE.max;
/// The cells in a word: three rows.
const WORD: usize = 3 * STRIDE;
const FIRST_COLUMN: u64 = 1 + (1 << STRIDE) + (1 << (2 * STRIDE));
const LAST_COLUMN: u64 = FIRST_COLUMN << (STRIDE - 1);

/// A set in memory, where cells are added one by one.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Words([u64; 8]);

impl Words {
    pub const EMPTY: Self = Self([0; _]);

    /// Adds the cell, if it is `wanted`.
    #[inline(always)]
    pub fn insert(&mut self, cell: u16, wanted: bool) {
        self.0[usize::from(cell / WORD as u16) % 8] |= u64::from(wanted) << (cell % WORD as u16);
    }
}

#[derive(Clone, Copy)]
pub(super) struct FloorCells<S: Simd>(u64x8<S>);

impl<S: Simd> FloorCells<S> {
    #[inline(always)]
    pub fn of(simd: S, words: &Words) -> Self {
        Self(u64x8::load_array_ref(simd, &words.0))
    }

    /// The cells that hold `value`, within N.
    #[inline(always)]
    pub fn holding(simd: S, world: &World, value: u8) -> Self {
        let (cells, mut words) = (world.floor.as_flattened(), [0; 8]);
        for (word, first) in words.iter_mut().zip((0..cells.len()).step_by(WORD)) {
            // The last word is read early, so as to stay inside the floor.
            let start = first.min(cells.len() - 64);
            let chunk = u8x64::from_slice(simd, &cells[start..][..64]);
            *word = chunk.simd_eq(value).to_bitmask() >> (first - start);
        }
        let firsts = u64x8::from_fn(simd, |word| (word * WORD) as u64);
        let beyond =
            (firsts + WORD as u64).saturating_sub((world.n * STRIDE) as u64).min(WORD as u64);
        let inside = u64x8::splat(simd, FIRST_COLUMN * ((1 << world.n) - 1)) >> beyond;
        Self(u64x8::load_array(simd, words) & inside)
    }

    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn is_subset(self, other: Self) -> bool {
        self.without(other).0.simd_eq(0).all_true()
    }

    /// The row and the column of the first cell. There must be one.
    #[inline(always)]
    pub fn first(self) -> (usize, usize) {
        let word = self.0.simd_ne(0).to_bitmask().trailing_zeros() as usize;
        let cell = word * WORD + self.0.as_array()[word].trailing_zeros() as usize;
        (cell / STRIDE, cell % STRIDE)
    }

    /// One turn: the cells of `open` that share a side with one of these.
    #[inline(always)]
    pub fn advance(self, open: Self) -> Self {
        let (words, row) = (self.0, STRIDE as u32);
        let sideways = (words << 1 & !FIRST_COLUMN) | (words >> 1 & !LAST_COLUMN);
        let from_north = words << row | words.shift_elements_right::<1>(0) >> (2 * row);
        let from_south = words >> row | words.shift_elements_left::<1>(0) << (2 * row);
        Self((sideways | from_north | from_south) & open.0)
    }
}
