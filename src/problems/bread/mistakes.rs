//! The mistakes of rule that programs for bread make.
//!
//! People's marks that overwrite camps and stores in one array are not listed. What that does
//! depends on the values of the marks.

use super::Input;
use super::reference::{self, Camp, Event, Game, Rules, STATEMENT, Trace, arrive, enter, walk};
use crate::kit::CrashKind::{Endless, MissingResult};
use crate::kit::{DOWN, Grid, LEFT, Mistakes, Pos, RIGHT, Search, UP, at, crash};

/// What a run prints. Under a mistake someone may have no path, or never arrive.
pub(super) fn answer(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> String {
    let most_minutes = input.stores.len() * (1 + input.camps.len());
    let game = reference::play(input, rules, &mut |game, event| {
        if matches!(event, Event::MinuteEnded) && game.minute > most_minutes {
            crash(Endless, "bread-crash-endless");
        }
        trace(game, event);
    });
    (rules.answer)(&game.unwrap_or_else(|_| crash(MissingResult, "bread-crash-no-path")))
        .to_string()
}

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_minutes(list);
    of_cells(list);
    of_steps(list);
    of_camps(list);
}

fn of_minutes(list: &mut Mistakes<Rules>) {
    list.add("camp-before-stores-close", |rules| rules.phases = [walk, enter, arrive]);
    list.add("store-closes-early", |rules| {
        rules.phases[0] = |game, trace| {
            (0..game.people.len()).try_for_each(|person| {
                reference::step(game, person, trace).and_then(|()| arrive(game, trace))
            })
        }
    });
    list.add("arrives-on-any-closed-store", |rules| {
        rules.has_arrived = |game, person| {
            let is_home =
                |cell| game.people.iter().any(|it| it.store == cell && it.cell() == Some(cell));
            person.cell().is_some_and(is_home)
        }
    });
    list.add("arrives-from-outside", |rules| {
        rules.has_arrived = |_, person| person.cell().unwrap_or(at(1, 1)) == person.store;
    });
    list.add("ends-with-person-m", |rules| {
        rules.is_over = |game| game.people.last().is_some_and(|it| it.arrival.is_some());
    });
    list.add("ends-when-nobody-walks", |rules| {
        rules.answer = |game| {
            let arrivals = game.people.iter().map(|person| person.arrival.unwrap_or(game.minute));
            let mut latest = 0;
            for (minute, arrival) in (1..).zip(arrivals) {
                if latest == minute {
                    break;
                }
                latest = latest.max(arrival);
            }
            latest
        }
    });
    list.add("minute-too-many", |rules| rules.answer = |game| game.minute + 1);
    list.add("minute-too-few", |rules| rules.answer = |game| game.minute - 1);
}

fn of_cells(list: &mut Mistakes<Rules>) {
    list.add("stores-never-close", |rules| rules.close_store = |_, _| ());
    list.add("camp-used-twice", |rules| rules.close_camp = |_, _| ());
    list.add("used-camps-stay-open", |rules| {
        rules.close_camp = |game, camp| game.is_camp[camp] = false;
    });
    list.add("stores-closed-from-start", |rules| {
        rules.is_open =
            |game, _, cell| !game.closed[cell] && game.people.iter().all(|it| it.store != cell);
    });
    list.add("free-camps-are-walls", |rules| {
        rules.is_open = |game, person, cell| {
            let is_wall = game.is_camp[cell] && game.people[person].is_walking();
            !game.closed[cell] && !is_wall
        }
    });
    list.add("people-block", |rules| {
        rules.is_open = |game, person, cell| {
            let others = game.people.iter().enumerate().filter(|&(index, _)| index != person);
            !game.closed[cell] && others.into_iter().all(|(_, it)| it.cell() != Some(cell))
        }
    });
    list.add("2n-is-infinite", |rules| {
        rules.distances = |game, person| {
            let (all, grid) = (reference::distances(game, person), game.closed.area());
            Grid::from_fn(grid, |cell| all[cell].filter(|&distance| distance < 2 * grid.rows))
        }
    });
}

