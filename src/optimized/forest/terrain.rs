//! The skyline of the pile, and how a golem falls down it.

use crate::forest::format::COLUMNS;

/// The columns that a fall compares at once, as the bytes of a word.
pub(super) const WINDOW: usize = 8;
/// The highest bit of each byte.
const HIGH_BITS: u64 = 0x8080_8080_8080_8080;

/// For each column, the first row that a centre cannot move into: the column's depth.
///
/// Every move ends with a step south, so a cell is closed if a golem centred on it, or on the cell
/// north of it, would overlap something. A falling golem then shrinks to a point, which takes the
/// first open cell of these three: south, south-west, south-east.
///
/// ```text
/// . . x . .
/// . x # x .     # a golem
/// x # # # x     x a centre here would overlap it
/// v x # x v     v a centre could only come here through an x
/// . v x v .
/// . . v . .
/// ```
///
/// One number is enough for a column, because no open cell ever lies under a closed one. A golem
/// rests where neither next column is deeper. Whatever gives such a column its depth also keeps the
/// column beyond it at most one row deeper, and so the picture above leaves no hole.
#[derive(Clone, PartialEq)]
pub(super) struct Terrain {
    /// Column `c` is at `WINDOW + c`. All but the columns 2 to C-1 have depth 0.
    pub(super) depths: [u8; COLUMNS.max + 2 * WINDOW],
    rows: u8,
    columns: u8,
}

impl Terrain {
    #[inline]
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let mut terrain = Self { depths: [0; _], rows: rows as u8, columns: columns as u8 };
        terrain.clear();
        terrain
    }

    pub(super) fn clear(&mut self) {
        self.depths[WINDOW..][2..usize::from(self.columns)].fill(self.rows);
    }

    /// Adds a golem that has come to rest with its centre in row 2 or further south.
    #[inline]
    pub(super) fn put(&mut self, row: u8, column: u8) {
        let depths = &mut self.depths[WINDOW + usize::from(column) - 2..][..5];
        for (depth, height) in depths.iter_mut().zip([0, 1, 2, 1, 0]) {
            *depth = (row - height).min(*depth);
        }
    }

    /// The centre at which a golem from this column stops.
    ///
    /// It rolls while the next column is deeper. It never turns back, since that would be uphill.
    #[inline]
    pub(super) fn fall(&self, column: u8) -> (i8, u8) {
        let mut at = WINDOW + usize::from(column);
        loop {
            let near = &self.depths[at - WINDOW..][..=2 * WINDOW];
            let window = |first: usize| near[first..].first_chunk().copied().unwrap_or_default();
            let west = rolls(u64::from_be_bytes(window(1)), u64::from_be_bytes(window(0)));
            let east =
                rolls(u64::from_le_bytes(window(WINDOW)), u64::from_le_bytes(window(WINDOW + 1)));
            let east = if west > 0 { 0 } else { east };
            at = at + east - west;
            if west + east < WINDOW {
                return (self.depths[at] as i8 - 1, (at - WINDOW) as u8);
            }
        }
    }
}

/// How many bytes in a row, from the lowest, are greater in `next` than in `here`.
#[inline]
fn rolls(here: u64, next: u64) -> usize {
    // Depths are below 128, so a byte keeps its high bit unless `next` is the greater.
    let stops = ((here | HIGH_BITS) - next) & HIGH_BITS;
    stops.trailing_zeros() as usize / 8
}
