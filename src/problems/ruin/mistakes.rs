//! The mistakes of rule that programs for ruin make.
//!
//! These are not listed:
//! - The largest angle wins a tie. Anticlockwise turns of 90°, 180° and 270° are clockwise
//!   turns of 270°, 180° and 90°, so this picks the same board as `anticlockwise`.
//! - Not turning is an option, or relics are sought only from cells of the turned square. A turn
//!   starts without relics, so not turning is worth 0 and every relic has a cell in the square.
//! - Only pieces inside the turned square count. No relic fits there (see `outside-square`), so
//!   such a program prints nothing for any input, as do countless other broken ones.
//! - The wall wraps round at its end. A right game never reads past the end.
//! - Totals on separate lines, deep recursion and slowness, which are not faults of rule.

use super::format::{Input, SIDE, Turn};
use super::reference::{self, Board, Choice, Game, Relic, Rules, STATEMENT, Trace};
use crate::kit::CrashKind::{Endless, NoMoreItems};
use crate::kit::story::joined;
use crate::kit::{AROUND, Area, Mistakes, Pos, at, crash};

/// What a program prints. A wrong one may need more of the wall than there is.
pub(super) fn answer(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> String {
    let mut game = Game::new(input, rules);
    reference::play(&mut game, trace).unwrap_or_else(|_| wall_runs_out());
    joined(game.turns.iter().map(|turn| turn.total), " ")
}

fn wall_runs_out() -> ! {
    crash(NoMoreItems, "ruin-crash-wall")
}

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_ties(list);
    of_turning(list);
    of_copying(list);
    of_relics(list);
    of_refills(list);
    of_totals(list);
    of_the_game(list);
}

fn of_ties(list: &mut Mistakes<Rules>) {
    list.add("row-first", |rules| rules.best.reorder(&["row", "column"]));
    list.add("position-first", |rules| rules.best.move_to("angle", 3));
    list.add("position-first-by-row", |rules| rules.best.reorder(&["row", "column", "angle"]));
    list.add("column-angle-row", |rules| rules.best.move_to("angle", 2));
    list.add("largest-column", |rules| rules.best.reverse("column"));
    list.add("largest-row", |rules| rules.best.reverse("row"));
    list.add("last-tie-wins", |rules| {
        ["angle", "column", "row"].into_iter().for_each(|key| rules.best.reverse(key));
    });
}

fn of_turning(list: &mut Mistakes<Rules>) {
    list.add("anticlockwise", |rules| rules.quarter_turn = |step| step.clockwise() * -1);
    list.add("angles-add-up", |rules| {
        rules.rotated = |rules, board, centre, quarters| {
            reference::rotated(rules, board, centre, (1..=quarters).sum())
        }
    });
    list.add("transposed", |rules| rules.quarter_turn = |step| at(step.column, step.row));
    list.add("overwrites-by-source", |rules| rules.rotated = rotated_in_place::<false>);
    list.add("overwrites-by-target", |rules| rules.rotated = rotated_in_place::<true>);
    list.add("only-90", |rules| rules.quarters = 1..=1);
    list.add("no-270", |rules| rules.quarters = 1..=2);
    list.add("misses-last-squares", |rules| rules.centres = 2..=3);
}

/// Turns a square with no copy to read from, in the reading order of the targets or the sources.
fn rotated_in_place<const BY_TARGET: bool>(
    rules: &Rules,
    board: &Board,
    centre: Pos,
    quarters: i32,
) -> Board {
    let mut moves = AROUND.map(|step| (centre + step, centre + (rules.quarter_turn)(step)));
    moves.sort_by_key(|&(source, target)| if BY_TARGET { target } else { source });
    let mut board = board.clone();
    for _ in 0..quarters {
        moves.iter().for_each(|&(source, target)| board[target] = board[source]);
    }
    board
}

