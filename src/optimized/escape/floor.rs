//! Sets of floor cells.

use std::array;

use super::{Place, scan::odd_cells};
use crate::escape::format::{FLOOR_SIDE, World};

const WORDS: usize = 7;
/// The bits of a row, with a spare one that keeps it apart from the next.
const STRIDE: usize = FLOOR_SIDE.max + 1;

/// A bit for each column, row by row, for as many rows as the words hold.
type Rows = [u32; 3 * WORDS];

/// A set of floor cells, each given as `(row, column)`.
///
/// The rows are dealt round the words, so a step north or south is mostly just another word:
///
/// ```text
///          bits 0-19   21-40    42-61
/// word 0     row 0     row 7    row 14
/// word 1     row 1     row 8    row 15
///  ...
/// word 6     row 6     row 13
/// ```
#[derive(Clone, Copy)]
pub(super) struct FloorCells([u64; WORDS]);

impl FloorCells {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    /// The empty cells and the exit.
    #[inline(always)]
    pub(super) fn open(world: &World) -> Self {
        let mut rows = Rows::default();
        for (row, cells) in rows.iter_mut().zip(&world.floor[..world.n]) {
            // Obstacles and the cube are the odd values.
            *row = odd_cells(cells) ^ ((1 << world.n) - 1);
        }
        Self::from_rows(&rows)
    }

    /// The square with this north-west cell.
    pub(super) fn square((row, column): (usize, usize), side: usize) -> Self {
        let mut rows = Rows::default();
        rows[row..row + side].fill(((1 << side) - 1) << column);
        Self::from_rows(&rows)
    }

    fn from_rows(rows: &Rows) -> Self {
        Self(array::from_fn(|word| {
            let row = |field: usize| u64::from(rows[field * WORDS + word]) << (field * STRIDE);
            row(0) + row(1) + row(2)
        }))
    }

    /// The set of one cell.
    pub(super) fn only(Place { word, bit }: Place) -> Self {
        let mut words = [0; WORDS];
        words[word] = 1 << bit;
        Self(words)
    }

    pub(super) fn contains(&self, Place { word, bit }: Place) -> bool {
        self.0[word] & (1 << bit) != 0
    }

    pub(super) fn insert(&mut self, Place { word, bit }: Place) {
        self.0[word] |= 1 << bit;
    }

    #[inline(always)]
    pub(super) fn remove_all(&mut self, other: &Self) {
        self.0 = array::from_fn(|word| self.0[word] & !other.0[word]);
    }

    /// The cell of a set that holds just one.
    pub(super) fn sole_cell(&self) -> (usize, usize) {
        let word = (0..WORDS).map(|word| word * usize::from(self.0[word] != 0)).sum::<usize>();
        let bit = self.0[word].trailing_zeros() as usize;
        (bit / STRIDE * WORDS + word, bit % STRIDE)
    }

    pub(super) fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(ours, theirs)| ours & !theirs == 0)
    }

    /// One turn: the cells of `open` that share a side with one of these.
    #[inline(always)]
    pub(super) fn advance(&self, open: &Self) -> Self {
        let words = &self.0;
        Self(array::from_fn(|word| {
            let north = if word == 0 { words[WORDS - 1] << STRIDE } else { words[word - 1] };
            let south = if word == WORDS - 1 { words[0] >> STRIDE } else { words[word + 1] };
            (north | south | words[word] << 1 | words[word] >> 1) & open.0[word]
        }))
    }
}

/// The place of a cell in [`FloorCells`].
pub(super) fn place((row, column): (usize, usize)) -> Place {
    // Dividing a byte is cheaper than dividing a `usize`.
    let field = usize::from(row as u8 / WORDS as u8);
    Place { word: row - field * WORDS, bit: field * STRIDE + column }
}
