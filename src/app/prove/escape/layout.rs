//! Where the cube and the gap are, and the barest input that has them there.

use crate::escape::Input;
use crate::escape::format::Spot;
use crate::escape::format::{Anomaly, CUBE, EMPTY, EXIT, OBSTACLE, PERIOD, START, TOP, World};
use crate::escape::optimized::probe::Cell;
use crate::escape::reference::{Game, STATEMENT};
use crate::kit::schema::Format;

/// The cells of a square grid, in reading order.
pub(super) fn cells(side: usize) -> impl DoubleEndedIterator<Item = Cell> + Clone {
    (0..side * side).map(move |index| (index / side, index % side))
}

pub(super) fn valid(world: World) -> Input {
    Input(world).checked().expect("a check builds only valid inputs")
}

pub(super) fn anomaly((row, column): Cell, direction: u8, period: usize) -> Anomaly {
    Anomaly { row: row as u8, column: column as u8, direction, period: period as u16 }
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub n: usize,
    pub m: usize,
    /// The cube's north-west cell.
    pub corner: Cell,
    pub gap: Cell,
}

impl Layout {
    /// One layout for each place of the gap.
    pub fn all(n: usize, m: usize, corner: Cell) -> impl Iterator<Item = Self> {
        let layouts = cells(n).map(move |gap| Self { n, m, corner, gap });
        layouts.filter(|layout| layout.steps_from_cube(layout.gap) == 1)
    }

    pub fn first(n: usize, m: usize, corner: Cell) -> Self {
        Self::all(n, m, corner).next().expect("the floor is larger than the cube")
    }

    fn steps_from_cube(self, (row, column): Cell) -> usize {
        let steps = |at: usize, first: usize| at.abs_diff(at.clamp(first, first + self.m - 1));
        steps(row, self.corner.0) + steps(column, self.corner.1)
    }

    /// The cells that are neither under the cube nor beside it. There are at least two.
    pub fn free_cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        cells(self.n).filter(move |&cell| self.steps_from_cube(cell) > 1)
    }

    /// With the exit on the first free cell.
    pub fn world(self) -> World {
        self.world_with_exit(self.free_cells().next().expect("there are free cells"))
    }

    /// No obstacles but those that the promises call for, the start on the top's first cell, and
    /// the slowest anomaly on the last free cell that is not the exit.
    pub fn world_with_exit(self, exit: Cell) -> World {
        let mut world = World { n: self.n, m: self.m, ..World::default() };
        for cell in cells(self.n) {
            world.floor[cell.0][cell.1] = match self.steps_from_cube(cell) {
                0 => CUBE,
                1 if cell != self.gap => OBSTACLE,
                _ if cell == exit => EXIT,
                _ => EMPTY,
            };
        }
        world.faces[TOP][0][0] = START;
        let last = self.free_cells().rfind(|&cell| cell != exit).expect("there are two free cells");
        world.anomalies.push(anomaly(last, 0, PERIOD.max));
        world
    }

    /// The face cell over the gap, by the reference.
    pub fn foot(self) -> Spot {
        Game::new(&valid(self.world()), &STATEMENT).over_gap()
    }
}
