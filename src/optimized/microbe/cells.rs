//! Sets of cells.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use crate::microbe::format::Rectangle;

/// The bits in a column. The last is in no dish, so nothing spreads from one column to the next.
pub(super) const COLUMN: u32 = 16;
/// The bottom cell of each column of a word.
const BOTTOMS: u64 = 0x0001_0001_0001_0001;

/// The cell (x, y) is number 16x + y, and so a word holds four columns.
#[derive(Clone, Copy)]
pub(super) struct Cells([u64; 4]);

impl Cells {
    pub(super) const ALL: Self = Self([u64::MAX; 4]);

    #[inline]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        Self([word(0), word(1), word(2), word(3)])
    }

    #[inline]
    pub(super) fn one(cell: u32) -> Self {
        let (word, bit) = words_and_bits(cell);
        Self::from_words(|at| u64::from(at == word) << bit)
    }

    /// The cells with x below `width` and y below `height`.
    #[inline]
    pub(super) fn block(width: u32, height: u32) -> Self {
        let rows = BOTTOMS * ((1 << height) - 1);
        !(Self::ALL << (COLUMN * width)) & Self([rows; 4])
    }

    #[inline]
    pub(super) fn rectangle(Rectangle { x1, y1, x2, y2, .. }: Rectangle) -> Self {
        Self::block((x2 - x1).into(), (y2 - y1).into()) << (COLUMN * u32::from(x1) + u32::from(y1))
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.merged() == 0
    }

    /// The four words laid over one another.
    #[inline]
    fn merged(self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }

    #[inline]
    pub(super) fn area(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub(super) fn column(&self, x: u32) -> u16 {
        (self.0[x as usize / 4] >> (x % 4 * COLUMN)) as u16
    }

    /// The cell with the smallest x, and then the smallest y.
    #[inline]
    pub(super) fn first(self) -> Option<u32> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(64 * at as u32 + self.0[at].trailing_zeros())
    }

    /// The smallest y.
    #[inline]
    pub(super) fn bottom(self) -> u32 {
        let merged = self.merged();
        (0..4).fold(0, |rows, x| rows | (merged >> (x * COLUMN)) as u16).trailing_zeros()
    }

    /// Like `>>`, but cheaper, as it drops the cells that would pass from one word to another.
    #[inline]
    pub(super) fn down(self, steps: u32) -> Self {
        Self::from_words(|at| self.0[at] >> steps)
    }

    /// These cells and all that share a side with one.
    #[inline]
    pub(super) fn grown(self) -> Self {
        let up = Self::from_words(|at| self.0[at] << 1);
        self | up | self.down(1) | (self << COLUMN) | (self >> COLUMN)
    }

    /// Whether there are cells, and all are joined by their sides.
    #[inline]
    pub(super) fn is_one_piece(self) -> bool {
        let Some(first) = self.first() else { return false };
        let mut seeds = Self::one(first);
        loop {
            // The carry of a sum runs up from each seed for as long as there are cells.
            let sum = Self::from_words(|at| self.0[at].wrapping_add(seeds.0[at]));
            let reached = seeds | (self & !sum);
            seeds = reached.grown() & self;
            let whole = (self & !seeds).is_empty();
            if whole || (seeds & !reached).is_empty() {
                return whole;
            }
        }
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] & other.0[at])
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] | other.0[at])
    }
}

impl Not for Cells {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_words(|at| !self.0[at])
    }
}

#[expect(clippy::suspicious_arithmetic_impl, reason = "each word is cut from a pair of words")]
impl Shl<u32> for Cells {
    type Output = Self;

    #[inline]
    fn shl(self, by: u32) -> Self {
        let (padded, (skipped, bits)) = ([[0; 4], self.0], words_and_bits(by));
        let words = &padded.as_flattened()[3 - skipped..];
        Self::from_words(|at| (pair(words, at) << bits >> 64) as u64)
    }
}

impl Shr<u32> for Cells {
    type Output = Self;

    #[inline]
    fn shr(self, by: u32) -> Self {
        let (padded, (skipped, bits)) = ([self.0, [0; 4]], words_and_bits(by));
        let words = &padded.as_flattened()[skipped..];
        Self::from_words(|at| (pair(words, at) >> bits) as u64)
    }
}

#[inline]
fn words_and_bits(bits: u32) -> (usize, u32) {
    (bits as usize / 64, bits % 64)
}

/// A word and the next, as one number.
#[inline]
fn pair(words: &[u64], low: usize) -> u128 {
    (u128::from(words[low + 1]) << 64) + u128::from(words[low])
}
