//! The mistakes of rule that programs for rudolph make.
//!
//! These are not listed:
//! - Manhattan distance for the Santas alone, which is `first-closer-step`: all nearer steps tie.
//! - A step to a cell that is just as near. Each step changes the distance by an odd number.
//! - A write outside the board, or a chain shifted in the wrong order. What they do depends on
//!   how a program keeps its Santas.

use super::reference::{self, Flight, Game, Rules, STATEMENT, push_chain};
use crate::kit::CrashKind::MissingResult;
use crate::kit::{Mistakes, Pos, SIDES, crash};

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_rudolph(list);
    of_steps(list);
    of_collisions(list);
    of_pushes(list);
    of_the_game(list);
}

fn of_rudolph(list: &mut Mistakes<Rules>) {
    list.add("smaller-row-first", |rules| rules.nearest.reverse("row"));
    list.add("smaller-column-first", |rules| rules.nearest.reverse("column"));
    list.add("column-before-row", |rules| rules.nearest.reorder(&["column", "row"]));
    list.add("manhattan", |rules| rules.distance = Pos::manhattan);
    list.add("stunned-not-targeted", |rules| {
        rules.targets = |game| {
            reference::targets(game).into_iter().filter(|it| !game.is_stunned(it.santa)).collect()
        }
    });
}

fn of_steps(list: &mut Mistakes<Rules>) {
    let [north, east, south, west] = SIDES;
    for (name, steps) in [
        ("vertical-step-first", [north, south, west, east]),
        ("horizontal-step-first", [east, west, south, north]),
        ("last-tied-step", [west, south, east, north]),
        ("steps-from-east", [east, south, west, north]),
        ("steps-anticlockwise", [north, west, south, east]),
    ] {
        list.add(name, move |rules| rules.steps = steps);
    }
    list.add("first-closer-step", |rules| {
        rules.best_step = |game, from| {
            let is_nearer = |step| reference::nearer_steps(game, from).any(|it| it == step);
            game.rules.steps.into_iter().find(|&step| is_nearer(step) && game.is_free(from + step))
        }
    });
    list.add("steps-away", |rules| {
        rules.best_step = |game, from| {
            let free = game.rules.steps.into_iter().filter(|&step| game.is_free(from + step));
            free.min_by_key(|&step| (game.rules.distance)(from + step, game.rudolph))
        }
    });
    list.add("no-second-step", |rules| {
        rules.best_step = |game, from| {
            reference::nearer_steps(game, from).next().filter(|&step| game.is_free(from + step))
        }
    });
}

fn of_collisions(list: &mut Mistakes<Rules>) {
    list.add("no-stun", |rules| rules.wakes = |_, _| 0);
    list.add("short-stun", |rules| rules.wakes = |game, _| game.turn + 1);
    list.add("long-stun", |rules| rules.wakes = |game, _| game.turn + 3);
    list.add("stun-not-renewed", |rules| {
        rules.wakes = |game, Flight { santa, .. }| {
            if game.is_stunned(santa) { game.santas[santa].wakes } else { game.turn + 2 }
        }
    });
    list.add("first-stun-lost", |rules| {
        rules.wakes =
            |game, flight| if game.turn == 1 { 0 } else { (STATEMENT.wakes)(game, flight) };
    });
    list.add("powers-swapped", |rules| {
        std::mem::swap(&mut rules.rudolph_power, &mut rules.santa_power)
    });
    list.add("no-bounce", |rules| rules.bounce = |step| step);
    list.add("no-bounce-north", |rules| rules.bounce = bounce_but::<0>);
    list.add("no-bounce-east", |rules| rules.bounce = bounce_but::<1>);
    list.add("no-bounce-south", |rules| rules.bounce = bounce_but::<2>);
    list.add("no-bounce-west", |rules| rules.bounce = bounce_but::<3>);
    list.add("flight-from-old-cell", |rules| {
        rules.landing = |_, flight| flight.from + flight.direction * flight.power;
    });
    list.add("pushes-himself", |rules| {
        rules.landing = |game, flight| match (STATEMENT.landing)(game, flight) {
            cell if cell == flight.from => cell + flight.direction,
            cell => cell,
        }
    });
    list.add("no-score-when-thrown-out", |rules| {
        rules.reward = |game, flight| {
            flight.power * i32::from(game.board.area().contains((game.rules.landing)(game, flight)))
        }
    });
}

