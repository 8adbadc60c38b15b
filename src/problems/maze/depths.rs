//! How far a game of maze goes, for a guided search to climb.

use super::Input;
use super::reference::{self, Event, STATEMENT};
use crate::kit::Depths;

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Moved => {
            depths.work += input.walls.len() * input.side;
            for runner in &game.runners {
                let stack = game.runners.iter().filter(|it| it.cell == runner.cell).count();
                depths
                    .reach(if runner.cell == game.exit { "leave-at-once" } else { "stack" }, stack);
            }
        }
        Event::Turns(squares) => {
            let side = squares.iter().map(|square| square.rows).min().unwrap_or_default();
            depths.reach("side", side as usize);
            depths.add("cells-turned", (side * side) as usize);
            depths.reach("tied-squares", squares.iter().filter(|it| it.rows == side).count());
        }
        _ => {}
    });
    depths.reach("seconds", end.second);
    depths.reach("total", end.total);
}
