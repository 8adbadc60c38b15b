//! The cube's seams and a world's landmarks, for the code around the solvers.
//! Neither solver uses them.

use super::input::*;

/// A floor cell, as (row, column).
pub(super) type Cell = (usize, usize);

/// A cell of the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub face: usize,
    pub row: usize,
    pub column: usize,
}

pub(super) const DIRECTIONS: [usize; 4] = [EAST, WEST, SOUTH, NORTH];

pub(super) fn opposite(direction: usize) -> usize {
    direction ^ 1
}

/// The next cell in a square grid of this side.
pub(super) fn step(side: usize, (row, column): Cell, direction: usize) -> Option<Cell> {
    let (row, column) = match direction {
        EAST => (row, column + 1),
        WEST => (row, column.wrapping_sub(1)),
        SOUTH => (row + 1, column),
        _ => (row.wrapping_sub(1), column),
    };
    (row < side && column < side).then_some((row, column))
}

/// The cells of a square grid, in reading order.
pub(super) fn cells(side: usize) -> impl Iterator<Item = Cell> {
    (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)))
}

/// The cells of a cube, in the input's order.
pub(super) fn spots(m: usize) -> impl Iterator<Item = Spot> {
    (0..5).flat_map(move |face| cells(m).map(move |(row, column)| Spot { face, row, column }))
}

/// The side face that the last column of `face` touches.
pub(super) fn face_to_the_right(face: usize) -> usize {
    [NORTH, SOUTH, EAST, WEST][face]
}

/// The cell of the top that touches this column of a side face.
pub(super) fn rim(m: usize, face: usize, column: usize) -> Cell {
    let last = m - 1;
    [(last - column, last), (column, 0), (last, column), (0, last - column)][face]
}

impl Spot {
    pub fn on(face: usize, (row, column): Cell) -> Self {
        Self { face, row, column }
    }

    /// The next cell of the cube, and the direction that goes straight on from
    /// there. Directions are as a face is drawn, so south on a side is down,
    /// where the cube ends.
    pub fn step(self, m: usize, direction: usize) -> Option<(Self, usize)> {
        let Self { face, row, column } = self;
        if let Some(cell) = step(m, (row, column), direction) {
            return Some((Self::on(face, cell), direction));
        }
        let last = m - 1;
        match (face, direction) {
            (TOP, _) => Some((
                Self::on(direction, (0, [last - row, row, column, last - column][direction])),
                SOUTH,
            )),
            (_, NORTH) => Some((Self::on(TOP, rim(m, face, column)), opposite(face))),
            (_, EAST) => Some((Self::on(face_to_the_right(face), (row, 0)), EAST)),
            (_, WEST) => Some((Self::on(opposite(face_to_the_right(face)), (row, last)), WEST)),
            _ => None,
        }
    }
}

/// Where the cube stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    pub n: usize,
    pub m: usize,
    /// Its north-west cell.
    pub corner: Cell,
}

impl Footprint {
    /// The floor cell that this column of a side face stands over, unless the floor ends there.
    pub fn below(self, face: usize, column: usize) -> Option<Cell> {
        let (row, column) = rim(self.m, face, column);
        step(self.n, (self.corner.0 + row, self.corner.1 + column), face)
    }

    /// Each floor cell beside the cube, with the face cell over it.
    pub fn ring(self) -> impl Iterator<Item = (Cell, Spot)> {
        let bottom = (0..4).flat_map(move |face| {
            (0..self.m).map(move |column| Spot::on(face, (self.m - 1, column)))
        });
        bottom.filter_map(move |spot| Some((self.below(spot.face, spot.column)?, spot)))
    }

    /// Whether a cell is neither under the cube nor beside it.
    pub fn is_clear_of(self, (row, column): Cell) -> bool {
        let outside = |at: usize, first: usize| {
            first.saturating_sub(at) + (at + 1).saturating_sub(first + self.m)
        };
        outside(row, self.corner.0) + outside(column, self.corner.1) > 1
    }

    /// The floor cells diagonal to the cube's corners: four, unless it touches the floor's edge.
    pub fn corner_cells(self) -> impl Iterator<Item = Cell> {
        let beside = move |first: usize| [first.wrapping_sub(1), first + self.m];
        let cells = beside(self.corner.0).map(|row| beside(self.corner.1).map(|at| (row, at)));
        cells.into_iter().flatten().filter(move |&(row, column)| row < self.n && column < self.n)
    }

    /// The corner cells that are empty, or hold the exit.
    pub fn open_corners(self, world: &World) -> impl Iterator<Item = Cell> {
        self.corner_cells().filter(|&cell| world[cell] != OBSTACLE)
    }

    /// Whether a cell is clear of the cube, and no corner cell either.
    pub fn is_beyond_corners(self, (row, column): Cell) -> bool {
        let beyond = |at: usize, first: usize| at + 1 < first || at > first + self.m;
        beyond(row, self.corner.0) || beyond(column, self.corner.1)
    }

    pub fn touches_edge(self) -> bool {
        [self.corner.0, self.corner.1].iter().any(|&first| first == 0 || first + self.m == self.n)
    }
}

/// The places that the promises make unique.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landmarks {
    pub cube: Footprint,
    pub start: Spot,
    pub over_gap: Spot,
    pub gap: Cell,
    pub exit: Cell,
}

impl Landmarks {
    pub fn of(input: &Input) -> Self {
        let world = input.world();
        let find = |value: u8| {
            cells(world.n).find(|&cell| world[cell] == value).expect("a valid floor has it")
        };
        let cube = Footprint { n: world.n, m: world.m, corner: find(CUBE) };
        let (gap, over_gap) =
            cube.ring().find(|&(cell, _)| world[cell] == EMPTY).expect("a valid floor has a gap");
        let mut top = cells(world.m).map(|cell| Spot::on(TOP, cell));
        let start = top.find(|&spot| world[spot] == START).expect("a valid top has a start");
        Self { cube, start, over_gap, gap, exit: find(EXIT) }
    }
}

impl std::ops::Index<Cell> for World {
    type Output = u8;

    fn index(&self, (row, column): Cell) -> &u8 {
        &self.floor[row][column]
    }
}

impl std::ops::IndexMut<Cell> for World {
    fn index_mut(&mut self, (row, column): Cell) -> &mut u8 {
        &mut self.floor[row][column]
    }
}

impl std::ops::Index<Spot> for World {
    type Output = u8;

    fn index(&self, spot: Spot) -> &u8 {
        &self.faces[spot.face][spot.row][spot.column]
    }
}

impl std::ops::IndexMut<Spot> for World {
    fn index_mut(&mut self, spot: Spot) -> &mut u8 {
        &mut self.faces[spot.face][spot.row][spot.column]
    }
}

impl Anomaly {
    pub(super) fn new((row, column): Cell, direction: usize, period: usize) -> Self {
        Self {
            row: row as u8,
            column: column as u8,
            direction: direction as u8,
            period: period as u16,
        }
    }

    pub(super) fn cell(self) -> Cell {
        (self.row.into(), self.column.into())
    }

    /// The cells that it takes, its first included, each with the turn.
    pub(super) fn trail(self, world: &World) -> impl Iterator<Item = (Cell, usize)> {
        let next = move |&cell: &Cell| {
            step(world.n, cell, self.direction.into()).filter(|&cell| world[cell] == EMPTY)
        };
        std::iter::successors(Some(self.cell()), next).zip((0..).step_by(self.period.into()))
    }
}
