//! How far a game of rudolph goes, for a guided search to climb.

use super::Input;
use super::reference::{self, Event, STATEMENT};
use crate::kit::Depths;

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let (mut in_turn, mut by_santa) = (0, vec![0; input.santas.len()]);
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::RudolphMoved(targets) => {
            depths.work += 4 * (1 + targets.len());
            let nearest = targets.iter().map(|target| target.distance).min();
            depths.reach(
                "farthest-santa",
                targets.iter().map(|it| it.distance).max().unwrap_or(0) as usize,
            );
            depths.reach("ties", targets.iter().filter(|it| Some(it.distance) == nearest).count());
        }
        Event::Collided(flight, pushed) => {
            in_turn += 1;
            by_santa[flight.santa] += 1;
            depths.reach("chain", pushed.len());
            depths.add("pushes", pushed.len());
            depths.add("collisions", 1);
        }
        Event::TurnEnded => {
            depths.reach("collisions-in-a-turn", std::mem::take(&mut in_turn));
            depths.reach("stunned", game.on_board().filter(|&it| game.is_stunned(it)).count());
        }
        _ => {}
    });
    depths.reach("turns", end.turn);
    for (santa, collisions) in end.santas.iter().zip(by_santa) {
        depths.reach("collisions-of-one", collisions);
        depths.reach("score", santa.score as usize);
        depths.add("all-scores", santa.score as usize);
    }
}
