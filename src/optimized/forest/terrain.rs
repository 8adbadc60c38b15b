//! Where a golem can stand, and how it falls.

use arrayvec::ArrayVec;

use super::FIRST_ROW_INSIDE;
use crate::problems::forest::input::{COLUMNS, ROWS};

/// A set of rows in one column. Bit 0 is row 0, the first that a centre moves into.
#[derive(Clone, Copy)]
struct Rows(u128);

impl Rows {
    const ALL: Self = Self(u128::MAX);

    fn only(row: i8) -> Self {
        Self(1 << row)
    }

    /// `row` and everything south of it.
    fn starting_at(row: usize) -> Self {
        Self(u128::MAX << row)
    }

    /// The rows from `first` up to, but not including, `end`.
    const fn span(first: usize, end: usize) -> Self {
        Self((1 << end) - (1 << first))
    }

    fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// The first of these rows that is not north of `row`, which is a set of one.
    fn first_from(self, row: Self) -> Self {
        // The borrow runs south until it meets a row of the set, and clears that one alone.
        Self(self.0 & !(self.0 - row.0))
    }

    fn is_disjoint(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// The number of the northernmost row.
    fn number(self) -> i8 {
        self.0.trailing_zeros() as i8
    }
}

/// By a golem's row, what it closes at 0, 1 and 2 columns from its centre.
static FOOTPRINTS: [[Rows; 3]; ROWS.max] = {
    let mut footprints = [[Rows::ALL; 3]; ROWS.max];
    let mut row = FIRST_ROW_INSIDE as usize;
    while row < ROWS.max {
        footprints[row] =
            [Rows::span(row - 2, row + 4), Rows::span(row - 1, row + 3), Rows::span(row, row + 2)];
        row += 1;
    }
    footprints
};

/// For each column, the rows that a centre cannot move into.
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
#[derive(Clone)]
pub(super) struct Terrain {
    /// Columns 0 to C+1. The two at each end are closed from top to bottom.
    closed: ArrayVec<Rows, { COLUMNS.max + 2 }>,
    /// What the south wall closes.
    ground: Rows,
}

impl Terrain {
    #[inline]
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let closed = std::iter::repeat_n(Rows::ALL, columns + 2).collect();
        let mut terrain = Self { closed, ground: Rows::starting_at(rows) };
        terrain.clear();
        terrain
    }

    pub(super) fn clear(&mut self) {
        if let [_, _, inside @ .., _, _] = &mut self.closed[..] {
            inside.fill(self.ground);
        }
    }

    #[inline]
    pub(super) fn put(&mut self, row: i8, column: u8) {
        let footprint = FOOTPRINTS[row as usize];
        let columns = &mut self.closed[usize::from(column) - 2..][..5];
        for (rows, distance) in columns.iter_mut().zip([2, 1, 0, 1, 2]) {
            rows.add(footprint[distance]);
        }
    }

    /// The centre at which a golem stops, from a centre where it overlaps nothing.
    #[inline]
    pub(super) fn fall(&self, row: i8, column: u8) -> (i8, u8) {
        let closed = &self.closed[..];
        let mut column = usize::from(column);
        // The closed row that the centre stands on.
        let mut below = closed[column].first_from(Rows::only(row + 1));
        loop {
            if closed[column - 1].is_disjoint(below) {
                column -= 1;
            } else if closed[column + 1].is_disjoint(below) {
                column += 1;
            } else {
                return (below.number() - 1, column as u8);
            }
            below = closed[column].first_from(below);
        }
    }
}
