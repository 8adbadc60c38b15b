//! Ruin's input: its limits, its promises and its text.

use std::{fmt, str::FromStr};

use crate::reference::ruin as reference;
use crate::text::{InputError, Limit, Lines, Violation, write_line};

/// Pieces by row, then column, each from 0.
pub(crate) type Board = [[u8; SIDE]; SIDE];

pub(crate) const SIDE: usize = 5;
pub(crate) const TURNS: Limit = Limit::new("K", 1, 10);
pub(crate) const WALL: Limit = Limit::new("M", 10, 300);
pub(crate) const PIECE: Limit = Limit::new("a piece", 1, 7);

const WALL_LINE: usize = 1 + SIDE;

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    turns: usize,
    board: Board,
    wall: Vec<u8>,
}

impl Input {
    /// K, the greatest number of turns.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The pieces, 1 to 7, by row and then column.
    pub fn board(&self) -> &[[u8; 5]; 5] {
        &self.board
    }

    /// The M wall numbers, in the order in which they are used.
    pub fn wall(&self) -> &[u8] {
        &self.wall
    }

    /// The validator. Two of the promises can only be checked by playing.
    pub(crate) fn new(turns: usize, board: Board, wall: Vec<u8>) -> Result<Self, Violation> {
        let input = Self::already_played(turns, board, wall)?;
        if let Some(relic) = reference::relics(&board).first() {
            let (row, column) = relic[0];
            let (size, piece) = (relic.len(), board[row][column]);
            return Violation::at(
                1 + row,
                format!(
                    "the {piece} in column {} is one of {size} joined equal pieces, but the starting board must hold no relic",
                    column + 1
                ),
            );
        }
        match reference::play(turns, &board, &input.wall) {
            Ok(outcome) if outcome.turns.is_empty() => Violation::at(
                1,
                "no turn of this board joins 3 equal pieces, but the first turn must yield a relic",
            ),
            Ok(_) => Ok(input),
            Err(reference::WallRanOut { turn }) => Violation::at(
                WALL_LINE,
                format!(
                    "the wall's {} numbers run out in turn {turn}, but the wall must last for all turns",
                    input.wall.len()
                ),
            ),
        }
    }

    /// The validator less its game, for a caller that built the wall by playing.
    pub(super) fn already_played(
        turns: usize,
        board: Board,
        wall: Vec<u8>,
    ) -> Result<Self, Violation> {
        TURNS.check(0, turns)?;
        WALL.check(0, wall.len())?;
        let rows = board.iter().map(|row| &row[..]).chain([&wall[..]]);
        for (line, pieces) in (1..).zip(rows) {
            pieces.iter().try_for_each(|&piece| PIECE.check(line, piece.into()))?;
        }
        Ok(Self { turns, board, wall })
    }
}

impl FromStr for Input {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut lines = Lines::new(text);
        let [turns, wall_length] = lines.fields("the line `K M`", [TURNS, WALL])?;
        let mut board = Board::default();
        for (number, row) in (1..).zip(&mut board) {
            lines.cells(format_args!("row {number} of the board"), PIECE, row)?;
        }
        let mut wall = vec![0; wall_length];
        lines.cells("the wall", Limit { name: "a wall number", ..PIECE }, &mut wall)?;
        lines.finish("the wall")?;
        Self::new(turns, board, wall).map_err(|violation| lines.locate(violation))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_line(f, [self.turns, self.wall.len()])?;
        self.board.iter().try_for_each(|row| write_line(f, row))?;
        write_line(f, &self.wall)
    }
}
