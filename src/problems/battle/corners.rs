//! The corners of battle.

use super::Input;
use super::format::GUN;
use super::reference::{self, Event, Fight, Game, Player, STATEMENT};
use crate::kit::story::side;
use crate::kit::{Grid, Hits};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    let start = Game::new(input, &STATEMENT);
    // The players as they were before the last event, and the strongest gun under the mover.
    let (mut before, mut best_of_pile, mut has_turned) = (start.players.clone(), 0, false);
    // Each player's fights in this round, and the guns that have lain under another on each cell.
    let (mut fights, mut has_fight) = (vec![0; before.len()], false);
    let mut buried = Grid::new(start.piles.area(), Vec::new());
    let end = reference::play(input, &STATEMENT, &mut |game, event| {
        match event {
            Event::Stepped(mover) => {
                let Player { cell, direction, gun, .. } = game.players[mover];
                best_of_pile = game.piles[cell].iter().copied().max().unwrap_or(0);
                hits.add_if(gun > 0 && gun == best_of_pile, "equal-guns");
                has_turned = direction != before[mover].direction;
                if has_turned {
                    hits.add(&format!("turn-from-{}", side(before[mover].direction)));
                }
            }
            Event::Settled(mover, None) => {
                let Player { cell, gun, .. } = game.players[mover];
                hits.add_if(gun > before[mover].gun && buried[cell].contains(&gun), "buried-gun");
                let is_deep = gun > before[mover].gun && game.piles[cell].len() > 1;
                buried[cell].extend(game.piles[cell].iter().filter(|_| is_deep).max());
            }
            Event::Settled(mover, Some(fight)) => {
                has_fight = true;
                let result = if fight.winner == mover { "win" } else { "loss" };
                if has_turned {
                    hits.add(&format!("turn-into-{result}"));
                }
                for player in [fight.winner, fight.loser] {
                    fights[player] += 1;
                    hits.add_if(fights[player] > 1, "several-fights");
                }
                of_fight(game, fight, &before, best_of_pile, hits);
                of_retreat(game, fight, &before, hits);
            }
            Event::RoundEnded => fights.fill(0),
        }
        before.clone_from(&game.players);
    });

    hits.add_if(!has_fight, "no-fights");
    hits.add_if(input.guns.iter().all(|&gun| gun == 0), "no-guns");
    hits.add_if(input.guns.contains(&(GUN.max as u32)), "strongest-gun");
    hits.add_if(input.players.len() == input.guns.len(), "full-grid");
    hits.add_if(end.players.iter().any(|player| player.points >= 1 << 24), "many-points");
}

fn of_fight(game: &Game, fight: Fight, before: &[Player], best_of_pile: i64, hits: &mut Hits<'_>) {
    let (winner, loser) = (before[fight.winner], before[fight.loser]);
    let is_tie = (STATEMENT.strength)(winner) == (STATEMENT.strength)(loser);
    hits.add(match (fight.winner == fight.mover, is_tie) {
        (true, false) => "mover-wins",
        (false, false) => "mover-loses",
        (true, true) => "tie-won-by-mover",
        (false, true) => "tie-won-by-other",
    });
    hits.add_if(winner.gun + loser.gun == 0, "fight-without-guns");
    hits.add_if((winner.gun == 0) != (loser.gun == 0), "fight-with-one-gun");
    // Whoever stood on the cell has rearmed there, so no gun of the pile is stronger than both.
    hits.add_if(best_of_pile > before[fight.mover].gun, "fight-on-stronger-gun");
    let takes_it = loser.gun > winner.gun.max(best_of_pile);
    hits.add_if(takes_it, "winner-takes-losers-gun");
    hits.add_if(game.players[fight.loser].gun > 0, "loser-rearms");
    hits.add_if(fight.loser > fight.mover, "pushed-before-moving");
    hits.add_if(fight.loser < fight.mover, "pushed-after-moving");
}

fn of_retreat(game: &Game, fight: Fight, before: &[Player], hits: &mut Hits<'_>) {
    let Player { cell, direction, .. } = game.players[fight.loser];
    let (mut way, mut turns) = (before[fight.loser].direction, 0);
    while way != direction {
        hits.add(match game.others_on(fight.cell + way, fight.loser).next() {
            None => "loser-stopped-by-edge",
            Some(0) => "loser-stopped-by-first-player",
            Some(_) => "loser-stopped-by-player",
        });
        (way, turns) = (way.clockwise(), turns + 1);
    }
    hits.add(&format!("loser-turns-{turns}"));
    hits.add_if(cell + before[fight.mover].direction == fight.cell, "loser-to-old-cell");
}
