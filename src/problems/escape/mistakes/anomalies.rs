//! Mistakes in when and where the anomalies spread.

use std::collections::VecDeque;

use super::{ORDERS, number};
use crate::escape::format::{CUBE, EMPTY, EXIT, OBSTACLE, square};
use crate::escape::reference::{self, DIRECTIONS, Event, Game, Rules, STATEMENT, Trace};
use crate::kit::{Mistakes, Pos};

fn gap_turn(game: &Game) -> i32 {
    game.gap_turn().unwrap_or(0)
}

pub(super) fn of_timing(list: &mut Mistakes<Rules>) {
    list.add("floor-clock-restarted", |rules| rules.clock_starts = gap_turn);
    list.add("move-first", |rules| rules.clock = |game| game.turn - 1);
    list.add("spreads-a-turn-early", |rules| {
        rules.clock = |game| game.turn + 1;
        rules.appear = |game, trace| {
            reference::appear(game, trace);
            reference::spread(game, trace);
        };
    });
    list.add("spreads-at-turn-zero", |rules| {
        rules.appear = |game, trace| {
            reference::appear(game, trace);
            (0..game.anomalies.len()).for_each(|anomaly| reference::advance(game, anomaly, trace));
        }
    });
    list.add("no-spread-on-cube", |rules| {
        rules.is_due = |game, it| game.turn > gap_turn(game) && reference::is_due(game, it);
    });
    list.add("step-down-turn-lost", |rules| {
        rules.is_due = |game, it| game.turn != gap_turn(game) && reference::is_due(game, it);
    });
    list.add("step-down-turn-repeated", |rules| {
        rules.spread = |game, trace| {
            if game.arrivals[game.gap] == Some(game.turn - 1) {
                game.turn -= 1;
                reference::spread(game, trace);
                game.turn += 1;
            }
            reference::spread(game, trace);
        }
    });
    list.add("spreads-per-cell", |rules| rules.cross_floor = cross_with_a_queue::<true>);
    list.add("clock-per-cell", |rules| {
        rules.cross_floor = cross_with_a_queue::<true>;
        // Each cell that is searched, beyond the first of its turn, puts the clock further ahead.
        rules.clock = |game| {
            let last_turn = game.machine.last().and_then(|&cell| game.arrivals[cell]);
            let turns = last_turn.map_or(0, |turn| turn + 1 - gap_turn(game));
            game.turn + game.machine.len() as i32 - turns
        };
    });
    list.add("trails-as-visited", |rules| {
        rules.appear = |game, trace| {
            reference::appear(game, trace);
            for anomaly in 0..game.anomalies.len() {
                while !game.anomalies[anomaly].is_stopped {
                    reference::advance(game, anomaly, trace);
                }
            }
        }
    });
    list.add("never-spreads", |rules| rules.is_due = |_, _| false);
    list.add("no-anomalies", |rules| {
        rules.is_due = |_, _| false;
        rules.takes = |_, _, _| false;
    });
}

/// Searches the floor as programs do, with each cell visited once. `game.machine` lists the cells
/// that have left the queue. The anomalies spread once in a turn, or else `PER_CELL`.
fn cross_with_a_queue<const PER_CELL: bool>(game: &mut Game, trace: &mut Trace<'_>) {
    let mut queue = VecDeque::new();
    if (game.rules.may_step_down)(game) && reference::arrive(game, game.gap, None, trace) {
        queue.push_back(game.gap);
    }
    while let Some(from) = queue.pop_front().filter(|_| game.arrivals[game.exit].is_none()) {
        game.machine.push(from);
        if game.arrivals[from] == Some(game.turn) {
            reference::next_turn(game, trace);
        } else if PER_CELL {
            reference::spread(game, trace);
        }
        for cell in DIRECTIONS.map(|to| from + to) {
            if reference::may_enter(game, cell, trace)
                && reference::arrive(game, cell, Some(from), trace)
            {
                queue.push_back(cell);
            }
        }
    }
}

