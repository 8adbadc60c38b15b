//! Forest's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values};
use crate::{InputError, Step};

pub(crate) const ROWS: Field = Field::new("R", 5, 70).corners("fewest-rows", "most-rows");
pub(crate) const COLUMNS: Field = Field::new("C", 5, 70).corners("fewest-columns", "most-columns");
pub(crate) const GOLEMS: Field = Field::new("K", 1, 1000).corners("one-golem", "most-golems");
const GOLEM: [Field; 2] = [Field::column("c", 2, COLUMNS, 1), Field::new("d", 0, 3)];

/// A golem as it starts, above the forest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Golem {
    /// The centre's column, counted from 1.
    pub column: u8,
    /// The arm that is the exit: 0 north, 1 east, 2 south, 3 west.
    pub exit: u8,
}

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) golems: Vec<Golem>,
}

impl Input {
    /// An input from R, C, and the column and the exit of each golem.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(rows: usize, columns: usize, golems: &[[usize; 2]]) -> Result<Self, InputError> {
        schema::from_lines(&[rows, columns, golems.len()], golems)
    }

    /// R, the number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// C, the number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The K golems, in the order in which they fall.
    pub fn golems(&self) -> &[Golem] {
        &self.golems
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "forest",
        header: &[ROWS, COLUMNS, GOLEMS],
        blocks: &[Block::list("golem", Extent::of(GOLEMS), &GOLEM)],
    };

    fn from_values(Values { header, blocks }: &Values) -> Self {
        let golem = |line: &[usize]| Golem { column: line[0] as u8, exit: line[1] as u8 };
        let golems = blocks[0].chunks(GOLEM.len()).map(golem).collect();
        Self { rows: header[0], columns: header[1], golems }
    }

    fn values(&self) -> Values {
        let golems = self.golems.iter().flat_map(|golem| [golem.column.into(), golem.exit.into()]);
        let header = vec![self.rows, self.columns, self.golems.len()];
        Values { header, blocks: vec![golems.collect()] }
    }
}

/// Where every golem came to rest, and its score. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// One for each golem, those that overflowed included.
    pub(crate) landings: ArrayVec<Landing, { GOLEMS.max }>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Landing {
    /// The centre when no move is possible, counted from 1: the row is 0 or more.
    pub row: i8,
    pub column: u8,
    /// The exit at that moment: 0 north, 1 east, 2 south, 3 west.
    pub exit: u8,
    /// The greatest row that the spirit reaches, or 0 if the golem overflowed.
    pub score: u8,
}

impl Outcome {
    /// A step `golem` for each golem: the `row` and the `column` of its centre at rest, counted
    /// from 1, its `exit` then, and its `score`, which is 0 if it overflows.
    pub fn steps(&self) -> Vec<Step> {
        let step = |&Landing { row, column, exit, score }| {
            let place = [("row", row.into()), ("column", column.into())];
            Step::new("golem", [place, [("exit", exit.into()), ("score", score.into())]].concat())
        };
        self.landings.iter().map(step).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sum: u32 = self.landings.iter().map(|landing| u32::from(landing.score)).sum();
        sum.fmt(f)
    }
}
