//! The mistakes of rule that programs for battle make.
//!
//! A tie that is handled for only one of the two players is `tie-to-mover` or `tie-to-other`.

use super::reference::{
    self, Fight, Game, Rules, STATEMENT, drop_gun, rearm_loser, rearm_winner, retreat, score,
};
use crate::kit::CrashKind::{Endless, IndexOffEitherEnd};
use crate::kit::{DOWN, LEFT, Mistakes, Pos, RIGHT, UP, crash};

/// Places in `Rules::aftermath`.
const DROP: usize = 1;
const RETREAT: usize = 2;
const LOSER_REARMS: usize = 3;
const WINNER_REARMS: usize = 4;

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_moves(list);
    of_guns(list);
    of_fights(list);
    of_retreats(list);
}

fn of_moves(list: &mut Mistakes<Rules>) {
    list.add("row-and-column-swapped", |rules| {
        rules.start = |line| (STATEMENT.start)(line).transposed();
    });
    list.add("directions-reordered", |rules| rules.directions = [UP, DOWN, LEFT, RIGHT]);
    list.add("round-too-few", |rules| rules.rounds = |input| input.rounds - 1);
    list.add("all-move-at-once", |rules| {
        rules.way_out = way_out_or_none;
        rules.play_round = |game, trace| {
            (0..game.players.len()).for_each(|mover| (game.rules.walk)(game, mover));
            (0..game.players.len()).for_each(|mover| reference::settle(game, mover, trace));
        }
    });
    list.add("pushed-player-skips-move", |rules| {
        rules.play_round = |game, trace| {
            for mover in 0..game.players.len() {
                if game.players[mover].last_loss < game.round {
                    (game.rules.walk)(game, mover);
                    reference::settle(game, mover, trace);
                }
            }
        }
    });
    list.add("turn-never-stored", |rules| {
        rules.walk = |game, mover| walk_but_forget(game, mover, |_| true);
    });
    list.add("turn-lost-in-fight", |rules| {
        rules.walk = |game, mover| {
            walk_but_forget(game, mover, |game| (game.rules.opponent)(game, mover).is_some());
        }
    });
    list.add("turn-takes-the-move", |rules| {
        rules.walk = |game, mover| {
            let before = game.players[mover];
            reference::walk(game, mover);
            if game.players[mover].direction != before.direction {
                game.players[mover].cell = before.cell;
            }
        }
    });
    list.add("first-player-never-fought", |rules| {
        rules.way_out = way_out_or_none;
        rules.opponent =
            |game, mover| game.others_on(game.players[mover].cell, mover).find(|&it| it > 0);
    });
}

/// Walks by the rules, and then takes a turn at the edge back if `forgets`.
fn walk_but_forget(game: &mut Game, mover: usize, forgets: impl Fn(&Game) -> bool) {
    let direction = game.players[mover].direction;
    reference::walk(game, mover);
    if forgets(game) {
        game.players[mover].direction = direction;
    }
}

fn of_guns(list: &mut Mistakes<Rules>) {
    list.add("one-gun-per-cell", |rules| {
        rules.leave = |pile, gun| *pile = vec![pile.iter().copied().fold(gun, i64::max)];
    });
    list.add("old-gun-lost", |rules| {
        rules.leave = |_, _| ();
        rules.aftermath[DROP] = |game, fight| {
            let gun = std::mem::take(&mut game.players[fight.loser].gun);
            game.piles[fight.cell].extend((gun > 0).then_some(gun));
        }
    });
    list.add("gun-left-in-pile", |rules| rules.take = |_, _| ());
    list.add("swaps-for-weaker-gun", |rules| rules.choice = |pile, _| pile.iter().copied().max());
    list.add("weakest-of-pile", |rules| {
        rules.choice = |pile, held| pile.iter().copied().min().filter(|&gun| gun > held);
    });
    list.add("newest-of-pile", |rules| {
        rules.choice = |pile, held| pile.last().copied().filter(|&gun| gun > held);
    });
    list.add("rearms-before-fight", |rules| {
        rules.walk = |game, mover| {
            reference::walk(game, mover);
            reference::rearm(game, mover);
        }
    });
    list.add("drop-overwrites-pile", |rules| {
        rules.aftermath[DROP] = |game, fight| {
            if game.players[fight.loser].gun > 0 {
                game.piles[fight.cell].clear();
            }
            drop_gun(game, fight);
        }
    });
    list.add("loser-keeps-gun", |rules| rules.aftermath[DROP] = |_, _| ());
    list.add("losers-gun-vanishes", |rules| {
        rules.aftermath[DROP] = |game, fight| game.players[fight.loser].gun = 0;
    });
    list.add("loser-does-not-rearm", |rules| rules.aftermath[LOSER_REARMS] = |_, _| ());
    list.add("winner-does-not-rearm", |rules| rules.aftermath[WINNER_REARMS] = |_, _| ());
    list.add("winner-picks-first", |rules| {
        rules.aftermath = [score, rearm_winner, drop_gun, retreat, rearm_loser];
    });
}

