//! The search across the floor, while the anomalies spread.

use arrayvec::ArrayVec;

use super::anomalies::Spread;
use super::mistakes::Mistake::*;
use super::{NEVER, Turn};
use crate::app::diagnosis::Set;
use crate::problems::escape::geometry::{Cell, DIRECTIONS, opposite, step};
use crate::problems::escape::input::*;

const SIDE: usize = FLOOR_SIDE.max;

/// A value for each floor cell.
pub(super) struct Grid<T>([[T; SIDE]; SIDE]);

impl<T: Copy> Grid<T> {
    pub fn of(value: T) -> Self {
        Self([[value; SIDE]; SIDE])
    }
}

impl<T> std::ops::Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): Cell) -> &T {
        &self.0[row][column]
    }
}

impl<T> std::ops::IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, (row, column): Cell) -> &mut T {
        &mut self.0[row][column]
    }
}

pub(super) struct Search {
    /// When the machine first stands on each cell.
    pub turns: Grid<Turn>,
    /// The first turn at which an anomaly kept the machine off each cell.
    pub refused: Grid<Turn>,
    /// The direction of the step that led to each cell.
    came: Grid<Option<u8>>,
}

impl Search {
    pub fn new() -> Self {
        Self { turns: Grid::of(NEVER), refused: Grid::of(NEVER), came: Grid::of(None) }
    }

    /// Searches from a cell and a turn until the goal, or without one until nothing is left.
    pub fn run(
        &mut self,
        world: &World,
        (first, first_turn): (Cell, Turn),
        goal: Option<Cell>,
        spread: &mut Spread,
        mistakes: Set,
    ) {
        let bound = if mistakes.has(FloorBoundM) { world.m } else { world.n };
        let mut queue = ArrayVec::<[u8; 2], { SIDE * SIDE }>::new();
        queue.push([first.0 as u8, first.1 as u8]);
        self.turns[first] = first_turn;
        let (mut head, mut last_clock) = (0, first_turn);
        while let Some(&[row, column]) = queue.get(head) {
            head += 1;
            let here = (row.into(), column.into());
            let turn = self.turns[here] + 1;
            let clock = if mistakes.has(ClockPerCell) { last_clock + 1 } else { turn };
            if clock > last_clock {
                spread.run_until(clock, turn);
            } else if mistakes.has(SpreadsPerCell) {
                spread.repeat(turn);
            }
            last_clock = clock;
            for direction in DIRECTIONS {
                let Some(cell) = step(bound, here, direction) else { continue };
                if self.turns[cell] != NEVER || !matches!(world[cell], EMPTY | EXIT) {
                    continue;
                }
                if spread.holds(cell) {
                    self.refused[cell] = self.refused[cell].min(turn);
                    continue;
                }
                (self.turns[cell], self.came[cell]) = (turn, Some(direction as u8));
                if Some(cell) == goal {
                    return;
                }
                queue.push([cell.0 as u8, cell.1 as u8]);
            }
        }
    }

    /// A shortest way from a cell that was reached back to the first.
    pub fn back_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| {
            step(SIDE, cell, opposite(self.came[cell]?.into()))
        })
    }
}
