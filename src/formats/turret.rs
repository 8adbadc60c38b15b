//! Turret's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation, widened};
use crate::text::msg;
use crate::{InputError, Step};

pub(crate) const MOST_SIDE: usize = 10;
pub(crate) const MOST_TURNS: usize = 1000;

pub(crate) const ROWS: Field = Field::new("N", 4, MOST_SIDE).corners("fewest-rows", "most-rows");
pub(crate) const COLUMNS: Field =
    Field::new("M", 4, MOST_SIDE).corners("fewest-columns", "most-columns");
pub(crate) const TURNS: Field = Field::new("K", 1, MOST_TURNS).corners("one-turn", "most-turns");
/// A limit of the input alone. In play a turret gains at most N + M a turn.
pub(crate) const POWER: Field = Field::new("power", 0, 5000);

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) turns: usize,
    pub(crate) powers: Vec<u16>,
}

impl Input {
    /// An input from K and the rows of powers.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(turns: usize, powers: &[impl AsRef<[usize]>]) -> Result<Self, InputError> {
        let columns = powers.first().map_or(0, |row| row.as_ref().len());
        schema::from_lines(&[powers.len(), columns, turns], schema::rows(powers))
    }

    /// N, the number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// M, the number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// K, the greatest number of turns.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The power of each turret, or 0 if it is broken, row after row.
    pub fn powers(&self) -> &[u16] {
        &self.powers
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "turret",
        header: &[ROWS, COLUMNS, TURNS],
        blocks: &[Block::grid("grid", Extent::of(ROWS), Extent::of(COLUMNS), &POWER)],
    };

    fn from_values(values @ Values { header, .. }: &Values) -> Self {
        Self { rows: header[0], columns: header[1], turns: header[2], powers: values.numbers(0) }
    }

    fn values(&self) -> Values {
        let header = vec![self.rows, self.columns, self.turns];
        Values { header, blocks: vec![widened(self.powers.iter().copied())] }
    }

    fn check_promises(&self) -> Result<(), Violation> {
        match self.powers.iter().filter(|&&power| power > 0).count() {
            count @ 0..2 => Violation::at(self.rows, msg!("turret-too-few", count)),
            _ => Ok(()),
        }
    }
}

/// Every turn of a game, and the powers at its end. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) turns: ArrayVec<Turn, MOST_TURNS>,
    /// Row after row, with 0 for a broken turret.
    pub(crate) powers: ArrayVec<u16, { MOST_SIDE * MOST_SIDE }>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// The row and the column, both from 1.
    pub attacker: (u8, u8),
    pub target: (u8, u8),
    pub is_laser: bool,
    /// How many turrets are grazed.
    pub grazed: u8,
    /// How many stand at the end of the turn.
    pub standing: u8,
}

impl Outcome {
    /// A step `turn` for each turn that is played: the attacker's `row` and `column`, counted from
    /// 1, the `target_row` and the `target_column`, `laser` as 1 or 0 for a shell, and how many are
    /// `grazed` and left `standing`. Then a step `turret` for each cell, row after row: its last
    /// `power`, or 0 if it is broken.
    pub fn steps(&self) -> Vec<Step> {
        let turn = |it: &Turn| {
            Step::named("turn")
                .at(it.attacker)
                .and([("target_row", it.target.0), ("target_column", it.target.1)])
                .and([("laser", it.is_laser.into()), ("grazed", it.grazed)])
                .and([("standing", it.standing)])
        };
        let turret = |&power: &u16| Step::named("turret").and([("power", power)]);
        self.turns.iter().map(turn).chain(self.powers.iter().map(turret)).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.powers.iter().max().unwrap_or(&0).fmt(f)
    }
}
