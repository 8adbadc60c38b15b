//! Where a golem can stand, and how it falls.

use arrayvec::ArrayVec;

use super::START_ROW;
use crate::problems::forest::input::COLUMNS;

/// A set of rows in one column. Bit 0 is the row that golems start in.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Rows(u128);

impl Rows {
    const NONE: Self = Self(0);
    const ALL: Self = Self(u128::MAX);

    /// `row` and everything south of it.
    fn starting_at(row: i8) -> Self {
        Self(u128::MAX << (row - START_ROW))
    }

    /// `row`, and `radius` rows on either side.
    const fn around(row: usize, radius: usize) -> Self {
        Self((1 << (row + radius + 2)) - (1 << (row - radius + 1)))
    }

    fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// The northernmost row.
    fn first(self) -> i8 {
        self.0.trailing_zeros() as i8 + START_ROW
    }
}

/// For each column, the rows where a centre cannot stand.
///
/// A golem keeps other centres out of a diamond, so a falling golem shrinks to a point:
///
/// ```text
/// . . x . .
/// . x # x .     # the golem
/// x # # # x     x a centre here would overlap it
/// . x # x .
/// . . x . .
/// ```
#[derive(Clone)]
pub(super) struct Terrain {
    /// Columns 0 to C+1. The two at each end are blocked from top to bottom.
    blocked: ArrayVec<Rows, { COLUMNS.max + 2 }>,
    /// What the south wall blocks.
    ground: Rows,
}

impl Terrain {
    #[inline]
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let blocked = std::iter::repeat_n(Rows::ALL, columns + 2).collect();
        let mut terrain = Self {
            blocked,
            ground: Rows::starting_at(rows as i8),
        };
        terrain.clear();
        terrain
    }

    pub(super) fn clear(&mut self) {
        if let [_, _, inside @ .., _, _] = &mut self.blocked[..] {
            inside.fill(self.ground);
        }
    }

    #[inline]
    pub(super) fn put(&mut self, row: i8, column: u8) {
        let columns = &mut self.blocked[usize::from(column) - 2..][..5];
        for (rows, radius) in columns.iter_mut().zip([0, 1, 2, 1, 0]) {
            rows.add(Rows::around(row as usize, radius));
        }
    }

    /// The centre at which a golem stops, from a centre that is not blocked.
    #[inline]
    pub(super) fn fall(&self, row: i8, column: u8) -> (i8, u8) {
        let mut column = usize::from(column);
        let mut row = row;
        loop {
            row = Rows(self.blocked[column].0 & Rows::starting_at(row).0).first() - 1;
            let free =
                |column: usize| Rows(self.blocked[column].0 & (3 << (row + 1))) == Rows::NONE;
            if free(column - 1) {
                column -= 1;
            } else if free(column + 1) {
                column += 1;
            } else {
                return (row, column as u8);
            }
        }
    }
}
