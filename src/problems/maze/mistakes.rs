//! The mistakes of rule that programs for maze make.
//!
//! An exit whose mark is worn like a wall is not listed. What that does depends on the mark.

use super::reference::{self, Game, Rules, Runner, STATEMENT, turned};
use crate::kit::CrashKind::MissingResult;
use crate::kit::{Area, DOWN, LEFT, Mistakes, Pos, RIGHT, Search, UP, at, crash};

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_runners(list);
    of_squares(list);
    of_turns(list);
    of_the_end(list);
}

fn of_runners(list: &mut Mistakes<Rules>) {
    list.add("sideways-first", |rules| rules.steps = [LEFT, RIGHT, UP, DOWN]);
    list.add("clockwise-steps", |rules| rules.steps = [UP, RIGHT, DOWN, LEFT]);
    list.add("no-second-step", |rules| {
        rules.next_cell =
            |game, from| reference::nearer_cells(game, from).next().filter(|&it| game.is_open(it));
    });
    list.add("steps-away", |rules| {
        rules.next_cell = |game, from| {
            let open =
                game.rules.steps.map(|it| from + it).into_iter().filter(|&it| game.is_open(it));
            open.min_by_key(|cell| cell.manhattan(game.exit))
        }
    });
    list.add("path-round-walls", |rules| {
        rules.next_cell = |game, from| {
            let (maze, steps) = (game.walls.area(), &game.rules.steps);
            let search = Search::over(maze, from, steps, |cell| game.is_open(cell));
            search.way_to(search.find(|cell| cell == game.exit)?).get(1).copied()
        }
    });
    list.add("merged-runners", |rules| {
        rules.leave = merge;
        rules.count_steps = |game| {
            let movers = game.runners.iter().filter(|it| it.cell != it.from);
            std::collections::BTreeSet::from_iter(movers.map(|runner| runner.from)).len()
        }
    });
    list.add("merged-after-moving", |rules| rules.leave = merge);
    list.add("stayer-overwrites", |rules| {
        rules.leave = |game| lose(game, |it, other| other.from == other.cell && it.from < it.cell);
    });
    list.add("exit-step-not-counted", |rules| {
        rules.count_steps = |game| {
            game.runners.iter().filter(|it| it.cell != it.from && it.cell != game.exit).count()
        };
    });
}

fn merge(game: &mut Game) {
    lose(game, |runner, other| other.number < runner.number);
}

/// Lets runners leave by the rules, and then loses each whom another on his cell `erases`.
fn lose(game: &mut Game, erases: fn(Runner, Runner) -> bool) {
    (STATEMENT.leave)(game);
    let all = game.runners.clone();
    game.runners.retain(|&it| !all.iter().any(|&other| other.cell == it.cell && erases(it, other)));
}

fn of_squares(list: &mut Mistakes<Rules>) {
    list.add("column-first", |rules| rules.smallest.reorder(&["column", "row"]));
    list.add("last-tied-square", |rules| {
        rules.smallest.reverse("row");
        rules.smallest.reverse("column");
    });
    list.add("far-edges-not-tried", |rules| {
        rules.squares = |game| only(game, |it| game.walls.area().contains(it.last() + at(1, 1)));
    });
    list.add("whole-maze-not-tried", |rules| {
        rules.squares = |game| only(game, |&square| square != game.walls.area());
    });
    list.add("side-from-nearest-by-manhattan", |rules| {
        rules.squares = |game| {
            let nearest = game.runners.iter().min_by_key(|it| it.cell.manhattan(game.exit));
            only(game, |square| nearest.is_none_or(|it| square.rows > span(game, it)))
        }
    });
    list.add("first-nearest-runner", |rules| {
        rules.holds_runner = |game, square| {
            let nearest = game.runners.iter().min_by_key(|runner| span(game, runner));
            nearest.is_some_and(|runner| square.contains(runner.cell))
        }
    });
    list.add("leaver-still-counts", |rules| {
        rules.holds_runner = |game, square| {
            game.runners.len() < game.input.runners.len() || (STATEMENT.holds_runner)(game, square)
        }
    });
}

/// The greater of the gaps in row and in column between a runner and the exit.
fn span(game: &Game, runner: &Runner) -> i32 {
    let gap = runner.cell - game.exit;
    gap.row.abs().max(gap.column.abs())
}

/// The statement's squares, as far as they are tried.
fn only(game: &Game, is_tried: impl Fn(&Area) -> bool) -> Vec<Area> {
    let squares = Vec::from_iter(reference::squares(game).into_iter().filter(is_tried));
    if squares.is_empty() { crash(MissingResult, "maze-crash-no-square") } else { squares }
}

fn anticlockwise(square: Area, cell: Pos) -> Pos {
    (0..3).fold(cell, |cell, _| turned(square, cell))
}

fn of_turns(list: &mut Mistakes<Rules>) {
    list.add("anticlockwise", |rules| rules.turned = anticlockwise);
    list.add("mirrored", |rules| {
        rules.turned = |square, cell| match square.contains(cell) {
            true => square.first + (cell - square.first).transposed(),
            false => cell,
        }
    });
    list.add("walls-anticlockwise", |rules| {
        rules.turn_walls = |game, square| reference::move_walls(game, square, anticlockwise);
    });
    list.add("walls-not-turned", |rules| rules.turn_walls = |_, _| ());
    list.add("walls-copied-to-corner", |rules| {
        rules.is_worn = |square, cell| square.contains(cell - at(1, 1) + square.first);
        rules.turn_walls = |game, square| {
            reference::move_walls(game, square, |it, cell| turned(it, cell) - it.first + at(1, 1));
        }
    });
    list.add("exit-not-turned", |rules| rules.turn_exit = |_, _| ());
    list.add("runners-not-turned", |rules| rules.turn_runners = |_, _| ());
    list.add("one-runner-turned", |rules| {
        rules.turn_runners = |game, square| {
            if let Some(runner) = game.runners.iter_mut().find(|it| square.contains(it.cell)) {
                runner.cell = (game.rules.turned)(square, runner.cell);
            }
        }
    });
    list.add("runner-turned-again", |rules| {
        rules.turn_runners = |game, square| {
            for cell in square.cells() {
                let here = game.runners.iter_mut().filter(|runner| runner.cell == cell);
                here.for_each(|runner| runner.cell = (game.rules.turned)(square, cell));
            }
        }
    });
    list.add("no-wear", |rules| rules.is_worn = |_, _| false);
    list.add("wear-everywhere", |rules| rules.is_worn = |_, _| true);
    list.add("centre-not-worn", |rules| {
        rules.is_worn = |square, cell| square.contains(cell) && turned(square, cell) != cell;
    });
    list.add("worn-below-0", |rules| {
        rules.worn = |strength| strength - 1;
        rules.is_wall = |strength| strength != 0;
    });
}

fn of_the_end(list: &mut Mistakes<Rules>) {
    list.add("turn-after-last-runner", |rules| {
        rules.turns = |_| true;
        rules.squares = |game| match game.runners.is_empty() {
            true => {
                vec![game.square.unwrap_or_else(|| crash(MissingResult, "maze-crash-no-square"))]
            }
            false => reference::squares(game),
        }
    });
    list.add("no-turn-in-second-k", |rules| {
        rules.turns = |game| game.second < game.input.seconds && (STATEMENT.turns)(game);
    });
    list.add("exit-from-0", |rules| rules.answer = |game| (game.total, game.exit - at(1, 1)));
    list.add("exit-column-first", |rules| {
        rules.answer = |game| (game.total, game.exit.transposed());
    });
}
