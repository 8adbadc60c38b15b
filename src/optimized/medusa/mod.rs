//! Medusa: her route comes from a flood over bitboards, and one sweep settles all four gazes.
//! Warriors on one cell never part, so they go as one stack, and stacks walk without a branch.

mod crowd;
pub(crate) mod probe;
mod route;
mod sight;

use fearless_simd::Simd;

use crate::medusa::format::{Input, Outcome, Turn};
use crowd::Crowd;
use route::Route;
use sight::{Gaze, Sight};

/// Merging stacks costs as much as a turn does, and only saves work.
const TURNS_TO_REGROUP: usize = 8;

/// A row and a column.
type Cell = (u8, u8);

crate::vectors::solver!(play);

#[inline(always)]
fn play<S: Simd>(simd: S, input: &Input) -> Outcome {
    let mut outcome = Outcome::default();
    let Some(route) = Route::find(simd, input) else { return outcome };
    outcome.reaches_park = true;
    let (mut crowd, mut sight) = (Crowd::new(), Sight::new());
    crowd.enlist(&input.warriors);
    for medusa in route {
        let mut turn = Turn { medusa, ..Turn::default() };
        if crowd.len != 0 {
            let last_lane = sight.survey(simd, medusa, &mut crowd);
            let seen = sight.sweep(simd, last_lane);
            // The most that she sees, above the inverted number of the gaze.
            let best = (0..4).rev().zip(seen).fold(0, |best, (low, seen)| best.max(4 * seen + low));
            (turn.gaze, turn.stone) = (!best as u8 % 4, best / 4);
            (turn.steps, turn.attackers) = crowd.walk(simd, medusa, &sight, Gaze(turn.gaze));
            if outcome.turns.len() % TURNS_TO_REGROUP == TURNS_TO_REGROUP - 1 {
                crowd.regroup();
            }
        }
        outcome.turns.push(turn);
    }
    outcome
}
