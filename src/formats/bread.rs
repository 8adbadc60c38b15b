//! Bread's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::bread::reference::{self, STATEMENT, Stuck};
use crate::kit::Pos;
use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation, widened};
use crate::text::msg;
use crate::{InputError, Step};

pub(crate) const MOST_SIDE: usize = 15;
pub(crate) const MOST_PEOPLE: usize = 30;
/// Once all have entered, only an arrival closes a cell. Until the next one, everybody follows a
/// shortest path, which has no cell twice.
pub(crate) const MOST_MINUTES: usize = MOST_PEOPLE * (1 + MOST_SIDE * MOST_SIDE);

pub(crate) const SIDE: Field =
    Field::new("n", 2, MOST_SIDE).corners("smallest-grid", "largest-grid");
pub(crate) const PEOPLE: Field =
    Field::new("m", 1, MOST_PEOPLE).corners("one-person", "most-people");
const CELL: Field = Field::new("cell", 0, 1);
const STORE: [Field; 2] = [Field::row("r", 1, SIDE, 0), Field::column("c", 1, SIDE, 0)];

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) camps: Vec<bool>,
    pub(crate) stores: Vec<(u8, u8)>,
}

impl Input {
    /// An input from the rows of the grid, with 1 for a camp, and each store's row and column.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(grid: &[impl AsRef<[usize]>], stores: &[[usize; 2]]) -> Result<Self, InputError> {
        let lines = [schema::rows(grid), schema::rows(stores)].concat();
        schema::from_lines(&[grid.len(), stores.len()], lines)
    }

    /// n, the side of the grid.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Whether each cell is a base camp, row after row.
    pub fn camps(&self) -> &[bool] {
        &self.camps
    }

    /// The row and the column of each person's store, counted from 1.
    pub fn stores(&self) -> &[(u8, u8)] {
        &self.stores
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "bread",
        header: &[SIDE, PEOPLE],
        blocks: &[
            Block::square("grid", SIDE, &CELL),
            Block::list("store", Extent::of(PEOPLE), &STORE),
        ],
    };

    fn from_values(values: &Values) -> Self {
        let camps = values.blocks[0].iter().map(|&cell| cell == 1).collect();
        Self {
            side: values.header[0],
            camps,
            stores: values.items::<2>(1).map(Into::into).collect(),
        }
    }

    fn values(&self) -> Values {
        let stores = self.stores.iter().flat_map(|&(row, column)| [row, column]);
        Values {
            header: vec![self.side, self.stores.len()],
            blocks: vec![widened(self.camps.iter().copied()), widened(stores)],
        }
    }

    /// That there are at most n² - m camps follows from these.
    fn check_promises(&self) -> Result<(), Violation> {
        let (people, camps) = (self.stores.len(), self.camps.iter().filter(|it| **it).count());
        if camps < people {
            return Violation::at(0, msg!("bread-too-few-camps", people, camps));
        }
        let line = |index: usize| 1 + self.side + index;
        for (index, &store @ (row, column)) in self.stores.iter().enumerate() {
            let (person, cell) = (index + 1, Pos::from(store));
            if let Some(other) = self.stores[..index].iter().position(|&it| it == store) {
                let message = msg!("bread-same-store", person, cell, other = other + 1);
                return Violation::at(line(index), message);
            }
            if self.camps[usize::from(row - 1) * self.side + usize::from(column - 1)] {
                return Violation::at(line(index), msg!("bread-store-on-camp", person, cell));
            }
        }
        let Err(Stuck { person: index, minute, cell }) =
            reference::play(self, &STATEMENT, &mut |_, _| ())
        else {
            return Ok(());
        };
        let person = index + 1;
        Violation::at(
            line(index),
            match cell {
                Some(cell) => msg!("bread-cut-off", person, minute, cell),
                None => msg!("bread-no-camp", person),
            },
        )
    }

    /// Takes the camps from under the stores.
    fn mend(values: &mut Values) {
        let side = values.header[0];
        for [row, column] in Vec::from_iter(values.items(1)) {
            values.blocks[0][usize::from(row - 1) * side + usize::from(column - 1)] = 0;
        }
    }
}

/// Every minute of a run, and each person's part in it. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// From minute 1 to that of the last arrival.
    pub(crate) minutes: ArrayVec<Minute, MOST_MINUTES>,
    pub(crate) people: ArrayVec<Trip, MOST_PEOPLE>,
}

/// The sums of the rows and of the columns, counted from 1, that people step to in one minute.
/// Being put on a camp is no step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Minute {
    pub rows: u16,
    pub columns: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trip {
    /// The row and the column, both from 1.
    pub camp: (u8, u8),
    /// The minute.
    pub arrival: u16,
}

impl Outcome {
    /// A step `minute` for each: the sums of the `rows` and of the `columns` that people step to.
    /// Then a step `person` for each: the `row` and the `column` of the camp, and the minute of
    /// `arrival`.
    pub fn steps(&self) -> Vec<Step> {
        let minute =
            |it: &Minute| Step::named("minute").and([("rows", it.rows), ("columns", it.columns)]);
        let person = |it: &Trip| Step::named("person").at(it.camp).and([("arrival", it.arrival)]);
        self.minutes.iter().map(minute).chain(self.people.iter().map(person)).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.minutes.len().fmt(f)
    }
}