fn of_steps(list: &mut Mistakes<Rules>) {
    for (name, steps) in [
        ("clockwise-steps", [UP, RIGHT, DOWN, LEFT]),
        ("vertical-steps-first", [UP, DOWN, LEFT, RIGHT]),
        ("up-and-down-swapped", [DOWN, LEFT, RIGHT, UP]),
        ("last-tied-step", [DOWN, RIGHT, LEFT, UP]),
    ] {
        list.add(name, move |rules| rules.steps = steps);
    }
    list.add("tie-from-the-store", |rules| rules.next_cell = first_from_store);
    list.add("steps-by-manhattan", |rules| {
        rules.next_cell = |game, person| {
            let (from, store) = (game.people[person].cell()?, game.people[person].store);
            let cells = game.rules.steps.map(|step| from + step).into_iter();
            let open = cells.filter(|&cell| game.closed.get(cell) == Some(&false));
            open.min_by_key(|cell| cell.manhattan(store))
        }
    });
    list.add("route-fixed", |rules| rules.next_cell = |game, person| planned(game, person, false));
    list.add("replans-only-when-blocked", |rules| {
        rules.next_cell = |game, person| planned(game, person, true);
    });
}

/// The neighbour of a person that a search from their store meets first.
pub(super) fn first_from_store(game: &Game, person: usize) -> Option<Pos> {
    let from = game.people[person].cell()?;
    let search = reference::search_from_store(game, person);
    search.find(|cell| cell.manhattan(from) == 1).map(|visit| visit.node)
}

/// The next cell of a route that was planned on entering, and perhaps again each time that its
/// very next cell was closed.
fn planned(game: &Game, person: usize, replans: bool) -> Option<Pos> {
    let (trail, store) = (&game.people[person].trail, game.people[person].store);
    // The minute at whose end each cell had closed.
    let mut closings = Grid::new(game.closed.area(), usize::MAX);
    for (minute, other) in (1..).zip(&game.people) {
        other.trail.first().inspect(|&&camp| closings[camp] = minute);
        other.arrival.inspect(|&arrival| closings[other.store] = arrival);
    }
    let route = |from: Pos, minute: usize| {
        let is_open = |cell| closings[cell] > minute;
        let search = Search::over(closings.area(), from, &game.rules.steps, is_open);
        Some(search.way_to(search.find(|cell| cell == store)?).into_iter().skip(1).peekable())
    };
    let (mut ahead, mut next) = (route(trail[0], person + 1)?, None);
    for (minute, &from) in (person + 1..).zip(trail) {
        if replans && closings[*ahead.peek()?] <= minute {
            ahead = route(from, minute)?;
        }
        next = ahead.next();
    }
    next
}

fn of_camps(list: &mut Mistakes<Rules>) {
    list.add("camp-by-manhattan", |rules| {
        rules.camps = |game, person| {
            let store = game.people[person].store;
            free_camps(game, |cell| cell.manhattan(store))
        }
    });
    list.add("no-path-is-nearest", |rules| {
        rules.camps = |game, person| {
            let distances = (game.rules.distances)(game, person);
            free_camps(game, |cell| distances[cell].unwrap_or(-1))
        }
    });
    list.add("first-camp-found", |rules| {
        rules.camps = |game, person| {
            let found = reference::search_from_store(game, person).find(|it| game.is_free_camp(it));
            found.map(|it| Camp { cell: it.node, distance: it.distance }).into_iter().collect()
        }
    });
    list.add("plain-cell-wins-tie", |rules| {
        rules.camps = |game, person| {
            let least = (STATEMENT.camps)(game, person).iter().map(|camp| camp.distance).min();
            let visits = reference::search_from_store(game, person).visits.into_iter();
            let tied = visits.filter(|visit| Some(visit.distance) == least);
            tied.map(|it| Camp { cell: it.node, distance: it.distance }).collect()
        }
    });
    list.add("camp-column-first", |rules| rules.nearest.reorder(&["column", "row"]));
    list.add("camp-greater-row", |rules| rules.nearest.reverse("row"));
    list.add("camp-greater-column", |rules| rules.nearest.reverse("column"));
}

fn free_camps(game: &Game, distance: impl Fn(Pos) -> i32) -> Vec<Camp> {
    let cells = game.closed.area().cells().filter(|&cell| game.is_free_camp(cell));
    cells.map(|cell| Camp { cell, distance: distance(cell) }).collect()
}