fn of_copying(list: &mut Mistakes<Rules>) {
    list.add("shallow-copy", pile_up);
    list.add("shallow-copy-by-row", |rules| {
        pile_up(rules);
        rules.rotations = square_by_square::<true>;
    });
    list.add("shallow-copy-by-column", |rules| {
        pile_up(rules);
        rules.rotations = square_by_square::<false>;
    });
    list.add("shallow-copy-stepwise", |rules| {
        pile_up(rules);
        rules.rotations = square_by_square::<true>;
        rules.rotated = |rules, board, centre, _| reference::rotated(rules, board, centre, 1);
    });
    list.add("shallow-copy-best-kept", |rules| {
        pile_up(rules);
        rules.apply_choice = STATEMENT.apply_choice;
    });
    list.add("shallow-copy-turned-again", |rules| {
        pile_up(rules);
        rules.apply_choice = |game, best| reference::choice(game, best.centre, best.quarters).board;
    });
    list.add("shallow-copy-ends-early", |rules| {
        pile_up(rules);
        rules.ends = |game, best| best.value == 0 || !(STATEMENT.goes_on)(game);
    });
    list.add("best-not-copied", |rules| {
        rules.apply_choice = |game, best| reference::choice(game, best.centre, 3).board;
    });
}

/// Each choice is tried on the board that the one before it left, and play goes on from the last.
fn pile_up(rules: &mut Rules) {
    rules.choices = |game| {
        let mut rotations = (game.rules.rotations)(&game.rules);
        // Unless a mistake says how the loops are nested, they follow the tie-break.
        if rotations == reference::rotations(&game.rules) {
            rotations = in_loops(&game.rules, &[]);
        }
        let mut choices = Vec::new();
        for (centre, quarters) in rotations {
            choices.push(reference::choice(game, centre, quarters));
            game.board = choices[choices.len() - 1].board.clone();
        }
        choices
    };
    rules.apply_choice = |game, _| game.board.clone();
}

fn square_by_square<const BY_ROW: bool>(rules: &Rules) -> Vec<(Pos, i32)> {
    in_loops(rules, if BY_ROW { &["row", "column", "angle"] } else { &["column", "row", "angle"] })
}

/// The rotations as nested loops meet them. Each loop starts at the end that wins a tie, unless
/// the last of the tied choices wins.
fn in_loops(rules: &Rules, nest: &[&str]) -> Vec<(Pos, i32)> {
    let (mut loops, mut rotations) = (rules.best.clone(), reference::rotations(rules));
    loops.reorder(nest);
    rotations.sort_by_key(|&(centre, quarters)| {
        loops.rank(&Choice { centre, quarters, ..Choice::default() })
    });
    if loops.0.iter().any(|key| key.name == "angle" && key.prefers_greater) {
        rotations.reverse();
    }
    rotations
}

fn of_relics(list: &mut Mistakes<Rules>) {
    let largest = |rules: &Rules, relics: &[Relic]| {
        relics.iter().map(|relic| (rules.pieces)(relic)).max().unwrap_or(0)
    };
    let count = |_: &Rules, relics: &[Relic]| relics.len();
    list.add("choose-by-total", |rules| {
        rules.choice_value = |game, board| {
            let mut trial = Game { board: board.clone(), ..game.clone() };
            reference::clear_relics(&mut trial, &mut |_, _| ()).unwrap_or_else(|_| wall_runs_out())
        }
    });
    list.add("choose-by-largest", move |rules| rules.worth = largest);
    list.add("choose-by-relics", move |rules| rules.worth = count);
    list.add("largest-only", move |rules| (rules.worth, rules.clearing_score) = (largest, largest));
    list.add("clear-largest-only", |rules| {
        rules.relics = |rules, board| {
            let relics = reference::relics(rules, board).into_iter();
            relics.rev().max_by_key(Vec::len).into_iter().collect()
        }
    });
    list.add("one-relic-at-a-time", |rules| {
        rules.vanishing = |game| (STATEMENT.vanishing)(game)[..1].to_vec();
    });
    list.add("count-relics", move |rules| (rules.worth, rules.clearing_score) = (count, count));
    list.add("score-relics", move |rules| rules.clearing_score = count);
    list.add("groups-of-2", |rules| rules.least_pieces = 2);
    list.add("groups-of-4", |rules| rules.least_pieces = 4);
    list.add("start-counted-twice", |rules| {
        rules.pieces = |group| if group.len() > 1 { group.len() + 1 } else { 1 };
    });
    list.add("diagonals", |rules| rules.joins = &AROUND);
}

