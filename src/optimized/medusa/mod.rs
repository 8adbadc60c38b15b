//! Medusa: her route comes from a flood over bitboards, and one sweep settles all four gazes.
//! Warriors on one cell never part, so they go as one stack, and stacks walk without a branch.

mod crowd;
pub(crate) mod probe;
mod route;
mod sight;

use crate::medusa::format::{Input, Outcome, Turn};
use crowd::Crowd;
use route::Route;
use sight::{Gaze, Sight};

/// A row and a column.
type Cell = (u8, u8);

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut outcome = Outcome::default();
    let Some(route) = Route::find(input) else { return outcome };
    outcome.reaches_park = true;
    let (mut crowd, mut sight) = (Crowd::new(), Sight::new());
    crowd.enlist(&input.warriors);
    for medusa in route {
        let mut turn = Turn { medusa, ..Turn::default() };
        if crowd.len != 0 {
            crowd.regroup(medusa);
            let last_lane = sight.survey(medusa, crowd.stacks());
            let seen = sight.sweep(last_lane);
            for (gaze, seen) in (0..).zip(seen) {
                if seen > turn.stone {
                    (turn.gaze, turn.stone) = (gaze, seen);
                }
            }
            (turn.steps, turn.attackers) = crowd.walk(medusa, &sight, Gaze(turn.gaze));
        }
        outcome.turns.push(turn);
    }
    outcome
}
