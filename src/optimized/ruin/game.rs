//! The game, over any back end.
//!
//! Everything here is inlined by force: only then is it compiled with the CPU
//! features of the path that calls it.

use super::{backend::Backend, candidates::Candidates, planes::Planes, rotation::Rotation};
use crate::ruin::format::{Input, Outcome, Turn};

#[inline(always)]
pub(super) fn play<const LANES: usize>(backend: impl Backend<LANES>, input: &Input) -> Outcome {
    let mut outcome = Outcome::default();
    let mut board = Planes::of(input.board());
    let mut wall = input.wall();
    for _ in 0..input.turns() {
        let candidates = Candidates::of(board);
        let winner = backend.winner(&backend.values(&candidates.relics));
        let mut relics = candidates.relics[winner];
        if relics.is_empty() {
            break;
        }
        board = candidates.board(winner);

        let first = relics.count() as u8;
        let mut total = 0;
        while !relics.is_empty() {
            board = backend.refill(board, relics, &wall[total..]);
            total += relics.count() as usize;
            relics = board.relics();
        }
        wall = &wall[total..];

        let Rotation { row, column, quarters } = Rotation::ranked(winner);
        outcome.turns.push(Turn { row, column, quarters, first, total: total as u16 });
    }
    outcome
}
