//! Smaller ruin inputs: fewer turns, a shorter wall, fewer pieces cleared.

use super::board::cells;
use super::input::{Board, Input, PIECE, WALL};
use crate::Shrinker;
use crate::problems::weigh;
use crate::reference::ruin as reference;

pub(super) fn weight(input: &Input) -> u64 {
    weigh([(input.turns(), 4), (input.wall().len(), 9), (reference::solve(input).wall_used(), 9)])
}

pub(super) fn shrink(shrinker: &mut Shrinker<'_, Input>) {
    drop_last_turns(shrinker);
    skip_first_turns(shrinker);
    shorten_wall(shrinker);
    clear_fewer_pieces(shrinker);
}

/// Offers the input if it is valid once its wall has the least length.
fn offer(shrinker: &mut Shrinker<'_, Input>, turns: usize, board: Board, wall: &[u8]) -> bool {
    let padding = (1..=PIECE.max as u8).cycle().take(WALL.min.saturating_sub(wall.len()));
    Input::new(turns, board, wall.iter().copied().chain(padding).collect())
        .is_ok_and(|input| shrinker.offer(input))
}

fn drop_last_turns(shrinker: &mut Shrinker<'_, Input>) {
    let input = shrinker.best().clone();
    (1..input.turns()).any(|turns| offer(shrinker, turns, *input.board(), input.wall()));
}

/// Starts the game from the board that a later turn meets, the latest first.
fn skip_first_turns(shrinker: &mut Shrinker<'_, Input>) {
    let input = shrinker.best().clone();
    let mut board = *input.board();
    let mut wall = input.wall().iter().copied();
    let mut starts = Vec::new();
    for played in 1..=reference::solve(&input).turns.len().min(input.turns() - 1) {
        board = reference::best_turn(&board).board;
        while let holes @ [_, ..] = &reference::relics(&board).concat()[..] {
            reference::refill(&mut board, holes, &mut wall)
                .expect("the wall of a valid input lasts");
        }
        starts.push((input.turns() - played, board, wall.clone().collect::<Vec<_>>()));
    }
    starts.into_iter().rev().any(|(turns, board, wall)| offer(shrinker, turns, board, &wall));
}

fn shorten_wall(shrinker: &mut Shrinker<'_, Input>) {
    let input = shrinker.best().clone();
    let used = reference::solve(&input).wall_used();
    // The failing program may need more of the wall than the rules do.
    let lengths = [0, 1, 2, 3, 5, 8, 16, 32, 64, 128].map(|spare| used.max(WALL.min) + spare);
    let shorter = lengths.into_iter().filter(|&length| length < input.wall().len());
    shorter
        .into_iter()
        .any(|length| offer(shrinker, input.turns(), *input.board(), &input.wall()[..length]));

    if shrinker.best().wall().len() > WALL.min {
        shrinker.remove_runs(
            |input| input.wall().to_vec(),
            |input, wall| Input::new(input.turns(), *input.board(), wall).ok(),
        );
    }
}

/// Recolours one piece at a time. Only a change that breaks up a relic or a cascade weighs less.
fn clear_fewer_pieces(shrinker: &mut Shrinker<'_, Input>) {
    let mut index = 0;
    while index < reference::solve(shrinker.best()).wall_used() && !shrinker.is_spent() {
        recolour(shrinker, |_, wall, colour| wall[index] = colour);
        index += 1;
    }
    for (row, column) in cells() {
        recolour(shrinker, |board, _, colour| board[row][column] = colour);
    }
}

/// Offers the one colour, for the piece that `paint` sets, that weighs least.
fn recolour(shrinker: &mut Shrinker<'_, Input>, paint: impl Fn(&mut Board, &mut [u8], u8)) {
    let input = shrinker.best();
    let painted = (1..=PIECE.max as u8).filter_map(|colour| {
        let (mut board, mut wall) = (*input.board(), input.wall().to_vec());
        paint(&mut board, &mut wall, colour);
        Input::new(input.turns(), board, wall).ok()
    });
    if let Some(lightest) = painted.min_by_key(weight) {
        shrinker.offer(lightest);
    }
}
