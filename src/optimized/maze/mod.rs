//! Maze: a second has no branch. The runners are the lanes of one vector and the walls are two more,
//! so looking at the walls ahead is one shuffle, and so is turning a square of them.
//!
//! The square needs no search. A runner's own has its side set by the larger gap to the exit, and
//! lies as far north and west as it can. It is packed so that the least of them is the one that turns.

use fearless_simd::{mask8x16, prelude::*, u8x16, u8x64, u16x8};

use crate::maze::format::{Input, MOST_SIDE, Outcome, Second};

crate::vectors::solver!(play);

/// A cell is its row times this, plus its column, both from 0, whatever the side of the maze.
const WIDTH: u8 = MOST_SIDE as u8;

/// The same in every lane, since a trip through a plain register would delay the next second.
#[derive(Clone, Copy)]
struct Square<S: Simd> {
    top: u8x16<S>,
    left: u8x16<S>,
    /// The side less 1.
    gap: u8x16<S>,
}

/// A row and a column in each lane.
#[derive(Clone, Copy)]
struct Places<S: Simd> {
    rows: u8x16<S>,
    columns: u8x16<S>,
}

impl<S: Simd> Places<S> {
    #[inline(always)]
    fn cells(self) -> u8x16<S> {
        row_starts(self.rows) + self.columns
    }

    #[inline(always)]
    fn turned(self, Square { top, left, gap }: Square<S>) -> Self {
        let (down, right) = (self.rows - top, self.columns - left);
        let is_inside = down.max(right).simd_le(gap);
        Self {
            rows: is_inside.select(right + top, self.rows),
            columns: is_inside.select(left + gap - down, self.columns),
        }
    }
}

/// A shuffle multiplies bytes sooner than any product does.
#[inline(always)]
fn row_starts<S: Simd>(rows: u8x16<S>) -> u8x16<S> {
    u8x16::from_fn(rows.simd, |row| row as u8 * WIDTH).swizzle_dyn(rows)
}

/// The strength of each cell's wall.
struct Walls<S: Simd>([u8x64<S>; 2]);

impl<S: Simd> Walls<S> {
    #[inline(always)]
    fn new(simd: S, input: &Input) -> Self {
        let mut given = [0; 128];
        given[..input.walls.len()].copy_from_slice(&input.walls);
        let mut walls = Self([0, 64].map(|first| u8x64::from_slice(simd, &given[first..][..64])));
        let (side, old) = (input.side as u8, walls.0);
        for (half, walls) in walls.0.iter_mut().enumerate() {
            let (rows, columns) = rows_and_columns(simd, half);
            let strengths = old[0].concat_swizzle_dyn(old[1], rows * side + columns);
            *walls = rows.max(columns).simd_lt(side).select(strengths, u8x64::splat(simd, 0));
        }
        walls
    }

    #[inline(always)]
    fn are_open(&self, cells: [u8x16<S>; 2]) -> [mask8x16<S>; 2] {
        let cells = cells[0].combine(cells[1]);
        let strengths = self.0[0].concat_swizzle_dyn(self.0[1], cells.combine(cells));
        let (first, second) = strengths.split().0.split();
        [first.simd_eq(0), second.simd_eq(0)]
    }

    /// Turns a square, and wears its walls.
    #[inline(always)]
    fn turn(&mut self, Square { top, left, gap }: Square<S>) {
        let [low, high] = self.0;
        // The cell (r, c) gets the wall of (top + gap + left - c, left - top + r).
        let offset = Places { rows: top + gap, columns: left }.cells() + row_starts(left) - top;
        let (offset, gap) = (u8x64::block_splat(offset), u8x64::block_splat(gap));
        let (top, left) = (u8x64::block_splat(top), u8x64::block_splat(left));
        for (half, walls) in self.0.iter_mut().enumerate() {
            let (rows, columns) = rows_and_columns(low.simd, half);
            let turned = low.concat_swizzle_dyn(high, rows - columns * WIDTH + offset);
            let is_inside = (rows - top).max(columns - left).simd_le(gap);
            *walls = is_inside.select(turned.saturating_sub(1), *walls);
        }
    }
}

