//! All that depends on where a Santa is from Rudolph is in one table: how far he is, and his two
//! useful steps in their order. His move is then a few reads with no branch, unless he collides.
//! The points for staying on the board are added once, when he goes out or the game ends.

use std::hint::{cold_path, select_unpredictable};

use crate::rudolph::format::{Input, MOST_SIDE, Outcome, Standing, Turn};

/// The row times `STRIDE` plus the column, both from 1.
type Cell = u16;

/// So wide that the difference of two cells tells the gaps in rows and in columns.
const STRIDE: i32 = 2 * MOST_SIDE as i32;
/// Powers of two, so that a remainder takes the place of a check of bounds.
const CELLS: usize = 1 << 13;
const SANTAS: usize = 32;

#[derive(Clone, Copy)]
struct Bearing {
    /// Squared.
    distance: u16,
    /// What they add to his cell. Along an axis with no gap it is 0, and he blocks himself.
    steps: [i8; 2],
}

/// By Rudolph's cell less the Santa's, modulo the length.
static BEARINGS: [Bearing; 2 * CELLS] = {
    let mut bearings = [Bearing { distance: 0, steps: [0; 2] }; _];
    let mut entry = 0;
    while entry < STRIDE * STRIDE {
        let (down, right) = (entry / STRIDE - STRIDE / 2, entry % STRIDE - STRIDE / 2);
        let (vertical, horizontal) = ((down.signum() * STRIDE) as i8, right.signum() as i8);
        // The larger gap is the better. Ties go north, east, south, west, so the horizontal step
        // wins one only as east against south.
        let is_horizontal_first = right.abs() + (down > 0 && right > 0) as i32 > down.abs();
        bearings[(down * STRIDE + right).rem_euclid(2 * CELLS as i32) as usize] = Bearing {
            distance: (down * down + right * right) as u16,
            steps: if is_horizontal_first {
                [horizontal, vertical]
            } else {
                [vertical, horizontal]
            },
        };
        entry += 1;
    }
    bearings
};

/// Santas are indexed from 0, in the arrays and in the masks alike.
struct Game {
    side: i32,
    rudolph: Cell,
    /// The index of the Santa on each cell plus 1, or 0 where there is none.
    grid: [u8; CELLS],
    cells: [Cell; SANTAS],
    scores: [u32; SANTAS],
    on_board: u32,
    /// The Santas who have collided in this turn.
    collided: u32,
    finished_turns: u32,
}

/// The Santas in a mask, from the lowest number up.
#[inline(always)]
fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let santa = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(santa)
    })
}

fn cell_at(row: i32, column: i32) -> Cell {
    (row * STRIDE + column) as Cell
}

fn row_and_column(cell: Cell) -> (u8, u8) {
    ((cell / STRIDE as Cell) as u8, (cell % STRIDE as Cell) as u8)
}

impl Game {
    #[inline(always)]
    fn occupant(&mut self, cell: Cell) -> &mut u8 {
        &mut self.grid[usize::from(cell) % CELLS]
    }

    #[inline(always)]
    fn bearing(&self, cell: Cell) -> &'static Bearing {
        &BEARINGS[usize::from(self.rudolph.wrapping_sub(cell)) % BEARINGS.len()]
    }

    /// Puts a Santa on a cell, and returns the one who stood there.
    #[inline(always)]
    fn place(&mut self, santa: usize, cell: Cell) -> Option<usize> {
        self.cells[santa % SANTAS] = cell;
        usize::from(std::mem::replace(self.occupant(cell), santa as u8 + 1)).checked_sub(1)
    }

    /// Throws a Santa from Rudolph's cell, and pushes on the chain of Santas that he lands on.
    #[inline(always)]
    fn collide(&mut self, mut santa: usize, power: i32, step: i32) {
        self.scores[santa] += power as u32;
        self.collided |= 1 << santa;
        *self.occupant(self.cells[santa]) = 0;
        let down = i32::from(step > 1) - i32::from(step < -1);
        let (right, (row, column)) = (step - down * STRIDE, row_and_column(self.rudolph));
        let (mut row, mut column) =
            (i32::from(row) + power * down, i32::from(column) + power * right);
        while ((row - 1) as u32).max((column - 1) as u32) < self.side as u32 {
            let Some(pushed) = self.place(santa, cell_at(row, column)) else { return };
            (santa, row, column) = (pushed, row + down, column + right);
        }
        self.on_board &= !(1 << santa);
        self.scores[santa] += self.finished_turns;
    }

    /// The nearest Santa has the least key, and of equals the one on the greatest cell.
    #[inline(always)]
    fn key(&self, cell: Cell) -> u32 {
        (u32::from(self.bearing(cell).distance) << Cell::BITS) + u32::from(!cell)
    }

    #[inline(always)]
    fn move_rudolph(&mut self, power: i32) {
        let keys = members(self.on_board).map(|santa| self.key(self.cells[santa]));
        let target = !(keys.fold(u32::MAX, u32::min) as Cell);
        let step = -self.bearing(target).steps.map(i32::from).iter().sum::<i32>();
        self.rudolph = self.rudolph.wrapping_add_signed(step as i16);
        if self.rudolph == target {
            let santa = usize::from(*self.occupant(target)) - 1;
            self.collide(santa, power, step);
        }
    }

    #[inline(always)]
    fn move_santa(&mut self, santa: usize, power: i32) {
        let cell = self.cells[santa];
        let Bearing { distance, steps } = *self.bearing(cell);
        if distance == 1 {
            cold_path();
            return self.collide(santa, power, -i32::from(steps[0]));
        }
        let [first, second] = steps.map(|step| cell.wrapping_add_signed(step.into()));
        let otherwise = select_unpredictable(*self.occupant(second) == 0, second, cell);
        let next = select_unpredictable(*self.occupant(first) == 0, first, otherwise);
        *self.occupant(cell) = 0;
        self.place(santa, next);
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut game = Game {
        side: input.side as i32,
        rudolph: cell_at(input.rudolph.0.into(), input.rudolph.1.into()),
        grid: [0; _],
        cells: [0; _],
        scores: [0; _],
        on_board: (1 << input.santas.len()) - 1,
        collided: 0,
        finished_turns: 0,
    };
    for santa in &input.santas {
        game.place(usize::from(santa.number) - 1, cell_at(santa.row.into(), santa.column.into()));
    }

    let mut outcome = Outcome::default();
    while game.on_board != 0 && outcome.turns.len() < input.turns {
        let collided_last_turn = std::mem::take(&mut game.collided);
        game.move_rudolph(input.rudolph_power as i32);
        for santa in members(game.on_board & !(collided_last_turn | game.collided)) {
            // A lower number may have pushed him out in this very loop.
            if game.on_board & (1 << santa) != 0 {
                game.move_santa(santa, input.santa_power as i32);
            }
        }
        game.finished_turns += 1;
        outcome.turns.push(Turn {
            rudolph: row_and_column(game.rudolph),
            // A collision stuns, so no Santa has two in one turn.
            collisions: game.collided.count_ones() as u8,
            on_board: game.on_board,
        });
    }

    for santa in 0..input.santas.len() {
        let stayed = game.on_board & (1 << santa) != 0;
        outcome.santas.push(Standing {
            score: game.scores[santa] + if stayed { game.finished_turns } else { 0 },
            cell: stayed.then_some(row_and_column(game.cells[santa])),
        });
    }
    outcome
}
