//! Ruin, rule by rule. Rows and columns count from 0.

use std::cmp::Reverse;

use crate::problems::ruin::input::{Board, SIDE};
use crate::problems::ruin::outcome::Turn;
use crate::problems::ruin::{Input, Outcome};

/// One way to turn a square, and what comes of it before any refill.
pub(crate) struct Choice {
    pub row: usize,
    pub column: usize,
    pub quarters: usize,
    /// How many pieces of `board` belong to a relic.
    pub value: usize,
    /// The board once turned, with its relics still on it.
    pub board: Board,
}

/// A hole was left with no wall number to fill it.
#[derive(Debug)]
pub(crate) struct WallRanOut {
    /// Counted from 1.
    pub turn: usize,
}

pub(crate) fn solve(input: &Input) -> Outcome {
    play(input.turns(), input.board(), input.wall()).expect("a valid input has enough wall")
}

/// Plays a game whose wall may be too short.
pub(crate) fn play(turns: usize, board: &Board, wall: &[u8]) -> Result<Outcome, WallRanOut> {
    let mut outcome = Outcome::default();
    let mut board = *board;
    // All the turns draw from this one iterator.
    let mut wall = wall.iter().copied();
    for turn in 1..=turns {
        let choice = best_turn(&board);
        if choice.value == 0 {
            break;
        }
        board = choice.board;

        // A refill can make new relics, which count towards the same turn.
        let mut total = 0;
        loop {
            let holes = relics(&board).concat();
            if holes.is_empty() {
                break;
            }
            total += holes.len();
            refill(&mut board, &holes, &mut wall).ok_or(WallRanOut { turn })?;
        }

        outcome.turns.push(Turn {
            row: choice.row as u8,
            column: choice.column as u8,
            quarters: choice.quarters as u8,
            first: choice.value as u8,
            total: total as u16,
        });
    }
    Ok(outcome)
}

/// The winner among the 27 ways to turn a square. Its value may be 0.
pub(crate) fn best_turn(board: &Board) -> Choice {
    let mut choices = Vec::new();
    for row in 1..=3 {
        for column in 1..=3 {
            for quarters in 1..=3 {
                let board = turned(board, row, column, quarters);
                let value = relics(&board).iter().map(Vec::len).sum();
                choices.push(Choice { row, column, quarters, value, board });
            }
        }
    }
    best(choices)
}

/// The greatest value wins, then the smallest angle, the smallest column and the smallest row.
pub(crate) fn best(choices: Vec<Choice>) -> Choice {
    choices
        .into_iter()
        .min_by_key(|choice| (Reverse(choice.value), choice.quarters, choice.column, choice.row))
        .expect("there are 27 choices")
}

/// The board after `quarters` clockwise quarter turns of the 3×3 square
/// centred on (`row`, `column`).
pub(crate) fn turned(board: &Board, row: usize, column: usize, quarters: usize) -> Board {
    let (top, left) = (row - 1, column - 1);
    let mut after = *board;
    for _ in 0..quarters {
        // a b c      g d a
        // d e f  ->  h e b
        // g h i      i f c
        let before = after;
        for i in 0..3 {
            for j in 0..3 {
                after[top + j][left + 2 - i] = before[top + i][left + j];
            }
        }
    }
    after
}

/// The (row, column) cells of every relic. Each list begins with the relic's
/// first cell in reading order.
pub(crate) fn relics(board: &Board) -> Vec<Vec<(usize, usize)>> {
    let mut relics = Vec::new();
    let mut seen = [[false; SIDE]; SIDE];
    let mut group = Vec::with_capacity(SIDE * SIDE);
    for row in 0..SIDE {
        for column in 0..SIDE {
            if !seen[row][column] {
                seen[row][column] = true;
                group.push((row, column));
                grow(board, &mut group, &mut seen);
                if group.len() >= 3 {
                    relics.push(group.clone());
                }
                group.clear();
            }
        }
    }
    relics
}

/// Adds to a group every equal piece that shares a side with it, until there are no more.
fn grow(board: &Board, group: &mut Vec<(usize, usize)>, seen: &mut [[bool; SIDE]; SIDE]) {
    let mut visited = 0;
    while let Some(&(row, column)) = group.get(visited) {
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(above, column), (row + 1, column), (row, left), (row, column + 1)] {
            if r < SIDE && c < SIDE && !seen[r][c] && board[r][c] == board[row][column] {
                seen[r][c] = true;
                group.push((r, c));
            }
        }
        visited += 1;
    }
}

/// Writes the next wall numbers into `holes`, going up each column and taking
/// the columns from left to right. Returns `None` if the wall runs out.
pub(crate) fn refill(
    board: &mut Board,
    holes: &[(usize, usize)],
    wall: &mut impl Iterator<Item = u8>,
) -> Option<()> {
    let mut holes = holes.to_vec();
    holes.sort_by_key(|&(row, column)| (column, Reverse(row)));
    for (row, column) in holes {
        board[row][column] = wall.next()?;
    }
    Some(())
}
