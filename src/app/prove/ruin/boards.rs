//! Boards and sets of cells, by number.

use std::array;
use std::ops::Range;

use crate::app::prove::debug;
use crate::kit::{Pos, at};
use crate::ruin::format::{Board, SIDE};
use crate::ruin::reference::{self, STATEMENT};
use crate::text::msg;

pub(super) const CELLS: u32 = (SIDE * SIDE) as u32;

/// A cell's bit in a set, as the optimized solver numbers it.
pub(super) fn bit((row, column): (usize, usize)) -> u32 {
    1 << (column * SIDE + SIDE - 1 - row)
}

/// The cells of a set, in reading order.
pub(super) fn cells(set: u32) -> impl Iterator<Item = (usize, usize)> {
    (0..SIDE * SIDE)
        .map(|cell| (cell / SIDE, cell % SIDE))
        .filter(move |&cell| set & bit(cell) != 0)
}

/// All the numbers below `1 << bits`, in ranges of equal length.
pub(super) fn sets(bits: u32) -> impl Iterator<Item = Range<u32>> {
    const PART: u32 = 1 << 14;
    (0..(1 << bits) / PART).map(|part| part * PART..(part + 1) * PART)
}

/// Every two different pieces, in both orders.
pub(super) fn pairs() -> impl Iterator<Item = [u8; 2]> {
    (1..=7).flat_map(|a| (1..=7).map(move |b| [a, b])).filter(|[a, b]| a != b)
}

/// The second piece on the cells of `set`, and the first on the rest.
#[inline]
pub(super) fn painted(set: u32, pieces: [u8; 2]) -> Board {
    array::from_fn(|row| {
        array::from_fn(|column| pieces[usize::from(set & bit((row, column)) != 0)])
    })
}

/// The cells of the relics that the reference finds.
pub(super) fn relics(board: &Board) -> u32 {
    let relics = reference::relics(&STATEMENT, &reference::board_of(board));
    relics.into_iter().flatten().map(from_0).map(bit).sum()
}

/// The board after the reference has turned a square.
pub(super) fn turned(board: &Board, row: usize, column: usize, quarters: usize) -> Board {
    let (board, centre) = (reference::board_of(board), from_1((row, column)));
    reference::rows_of(&reference::rotated(&STATEMENT, &board, centre, quarters as i32))
}

/// The reference counts rows and columns from 1, and the optimized solver from 0.
pub(super) fn from_1((row, column): (usize, usize)) -> Pos {
    Pos::of(row, column) + at(1, 1)
}

pub(super) fn from_0(cell: Pos) -> (usize, usize) {
    (cell.row as usize - 1, cell.column as usize - 1)
}

/// The flaw's message when two sets of relic cells differ.
pub(super) fn other_relics(board: &Board, expected: u32, actual: u32) -> String {
    let [expected, actual] = [expected, actual].map(|set| cells(set).collect::<Vec<_>>());
    msg!(
        "prove-ruin-wrong-relics",
        board = debug(board),
        expected = debug(expected),
        actual = debug(actual)
    )
}
