//! Ruin on bit planes.
//!
//! The board is three 25-bit [`planes`], so its relics take a few dozen word
//! operations and no search. A turn builds all 27 [`candidates`] from a table
//! and scores them side by side in vector lanes.

mod bitboard;
mod candidates;
mod planes;
pub(crate) mod probe;
mod rotation;

use fearless_simd::Simd;

use crate::ruin::format::{Input, Outcome, Turn};
use candidates::Candidates;
use planes::Planes;
use rotation::Rotation;

crate::vectors::solver!(play);

#[inline(always)]
fn play<S: Simd>(simd: S, input: &Input) -> Outcome {
    let mut outcome = Outcome::default();
    let mut board = Planes::of(input.board());
    let mut wall = input.wall();
    for _ in 0..input.turns() {
        let candidates = Candidates::of(board);
        let winner = candidates::winner(candidates.values(simd));
        let mut relics = candidates.relics[winner];
        if relics.is_empty() {
            break;
        }
        board = candidates.board(winner);

        let first = relics.count() as u8;
        let mut total = 0;
        while !relics.is_empty() {
            board = board.refilled(simd, relics, &wall[total..]);
            total += relics.count() as usize;
            relics = board.relics();
        }
        wall = &wall[total..];

        let Rotation { row, column, quarters } = Rotation::ranked(winner);
        outcome.turns.push(Turn { row, column, quarters, first, total: total as u16 });
    }
    outcome
}
