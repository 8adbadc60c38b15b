//! Mint's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::schema::{self, Block, Field, Format, Schema, Values, widened};
use crate::kit::story::joined;
use crate::{InputError, Step};

pub(crate) const MOST_SIDE: usize = 50;
pub(crate) const MOST_DAYS: usize = 30;

/// The seven foods, in the order in which their sums are printed.
pub(crate) const FOODS: [&str; 7] = ["TCM", "TC", "TM", "CM", "M", "C", "T"];
pub(crate) const LETTERS: &str = "TCM";

pub(crate) const SIDE: Field =
    Field::new("N", 1, MOST_SIDE).corners("one-student", "largest-class");
pub(crate) const DAYS: Field = Field::new("T", 1, MOST_DAYS).corners("one-day", "most-days");
pub(crate) const FAITH: Field = Field::new("faith", 1, 100).corners("least-faith", "most-faith");
const FOOD: Field = Field::letter("food", LETTERS);

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) days: usize,
    pub(crate) foods: Vec<u8>,
    pub(crate) faiths: Vec<u8>,
}

impl Input {
    /// An input from T, the rows of letters, and the rows of faiths.
    ///
    /// # Errors
    /// If it breaks a limit. The error names the line that its text would have.
    pub fn new(
        days: usize,
        foods: &[impl AsRef<str>],
        faiths: &[impl AsRef<[usize]>],
    ) -> Result<Self, InputError> {
        let words = foods.iter().map(|row| row.as_ref().to_owned());
        let lines = words.chain(faiths.iter().map(|row| joined(row.as_ref(), " ")));
        schema::from_lines(&[foods.len(), days], lines.map(|line| [line]))
    }

    /// N, the side of the class.
    pub fn side(&self) -> usize {
        self.side
    }

    /// T, the number of days.
    pub fn days(&self) -> usize {
        self.days
    }

    /// Each student's letter, row after row: 0 for T, 1 for C, 2 for M.
    pub fn foods(&self) -> &[u8] {
        &self.foods
    }

    /// Each student's faith, row after row.
    pub fn faiths(&self) -> &[u8] {
        &self.faiths
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "mint",
        header: &[SIDE, DAYS],
        blocks: &[Block::square("foods", SIDE, &FOOD), Block::square("faiths", SIDE, &FAITH)],
    };

    fn from_values(values @ Values { header, .. }: &Values) -> Self {
        let (foods, faiths) = (values.numbers(0), values.numbers(1));
        Self { side: header[0], days: header[1], foods, faiths }
    }

    fn values(&self) -> Values {
        let blocks = [&self.foods, &self.faiths].map(|cells| widened(cells.iter().copied()));
        Values { header: vec![self.side, self.days], blocks: blocks.into() }
    }
}

/// Every day of a run. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) days: ArrayVec<Day, MOST_DAYS>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Day {
    /// At lunch.
    pub groups: u16,
    /// The leaders who are not defended when their turn comes.
    pub preachers: u16,
    /// Strong and weak changes alike. A student who is changed twice counts twice.
    pub changes: u32,
    /// In the order of `FOODS`.
    pub sums: [u32; 7],
}

impl Outcome {
    /// A step `day` for each: the `groups` at lunch, the `preachers` who are not silenced, the
    /// `changes` that they make, and the sums of faith `TCM`, `TC`, `TM`, `CM`, `M`, `C` and `T`.
    pub fn steps(&self) -> Vec<Step> {
        let day = |it: &Day| {
            Step::named("day")
                .and([("groups", it.groups), ("preachers", it.preachers)])
                .and([("changes", it.changes)])
                .and(FOODS.into_iter().zip(it.sums))
        };
        self.days.iter().map(day).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.days.iter().map(|day| joined(day.sums, " ")), "\n"))
    }
}
