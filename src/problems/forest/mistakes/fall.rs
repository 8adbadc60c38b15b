//! Mistakes in a golem's way down.

use crate::forest::reference::{self, Game, Move, Pose, Rules, STATEMENT};
use crate::forest::reference::{cover, first_possible, is_free, moves_to_try};
use crate::kit::CrashKind::{IndexBelowZero, IndexOffEitherEnd, IndexPastTheEnd};
use crate::kit::{Mistakes, Pos, Search, at, crash};

/// A move's step in columns.
const WEST: i32 = -1;
const EAST: i32 = 1;
const BOTH: &[i32] = &[WEST, EAST];

// Cells of a roll east, from the centre. Those of a roll west mirror them.
const SIDE: Pos = at(0, 2);
const CORNER: Pos = at(1, 2);
const BELOW: Pos = at(2, 1);

fn mirrored(cell: Pos, side: i32) -> Pos {
    at(cell.row, cell.column * side)
}

fn roll(rules: &mut Rules, side: i32) -> &mut Move {
    rules.moves.iter_mut().find(|way| way.step.column == side).expect("there is such a move")
}

pub(super) fn of_the_top(list: &mut Mistakes<Rules>) {
    list.add("no-roll-above", rolls_from_row::<2>);
    list.add("no-roll-until-centre-in", rolls_from_row::<1>);
    list.add("no-roll-from-start", rolls_from_row::<0>);
    list.add("starts-in-row-one", |rules| {
        rules.start = |_, it| Pose { centre: at(1, it.column.into()), exit: it.exit.into() };
    });
    list.add("rows-wrap", rows_wrap_above::<1>);
    list.add("rows-wrap-past-one", rows_wrap_above::<0>);
    list.add("rows-wrap-past-two", rows_wrap_above::<-1>);
}

fn rolls_from_row<const FIRST: i32>(rules: &mut Rules) {
    for way in &mut rules.moves[1..] {
        way.is_possible = |game, centre, way| centre.row >= FIRST && is_free(game, centre, way);
    }
}

/// The program's array begins at row `FIRST`, and a negative index counts from its end.
fn rows_wrap_above<const FIRST: i32>(rules: &mut Rules) {
    fn wrapped<const FIRST: i32>(rows: i32, cell: Pos) -> Pos {
        if cell.row < FIRST { cell + at(rows + 1 - FIRST, 0) } else { cell }
    }
    rules.golem_in_the_way =
        |game, cell| (STATEMENT.golem_in_the_way)(game, wrapped::<FIRST>(game.rows, cell));
    // If a second mistake lets a golem stay above the array, it is written to the end too.
    rules.stay = |game| {
        let rows = game.rows;
        cover(game, |cell| Some(wrapped::<FIRST>(rows, cell)));
    };
}

pub(super) fn of_the_order(list: &mut Mistakes<Rules>) {
    list.add("east-before-west", |rules| rules.moves.swap(1, 2));
    // The three orders are for after a fall, after the first roll, and after the second roll.
    list.add("one-roll", |rules| rules.order = |game, route| once_rolled(game, route, [&[0]; 3]));
    list.add("stops-after-roll", |rules| rules.order = |game, it| once_rolled(game, it, [&[]; 3]));
    list.add("no-fall-after-roll", |rules| {
        rules.order = |game, route| once_rolled(game, route, [&[], &[1, 2], &[2]]);
    });
    list.add("no-fall-between-rolls", |rules| {
        rules.order = |game, route| once_rolled(game, route, [&[0], &[1, 2, 0], &[2, 0]]);
    });
    list.add("keeps-rolling", |rules| {
        rules.order = |game, route| by_last_move(game, route, [USUAL, &[1, 0, 2], &[2, 0, 1]]);
    });
    list.add("rolls-before-falling", |rules| {
        rules.order = |game, route| by_last_move(game, route, [USUAL, &[1, 2, 0], &[2, 0, 1]]);
    });
    list.add("moves-in-turn", |rules| {
        rules.order = |game, route| by_last_move(game, route, [&[1, 2, 0], &[2, 0, 1], USUAL]);
    });
    list.add("no-east-after-half-west", |rules| {
        rules.next_pose = |game, route| {
            let first_roll = &game.rules.moves[1];
            let settles = |way: &&Move| {
                (way.is_possible)(game, route[route.len() - 1].centre, way)
                    || way.step == first_roll.step && step_aside(game, route, way).is_some()
            };
            first_possible(game, route, moves_to_try(game, route).find(settles))
        }
    });
    list.add("side-step-stays", |rules| {
        rules.next_pose = move_or_step_aside::<false>;
        rules.is_on_floor = |_, _| false;
    });
    list.add("side-step-stays-above-floor", |rules| rules.next_pose = move_or_step_aside::<false>);
    list.add("slides-sideways", |rules| rules.next_pose = move_or_step_aside::<true>);
}