/// A table of opposite directions, in which one side is its own opposite.
fn bounce_but<const SIDE: usize>(step: Pos) -> Pos {
    if step == SIDES[SIDE] { step } else { (STATEMENT.bounce)(step) }
}

fn of_pushes(list: &mut Mistakes<Rules>) {
    list.add("no-chain", |rules| {
        rules.land = |game, flight| {
            let cell = (game.rules.landing)(game, flight);
            let pushed = game.put(flight.santa, cell);
            pushed
                .inspect(|&santa| _ = game.put(santa, cell + flight.direction))
                .into_iter()
                .collect()
        }
    });
    list.add("pushed-by-power", |rules| {
        rules.land = |game, flight| push_chain(game, flight, flight.direction * flight.power);
    });
    list.add("pushed-stunned", |rules| {
        rules.land = |game, flight| each_pushed(game, flight, |it, turn| it.wakes = turn + 2);
    });
    list.add("pushed-scored", |rules| {
        rules.land = |game, flight| each_pushed(game, flight, |it, _| it.score += flight.power);
    });
    // Such a Santa keeps a turn of waking that no collision gives, as the mark of his fate.
    list.add("pushed-out-still-scores", |rules| {
        rules.land = |game, flight| {
            each_pushed(game, flight, |it, _| {
                it.wakes = if it.is_out { usize::MAX } else { it.wakes }
            })
        };
        rules.earns_a_point = |_, santa| !santa.is_out || santa.wakes == usize::MAX;
    });
    list.add("flying-santa-out", |rules| {
        rules.land = |game, flight| {
            let mut end = (game.rules.landing)(game, flight);
            while game.board.get(end).is_some_and(Option::is_some) {
                end = end + flight.direction;
            }
            match game.is_free(end) {
                true => (STATEMENT.land)(game, flight),
                false => game.put(flight.santa, end).into_iter().collect(),
            }
        }
    });
    list.add("old-cell-cleared-late", |rules| {
        rules.land = |game, flight| {
            let pushed = (STATEMENT.land)(game, flight);
            game.board[flight.from] = None;
            pushed
        }
    });
}

/// Lands by the rules, and then changes each pushed Santa, given the turn.
fn each_pushed(
    game: &mut Game,
    flight: Flight,
    change: impl Fn(&mut reference::Santa, usize),
) -> Vec<usize> {
    let pushed = (STATEMENT.land)(game, flight);
    pushed.iter().for_each(|&santa| change(&mut game.santas[santa], game.turn));
    pushed
}

fn of_the_game(list: &mut Mistakes<Rules>) {
    list.add("lines-in-order", |rules| rules.by_number = |_| ());
    list.add("input-order", |rules| {
        rules.order =
            |game| game.input.santas.iter().map(|it| usize::from(it.number) - 1).collect();
    });
    list.add("point-when-out", |rules| rules.earns_a_point = |_, _| true);
    list.add("no-point-when-stunned", |rules| {
        rules.earns_a_point = |game, santa| !santa.is_out && santa.wakes <= game.turn;
    });
    list.add("turn-too-few", |rules| {
        rules.is_over = |game| game.turn + 1 == game.input.turns || (STATEMENT.is_over)(game);
    });
    list.add("target-when-all-out", |rules| {
        rules.is_over = |game| match game.turn == game.input.turns {
            false if (STATEMENT.is_over)(game) => crash(MissingResult, "rudolph-crash-no-target"),
            is_last_turn => is_last_turn,
        }
    });
}
