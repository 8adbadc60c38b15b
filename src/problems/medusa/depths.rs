//! How far a run of medusa goes, for a guided search to climb.

use super::Input;
use super::reference::{self, Event, STATEMENT, Warrior};
use crate::kit::Depths;

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Stepped(_, trampled) => depths.reach("trampled", trampled),
        Event::Looked(_) => {
            let cone = &game.gaze.blockers;
            let hidden = |it: &&Warrior| !it.is_stone && game.gaze.spot(it.cell).is_some();
            depths.work += 10 + game.warriors.len() * (4 + cone.len() / 8);
            depths.reach("hidden", game.warriors.iter().filter(hidden).count());
            depths.reach(
                "deepest-in-cone",
                cone.iter().map(|it| it.depth).max().unwrap_or(0) as usize,
            );
        }
        Event::TurnEnded([steps, stone, attackers]) => {
            depths.reach("steps", steps);
            depths.reach("stone", stone);
            depths.reach("attackers", attackers);
            depths.reach("last-turn-with-warriors", game.turn * game.warriors.len().min(1));
        }
        Event::Walked(_) => {}
    });
    depths.reach("turns", end.turn);
}