pub(super) fn of_spreading(list: &mut Mistakes<Rules>) {
    list.add("covers-exit", |rules| {
        pass(rules, &[EXIT]);
        rules.takes = |game, _, cell| matches!(game.world[cell], EMPTY | EXIT);
    });
    list.add("jumps-exit", |rules| pass(rules, &[EXIT]));
    list.add("jumps-obstacles", |rules| pass(rules, &[OBSTACLE, CUBE, EXIT]));
    list.add("jumps-obstacles-and-cube", |rules| pass(rules, &[OBSTACLE, CUBE]));
    list.add("jumps-obstacles-only", |rules| pass(rules, &[OBSTACLE]));
    list.add("anomaly-bound-m", |rules| {
        rules.is_past_edge = |game, cell| !square(game.world.m).contains(cell);
    });
    list.add("no-trail", only_heads_hold::<true>);
    list.add("no-trail-then-gone", only_heads_hold::<false>);
    list.add("first-cell-free", |rules| {
        rules.appear = |game, trace| {
            let anomalies = 0..game.anomalies.len();
            anomalies.for_each(|anomaly| trace(game, Event::Spread { anomaly, takes: false }));
        }
    });
    list.add("stops-at-anomaly", stops_at_anomaly);
    list.add("stops-at-first-cell", stops_at_first_cell);
    list.add("stops-at-listed-trail", |rules| {
        rules.is_blocked = |game, anomaly, cell| {
            let mut earlier = Vec::new();
            for other in 0..anomaly {
                let (first, rest) = (game.world.anomalies[other].cell(), line(game, other).skip(1));
                let rest: Vec<_> = rest.take_while(|it| !earlier.contains(it)).collect();
                earlier.extend([first].into_iter().chain(rest));
            }
            (STATEMENT.is_blocked)(game, anomaly, cell) || earlier.contains(&cell)
        }
    });
    // A table with one turn for each cell keeps only one of the anomalies that reach it.
    list.add("later-arrival", |rules| {
        rules.takes = |game, own, cell| is_kept(game, own, cell, |_, turn| -turn);
    });
    list.add("last-listed-arrival", |rules| {
        rules.takes = |game, own, cell| is_kept(game, own, cell, |anomaly, _| -(anomaly as i32));
    });
    list.add("first-listed-arrival", |rules| {
        rules.takes = |game, own, cell| is_kept(game, own, cell, |_, _| 0);
    });
    for (name, order) in ORDERS {
        list.add(format!("directions-{name}"), move |rules| {
            rules.directions = rules.directions.map(|it| DIRECTIONS[order[number(it)]]);
        });
    }
}

fn pass(rules: &mut Rules, passed: &[u8]) {
    rules.barriers.to_mut().retain(|barrier| !passed.contains(barrier));
}

/// Cells open again, so it matters that a program never searches one twice.
fn only_heads_hold<const WHEN_STOPPED: bool>(rules: &mut Rules) {
    rules.cross_floor = cross_with_a_queue::<false>;
    rules.is_taken = |game, cell| {
        let mut heads = game.anomalies.iter().filter(|it| WHEN_STOPPED || !it.is_stopped);
        game.taken[cell] && heads.any(|anomaly| anomaly.head == cell)
    };
}

pub(in crate::problems::escape) fn stops_at_anomaly(rules: &mut Rules) {
    rules.is_blocked = |game, anomaly, cell| {
        (STATEMENT.is_blocked)(game, anomaly, cell) || (game.rules.is_taken)(game, cell)
    };
}

pub(in crate::problems::escape) fn stops_at_first_cell(rules: &mut Rules) {
    rules.is_blocked = |game, anomaly, cell| {
        let mut first_cells = game.world.anomalies.iter().map(|other| other.cell());
        (STATEMENT.is_blocked)(game, anomaly, cell) || first_cells.any(|first| first == cell)
    };
}

/// The cells that an anomaly will ever reach, as a program works them out beforehand.
fn line(game: &Game, anomaly: usize) -> impl Iterator<Item = Pos> {
    let next = move |&cell: &Pos| {
        let next = cell + game.anomalies[anomaly].direction;
        let is_stopped =
            (game.rules.is_past_edge)(game, next) || (STATEMENT.is_blocked)(game, anomaly, next);
        (!is_stopped).then_some(next)
    };
    std::iter::successors(Some(game.world.anomalies[anomaly].cell()), next)
}

/// Whether `own` is the first of the anomalies that reach the cell, by `rank` of index and turn.
fn is_kept(game: &Game, own: usize, cell: Pos, rank: fn(usize, i32) -> i32) -> bool {
    let arrival = |anomaly: usize| {
        let steps = line(game, anomaly).position(|other| other == cell)?;
        Some((rank(anomaly, steps as i32 * game.anomalies[anomaly].period), anomaly))
    };
    let kept = (0..game.anomalies.len()).filter_map(arrival).min();
    (STATEMENT.takes)(game, own, cell) && kept.is_some_and(|(_, anomaly)| anomaly == own)
}