/// Those of the cells in one vector of walls.
#[inline(always)]
fn rows_and_columns<S: Simd>(simd: S, half: usize) -> (u8x64<S>, u8x64<S>) {
    const TABLE: [[u8; 128]; 2] = {
        let (mut table, mut cell) = ([[0; 128]; 2], 0);
        while cell < 128 {
            (table[0][cell], table[1][cell]) = (cell as u8 / WIDTH, cell as u8 % WIDTH);
            cell += 1;
        }
        table
    };
    let [rows, columns] = &TABLE;
    (
        u8x64::from_slice(simd, &rows[64 * half..][..64]),
        u8x64::from_slice(simd, &columns[64 * half..][..64]),
    )
}

/// In each lane, the number that is one nearer to another, unless they are equal.
#[inline(always)]
fn towards<S: Simd>(from: u8x16<S>, to: u8x16<S>) -> u8x16<S> {
    to.min(from + 1).max(from.saturating_sub(1))
}

/// The square that turns, unless all have left.
#[inline(always)]
fn square<S: Simd>(runners: Places<S>, exit: Places<S>, has_left: mask8x16<S>) -> Square<S> {
    let (bottoms, rights) = (runners.rows.max(exit.rows), runners.columns.max(exit.columns));
    let gaps =
        (bottoms - runners.rows.min(exit.rows)).max(rights - runners.columns.min(exit.columns));
    let corners = (bottoms.saturating_sub(gaps).bitcast::<u16x8<S>>() << 4).bitcast::<u8x16<S>>()
        | rights.saturating_sub(gaps);
    let gaps = has_left.select(u8x16::splat(gaps.simd, u8::MAX), gaps);
    let (low, high) = corners.interleave(gaps);
    let least = low.bitcast::<u16x8<S>>().min(high.bitcast::<u16x8<S>>()).reduce_min();
    let least = u16x8::splat(gaps.simd, least).to_bytes();
    let corner = least.swizzle_dyn(0);
    Square { top: corner >> 4, left: corner & 15, gap: least.swizzle_dyn(1) }
}

#[inline(always)]
fn play<S: Simd>(simd: S, input: &Input) -> Outcome {
    let (mut rows, mut columns) = ([input.exit.0; 16], [input.exit.1; 16]);
    let at_exit = (rows, columns);
    for (lane, &(row, column)) in input.runners.iter().enumerate() {
        (rows[lane], columns[lane]) = (row, column);
    }
    // A spare lane is a runner who has left. He stays on the exit, and turns with it.
    let [mut runners, mut exit] = [(rows, columns), at_exit].map(|(rows, columns)| Places {
        rows: u8x16::load_array(simd, rows.map(|row| row - 1)),
        columns: u8x16::load_array(simd, columns.map(|column| column - 1)),
    });
    let mut walls = Walls::new(simd, input);

    let mut outcome = Outcome::default();
    for _ in 0..input.seconds {
        let vertical = Places { rows: towards(runners.rows, exit.rows), ..runners };
        let horizontal = Places { columns: towards(runners.columns, exit.columns), ..runners };
        let [is_open_vertically, is_open_horizontally] =
            walls.are_open([vertical.cells(), horizontal.cells()]);
        let goes_vertically = is_open_vertically & runners.rows.simd_ne(exit.rows);
        let goes_horizontally =
            is_open_horizontally & runners.columns.simd_ne(exit.columns) & !goes_vertically;
        runners.rows = goes_vertically.select(vertical.rows, runners.rows);
        runners.columns = goes_horizontally.select(horizontal.columns, runners.columns);

        let steps = (goes_vertically | goes_horizontally).to_bitmask().count_ones() as u8;
        let has_left = runners.rows.simd_eq(exit.rows) & runners.columns.simd_eq(exit.columns);
        let inside = (!has_left).to_bitmask().count_ones() as u8;
        if inside == 0 {
            outcome.seconds.push(Second { steps, ..Second::default() });
            break;
        }
        let square = square(runners, exit, has_left);
        (runners, exit) = (runners.turned(square), exit.turned(square));
        walls.turn(square);
        let (corner, side) = ((square.top[0] + 1, square.left[0] + 1), square.gap[0] + 1);
        outcome.seconds.push(Second { steps, runners: inside, corner, side });
    }
    outcome.exit = (exit.rows.reduce_max() + 1, exit.columns.reduce_max() + 1);
    outcome.walls = (walls.0[0] + walls.0[1]).pairwise_widening_add().reduce_sum();
    outcome
}
