//! A run in words and boards: each turn has a step for Rudolph and a step for the Santas.

use super::reference::{self, Event, Flight, Game, Rules, Target};
use super::{Input, scores};
use crate::kit::story::{Board, Step, Tile, Tone, direction, joined};
use crate::kit::{Ending, Pos, Story, at};
use crate::text::msg;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let (c, d) = (input.rudolph_power, input.santa_power);
    let gist = msg!("rudolph-start", turns = input.turns, santas = input.santas.len(), c, d);
    let game = Game::new(input, rules);
    let cells: Vec<_> = game.santas.iter().map(|santa| santa.cell).collect();
    let mut start = Step::new(msg!("kit-start"), (), gist).boards(vec![board(&game, &[])]);
    start.and(&cells, msg!("rudolph-start-cells", cells = joined(&cells, ", ")));

    let (mut steps, mut step, mut marked) = (vec![start], Step::default(), Vec::new());
    let trace = &mut |game: &Game, event| match event {
        Event::RudolphMoved(targets) => {
            step.and(game.rudolph, msg!("rudolph-steps", cell = game.rudolph));
            step.notes.extend(reasons(game, &targets));
            marked.push(game.rudolph);
        }
        Event::SantaMoves(santa, chosen) => {
            marked.extend(santa_moves(game, santa, chosen, &mut step))
        }
        Event::Collided(flight, pushed) => {
            collided(game, flight, &pushed, &mut step);
            marked.extend(pushed.iter().chain([&flight.santa]).map(|&it| game.santas[it].cell));
        }
        Event::RudolphDone | Event::TurnEnded => {
            let (mut done, turn) = (std::mem::take(&mut step), game.turn);
            if let Event::TurnEnded = event {
                done.and(scores(game), msg!("rudolph-scores", scores = scores(game)));
                done.title = msg!("rudolph-turn-of-santas", turn);
            } else {
                done.title = msg!("rudolph-turn-of-rudolph", turn);
            }
            if done.gist.is_empty() {
                done.and((), msg!("rudolph-no-target"));
            }
            steps.push(done.boards(vec![board(game, &std::mem::take(&mut marked))]));
        }
    };
    let ending = Ending::of(|| scores(&reference::play(input, rules, trace)));
    Story::new(&msg!("rudolph-legend"), steps, ending).with_crash_step("kit-crashes")
}

/// Why Rudolph goes for his target.
fn reasons(game: &Game, targets: &[Target]) -> Vec<String> {
    let Some(&Target { santa, cell, distance }) = game.rules.nearest.best(targets) else {
        return vec![];
    };
    let mut notes = vec![msg!("rudolph-target", santa = santa + 1, cell, distance)];
    if let Some(key) = game.rules.nearest.decider(targets).filter(|key| key.name != "distance") {
        let tied = targets.iter().filter(|it| it.distance == distance).map(|it| it.santa + 1);
        let by =
            format!("{}-{}", if key.prefers_greater { "greater" } else { "smaller" }, key.name);
        notes.push(msg!("rudolph-tie", santas = joined(tied, ", "), by));
    }
    notes
}

/// Gives the cell that the Santa steps to.
fn santa_moves(game: &Game, santa: usize, chosen: Option<Pos>, step: &mut Step) -> Option<Pos> {
    let (from, santa) = (game.santas[santa].cell, santa + 1);
    let better = reference::nearer_steps(game, from).take_while(|&it| Some(it) != chosen);
    step.notes.extend(better.filter_map(|way| {
        let other = (*game.board.get(from + way)?)? + 1;
        Some(msg!("rudolph-blocked", santa, way = direction(way), other))
    }));
    let to = chosen.map(|way| from + way);
    step.and(
        (santa, to),
        match to {
            None => msg!("rudolph-santa-stays", santa),
            Some(cell) if cell == game.rudolph => msg!("rudolph-santa-charges", santa),
            Some(cell) => msg!("rudolph-santa-steps", santa, cell),
        },
    );
    to
}

fn collided(game: &Game, flight: Flight, pushed: &[usize], step: &mut Step) {
    let santa = flight.santa + 1;
    let reference::Santa { cell, is_out, score, wakes } = game.santas[flight.santa];
    // A mistake can leave a Santa on Rudolph's own cell, and then a hit has no direction.
    if flight.direction != at(0, 0) {
        let way = direction(flight.direction);
        step.notes.push(msg!("rudolph-flight", santa, way, power = flight.power));
    }
    match is_out {
        true => step.and((santa, score), msg!("rudolph-thrown-out", santa, score)),
        false => {
            let turn = wakes.max(game.turn);
            step.and((santa, score, cell, turn), msg!("rudolph-lands", santa, score, cell, turn));
        }
    }
    for (santa, pushed) in pushed.iter().map(|&it| (it + 1, game.santas[it])) {
        match pushed.is_out {
            true => step.and(santa, msg!("rudolph-pushed-out", santa)),
            false => {
                step.and((santa, pushed.cell), msg!("rudolph-pushed", santa, cell = pushed.cell))
            }
        }
    }
}

fn board(game: &Game, marked: &[Pos]) -> Board {
    let mut board = Board::new(msg!("rudolph-board"), game.board.area(), |_| Tile::EMPTY);
    for santa in game.on_board() {
        let text = format!("{}{}", santa + 1, if game.is_stunned(santa) { "z" } else { "" });
        board.repaint(game.santas[santa].cell, |_| Tile::new(text, Tone::Hue(santa as u8)));
    }
    board.repaint(game.rudolph, |_| Tile::new("R", Tone::Danger));
    board.marking(marked.iter().copied())
}