fn last_step(route: &[Pose]) -> Option<Pos> {
    route.last_chunk().map(|[before, now]| now.centre - before.centre)
}

/// Indexes into the statement's moves, in the order in which they are tried.
type Order = &'static [usize];

const USUAL: Order = &[0, 1, 2];

/// A loop of the wrong shape: which moves it tries depends on the last one.
fn by_last_move(game: &Game, route: &[Pose], orders: [Order; 3]) -> Order {
    let last = game.rules.moves.iter().position(|way| Some(way.step) == last_step(route));
    last.map_or(USUAL, |last| orders[last])
}

/// As `by_last_move`, once the golem has rolled.
fn once_rolled(game: &Game, route: &[Pose], orders: [Order; 3]) -> Order {
    let has_rolled = route.iter().any(|pose| pose.centre.column != route[0].centre.column);
    if has_rolled { by_last_move(game, route, orders) } else { USUAL }
}

/// The first half of a roll, if its three cells are free.
fn step_aside(game: &Game, route: &[Pose], way: &Move) -> Option<Pose> {
    let side = way.step.column;
    let needs = [SIDE, at(1, 1), at(-1, 1)].map(|cell| mirrored(cell, side)).to_vec().into();
    let half = (side != 0).then_some(Move { step: at(0, side), needs, ..*way });
    first_possible(game, route, &half)
}

/// A roll that cannot drop still steps aside. Then the golem stops, or `SLIDES` on the same way.
fn move_or_step_aside<const SLIDES: bool>(game: &Game, route: &[Pose]) -> Option<Pose> {
    let slide = last_step(route).filter(|step| step.row == 0);
    let is_tried = |way: &&Move| slide.is_none_or(|it| SLIDES && way.step.column != -it.column);
    moves_to_try(game, route)
        .filter(is_tried)
        .find_map(|way| first_possible(game, route, [way]).or_else(|| step_aside(game, route, way)))
}

/// Where a mistake lets golems overlap, it matters how the program stores exits. In a grid of
/// their own, a covered exit passes to the golem on top. In the golems' grid it is lost: those
/// are the `-one-grid` forms.
pub(super) fn of_needed_cells(list: &mut Mistakes<Rules>) {
    let cells = [("side", SIDE), ("corner", CORNER), ("below", BELOW)];
    for (form, cells) in [("", &cells[..]), ("-one-grid", &cells[1..])] {
        for &(name, cell) in cells {
            for (which, sides) in [("roll", BOTH), ("west", &[WEST]), ("east", &[EAST])] {
                list.add(format!("{which}-skips-{name}{form}"), move |rules| {
                    skip(rules, sides, cell);
                    if !form.is_empty() {
                        rules.mark = |_, new| new;
                    }
                });
            }
        }
    }
    list.add("roll-into-floor", |rules| {
        skip(rules, BOTH, BELOW);
        rules.is_on_floor = |_, _| false;
    });
    list.add("roll-skips-drop", |rules| {
        [CORNER, BELOW].iter().for_each(|&it| skip(rules, BOTH, it))
    });
    list.add("fall-skips-arms", |rules| rules.moves[0].needs.to_mut().truncate(1));
}

fn skip(rules: &mut Rules, sides: &[i32], cell: Pos) {
    for &side in sides {
        roll(rules, side).needs.to_mut().retain(|&other| other != mirrored(cell, side));
    }
    rules.stay = stay_unchecked;
}

/// For a golem that may have left the forest. A program has a spare row under the floor.
fn stay_unchecked(game: &mut Game) {
    let (rows, columns) = (game.rows, game.columns);
    cover(game, |cell| match (1..=columns).contains(&cell.column) {
        true => (cell.row <= rows).then_some(cell),
        false => crash(IndexOffEitherEnd, "forest-crash-outside"),
    });
}

