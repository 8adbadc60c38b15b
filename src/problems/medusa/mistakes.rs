//! The mistakes of rule that programs for medusa make.

use std::collections::BTreeSet;

use super::reference::{self, Game, Gaze, Rules, STATEMENT, Spot, USUAL_ORDER, hides};
use crate::kit::CrashKind::{Endless, MissingResult};
use crate::kit::{DOWN, LEFT, Mistakes, Pos, RIGHT, SIDES, UP, crash};

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_the_route(list);
    of_shadows(list);
    of_the_gaze(list);
    of_warriors(list);
    of_the_output(list);
}

fn of_the_route(list: &mut Mistakes<Rules>) {
    list.add("path-from-park", |rules| {
        rules.route = |game| {
            let search = game.search_from_park();
            let way = search.way_to(search.find(|cell| cell == game.medusa)?);
            Some(way.into_iter().rev().skip(1).collect())
        }
    });
    list.add("route-clockwise", |rules| rules.route_steps = SIDES);
    list.add("route-last-tied-step", |rules| rules.route_steps = [RIGHT, LEFT, DOWN, UP]);
    list.add("route-by-manhattan", |rules| rules.route = greedy_route);
    list.add("no-test-for-no-road", |rules| {
        rules.route =
            |game| reference::route(game).or_else(|| crash(MissingResult, "medusa-crash-no-road"));
    });
    list.add("trampled-attack", |rules| rules.trample = |_| ());
    list.add("trample-skips-the-next", |rules| {
        rules.trample = |game| {
            let mut is_skipped = false;
            game.warriors.retain(|warrior| {
                is_skipped = !is_skipped && warrior.cell == game.medusa;
                !is_skipped
            });
        }
    });
}

fn greedy_route(game: &Game) -> Option<Vec<Pos>> {
    reference::route(game)?;
    let (mut route, mut from) = (Vec::new(), game.medusa);
    while from != game.park {
        let cells = game.rules.route_steps.map(|step| from + step).into_iter();
        let roads = cells.filter(|&cell| game.roads.get(cell) == Some(&true));
        from = roads.min_by_key(|cell| cell.manhattan(game.park))?;
        if route.contains(&from) {
            crash(Endless, "medusa-crash-endless");
        }
        route.push(from);
    }
    Some(route)
}

fn of_shadows(list: &mut Mistakes<Rules>) {
    list.add("no-shadows", |rules| rules.hides = |_, _, _| false);
    list.add("ray-shadow", |rules| {
        rules.hides = |gaze, warrior, spot| hides(gaze, warrior, spot) && is_on_edge(warrior, spot);
    });
    list.add("straight-shadow", |rules| {
        rules.hides = |gaze, it, spot| hides(gaze, it, spot) && spot.offset == it.offset;
    });
    list.add("shadow-to-both-sides", |rules| {
        rules.hides = |_, warrior, spot| {
            spot != warrior && (spot.offset - warrior.offset).abs() <= spot.depth - warrior.depth
        }
    });
    list.add("axis-casts-high-shadow", |rules| rules.hides = hides_aside_from_axis::<1>);
    list.add("axis-casts-low-shadow", |rules| rules.hides = hides_aside_from_axis::<-1>);
    list.add("short-shadow-up", |rules| rules.hides = hides_but_for_edge::<0>);
    list.add("short-shadow-down", |rules| rules.hides = hides_but_for_edge::<1>);
    list.add("short-shadow-left", |rules| rules.hides = hides_but_for_edge::<2>);
    list.add("short-shadow-right", |rules| rules.hides = hides_but_for_edge::<3>);
    list.add("last-cell-lit-up", |rules| rules.hides = hides_but_for_last_cell::<0>);
    list.add("last-cell-lit-down", |rules| rules.hides = hides_but_for_last_cell::<1>);
    list.add("last-cell-lit-left", |rules| rules.hides = hides_but_for_last_cell::<2>);
    list.add("last-cell-lit-right", |rules| rules.hides = hides_but_for_last_cell::<3>);
    list.add("buildings-block-sight", |rules| {
        rules.blockers = |game| {
            [(STATEMENT.blockers)(game), game.roads.cells_where(|&is_road| !is_road)].concat()
        };
    });
}

fn hides_aside_from_axis<const SIDE: i32>(gaze: &Gaze, warrior: Spot, spot: Spot) -> bool {
    let shift = if warrior.offset == 0 { SIDE } else { 0 };
    let shifted = |it: Spot| Spot { offset: it.offset + shift, ..it };
    hides(gaze, shifted(warrior), shifted(spot))
}

