//! Escape's input and outcome.

mod promises;

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation};
use crate::kit::{Area, Pos, at};
use crate::{InputError, Step};

pub(crate) const FLOOR_SIDE: Field =
    Field::new("N", 5, 20).corners("smallest-floor", "largest-floor");
pub(crate) const CUBE_SIDE: Field =
    Field::new("M", 2, 10).at_most(FLOOR_SIDE, 2).corners("smallest-cube", "largest-cube");
pub(crate) const ANOMALIES: Field =
    Field::new("F", 1, 10).corners("fewest-anomalies", "most-anomalies");
pub(crate) const PERIOD: Field =
    Field::new("v", 1, 1000).corners("shortest-period", "longest-period");
const FLOOR_CELL: Field = Field::new("floor-cell", 0, EXIT as usize);
const FACE_CELL: Field = Field::new("face-cell", 0, START as usize);
const ANOMALY: [Field; 4] = [
    Field::row("r", 0, FLOOR_SIDE, 1),
    Field::column("c", 0, FLOOR_SIDE, 1),
    Field::new("d", 0, 3),
    PERIOD,
];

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
    pub(crate) fn new(cell: Pos, direction: usize, period: usize) -> Self {
        let (row, column) = (cell.row as u8, cell.column as u8);
        Self { row, column, direction: direction as u8, period: period as u16 }
    }

    pub(crate) fn cell(self) -> Pos {
        at(self.row.into(), self.column.into())
    }
}

/// A cell of the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot {
    pub face: usize,
    pub cell: Pos,
}

/// The cells of a floor or a face with this side.
pub(crate) const fn square(side: usize) -> Area {
    Area::square(at(0, 0), side)
}

/// The cells of a cube, in the input's order.
pub(crate) fn spots(m: usize) -> impl Iterator<Item = Spot> {
    (0..=TOP).flat_map(move |face| square(m).cells().map(move |cell| Spot { face, cell }))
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

impl World {
    /// The first floor cell that holds `value`.
    pub fn find(&self, value: u8) -> Option<Pos> {
        square(self.n).cells().find(|&cell| self[cell] == value)
    }

    /// The floor cells that share a side with a cube on `footprint`, in reading order.
    pub fn beside(&self, footprint: Area) -> impl Iterator<Item = Pos> {
        let around = footprint.widened(1).cells();
        around.filter(move |&it| {
            square(self.n).contains(it) && footprint.nearest(it).manhattan(it) == 1
        })
    }
}

impl Index<Pos> for World {
    type Output = u8;

    fn index(&self, cell: Pos) -> &u8 {
        &self.floor[cell.row as usize][cell.column as usize]
    }
}

impl IndexMut<Pos> for World {
    fn index_mut(&mut self, cell: Pos) -> &mut u8 {
        &mut self.floor[cell.row as usize][cell.column as usize]
    }
}

impl Index<Spot> for World {
    type Output = u8;

    fn index(&self, Spot { face, cell }: Spot) -> &u8 {
        &self.faces[face][cell.row as usize][cell.column as usize]
    }
}

impl IndexMut<Spot> for World {
    fn index_mut(&mut self, Spot { face, cell }: Spot) -> &mut u8 {
        &mut self.faces[face][cell.row as usize][cell.column as usize]
    }
}

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input(pub(crate) World);

impl Input {
    /// An input from the rows of the floor, the rows of the faces (east, west, south, north and
    /// top), and each anomaly's row, column, direction and period.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(
        floor: &[impl AsRef<[u8]>],
        faces: [&[impl AsRef<[u8]>]; 5],
        anomalies: &[[usize; 4]],
    ) -> Result<Self, InputError> {
        let header = [floor.len(), faces[0].len(), anomalies.len()];
        let sides = faces.into_iter().flatten().map(AsRef::as_ref);
        let rows = floor.iter().map(AsRef::as_ref).chain(sides);
        let rows = rows.map(|row| row.iter().map(|&cell| cell.into()).collect());
        schema::from_lines(&header, rows.chain(anomalies.iter().map(|line| line.to_vec())))
    }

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
}

const fn face(index: usize) -> Block {
    Block::grid(FACE_NAMES[index], Extent::of(CUBE_SIDE), Extent::of(CUBE_SIDE), &FACE_CELL)
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "escape",
        header: &[FLOOR_SIDE, CUBE_SIDE, ANOMALIES],
        blocks: &[
            Block::grid("floor", Extent::of(FLOOR_SIDE), Extent::of(FLOOR_SIDE), &FLOOR_CELL),
            face(EAST),
            face(WEST),
            face(SOUTH),
            face(NORTH),
            face(TOP),
            Block::list("anomaly", Extent::of(ANOMALIES), &ANOMALY),
        ],
    };

    fn from_values(Values { header, blocks }: &Values) -> Self {
        let anomaly = |line: &[usize]| Anomaly::new(Pos::of(line[0], line[1]), line[2], line[3]);
        let anomalies = blocks[6].chunks(ANOMALY.len()).map(anomaly).collect();
        let mut world = World { n: header[0], m: header[1], anomalies, ..World::default() };
        square(world.n).cells().zip(&blocks[0]).for_each(|(cell, &it)| world[cell] = it as u8);
        spots(world.m).zip(blocks[1..6].concat()).for_each(|(spot, it)| world[spot] = it as u8);
        Self(world)
    }

    fn values(&self) -> Values {
        fn cells<const SIDE: usize>(rows: &[[u8; SIDE]], side: usize) -> Vec<usize> {
            let mut cells = Vec::with_capacity(side * side);
            rows[..side]
                .iter()
                .for_each(|row| cells.extend(row[..side].iter().map(|&it| it as usize)));
            cells
        }
        let World { n, m, ref floor, ref faces, ref anomalies } = self.0;
        let line =
            |it: &Anomaly| [it.row.into(), it.column.into(), it.direction.into(), it.period.into()];
        let mut blocks = vec![cells(floor, n)];
        blocks.extend(faces.iter().map(|face| cells(face, m)));
        blocks.push(anomalies.iter().flat_map(line).collect());
        Values { header: vec![n, m, anomalies.len()], blocks }
    }

    fn check_promises(&self) -> Result<(), Violation> {
        promises::check(&self.0)
    }
}

/// How far the machine gets, and when. It displays as the judge's answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The first turn at which it can stand on the face cell over the gap.
    pub(crate) over_gap: Option<u16>,
    /// The first turn at which it can stand on the gap.
    pub(crate) gap: Option<u16>,
    /// The first turn at which it can stand on the exit.
    pub(crate) exit: Option<u16>,
}

impl Outcome {
    /// Three steps, each with the first `turn` at which the machine can stand there, or -1:
    /// `over_gap` for the cube's cell over the gap, `gap` and `exit`.
    pub fn steps(&self) -> Vec<Step> {
        let places = [("over_gap", self.over_gap), ("gap", self.gap), ("exit", self.exit)];
        places.map(|(name, turn)| Step::new(name, [("turn", turn.map_or(-1, i64::from))])).into()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.exit.map_or(-1, i32::from).fmt(f)
    }
}
