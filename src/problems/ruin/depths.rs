//! How far a game of ruin goes, for a guided search to climb.

use super::Input;
use super::reference::{self, BOARD, Event, Game, STATEMENT};
use crate::kit::{Depths, Grid, Pos, Search};

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let mut trace = |game: &Game, event| match event {
        Event::Chose { choices, best } if !game.is_over => {
            depths.work += choices.len() * best.board.values().len();
            depths.reach("first-value", best.value);
            depths.reach("ties", choices.iter().filter(|it| it.value == best.value).count());
        }
        Event::TurnEnded => {
            depths.reach("cascades", game.clearings.len());
            depths.reach("turn-total", game.clearings.iter().map(|it| it.score).sum());
            depths.reach("wall-used", game.used);
            for clearing in &game.clearings {
                depths.add("clearings", 1);
                depths.reach("relics-at-once", clearing.relics.len());
                depths.reach("pieces-at-once", clearing.score);
                for relic in &clearing.relics {
                    depths.reach("relic", relic.len());
                    depths.reach("way-through-relic", longest_way(relic));
                }
            }
        }
        _ => {}
    };
    reference::play(&mut Game::new(input, &STATEMENT), &mut trace).expect("the wall lasts");
}

/// The most steps that a flood takes from a relic's first piece.
fn longest_way(relic: &[Pos]) -> usize {
    let steps = |cell: Pos| cell.sides().into_iter().filter(|next| relic.contains(next));
    Search::run(relic[0], &mut Grid::new(BOARD, false), |visit, _| steps(visit.node)).farthest()
}
