//! The 27 rotations, in the order of the tie-break.

/// A clockwise rotation of the 3×3 square around a centre.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    pub row: u8,
    pub column: u8,
    pub quarters: u8,
}

impl Rotation {
    pub const COUNT: usize = 27;

    /// Of two rotations with equal values, the one of lower `rank` wins.
    pub const fn ranked(rank: usize) -> Self {
        let rank = rank as u8;
        Self { quarters: 1 + rank / 9, column: 1 + rank / 3 % 3, row: 1 + rank % 3 }
    }

    /// The row and column to which the piece of a cell moves. A quarter turn:
    ///
    /// ```text
    /// a b c      g d a
    /// d e f  ->  h e b
    /// g h i      i f c
    /// ```
    pub const fn destination(self, row: usize, column: usize) -> (usize, usize) {
        let (centre_row, centre_column) = (self.row as usize, self.column as usize);
        if row.abs_diff(centre_row) > 1 || column.abs_diff(centre_column) > 1 {
            return (row, column);
        }
        match self.quarters {
            1 => (centre_row + column - centre_column, centre_column + centre_row - row),
            2 => (2 * centre_row - row, 2 * centre_column - column),
            _ => (centre_row + centre_column - column, centre_column + row - centre_row),
        }
    }
}