fn of_fights(list: &mut Mistakes<Rules>) {
    list.add("tie-to-mover", |rules| rules.mover_wins_tie = |_, _| true);
    list.add("tie-to-other", |rules| rules.mover_wins_tie = |_, _| false);
    list.add("tie-to-stronger-gun", |rules| {
        rules.mover_wins_tie = |mover, other| mover.gun > other.gun;
    });
    list.add("guns-do-not-count", |rules| rules.strength = |player| player.ability);
    list.add("tie-scores-abilities", |rules| {
        rules.gain = |rules, winner, loser| match (STATEMENT.gain)(rules, winner, loser) {
            0 => winner.ability - loser.ability,
            gain => gain,
        }
    });
    list.add("scores-abilities", |rules| {
        rules.gain = |_, winner, loser| (winner.ability - loser.ability).abs();
    });
    list.add("points-after-drop", |rules| {
        rules.aftermath = [drop_gun, score, retreat, rearm_loser, rearm_winner];
    });
    list.add("points-after-rearming", |rules| {
        rules.aftermath = [drop_gun, retreat, rearm_loser, rearm_winner, score];
    });
}

fn of_retreats(list: &mut Mistakes<Rules>) {
    list.add("loser-turns-left", |rules| rules.quarters = [0, 3, 2, 1]);
    list.add("loser-turns-at-once", |rules| rules.quarters = [1, 2, 3, 0]);
    list.add("loser-turns-add-up", |rules| rules.quarters = [0, 1, 3, 6]);
    list.add("loser-keeps-direction", |rules| {
        rules.aftermath[RETREAT] = |game, fight| {
            let direction = game.players[fight.loser].direction;
            retreat(game, fight);
            game.players[fight.loser].direction = direction;
        }
    });
    list.add("loser-turns-round-at-edge", |rules| {
        rules.way_out = |game, fight| {
            let is_inside = |way| game.piles.area().contains(fight.cell + way);
            let ways =
                reference::looks(game, fight).map(|it| if is_inside(it) { it } else { it * -1 });
            let way =
                ways.into_iter().find(|&it| (game.rules.is_free)(game, fight, fight.cell + it));
            way.unwrap_or_else(|| way_out_or_none(game, fight))
        }
    });
    list.add("loser-turns-round-first", |rules| {
        rules.aftermath[RETREAT] = |game, fight| {
            let loser = &mut game.players[fight.loser];
            if !game.piles.area().contains(fight.cell + loser.direction) {
                loser.direction = loser.direction * -1;
            }
            retreat(game, fight);
        }
    });
    list.add("loser-ignores-edge", |rules| {
        rules.is_free = |game, fight, cell| match game.piles.area().contains(cell) {
            true => game.is_free(cell, fight.loser),
            false => crash(IndexOffEitherEnd, "battle-crash-off-grid"),
        }
    });
    list.add("old-cell-still-taken", |rules| {
        rules.way_out = way_out_or_none;
        rules.is_free = |game, fight, cell| {
            game.is_free(cell, fight.loser)
                && cell + game.players[fight.mover].direction != fight.cell
        }
    });
    list.add("loser-overlooks-first-player", |rules| {
        rules.way_out = way_out_or_none;
        rules.is_free = |game, fight, cell| {
            game.piles.area().contains(cell) && game.others_on(cell, fight.loser).all(|it| it == 0)
        }
    });
}

/// The statement's way out, for the mistakes that can leave a loser none.
fn way_out_or_none(game: &Game, fight: Fight) -> Pos {
    let way = reference::ways_out(game, fight).next();
    way.unwrap_or_else(|| crash(Endless, "battle-crash-no-way-out"))
}
