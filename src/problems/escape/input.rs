//! Escape's input: its limits and its text.

use std::{fmt, str::FromStr};

use super::validate::validate;
use crate::text::{InputError, Limit, Lines, Violation, write_line};

pub(crate) const FLOOR_SIDE: Limit = Limit::new("N", 5, 20);
pub(crate) const CUBE_SIDE: Limit = Limit::new("M", 2, 10);
pub(crate) const ANOMALIES: Limit = Limit::new("F", 1, 10);
pub(crate) const DIRECTION: Limit = Limit::new("the direction d", 0, 3);
pub(crate) const PERIOD: Limit = Limit::new("v", 1, 1000);

/// The limit of M on a floor of side `n`.
pub(crate) fn cube_limit(n: usize) -> Limit {
    Limit::new("M (at most N-2)", CUBE_SIDE.min, CUBE_SIDE.max.min(n - 2))
}

/// The limits of an anomaly's line on a floor of side `n`.
pub(super) fn anomaly_limits(n: usize) -> [Limit; 4] {
    [Limit::new("the row r", 0, n - 1), Limit::new("the column c", 0, n - 1), DIRECTION, PERIOD]
}

// What a cell holds.
pub(crate) const EMPTY: u8 = 0;
pub(crate) const OBSTACLE: u8 = 1;
pub(crate) const START: u8 = 2;
pub(crate) const CUBE: u8 = 3;
pub(crate) const EXIT: u8 = 4;

// The faces in the input's order. The first four also number the directions.
pub(crate) const EAST: usize = 0;
pub(crate) const WEST: usize = 1;
pub(crate) const SOUTH: usize = 2;
pub(crate) const NORTH: usize = 3;
pub(crate) const TOP: usize = 4;
pub(crate) const FACE_NAMES: [&str; 5] = ["east", "west", "south", "north", "top"];

/// Cells by row, then column. Those beyond N are `EMPTY`.
pub(crate) type Floor = [[u8; FLOOR_SIDE.max]; FLOOR_SIDE.max];
/// Cells by row, then column. Those beyond M are `EMPTY`.
pub(crate) type Face = [[u8; CUBE_SIDE.max]; CUBE_SIDE.max];

/// An anomaly as it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Anomaly {
    /// The row of its first cell, counted from 0.
    pub row: u8,
    /// The column of its first cell, counted from 0.
    pub column: u8,
    /// Where it spreads: 0 east, 1 west, 2 south, 3 north.
    pub direction: u8,
    /// It takes a cell at every turn that is a multiple of this.
    pub period: u16,
}

impl Anomaly {
    pub(super) fn numbers(self) -> [usize; 4] {
        [self.row.into(), self.column.into(), self.direction.into(), self.period.into()]
    }
}

/// The parts of an input, which may not be valid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct World {
    pub n: usize,
    pub m: usize,
    pub floor: Floor,
    pub faces: [Face; 5],
    pub anomalies: Vec<Anomaly>,
}

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input(World);

impl Input {
    /// N, the side of the floor.
    pub fn floor_side(&self) -> usize {
        self.0.n
    }

    /// M, the side of the cube.
    pub fn cube_side(&self) -> usize {
        self.0.m
    }

    /// A row of the floor: 0 empty, 1 obstacle, 3 under the cube, 4 the exit.
    ///
    /// # Panics
    /// If `row` is not below N.
    pub fn floor_row(&self, row: usize) -> &[u8] {
        &self.0.floor[..self.0.n][row][..self.0.n]
    }

    /// A row of a face: 0 empty, 1 obstacle, 2 the start. The faces are
    /// 0 east, 1 west, 2 south, 3 north and 4 the top.
    ///
    /// # Panics
    /// If `face` is not below 5, or `row` is not below M.
    pub fn face_row(&self, face: usize, row: usize) -> &[u8] {
        &self.0.faces[face][..self.0.m][row][..self.0.m]
    }

    /// The F anomalies.
    pub fn anomalies(&self) -> &[Anomaly] {
        &self.0.anomalies
    }

    pub(crate) fn world(&self) -> &World {
        &self.0
    }

    pub(crate) fn new(world: World) -> Result<Self, Violation> {
        validate(&world)?;
        Ok(Self(world))
    }
}

impl FromStr for Input {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut lines = Lines::new(text);
        let [n, m, count] = lines.fields("the line `N M F`", [FLOOR_SIDE, CUBE_SIDE, ANOMALIES])?;
        cube_limit(n).check(0, m).map_err(|violation| lines.locate(violation))?;
        let mut world = World { n, m, ..World::default() };
        for (row, cells) in world.floor[..n].iter_mut().enumerate() {
            let limit = Limit::new("a floor cell", 0, EXIT.into());
            lines.cells(format_args!("row {row} of the floor"), limit, &mut cells[..n])?;
        }
        for (face, name) in world.faces.iter_mut().zip(FACE_NAMES) {
            for (row, cells) in face[..m].iter_mut().enumerate() {
                let limit = Limit::new("a face cell", 0, START.into());
                lines.cells(
                    format_args!("row {row} of the {name} face"),
                    limit,
                    &mut cells[..m],
                )?;
            }
        }
        for number in 1..=count {
            let what = format_args!("the line `r c d v` of anomaly {number} of {count}");
            let [row, column, direction, period] = lines.fields(what, anomaly_limits(n))?;
            world.anomalies.push(Anomaly {
                row: row as u8,
                column: column as u8,
                direction: direction as u8,
                period: period as u16,
            });
        }
        lines.finish(format_args!("anomaly {count}, since F is {count}"))?;
        Self::new(world).map_err(|violation| lines.locate(violation))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let World { n, m, floor, faces, anomalies } = &self.0;
        write_line(f, [*n, *m, anomalies.len()])?;
        floor[..*n].iter().try_for_each(|row| write_line(f, &row[..*n]))?;
        faces.iter().flat_map(|face| &face[..*m]).try_for_each(|row| write_line(f, &row[..*m]))?;
        anomalies.iter().try_for_each(|anomaly| write_line(f, anomaly.numbers()))
    }
}
