//! A runner's two possible steps and his best square depend only on his cell and the exit's, so a
//! table made at compile time holds them for every pair. The square needs no search: its side is
//! set by the larger gap between the two, and it lies as far north and west as it can. It is packed
//! so that the least among the runners is the one that turns.
//!
//! A second table says where a turn carries a cell. A second is then one pass over the runners with
//! a few reads for each, and a turn of the walls that is unrolled for each side.

use arrayvec::ArrayVec;

use crate::maze::format::{Input, MOST_RUNNERS, MOST_SIDE, Outcome, Second};

/// The row times `WIDTH` plus the column, both from 0, whatever the side of the maze.
type Cell = u8;

const WIDTH: u8 = MOST_SIDE as u8;
const CELLS: usize = MOST_SIDE * MOST_SIDE;

/// What a runner on one cell does about an exit on another.
#[derive(Clone, Copy)]
struct Plan {
    /// The cells that he tries, in order. In line with the exit, they are the same.
    steps: [Cell; 2],
    /// The side in the high byte, and the top left cell in the low.
    square: u16,
}

/// Indexed by the exit's cell, then the runner's.
static PLANS: [[Plan; CELLS]; CELLS] = {
    let mut plans = [[Plan { steps: [0; 2], square: 0 }; CELLS]; CELLS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (exit, runner) = (pair / CELLS, pair % CELLS);
        plans[exit][runner] = plan(exit as Cell, runner as Cell);
        pair += 1;
    }
    plans
};

const fn plan(exit: Cell, runner: Cell) -> Plan {
    let (row, column) = (runner / WIDTH, runner % WIDTH);
    let (exit_row, exit_column) = (exit / WIDTH, exit % WIDTH);
    let vertical = towards(row, exit_row) * WIDTH + column;
    let horizontal = row * WIDTH + towards(column, exit_column);
    let first = if row == exit_row { horizontal } else { vertical };
    let second = if column == exit_column { vertical } else { horizontal };

    let gap = greater(row.abs_diff(exit_row), column.abs_diff(exit_column));
    let top = greater(row, exit_row).saturating_sub(gap);
    let left = greater(column, exit_column).saturating_sub(gap);
    Plan { steps: [first, second], square: u16::from_be_bytes([gap + 1, top * WIDTH + left]) }
}

const fn towards(from: u8, to: u8) -> u8 {
    from.wrapping_add_signed((to as i8 - from as i8).signum())
}

/// `Ord::max` cannot be called at compile time.
const fn greater(one: u8, other: u8) -> u8 {
    one + other.saturating_sub(one)
}

/// What a turn adds to a cell. It is indexed by the square's side less 1, then by the cell less the
/// top left one, modulo 256, which no cell outside the square shares with one inside.
static SHIFTS: [[i8; 256]; MOST_SIDE] = {
    let mut shifts = [[0; _]; _];
    let mut gap = 0;
    while gap < WIDTH {
        let (side, mut index) = (gap + 1, 0);
        while index < side * side {
            let (row, column) = (index / side, index % side);
            let (from, to) = (row * WIDTH + column, column * WIDTH + gap - row);
            shifts[gap as usize][from as usize] = to as i8 - from as i8;
            index += 1;
        }
        gap += 1;
    }
    shifts
};

/// Turns and wears the walls of the square that begins at the first of `walls`.
#[inline]
fn turn_walls<const SIDE: usize>(walls: &mut [u8]) {
    let mut old = [[0; SIDE]; SIDE];
    for (row, old) in old.iter_mut().enumerate() {
        old.copy_from_slice(&walls[row * MOST_SIDE..][..SIDE]);
    }
    for row in 0..SIDE {
        for (wall, old) in walls[row * MOST_SIDE..][..SIDE].iter_mut().zip(old.iter().rev()) {
            *wall = old[row].saturating_sub(1);
        }
    }
}

fn cell((row, column): (u8, u8)) -> Cell {
    (row - 1) * WIDTH + (column - 1)
}

fn row_and_column(cell: Cell) -> (u8, u8) {
    (cell / WIDTH + 1, cell % WIDTH + 1)
}

pub(crate) fn solve(input: &Input) -> Outcome {
    // Any byte is an index, so a step needs no check of bounds.
    let mut walls = [0; 256];
    let given_rows = input.walls.chunks_exact(input.side);
    for (row, given) in walls.chunks_exact_mut(MOST_SIDE).zip(given_rows) {
        row[..input.side].copy_from_slice(given);
    }
    let mut runners: ArrayVec<_, MOST_RUNNERS> = input.runners.iter().copied().map(cell).collect();
    let mut runners = runners.as_mut_slice();
    let mut exit = cell(input.exit);

    let mut outcome = Outcome::default();
    for _ in 0..input.seconds {
        let plans = &PLANS[usize::from(exit)];
        let (mut steps, mut square, mut index) = (0, u16::MAX, 0);
        while let Some(&runner) = runners.get(index) {
            let mut plan = &plans[usize::from(runner)];
            if let Some(&step) = plan.steps.iter().find(|&&step| walls[usize::from(step)] == 0) {
                steps += 1;
                if step == exit {
                    runners[index] = runners[runners.len() - 1];
                    runners.split_off_last_mut();
                    continue;
                }
                runners[index] = step;
                plan = &plans[usize::from(step)];
            }
            square = square.min(plan.square);
            index += 1;
        }
        if runners.is_empty() {
            outcome.seconds.push(Second { steps, ..Second::default() });
            break;
        }

        let [side, corner] = square.to_be_bytes();
        let shifts = &SHIFTS[usize::from(side) - 1];
        let turned =
            |it: Cell| it.wrapping_add_signed(shifts[usize::from(it.wrapping_sub(corner))]);
        exit = turned(exit);
        for runner in runners.iter_mut() {
            *runner = turned(*runner);
        }
        let from_corner = &mut walls[usize::from(corner)..];
        match side {
            2 => turn_walls::<2>(from_corner),
            3 => turn_walls::<3>(from_corner),
            4 => turn_walls::<4>(from_corner),
            5 => turn_walls::<5>(from_corner),
            6 => turn_walls::<6>(from_corner),
            7 => turn_walls::<7>(from_corner),
            8 => turn_walls::<8>(from_corner),
            9 => turn_walls::<9>(from_corner),
            _ => turn_walls::<MOST_SIDE>(from_corner),
        }
        let (runners, corner) = (runners.len() as u8, row_and_column(corner));
        outcome.seconds.push(Second { steps, runners, corner, side });
    }
    outcome.exit = row_and_column(exit);
    outcome.walls = walls[..CELLS].iter().copied().map(u16::from).sum();
    outcome
}
