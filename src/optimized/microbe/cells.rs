//! Sets of cells.

use std::ops::{BitAnd, BitOr};

use fearless_simd::{prelude::*, u8x32, u16x16};

/// The lanes of a set, and the bits of a lane. The last of each is in no dish.
pub(super) const SPAN: usize = 16;

/// The shuffles that move a set. Number 15 + n takes each column from n further right, or else
/// from the last, which is empty.
static MOVES: [[u8; 2 * SPAN]; 2 * SPAN] = {
    let (mut moves, mut entry) = ([[0; _]; _], 0);
    while entry < 4 * SPAN * SPAN {
        let (number, byte) = (entry / (2 * SPAN), entry % (2 * SPAN));
        let source = (byte / 2 + number).wrapping_sub(SPAN - 1);
        moves[number][byte] = (2 * if source < SPAN { source } else { SPAN - 1 } + byte % 2) as u8;
        entry += 1;
    }
    moves
};

/// The cell (x, y) is bit y of lane x.
#[derive(Clone, Copy)]
pub(super) struct Cells<S: Simd>(pub u16x16<S>);

impl<S: Simd> Cells<S> {
    /// The cells with x below `width` and y below `height`.
    #[inline(always)]
    pub fn block(simd: S, width: u8, height: u8) -> Self {
        let is_inside = u16x16::from_fn(simd, |x| x as u16).simd_lt(u16::from(width));
        Self(is_inside.select(u16x16::splat(simd, (1 << height) - 1), u16x16::splat(simd, 0)))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// A bit for each column that has a cell.
    #[inline(always)]
    pub fn columns(self) -> u32 {
        self.0.simd_ne(0).to_bitmask() as u32
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.to_bytes().simd_eq(0).all_true()
    }

    #[inline(always)]
    pub fn area(self) -> u16 {
        self.0.count_ones().reduce_sum()
    }

    /// The cell with the smallest x, and then the smallest y.
    #[inline(always)]
    pub fn first(self) -> Option<(u8, u8)> {
        let x = self.columns().trailing_zeros() as usize;
        Some((x as u8, self.0.as_array().get(x)?.trailing_zeros() as u8))
    }

    /// The smallest y.
    #[inline(always)]
    pub fn bottom(self) -> u8 {
        (!self.0 & (self.0 - 1)).reduce_min().count_ones() as u8
    }

    #[inline(always)]
    fn moved(self, number: u8) -> Self {
        let shuffle = u8x32::load_array_ref(self.0.simd, &MOVES[usize::from(number) % MOVES.len()]);
        Self(self.0.swizzle_dyn(shuffle))
    }

    #[inline(always)]
    pub fn left(self, steps: u8) -> Self {
        self.moved(SPAN as u8 - 1 + steps)
    }

    #[inline(always)]
    pub fn right(self, steps: u8) -> Self {
        self.moved(SPAN as u8 - 1 - steps)
    }

    #[inline(always)]
    pub fn down(self, steps: u8) -> Self {
        Self(self.0 >> u32::from(steps))
    }

    #[inline(always)]
    pub fn up(self, steps: u8) -> Self {
        Self(self.0 << u32::from(steps))
    }

    /// These cells and all that share a side with one.
    #[inline(always)]
    pub fn grown(self) -> Self {
        let sideways = self.0.shift_elements_left::<1>(0) | self.0.shift_elements_right::<1>(0);
        self | self.up(1) | self.down(1) | Self(sideways)
    }

    /// Whether there are cells, and all are joined by their sides.
    #[inline(always)]
    pub fn is_one_piece(self) -> bool {
        let columns = self.columns();
        let first_column = Self::block(self.0.simd, columns.trailing_zeros() as u8 + 1, 15) & self;
        let mut seeds = first_column.without(Self(first_column.0 - 1));
        loop {
            // The carry of a sum runs up from each seed for as long as there are cells.
            let reached = seeds | self.without(Self(self.0 + seeds.0));
            seeds = reached.grown() & self;
            let is_whole = self.without(seeds).is_empty();
            if is_whole || seeds.without(reached).is_empty() {
                return is_whole && columns != 0;
            }
        }
    }
}

impl<S: Simd> BitAnd for Cells<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<S: Simd> BitOr for Cells<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
