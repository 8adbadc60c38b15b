//! Starting boards that keep the promises: no relic yet, and a turn that yields one.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::input::{Board, PIECE, SIDE};
use crate::problems::dice::Dice;
use crate::reference::ruin::turned;

pub(super) type Cell = (usize, usize);

/// Marks a cell that holds no piece yet.
pub(super) const HOLE: u8 = 0;

pub(super) fn cells() -> impl Iterator<Item = Cell> {
    (0..SIDE * SIDE).map(|index| (index / SIDE, index % SIDE))
}

pub(super) fn neighbours((row, column): Cell) -> impl Iterator<Item = Cell> {
    let around = [
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
        (row + 1, column),
        (row, column + 1),
    ];
    around.into_iter().filter(|&(row, column)| row < SIDE && column < SIDE)
}

/// The first colour, counting on from `colour`, that `suits`. Four neighbours
/// rule out at most four of the seven.
fn first_colour(colour: u8, suits: impl Fn(u8) -> bool) -> u8 {
    let all = (colour..=PIECE.max as u8).chain(1..colour);
    all.into_iter().find(|&colour| suits(colour)).expect("some colour is not ruled out")
}

/// `wish`, or the next colour that would not complete a relic in this hole.
pub(super) fn calm_colour(board: &Board, hole: Cell, wish: u8) -> u8 {
    first_colour(wish, |colour| {
        let equal = |cell: Cell| {
            neighbours(cell).filter(move |&(row, column)| board[row][column] == colour)
        };
        let mut joined = equal(hole);
        joined.next().is_none_or(|only| joined.next().is_none() && equal(only).next().is_none())
    })
}

/// A board without relics, as near to the wished colours as that allows.
pub(super) fn calm_board(mut wish: impl FnMut(&Board, Cell) -> u8) -> Board {
    let mut board = [[HOLE; SIDE]; SIDE];
    for cell @ (row, column) in cells() {
        board[row][column] = calm_colour(&board, cell, wish(&board, cell));
    }
    board
}

/// Each set of three cells that is not joined, but that some turn joins.
static PLANTS: LazyLock<Vec<[Cell; 3]>> = LazyLock::new(|| {
    let numbered: Board =
        std::array::from_fn(|row| std::array::from_fn(|column| (row * SIDE + column) as u8));
    let touch = |a: Cell, b: Cell| usize::from(neighbours(a).any(|cell| cell == b));
    let mut plants = Vec::new();
    for turn in 0..27 {
        let after = turned(&numbered, 1 + turn / 9, 1 + turn / 3 % 3, 1 + turn % 3);
        let source = |(row, column): Cell| {
            (usize::from(after[row][column]) / SIDE, usize::from(after[row][column]) % SIDE)
        };
        for middle in cells() {
            for ends in neighbours(middle)
                .flat_map(|a| neighbours(middle).filter(move |&b| a < b).map(move |b| [a, b]))
            {
                let [a, b, c] = [ends[0], middle, ends[1]].map(source);
                if touch(a, b) + touch(b, c) + touch(a, c) < 2 {
                    plants.push([a, b, c]);
                }
            }
        }
    }
    plants
});

/// Recolours a few cells of a board without relics, so that a turn yields one.
pub(super) fn plant_relic(board: &mut Board, dice: &mut Dice<'_>) {
    let plant = dice.pick(&PLANTS);
    let colour = board[plant[0].0][plant[0].1];
    for (row, column) in plant {
        board[row][column] = colour;
    }
    for cell @ (row, column) in plant.into_iter().flat_map(neighbours) {
        if board[row][column] == colour && !plant.contains(&cell) {
            let around: ArrayVec<u8, 4> =
                neighbours(cell).map(|(row, column)| board[row][column]).collect();
            board[row][column] = first_colour(colour, |other| !around.contains(&other));
        }
    }
}
