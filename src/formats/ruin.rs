//! Ruin's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation};
use crate::kit::story::joined;
use crate::ruin::reference::{self, Game, STATEMENT};
use crate::text::msg;
use crate::{InputError, Step};

/// Pieces by row, then column, each from 0.
pub(crate) type Board = [[u8; SIDE]; SIDE];

pub(crate) const SIDE: usize = 5;
pub(crate) const TURNS: Field = Field::new("K", 1, 10).corners("fewest-turns", "most-turns");
pub(crate) const WALL: Field = Field::new("M", 10, 300).corners("shortest-wall", "longest-wall");
pub(crate) const PIECE: Field = Field::new("piece", 1, 7);
const WALL_NUMBER: Field = Field::new("wall-number", PIECE.min, PIECE.max);

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) turns: usize,
    pub(crate) board: Board,
    pub(crate) wall: Vec<u8>,
}

impl Input {
    /// An input from K, the board by row and then column, and the wall.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(turns: usize, board: [[u8; 5]; 5], wall: &[u8]) -> Result<Self, InputError> {
        schema::from_lines(&[turns, wall.len()], board.iter().map(|row| &row[..]).chain([wall]))
    }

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
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "ruin",
        header: &[TURNS, WALL],
        blocks: &[
            Block::grid("board", Extent::Fixed(SIDE), Extent::Fixed(SIDE), &PIECE),
            Block::grid("wall", Extent::Fixed(1), Extent::of(WALL), &WALL_NUMBER),
        ],
    };

    fn from_values(Values { header, blocks }: &Values) -> Self {
        let row = |row| std::array::from_fn(|column| blocks[0][row * SIDE + column] as u8);
        let wall = blocks[1].iter().map(|&number| number as u8).collect();
        Self { turns: header[0], board: std::array::from_fn(row), wall }
    }

    fn values(&self) -> Values {
        let widened = |pieces: &[u8]| pieces.iter().map(|&piece| piece.into()).collect();
        let blocks = vec![widened(self.board.as_flattened()), widened(&self.wall)];
        Values { header: vec![self.turns, self.wall.len()], blocks }
    }

    /// Only playing can check these.
    fn check_promises(&self) -> Result<(), Violation> {
        let mut game = Game::new(self, &STATEMENT);
        if let Some(relic) = reference::relics(&STATEMENT, &game.board).first() {
            let (piece, size, column) = (game.board[relic[0]], relic.len(), relic[0].column);
            let message = msg!("ruin-promise-no-relic", piece, column, size);
            return Violation::at(relic[0].row as usize, message);
        }
        if reference::play(&mut game, &mut |_, _| ()).is_err() {
            let message = msg!("ruin-promise-wall", length = self.wall.len(), turn = game.turn);
            return Violation::at(1 + SIDE, message);
        }
        if game.turns.is_empty() {
            return Violation::at(1, msg!("ruin-promise-first-turn"));
        }
        Ok(())
    }
}

/// Every turn of a game. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The turns that yielded a relic.
    pub(crate) turns: ArrayVec<Turn, { TURNS.max }>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    /// The centre of the turned square, counted from 0: 1 to 3.
    pub row: u8,
    pub column: u8,
    /// Clockwise quarter turns: 1 to 3.
    pub quarters: u8,
    /// The value of the relics before any refill.
    pub first: u8,
    /// The value of all the relics of the turn.
    pub total: u16,
}

impl Outcome {
    /// A step `turn` for each turn that yields a relic: the `row` and the `column` of the turned
    /// square's centre, counted from 1, the clockwise `quarters` of the turn, the value of the
    /// `first` relics before any refill, and the `total`.
    pub fn steps(&self) -> Vec<Step> {
        let step = |&Turn { row, column, quarters, first, total }| {
            let small = [
                ("row", row + 1),
                ("column", column + 1),
                ("quarters", quarters),
                ("first", first),
            ];
            let fields = small.map(|(name, number)| (name, number.into()));
            Step::new("turn", [&fields[..], &[("total", total.into())]].concat())
        };
        self.turns.iter().map(step).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.turns.iter().map(|turn| turn.total), " "))
    }
}
