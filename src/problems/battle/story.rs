//! A run in words and boards, with a step for each round.

use super::Input;
use super::reference::{self, Event, Fight, Game, Player, Rules};
use crate::kit::story::{Board, Step, Tile, Tone, arrow, joined, way};
use crate::kit::{Ending, Pos, Story};
use crate::text::msg;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let game = Game::new(input, rules);
    let mut step = Step::default();
    for (player, &Player { cell, direction, ability, .. }) in (1..).zip(&game.players) {
        let sentence = msg!("battle-starts", player, cell, way = way(direction), ability);
        step.and((cell, direction), sentence);
    }
    let mut steps = vec![step.finish(msg!("kit-start"), boards(&game, &[]))];

    // The players before the move, and as the mover comes to the cell.
    let (mut before, mut meeting) = (game.players.clone(), game.players.clone());
    let mut fought = Vec::new();
    let trace = &mut |game: &Game, event| match event {
        Event::Stepped(mover) => {
            let Player { cell, direction, .. } = game.players[mover];
            let sentence = msg!("battle-steps", player = mover + 1, cell, way = way(direction));
            step.and((mover, cell, direction), sentence);
            meeting.clone_from(&game.players);
        }
        Event::Settled(mover, fight) => {
            match fight {
                Some(fight) => fights(game, fight, &meeting, &mut step),
                None if game.players[mover].gun != before[mover].gun => {
                    holds(game, mover, &mut step)
                }
                None => {}
            }
            fought.extend(fight.map(|it| it.cell));
            before.clone_from(&game.players);
        }
        Event::RoundEnded => {
            step.and(game.answer(), msg!("battle-points", points = game.answer()));
            let boards = boards(game, &std::mem::take(&mut fought));
            steps.push(step.finish(msg!("battle-round", round = game.round), boards));
        }
    };
    let ending = Ending::of(|| reference::play(input, rules, trace).answer());
    Story::new(&msg!("battle-legend"), steps, ending).with_last_step()
}

fn fights(game: &Game, fight: Fight, meeting: &[Player], step: &mut Step) {
    let (winner, loser) = (fight.winner + 1, fight.loser + 1);
    let [first, second] = [fight.winner, fight.loser].map(|it| meeting[it]);
    let [strength, against] = [first, second].map(|it| format!("{} + {}", it.ability, it.gun));
    step.notes.push(match (game.rules.strength)(first) == (game.rules.strength)(second) {
        true => msg!("battle-tie", winner, loser, strength, against),
        false => msg!("battle-strengths", winner, loser, strength, against),
    });
    let gain = game.players[fight.winner].points - first.points;
    let Player { cell, direction, .. } = game.players[fight.loser];
    let sentence = msg!("battle-beats", winner, loser, gain, cell, way = way(direction));
    step.and((winner, loser, gain, cell, direction), sentence);
    holds(game, fight.winner, step);
    holds(game, fight.loser, step);
}

fn holds(game: &Game, player: usize, step: &mut Step) {
    let Player { cell, gun, .. } = game.players[player];
    let mut pile = game.piles[cell].clone();
    pile.sort_by_key(|&gun| -gun);
    let (player, count, guns) = (player + 1, pile.len(), joined(&pile, ", "));
    step.and((player, gun, pile), msg!("battle-holds", player, gun, count, guns));
}

fn boards(game: &Game, fought: &[Pos]) -> Vec<Board> {
    let mut players = Board::new(msg!("battle-players"), game.piles.area(), |_| Tile::EMPTY);
    for (index, player) in game.players.iter().enumerate() {
        let text = format!("{}{}", index + 1, arrow(player.direction));
        players.repaint(player.cell, |_| Tile::new(text, Tone::Hue(index as u8)));
    }
    let guns = Board::new(msg!("battle-guns"), game.piles.area(), |cell| {
        let more = if game.piles[cell].len() > 1 { "+" } else { "" };
        let best = game.piles[cell].iter().max();
        best.map_or(Tile::EMPTY, |gun| Tile::new(format!("{gun}{more}"), Tone::Path))
    });
    vec![players.marking(fought.iter().copied()), guns]
}
