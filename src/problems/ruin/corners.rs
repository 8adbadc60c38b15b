//! The corners of ruin.

use super::Input;
use super::reference::{self, Event, Game, STATEMENT};
use crate::kit::Hits;

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    let mut trace = |game: &Game, event| match event {
        Event::Chose { choices, best } if !game.is_over => {
            let decider = STATEMENT.best.decider(&choices).expect("the choices differ");
            hits.add(&format!("{}-decides", decider.name));
            hits.add(&format!("angle-{}", 90 * best.quarters));
            hits.add(&format!("centre-{}-{}", best.centre.row, best.centre.column));
            // Every input hits this. Turning a square keeps its pieces joined as they were, so a
            // relic wholly inside it would have been a relic before.
            let pieces = reference::relics(&STATEMENT, &best.board).concat().into_iter();
            let mut steps = pieces.map(|cell| cell - best.centre);
            hits.add_if(steps.any(|it| it.row.abs().max(it.column.abs()) > 1), "outside-square");
        }
        Event::TurnEnded => of_turn(game, hits),
        _ => {}
    };
    reference::play(&mut Game::new(input, &STATEMENT), &mut trace).expect("the wall lasts");
}

fn of_turn(game: &Game, hits: &mut Hits<'_>) {
    for clearing in &game.clearings {
        hits.add_if(clearing.relics.len() > 1, "several-relics");
        hits.add_if(clearing.relics.iter().any(|relic| relic.len() == 3), "relic-of-3");
        hits.add_if(clearing.relics.iter().any(|relic| relic.len() >= 10), "relic-of-10");
    }
    match game.clearings.len().saturating_sub(1) {
        0 => {}
        cascades @ 1..=3 => hits.add(&format!("cascade-{cascades}")),
        _ => hits.add("cascade-deeper"),
    }
    let is_last = game.turn == game.input.turns;
    hits.add_if(game.is_over && game.turn == 2, "end-at-turn-2");
    hits.add_if(is_last, if game.is_over { "end-at-turn-k" } else { "all-turns" });
    hits.add_if(game.used == game.input.wall.len(), "wall-used-up");
}
