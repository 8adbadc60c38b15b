//! Forest, rule by rule. Rows and columns count from 1, so the rows above the
//! forest are 0, -1 and -2.

use std::collections::VecDeque;

use crate::problems::forest::input::Golem;
use crate::problems::forest::outcome::Landing;
use crate::problems::forest::{Input, Outcome};

/// A row and a column.
type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    South,
    West,
    East,
}

#[derive(Clone)]
pub(crate) struct Forest {
    rows: i32,
    columns: i32,
    /// The exit of each golem in the forest.
    exits: Vec<Cell>,
    /// For each cell, by `index`, the golem on it, as its place in `exits`.
    grid: Vec<Option<u16>>,
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut forest = Forest::new(input.rows(), input.columns());
    let mut outcome = Outcome::default();
    for &golem in input.golems() {
        outcome.landings.push(forest.add_golem(golem));
    }
    outcome
}

impl Forest {
    /// A forest with no golems.
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        let grid = vec![None; rows * columns];
        Self { rows: rows as i32, columns: columns as i32, exits: Vec::new(), grid }
    }

    /// Lets a golem fall as far as it can. Then it either overflows, or stays
    /// and scores.
    pub(crate) fn add_golem(&mut self, golem: Golem) -> Landing {
        let (mut row, mut column, mut exit) = (-1, i32::from(golem.column), golem.exit);
        while let Some(next) = self.next_move(row, column) {
            (row, column, exit) = match next {
                Move::South => (row + 1, column, exit),
                Move::West => (row + 1, column - 1, (exit + 3) % 4),
                Move::East => (row + 1, column + 1, (exit + 1) % 4),
            };
        }

        let overflows = cross((row, column)).iter().any(|&(r, _)| r < 1);
        let score = if overflows {
            self.exits.clear();
            self.grid.fill(None);
            0
        } else {
            self.put(row, column, exit);
            self.deepest_row((row, column))
        };
        Landing { row: row as i8, column: column as u8, exit, score: score as u8 }
    }

    /// What a golem centred on (`row`, `column`) does next, or `None` if it stops.
    pub(crate) fn next_move(&self, row: i32, column: i32) -> Option<Move> {
        let (r, c) = (row, column);
        let all_free = |cells: &[Cell]| cells.iter().all(|&cell| self.is_free(cell));
        if all_free(&[(r + 1, c - 1), (r + 2, c), (r + 1, c + 1)]) {
            Some(Move::South)
        } else if all_free(&[
            (r - 1, c - 1),
            (r, c - 2),
            (r + 1, c - 1),
            (r + 1, c - 2),
            (r + 2, c - 1),
        ]) {
            Some(Move::West)
        } else if all_free(&[
            (r - 1, c + 1),
            (r, c + 2),
            (r + 1, c + 1),
            (r + 1, c + 2),
            (r + 2, c + 1),
        ]) {
            Some(Move::East)
        } else {
            None
        }
    }

    /// Marks the five cells of a golem centred on (`row`, `column`).
    pub(crate) fn put(&mut self, row: i32, column: i32, exit: u8) {
        let centre = (row, column);
        for cell in cross(centre) {
            let index = self.index(cell).expect("a golem that stays is inside the forest");
            self.grid[index] = Some(self.exits.len() as u16);
        }
        self.exits.push(sides(centre)[usize::from(exit)]);
    }

    /// A cell's place in reading order, if it is in the forest.
    fn index(&self, (row, column): Cell) -> Option<usize> {
        let inside = (1..=self.rows).contains(&row) && (1..=self.columns).contains(&column);
        inside.then(|| ((row - 1) * self.columns + column - 1) as usize)
    }

    fn golem_at(&self, cell: Cell) -> Option<u16> {
        self.grid[self.index(cell)?]
    }

    /// Nothing bounds the row from above, and the side walls have no top.
    fn is_free(&self, (row, column): Cell) -> bool {
        (1..=self.columns).contains(&column)
            && row <= self.rows
            && self.golem_at((row, column)).is_none()
    }

    /// The greatest row that a spirit can walk to from `start`.
    fn deepest_row(&self, start: Cell) -> i32 {
        let mut deepest = 0;
        let mut seen = vec![false; self.grid.len()];
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            deepest = deepest.max(cell.0);
            let golem = self.golem_at(cell).expect("a spirit stands on a golem");
            for next in sides(cell) {
                let Some(index) = self.index(next) else { continue };
                let may_step = match self.grid[index] {
                    None => false,
                    Some(same) if same == golem => true,
                    Some(_another) => cell == self.exits[usize::from(golem)],
                };
                if may_step && !seen[index] {
                    seen[index] = true;
                    queue.push_back(next);
                }
            }
        }
        deepest
    }
}

/// The four cells next to a cell, in the order in which exits are numbered:
/// north, east, south, west.
fn sides((r, c): Cell) -> [Cell; 4] {
    [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
}

/// The cells that a golem covers.
fn cross(centre: Cell) -> [Cell; 5] {
    let [north, east, south, west] = sides(centre);
    [centre, north, east, south, west]
}