pub(super) fn of_the_walls(list: &mut Mistakes<Rules>) {
    list.add("west-wall-too-near", |rules| {
        roll(rules, WEST).is_possible = |game, it, way| it.column > 3 && is_free(game, it, way);
    });
    list.add("east-wall-too-near", |rules| {
        roll(rules, EAST).is_possible =
            |game, it, way| it.column + 2 < game.columns && is_free(game, it, way);
    });
    list.add("columns-wrap", columns_wrap);
    list.add("low-walls", low_walls);
    let swap = |rules: &mut Rules| {
        rules.size = |input| (input.columns, input.rows);
        rules.stay = stay_unchecked;
    };
    list.add("rows-columns-swapped", swap);
    list.add("rows-columns-swapped-unchecked", move |rules| {
        swap(rules);
        rules.start = |game, golem| match i32::from(golem.column) < game.columns {
            true => (STATEMENT.start)(game, golem),
            false => crash(IndexPastTheEnd, "forest-crash-start"),
        };
    });
}

/// The side walls end at row 1, so that an arm above the forest can hang over them.
pub(in crate::problems::forest) fn low_walls(rules: &mut Rules) {
    rules.obstacle = |game, cell| {
        let hangs_over = cell.row < 1 && [0, game.columns + 1].contains(&cell.column);
        reference::obstacle(game, cell).filter(|_| !hangs_over)
    };
    rules.stay = stay_unchecked;
}

/// There is no west wall, and a negative index counts from the east end of a row.
fn columns_wrap(rules: &mut Rules) {
    fn wrapped(columns: i32, cell: Pos) -> Pos {
        if cell.column < 1 { cell + at(0, columns) } else { cell }
    }
    rules.obstacle = |game, cell| reference::obstacle(game, wrapped(game.columns, cell));
    roll(rules, WEST).is_possible = |game, centre, way| match centre.column - 2 > -game.columns {
        true => is_free(game, centre, way),
        false => crash(IndexOffEitherEnd, "forest-crash-round"),
    };
    rules.stay = |game| {
        let (area, columns) = (game.cells.area(), game.columns);
        cover(game, |cell| Some(wrapped(columns, cell)).filter(|&it| area.contains(it)));
    };
    // The spirit's own range check is right, so it can only step from column 0 to the east arm.
    rules.walk = |game| {
        let centre = game.last_rest().pose.centre;
        game.visited.fill(false);
        game.visited[wrapped(game.columns, centre)] = true;
        match centre.column {
            ..0 => Search::at(centre),
            column => reference::walk_from(game, at(centre.row, column.max(1))),
        }
    };
}

pub(super) fn of_the_exit(list: &mut Mistakes<Rules>) {
    // The clockwise quarter turns of a roll west and of a roll east, where they are wrong.
    for (name, turns) in [
        ("exit-turn", &[(WEST, 1), (EAST, -1)][..]),
        ("exit-never-turns", &[(WEST, 0), (EAST, 0)]),
        ("west-keeps-exit", &[(WEST, 0)]),
        ("east-keeps-exit", &[(EAST, 0)]),
        ("exit-always-clockwise", &[(WEST, 1)]),
        ("exit-always-anticlockwise", &[(EAST, -1)]),
    ] {
        list.add(name, move |rules| {
            turns.iter().for_each(|&(side, quarters)| roll(rules, side).quarters = quarters);
        });
    }
    list.add("exits-mirrored", |rules| rules.arms.swap(1, 3));
    list.add("negative-exit-index", |rules| {
        with_signed_remainder(rules, |rules, pose| match pose.exit {
            0.. => (STATEMENT.exit_cell)(rules, pose),
            _ => crash(IndexBelowZero, "forest-crash-negative-exit"),
        });
    });
    list.add("negative-exit-lost", |rules| {
        with_signed_remainder(rules, |rules, it| {
            Some(it.centre + *rules.arms.get(it.exit as usize)?)
        });
    });
    list.add("negative-exit-west", |rules| {
        with_signed_remainder(rules, |rules, pose| {
            Some(pose.centre + *rules.arms.get(pose.exit as usize).unwrap_or(&rules.arms[3]))
        });
    });
}

fn with_signed_remainder(rules: &mut Rules, exit_cell: fn(&Rules, Pose) -> Option<Pos>) {
    (rules.turned, rules.exit_cell) = (|exit, quarters| (exit + quarters) % 4, exit_cell);
}
