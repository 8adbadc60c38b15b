//! How far a game of battle goes, for a guided search to climb.

use super::Input;
use super::reference::{self, Event, STATEMENT};
use crate::kit::Depths;

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let (mut in_round, mut losses) = (0, vec![0; input.players.len()]);
    let (mut highest_pile, mut fights) = (0, 0);
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Stepped(mover) => {
            highest_pile = game.piles[game.players[mover].cell].len().max(highest_pile);
        }
        Event::Settled(_, Some(fight)) => {
            (in_round, fights) = (in_round + 1, fights + 1);
            losses[fight.loser] += 1;
        }
        Event::Settled(_, None) => {}
        Event::RoundEnded => depths.reach("fights-in-a-round", std::mem::take(&mut in_round)),
    });
    depths.work += 4 * input.rounds * input.players.len();
    depths.reach("pile", highest_pile);
    depths.reach("fights", fights);
    for (player, losses) in end.players.iter().zip(losses) {
        depths.reach("losses-of-one", losses);
        depths.reach("points", player.points as usize);
        depths.add("all-points", player.points as usize);
    }
}
