//! Forest's input: its limits and its text.

use std::{fmt, str::FromStr};

use crate::text::{InputError, Limit, Lines, Violation, write_line};

pub(crate) const ROWS: Limit = Limit::new("R", 5, 70);
pub(crate) const COLUMNS: Limit = Limit::new("C", 5, 70);
pub(crate) const GOLEMS: Limit = Limit::new("K", 1, 1000);
pub(crate) const EXIT: Limit = Limit::new("the exit d", 0, 3);

fn centre_limit(columns: usize) -> Limit {
    Limit::new("the column c", 2, columns - 1)
}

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    rows: usize,
    columns: usize,
    golems: Vec<Golem>,
}

impl Input {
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

    /// The validator.
    pub(crate) fn new(rows: usize, columns: usize, golems: Vec<Golem>) -> Result<Self, Violation> {
        ROWS.check(0, rows)?;
        COLUMNS.check(0, columns)?;
        GOLEMS.check(0, golems.len())?;
        for (line, golem) in (1..).zip(&golems) {
            centre_limit(columns).check(line, golem.column.into())?;
            EXIT.check(line, golem.exit.into())?;
        }
        Ok(Self { rows, columns, golems })
    }
}

impl FromStr for Input {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut lines = Lines::new(text);
        let [rows, columns, count] = lines.fields("the line `R C K`", [ROWS, COLUMNS, GOLEMS])?;
        let mut golems = Vec::with_capacity(count);
        for number in 1..=count {
            let what = format_args!("the line `c d` of golem {number} of {count}");
            let [column, exit] =
                lines.fields(what, [centre_limit(columns), EXIT])?.map(|value| value as u8);
            golems.push(Golem { column, exit });
        }
        lines.finish(format_args!("golem {count}, since K is {count}"))?;
        Self::new(rows, columns, golems).map_err(|violation| lines.locate(violation))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_line(f, [self.rows, self.columns, self.golems.len()])?;
        self.golems.iter().try_for_each(|golem| write_line(f, [golem.column, golem.exit]))
    }
}