/// Whether a cell is on the line that bounds a warrior's shadow on the outside.
fn is_on_edge(warrior: Spot, spot: Spot) -> bool {
    spot.offset - warrior.offset == (spot.depth - warrior.depth) * warrior.offset.signum()
}

/// In one of the four ways, a loop towards greater rows or columns stops one short.
fn hides_but_for_edge<const WAY: usize>(gaze: &Gaze, warrior: Spot, spot: Spot) -> bool {
    let is_missed = gaze.way == USUAL_ORDER[WAY] && warrior.offset > 0 && is_on_edge(warrior, spot);
    hides(gaze, warrior, spot) && !is_missed
}

/// In one of the four ways, the cone's last cell at each depth is never hidden.
fn hides_but_for_last_cell<const WAY: usize>(gaze: &Gaze, warrior: Spot, spot: Spot) -> bool {
    let room = gaze.town.last() - gaze.from;
    let last = spot.depth.min(if gaze.way.row == 0 { room.row } else { room.column });
    hides(gaze, warrior, spot) && !(gaze.way == USUAL_ORDER[WAY] && spot.offset == last)
}

fn of_the_gaze(list: &mut Mistakes<Rules>) {
    list.add("narrow-cone", |rules| rules.is_in_cone = |spot| spot.offset.abs() < spot.depth);
    list.add("gaze-clockwise", |rules| rules.gazes = SIDES);
    list.add("gaze-last-tied", |rules| rules.gazes = [RIGHT, LEFT, DOWN, UP]);
    list.add("hidden-counted-for-gaze", |rules| {
        rules.appeal =
            |game, gaze| game.warriors.iter().filter_map(|it| gaze.spot(it.cell)).count();
    });
    list.add("cells-counted-for-gaze", |rules| rules.appeal = seen_cells);
    list.add("counts-cells", |rules| {
        rules.appeal = seen_cells;
        rules.count_stone = |game| seen_cells(game, &game.gaze);
    });
    list.add("stone-lasts", |rules| {
        rules.is_stone = |game, warrior| warrior.is_stone || (STATEMENT.is_stone)(game, warrior);
    });
    list.add("stone-walks", |rules| rules.is_stone = |_, _| false);
}

fn seen_cells(game: &Game, gaze: &Gaze) -> usize {
    BTreeSet::from_iter(game.seen(gaze)).len()
}

fn of_warriors(list: &mut Mistakes<Rules>) {
    list.add("same-step-order", |rules| rules.walks[1] = USUAL_ORDER);
    list.add("step-orders-swapped", |rules| rules.walks.reverse());
    list.add("steps-away", |rules| {
        rules.next_cell = |game, from, steps| {
            let is_open = |&it: &Pos| game.roads.area().contains(it) && game.may_enter(it);
            let cells = steps.map(|step| from + step).into_iter().filter(is_open);
            cells.min_by_key(|cell| cell.manhattan(game.medusa)).filter(|_| from != game.medusa)
        }
    });
    list.add("no-other-way", |rules| {
        rules.next_cell = |game, from, steps| {
            reference::nearer_cells(game, from, steps).next().filter(|&it| game.may_enter(it))
        }
    });
    list.add("walks-into-sight", |rules| rules.may_enter = |_, _| true);
    list.add("hidden-cells-closed", |rules| {
        rules.may_enter = |game, cell| game.gaze.spot(cell).is_none();
    });
    list.add("warriors-keep-to-roads", |rules| {
        rules.may_enter = |game, cell| game.roads[cell] && (STATEMENT.may_enter)(game, cell);
    });
    list.add("attackers-stay", |rules| rules.attack = |_| ());
}

fn of_the_output(list: &mut Mistakes<Rules>) {
    list.add("counts-walkers", |rules| rules.count_steps = |trail| (trail.len() > 1).into());
    list.add("no-line-without-warriors", |rules| rules.is_printed = |it| !it.warriors.is_empty());
    list.add("no-road-prints-0", |rules| rules.last_lines = |_| "0".to_owned());
    list.add("line-for-last-turn", |rules| {
        rules.last_lines = |game| match game.route {
            Some(_) => "0 0 0\n0".to_owned(),
            None => (STATEMENT.last_lines)(game),
        }
    });
}
