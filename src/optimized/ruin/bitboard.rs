//! A set of cells in one word.

use std::ops::{BitAnd, BitOr, BitXor};

use crate::ruin::format::SIDE;

/// A set of cells. The bits are numbered in the order of a refill:
///
/// ```text
///  4  9 14 19 24
///  3  8 13 18 23
///  2  7 12 17 22
///  1  6 11 16 21
///  0  5 10 15 20
/// ```
///
/// The four moves are bare shifts. A cell that steps off the board may land on
/// another, so callers mask with [`Self::BELOW_TOP`] or [`Self::BEFORE_LAST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bitboard(pub u32);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    /// The cells that have a neighbour above.
    pub const BELOW_TOP: Self = Self(0b01111_01111_01111_01111_01111);
    /// The cells that have a neighbour to the right.
    pub const BEFORE_LAST: Self = Self(0b00000_11111_11111_11111_11111);

    /// The set of one cell.
    pub const fn cell(row: usize, column: usize) -> Self {
        Self(1 << (column * SIDE + (SIDE - 1 - row)))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn up(self) -> Self {
        Self(self.0 << 1)
    }

    pub fn down(self) -> Self {
        Self(self.0 >> 1)
    }

    pub fn right(self) -> Self {
        Self(self.0 << SIDE)
    }

    pub fn left(self) -> Self {
        Self(self.0 >> SIDE)
    }

    /// The five bits of one column, the bottom cell lowest.
    pub fn column(self, column: usize) -> usize {
        (self.0 >> (column * SIDE)) as usize & 0b11111
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}
