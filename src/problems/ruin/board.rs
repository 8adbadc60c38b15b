//! Starting boards that keep the promises: no relic yet, and a turn that yields one.

use std::sync::LazyLock;

use super::format::PIECE;
use super::reference::{self, BOARD, Board, STATEMENT};
use crate::kit::Direction::{East, North, South, West};
use crate::kit::{Area, Dice, Grid, Pos, at};

/// Marks a cell that holds no piece yet.
pub(super) const HOLE: u8 = 0;

pub(super) fn neighbours(cell: Pos) -> impl Iterator<Item = Pos> {
    [North, West, South, East].into_iter().map(move |to| cell + to).filter(|&it| BOARD.contains(it))
}

/// The first colour, counting on from `colour`, that `suits`. Four neighbours
/// rule out at most four of the seven.
fn first_colour(colour: u8, suits: impl Fn(u8) -> bool) -> u8 {
    let all = (colour..=PIECE.max as u8).chain(1..colour);
    all.into_iter().find(|&colour| suits(colour)).expect("some colour is not ruled out")
}

/// `wish`, or the next colour that would not complete a relic in this hole.
pub(super) fn calm_colour(board: &Board, hole: Pos, wish: u8) -> u8 {
    first_colour(wish, |colour| {
        let equal = |cell| neighbours(cell).filter(move |&next| board[next] == colour);
        let mut joined = equal(hole);
        joined.next().is_none_or(|only| joined.next().is_none() && equal(only).next().is_none())
    })
}

/// A board without relics, as near to the wished colours as that allows.
pub(super) fn calm_board(mut wish: impl FnMut(&Board, Pos) -> u8) -> Board {
    let mut board = Grid::new(BOARD, HOLE);
    for cell in BOARD.cells() {
        board[cell] = calm_colour(&board, cell, wish(&board, cell));
    }
    board
}

/// Each set of three cells that is not joined, but that some turn joins.
static PLANTS: LazyLock<Vec<[Pos; 3]>> = LazyLock::new(|| {
    let (cells, mut numbers): (Vec<_>, _) = (BOARD.cells().collect(), 0..);
    let numbered = Grid::from_fn(BOARD, |_| numbers.next().unwrap_or_default());
    let touch = |a: Pos, b: Pos| usize::from(a.manhattan(b) == 1);
    let mut plants = Vec::new();
    for centre in Area::square(at(2, 2), 3).cells() {
        for after in (1..=3).map(|it| reference::rotated(&STATEMENT, &numbered, centre, it)) {
            for middle in BOARD.cells() {
                let later = |first| neighbours(middle).filter(move |&last| first < last);
                let lines = neighbours(middle).flat_map(|a| later(a).map(move |c| [a, middle, c]));
                let sources = lines.map(|line| line.map(|cell| cells[usize::from(after[cell])]));
                plants.extend(
                    sources.filter(|&[a, b, c]| touch(a, b) + touch(b, c) + touch(a, c) < 2),
                );
            }
        }
    }
    plants
});

/// Recolours a few cells of a board without relics, so that a turn yields one.
pub(super) fn plant_relic(board: &mut Board, dice: &mut Dice<'_>) {
    let plant = dice.pick(&PLANTS);
    let colour = board[plant[0]];
    plant.into_iter().for_each(|cell| board[cell] = colour);
    for cell in plant.into_iter().flat_map(neighbours) {
        if board[cell] == colour && !plant.contains(&cell) {
            let is_new = |other| neighbours(cell).all(|next| board[next] != other);
            board[cell] = first_colour(colour, is_new);
        }
    }
}
