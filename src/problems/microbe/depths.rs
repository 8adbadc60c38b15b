//! How far a run of microbe goes, for a guided search to climb.

use super::Input;
use super::reference::{self, Event, STATEMENT};
use crate::kit::{Depths, SIDES, Search};

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let mut bitten = 0;
    reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Bitten(_, pieces) => {
            bitten += 1;
            depths.reach("pieces", pieces.len());
            if let [piece] = &pieces[..] {
                let flood =
                    Search::over(game.dish.area(), piece[0], &SIDES, |it| piece.contains(&it));
                depths.reach("way-through-colony", flood.farthest());
            }
        }
        Event::Dropped(_) => depths.reach("bitten-at-once", std::mem::take(&mut bitten)),
        Event::Moves(..) => depths.work += 4 * input.side * input.side,
        Event::Moved => {
            depths.reach("colonies", game.colonies.len());
            depths.reach("misfits", game.misfits.len());
        }
        Event::Scored(pairs) => {
            depths.reach("pairs", pairs.len());
            depths.reach("score", game.scores[game.scores.len() - 1]);
            for colony in &game.colonies {
                depths.reach(
                    "neighbours",
                    pairs.iter().filter(|it| it.contains(&colony.number)).count(),
                );
            }
        }
    });
}