fn of_refills(list: &mut Mistakes<Rules>) {
    list.add("refill-top-down", |rules| rules.refill_order.reverse("row"));
    list.add("refill-by-row", |rules| rules.refill_order.move_to("row", 0));
    list.add("refill-reading-order", |rules| {
        rules.refill_order = STATEMENT.refill_order;
        rules.refill_order.move_to("row", 0);
        rules.refill_order.reverse("row");
    });
    list.add("refill-right-to-left", |rules| rules.refill_order.reverse("column"));
    list.add("refill-by-relic", |rules| {
        rules.holes = |game, relics| {
            let each = relics.iter().map(|it| reference::in_refill_order(&game.rules, it.clone()));
            each.flatten().collect()
        }
    });
    list.add("pieces-fall", |rules| rules.holes = holes_after_falling);
    list.add("wall-restarts", |rules| {
        rules.turn = |game, trace| {
            game.used = 0;
            reference::turn(game, trace)
        }
    });
    list.add("wall-restarts-each-refill", |rules| {
        rules.holes = |game, relics| {
            if game.clearings.iter().any(|earlier| earlier.before == game.board) {
                crash(Endless, "ruin-crash-endless");
            }
            game.used = 0;
            (STATEMENT.holes)(game, relics)
        }
    });
    list.add("wall-skips-first", |rules| rules.next_on_wall = |game| game.used + 1);
    list.add("wall-backwards", |rules| {
        rules.next_on_wall = |game| game.input.wall.len().wrapping_sub(game.used + 1);
    });
}

fn holes_after_falling(game: &mut Game, relics: &[Relic]) -> Vec<Pos> {
    let (gone, mut holes) = (relics.concat(), Vec::new());
    for column in 1..=SIDE as i32 {
        let mut upwards = Area::new(at(1, column), SIDE, 1).cells().rev();
        let staying = upwards.clone().filter(|cell| !gone.contains(cell));
        for (from, to) in staying.zip(&mut upwards) {
            game.board[to] = game.board[from];
        }
        holes.extend(upwards);
    }
    reference::in_refill_order(&game.rules, holes)
}

fn of_totals(list: &mut Mistakes<Rules>) {
    list.add("no-cascade", |rules| {
        rules.goes_on = |game| game.clearings.is_empty() && (STATEMENT.goes_on)(game);
    });
    list.add("one-cascade", |rules| {
        rules.goes_on = |game| game.clearings.len() < 2 && (STATEMENT.goes_on)(game);
    });
    list.add("first-clearing-only", |rules| {
        rules.total = |all| all.first().map_or(0, |it| it.score)
    });
    list.add("last-clearing-only", |rules| rules.total = |all| all.last().map_or(0, |it| it.score));
    list.add("running-total", |rules| {
        rules.print = |game, turn| {
            let before = game.turns.last().map_or(0, |last| last.total);
            game.turns.push(Turn { total: before + turn.total, ..turn });
        }
    });
}

fn of_the_game(list: &mut Mistakes<Rules>) {
    list.add("print-zero", |rules| rules.on_game_over = |game| game.turns.push(Turn::default()));
    list.add("zeros-to-the-end", |rules| {
        rules.on_game_over = |game| {
            let left = game.turn..=(game.rules.turns)(game.input.turns);
            game.turns.extend(left.map(|_| Turn::default()));
        }
    });
    list.add("plays-on", |rules| {
        rules.ends = |_, _| false;
        rules.print = |game, turn| match turn.first {
            0 => (game.rules.on_game_over)(game),
            _ => game.turns.push(turn),
        };
    });
    list.add("plays-on-with-zero", |rules| rules.ends = |_, _| false);
    list.add("board-restarts", |rules| {
        rules.turn = |game, trace| {
            game.board = reference::board_of(&game.input.board);
            reference::turn(game, trace)
        }
    });
    list.add("turn-too-few", |rules| rules.turns = |k| k - 1);
    list.add("turn-too-many", |rules| rules.turns = |k| k + 1);
}
