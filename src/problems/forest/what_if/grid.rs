//! The forest as a program holds it: what blocks a golem, and what an overflow clears.

use super::mistakes::{Mistake::*, any, first};
use crate::app::diagnosis::{Breakdown, BreakdownKind, Set};
use crate::forest::Input;

/// A row and a column, as the statement counts them.
pub(super) type Spot = (i32, i32);

/// The steps from a centre to its arms, by exit number.
pub(super) const ARMS: [Spot; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The row of a starting golem's north arm.
pub(super) const TOP: i32 = -2;

pub(super) fn plus(spot: Spot, step: Spot) -> Spot {
    (spot.0 + step.0, spot.1 + step.1)
}

pub(super) fn cross(centre: Spot) -> [Spot; 5] {
    let [north, east, south, west] = ARMS.map(|arm| plus(centre, arm));
    [centre, north, east, south, west]
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// The number of the golem that a spirit finds here, or 0.
    pub golem: u16,
    /// Whether it blocks a golem. Only by mistake does this differ from having a number.
    pub solid: bool,
    pub exit: bool,
    /// The stamp of the last walk that came here.
    pub seen: u16,
}

pub(super) struct Grid {
    pub rows: i32,
    pub columns: i32,
    mistakes: Set,
    /// Rows above this one have a negative index, and wrap round.
    first_row: i32,
    /// From `TOP` to the row under the floor.
    cells: Vec<Cell>,
}

impl Grid {
    pub fn new(input: &Input, mistakes: Set) -> Self {
        let (mut rows, mut columns) = (input.rows() as i32, input.columns() as i32);
        if any(mistakes, [RowsColumnsSwapped, RowsColumnsSwappedUnchecked]) {
            (rows, columns) = (columns, rows);
        }
        let wraps = [(RowsWrap, 1), (RowsWrapPastOne, 0), (RowsWrapPastTwo, -1)];
        let first_row = first(mistakes, wraps).unwrap_or(TOP);
        let cells = vec![Cell::default(); ((rows + 2 - TOP) * columns) as usize];
        Self { rows, columns, mistakes, first_row, cells }
    }

    fn index(&self, (row, column): Spot) -> Option<usize> {
        let inside = (TOP..=self.rows + 1).contains(&row) && (1..=self.columns).contains(&column);
        inside.then(|| ((row - TOP) * self.columns + column - 1) as usize)
    }

    /// Where a read or a write with no range check ends up.
    pub fn wrapped(&self, (mut row, mut column): Spot) -> Spot {
        if row < self.first_row {
            row += self.rows + 1 - self.first_row;
        }
        if column < 1 && self.mistakes.has(ColumnsWrap) {
            column += self.columns;
        }
        (row, column)
    }

    /// An empty cell, if it is off the grid.
    pub fn at(&self, spot: Spot) -> Cell {
        self.index(spot).map_or_else(Cell::default, |index| self.cells[index])
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn stamp(&mut self, spot: Spot, seen: u16) {
        if let Some(index) = self.index(spot) {
            self.cells[index].seen = seen;
        }
    }

    pub fn is_free(&self, spot: Spot) -> bool {
        let (row, column) = spot;
        match self.index(self.wrapped(spot)) {
            Some(index) => row <= self.rows && !self.cells[index].solid,
            None => {
                self.mistakes.has(LowWalls) && row < 1 && (0..=self.columns + 1).contains(&column)
            }
        }
    }

    /// How far a golem that is clear of the top and the walls can fall. For any other, 0.
    pub fn room_below(&self, (row, column): Spot) -> i32 {
        let clear = row >= 1 && (2..self.columns).contains(&column);
        let Some(mut arms) = self.index((row + 1, column)).filter(|_| clear) else { return 0 };
        let width = self.columns as usize;
        let solid = |index: usize| self.cells[index].solid;
        let mut room = 0;
        while row + room + 2 <= self.rows
            && !(solid(arms - 1) || solid(arms + 1) || solid(arms + width))
        {
            (room, arms) = (room + 1, arms + width);
        }
        room
    }

    /// The cells of other golems that touch this cell.
    pub fn touching(&self, spot: Spot) -> impl Iterator<Item = Cell> {
        let own = self.at(spot).golem;
        let cells = ARMS.into_iter().map(move |step| self.at(plus(spot, step)));
        cells.filter(move |cell| cell.golem != 0 && cell.golem != own)
    }

    /// Writes a golem over whatever is there.
    pub fn place(&mut self, golem: u16, centre: Spot, exit: Option<Spot>) -> Result<(), Breakdown> {
        let one_grid = [
            RollSkipsCornerOneGrid,
            WestSkipsCornerOneGrid,
            EastSkipsCornerOneGrid,
            RollSkipsBelowOneGrid,
            WestSkipsBelowOneGrid,
            EastSkipsBelowOneGrid,
            StaleIdsOneGrid,
        ];
        let keeps_exits = !any(self.mistakes, one_grid);
        for spot in cross(centre) {
            match self.index(self.wrapped(spot)) {
                Some(index) => {
                    let cell = &mut self.cells[index];
                    let exit = exit == Some(spot) || (cell.exit && keeps_exits);
                    *cell = Cell { golem, solid: true, exit, ..*cell };
                }
                None if spot.0 < 1 && self.mistakes.has(LowWalls) => {}
                None => {
                    let reason = "a golem is written outside the forest's columns";
                    return Err(BreakdownKind::IndexOffEitherEnd.since(reason));
                }
            }
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        let short = [
            (LastThreeRowsNotCleared, self.rows - 3),
            (LastTwoRowsNotCleared, self.rows - 2),
            (LastRowNotCleared, self.rows - 1),
            (ClearedToRow67, 67),
            (ClearedToRow68, 68),
            (ClearedToRow69, 69),
        ];
        let last_row = first(self.mistakes, short).unwrap_or(self.rows + 1);
        let width = self.columns as usize;
        let cleared_width = width - usize::from(self.mistakes.has(LastColumnNotCleared));
        let keeps_ids = any(self.mistakes, [StaleIds, StaleIdsOneGrid]);
        let keeps_exits = any(self.mistakes, [StaleExits, StaleIdsOneGrid]);
        for row in self.cells.chunks_mut(width).take((last_row + 1 - TOP) as usize) {
            for cell in &mut row[..cleared_width] {
                let golem = if keeps_ids { cell.golem } else { 0 };
                *cell = Cell { golem, exit: cell.exit && keeps_exits, solid: false, ..*cell };
            }
        }
    }
}
