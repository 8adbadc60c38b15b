//! The corners of rudolph.

use super::Input;
use super::reference::{self, Event, Flight, Game, STATEMENT, Santa};
use crate::kit::story::compass;
use crate::kit::{Hits, Pos};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    let start = Game::new(input, &STATEMENT);
    // The Santas as Rudolph's move left them, and as they were before the last event.
    let (mut at_first, mut before) = (Vec::new(), start.santas.clone());
    // The Santa whose move it is, if it is not Rudolph's, and the turn's collisions so far.
    let (mut mover, mut collisions) = (None, 0);
    let end = reference::play(input, &STATEMENT, &mut |game, event| {
        match event {
            Event::RudolphMoved(targets) => {
                (mover, collisions) = (None, 0);
                let decider = STATEMENT.nearest.decider(&targets).map(|key| key.name);
                hits.add_if(decider == Some("row"), "target-by-row");
                hits.add_if(decider == Some("column"), "target-by-column");
                let target = STATEMENT.nearest.best(&targets);
                hits.add_if(target.is_some_and(|it| game.is_stunned(it.santa)), "stunned-target");
            }
            Event::RudolphDone => at_first.clone_from(&game.santas),
            Event::SantaMoves(santa, step) => {
                mover = Some(santa);
                of_step(game, santa, step, &at_first, hits);
            }
            Event::Collided(flight, pushed) => {
                collisions += 1;
                hits.add_if(collisions > 1, "several-collisions");
                hits.add_if(before[flight.santa].wakes > game.turn, "hit-while-stunned");
                of_flight(game, flight, mover.is_none(), hits);
                of_chain(game, flight, &pushed, mover, hits);
            }
            Event::TurnEnded => {}
        }
        before.clone_from(&game.santas);
    });

    let (side, santas) = (input.side, input.santas.len());
    let is_opposite = |it: &Santa| it.cell.manhattan(start.rudolph) as usize == 2 * (side - 1);
    hits.add_if(start.santas.iter().any(is_opposite), "opposite-corners");
    hits.add_if(santas + 1 == side * side, "full-board");
    hits.add_if(!input.santas.is_sorted_by_key(|santa| santa.number), "shuffled");
    hits.add_if(end.on_board().next().is_some(), "santas-left");
    hits.add_if(end.turn >= 300, "long-game");
}

fn of_step(game: &Game, santa: usize, step: Option<Pos>, at_first: &[Santa], hits: &mut Hits<'_>) {
    let from = game.santas[santa].cell;
    let nearer: Vec<_> = reference::nearer_steps(game, from).collect();
    let was_taken = |step| at_first.iter().any(|it| it.cell == from + step);
    hits.add_if(step.is_some_and(was_taken), "cell-just-freed");
    hits.add_if(step != Some(nearer[0]) && !was_taken(nearer[0]), "cell-just-taken");
    if let [first, second] = nearer[..] {
        let distance = |step| (STATEMENT.distance)(from + step, game.rudolph);
        hits.add_if(step == Some(second), "second-step");
        hits.add_if(step.is_none(), "both-steps-blocked");
        if step == Some(first) && game.is_free(from + second) && distance(first) == distance(second)
        {
            hits.add(&format!("tie-{}", compass(first + second)));
        }
    }
}

fn of_flight(game: &Game, flight: Flight, by_rudolph: bool, hits: &mut Hits<'_>) {
    let Flight { direction, power, .. } = flight;
    let (who, step) = if by_rudolph { ("rudolph", direction) } else { ("santa", direction * -1) };
    hits.add(&format!("{who}-hits-{}", compass(step)));
    hits.add_if(!by_rudolph && power == 1, "lands-on-own-cell");
    hits.add_if(power as usize == game.input.side, "greatest-power");
    let mut passed =
        (1..power).filter_map(|steps| game.board.get(game.rudolph + direction * steps));
    hits.add_if(passed.any(Option::is_some), "flight-over-santa");
    if game.on_board().next().is_none() {
        hits.add(&format!("last-out-by-{who}"));
    }
}

fn of_chain(
    game: &Game,
    flight: Flight,
    pushed: &[usize],
    mover: Option<usize>,
    hits: &mut Hits<'_>,
) {
    let last = game.santas[pushed.last().copied().unwrap_or(flight.santa)];
    let beyond = last.cell - game.board.area().nearest(last.cell);
    hits.add_if(beyond.row < 0, "out-north");
    hits.add_if(beyond.column > 0, "out-east");
    hits.add_if(beyond.row > 0, "out-south");
    hits.add_if(beyond.column < 0, "out-west");
    for &santa in pushed {
        hits.add(
            ["chain-of-1", "chain-of-2", "chain-of-3", "longer-chain"][pushed.len().min(4) - 1],
        );
        hits.add_if(flight.direction.row * flight.direction.column != 0, "diagonal-chain");
        hits.add_if(last.is_out, "pushed-out");
        hits.add(match mover {
            _ if game.is_stunned(santa) => "pushed-while-stunned",
            Some(mover) if santa < mover => "pushed-after-moving",
            _ => "pushed-before-moving",
        });
    }
}
