//! Rudolph's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::Pos;
use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation};
use crate::kit::story::joined;
use crate::text::msg;
use crate::{InputError, Step};

pub(crate) const MOST_SIDE: usize = 50;
pub(crate) const MOST_TURNS: usize = 1000;
pub(crate) const MOST_SANTAS: usize = 30;

pub(crate) const SIDE: Field =
    Field::new("N", 3, MOST_SIDE).corners("smallest-board", "largest-board");
pub(crate) const TURNS: Field = Field::new("M", 1, MOST_TURNS).corners("one-turn", "most-turns");
pub(crate) const SANTAS: Field =
    Field::new("P", 1, MOST_SANTAS).corners("one-santa", "most-santas");
const CELL: [Field; 2] = [Field::row("r", 1, SIDE, 0), Field::column("c", 1, SIDE, 0)];
const SANTA: [Field; 3] = [Field::new("i", 1, MOST_SANTAS).at_most(SANTAS, 0), CELL[0], CELL[1]];

const fn power(name: &'static str) -> Field {
    Field::new(name, 1, MOST_SIDE).at_most(SIDE, 0)
}

/// A Santa as he starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Santa {
    /// From 1 to P.
    pub number: u8,
    /// His row, counted from 1.
    pub row: u8,
    /// His column, counted from 1.
    pub column: u8,
}

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) turns: usize,
    pub(crate) rudolph_power: usize,
    pub(crate) santa_power: usize,
    pub(crate) rudolph: (u8, u8),
    pub(crate) santas: Vec<Santa>,
}

impl Input {
    /// An input from N, M, the powers C and D, Rudolph's row and column, and each Santa's number,
    /// row and column.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(
        side: usize,
        turns: usize,
        [c, d]: [usize; 2],
        rudolph: [usize; 2],
        santas: &[[usize; 3]],
    ) -> Result<Self, InputError> {
        let lines = [&rudolph[..]].into_iter().chain(santas.iter().map(|santa| &santa[..]));
        schema::from_lines(&[side, turns, santas.len(), c, d], lines)
    }

    /// N, the side of the board.
    pub fn side(&self) -> usize {
        self.side
    }

    /// M, the greatest number of turns.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// C, the power of a collision in Rudolph's move.
    pub fn rudolph_power(&self) -> usize {
        self.rudolph_power
    }

    /// D, the power of a collision in a Santa's move.
    pub fn santa_power(&self) -> usize {
        self.santa_power
    }

    /// Rudolph's row and column, counted from 1.
    pub fn rudolph(&self) -> (u8, u8) {
        self.rudolph
    }

    /// The P Santas in the order of their lines, which need not be that of their numbers.
    pub fn santas(&self) -> &[Santa] {
        &self.santas
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "rudolph",
        header: &[SIDE, TURNS, SANTAS, power("C"), power("D")],
        blocks: &[
            Block::list("rudolph", Extent::Fixed(1), &CELL),
            Block::list("santa", Extent::of(SANTAS), &SANTA),
        ],
    };

    fn from_values(Values { header, blocks }: &Values) -> Self {
        let santa =
            |it: &[usize]| Santa { number: it[0] as u8, row: it[1] as u8, column: it[2] as u8 };
        Self {
            side: header[0],
            turns: header[1],
            rudolph_power: header[3],
            santa_power: header[4],
            rudolph: (blocks[0][0] as u8, blocks[0][1] as u8),
            santas: blocks[1].chunks(SANTA.len()).map(santa).collect(),
        }
    }

    fn values(&self) -> Values {
        let Self { side, turns, rudolph_power, santa_power, rudolph, ref santas } = *self;
        let lines = santas.iter().flat_map(|it| [it.number, it.row, it.column]).map(usize::from);
        Values {
            header: vec![side, turns, santas.len(), rudolph_power, santa_power],
            blocks: vec![vec![rudolph.0.into(), rudolph.1.into()], lines.collect()],
        }
    }

    fn check_promises(&self) -> Result<(), Violation> {
        for (index, &Santa { number, row, column }) in self.santas.iter().enumerate() {
            let (earlier, cell) = (&self.santas[..index], Pos::of(row.into(), column.into()));
            let message = match earlier.iter().find(|it| (it.row, it.column) == (row, column)) {
                _ if earlier.iter().any(|it| it.number == number) => msg!("rudolph-twice", number),
                _ if (row, column) == self.rudolph => msg!("rudolph-on-rudolph", number, cell),
                Some(other) => msg!("rudolph-on-santa", number, cell, other = other.number),
                None => continue,
            };
            return Violation::at(2 + index, message);
        }
        Ok(())
    }

    /// Numbers the Santas from 1 again, in the order that their numbers had.
    fn mend(values: &mut Values) {
        let numbers: Vec<_> = values.blocks[1].iter().step_by(SANTA.len()).copied().collect();
        for (line, number) in values.blocks[1].iter_mut().step_by(SANTA.len()).enumerate() {
            *number =
                1 + (0..numbers.len()).filter(|&it| (numbers[it], it) < (*number, line)).count();
        }
    }
}

/// Every turn of a game, and how each Santa ends it. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) turns: ArrayVec<Turn, MOST_TURNS>,
    /// By number.
    pub(crate) santas: ArrayVec<Standing, MOST_SANTAS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// After his move.
    pub rudolph: (u8, u8),
    pub collisions: u8,
    /// Bit i - 1 is set if Santa i is on the board at the end of the turn.
    pub on_board: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub score: u32,
    /// `None` if he is out.
    pub cell: Option<(u8, u8)>,
}

impl Outcome {
    /// A step `turn` for each turn that is played: Rudolph's `row` and `column` after his move, the
    /// `collisions`, and `on_board`, in which bit i - 1 is set if Santa i is left. Then a step
    /// `santa` for each by number: his last `row` and `column`, or 0 if he is out, and his `score`.
    pub fn steps(&self) -> Vec<Step> {
        let turns = self.turns.iter().map(|it| {
            let rest = [("collisions", it.collisions.into()), ("on_board", it.on_board)];
            Step::named("turn").at(it.rudolph).and(rest)
        });
        let santa = |it: &Standing| {
            Step::named("santa").at(it.cell.unwrap_or_default()).and([("score", it.score)])
        };
        let santas = self.santas.iter().map(santa);
        turns.chain(santas).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.santas.iter().map(|santa| santa.score), " "))
    }
}
