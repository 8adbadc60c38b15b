//! Mistakes in the spirit's walk and its score.

use crate::forest::reference::{self, Game, Rules, STATEMENT, Steps};
use crate::kit::Direction::{self, East, North, South, West};
use crate::kit::{Grid, Mistakes, Pos, Search};

/// The centre of the golem that covers a cell.
fn centre(game: &Game, cell: Pos) -> Pos {
    game.golem_at(cell).map_or(cell, |golem| game.rest_of(golem).pose.centre)
}

fn is_exit(game: &Game, cell: Pos) -> bool {
    game.cells[cell].is_exit
}

/// Whether a cell is in the forest, and holds no golem.
fn is_empty(game: &Game, cell: Pos) -> bool {
    cell.row >= 1 && game.cells.get(cell).is_some_and(|it| it.golem.is_none())
}

fn is_in_newest(game: &Game, cell: Pos) -> bool {
    game.golem_at(cell) == Some(game.newest())
}

/// The steps into other golems that the program allows, and that lead to a new cell.
fn new_crossings(game: &Game, from: Pos, visited: &Grid<bool>) -> Steps {
    reference::crossings(game, from, visited).into_iter().filter(|&to| !visited[to]).collect()
}

fn first_looking(game: &Game, from: Pos, visited: &Grid<bool>, order: [Direction; 4]) -> Steps {
    let crossings = new_crossings(game, from, visited);
    order.into_iter().map(|to| from + to).filter(|to| crossings.contains(to)).take(1).collect()
}

pub(super) fn of_crossing(list: &mut Mistakes<Rules>) {
    list.add("any-arm", |rules| rules.may_leave = |_, _, _| true);
    list.add("older-golems-share-mark", |rules| {
        rules.may_leave = |game, from, to| {
            is_exit(game, from) || !is_in_newest(game, from) && !is_in_newest(game, to)
        }
    });
    // Empty cells all bear one number, so a spirit that is on one walks on as if inside a golem.
    list.add("exit-onto-empty", |rules| {
        rules.steps = |game, from, visited| {
            let mut steps = reference::steps(game, from, visited);
            if is_exit(game, from) || game.golem_at(from).is_none() {
                steps.extend(from.sides().into_iter().filter(|&to| is_empty(game, to)));
            }
            steps
        }
    });
    list.add("exit-to-exit", |rules| {
        rules.may_leave = |game, from, to| is_exit(game, from) && is_exit(game, to);
    });
    list.add("enters-at-exit", |rules| rules.may_leave = |game, _, to| is_exit(game, to));
    list.add("exits-work-both-ways", |rules| {
        rules.may_leave = |game, from, to| is_exit(game, from) || is_exit(game, to);
    });
    // A depth that is stored when a golem lands knows only the golems that are older than it.
    list.add("cached-depth", |rules| {
        rules.steps = |game, from, visited| {
            steps_if(game, from, visited, |to| game.golem_at(to) <= game.golem_at(from))
        }
    });
    // Groups are joined when a golem lands, by its exit. After that the way leads both ways.
    list.add("merged-groups", |rules| {
        rules.may_leave = |game, from, to| {
            is_exit(game, if game.golem_at(from) > game.golem_at(to) { from } else { to })
        }
    });
    list.add("first-neighbour-only", |rules| {
        rules.crossings =
            |game, at, seen| first_looking(game, at, seen, [North, East, South, West]);
    });
    list.add("first-neighbour-up-down", |rules| {
        rules.crossings =
            |game, at, seen| first_looking(game, at, seen, [North, South, West, East]);
    });
    list.add("first-neighbour-down-up", |rules| {
        rules.crossings =
            |game, at, seen| first_looking(game, at, seen, [South, North, East, West]);
    });
    list.add("first-neighbour-sideways", |rules| {
        rules.crossings =
            |game, at, seen| first_looking(game, at, seen, [East, West, South, North]);
    });
    list.add("first-golem-or-stop", |rules| {
        rules.crossings =
            |game, at, seen| reference::crossings(game, at, seen).into_iter().take(1).collect();
    });
    list.add("last-neighbour-only", |rules| {
        rules.crossings =
            |game, at, seen| first_looking(game, at, seen, [West, South, East, North]);
    });
    list.add("lowest-neighbour-only", |rules| {
        rules.crossings = |game, from, visited| {
            let crossings = new_crossings(game, from, visited).into_iter();
            crossings.min_by_key(|&to| -centre(game, to).row).into_iter().collect()
        }
    });
    list.add("straight-ahead-only", |rules| {
        rules.may_enter = |game, from, to| to - from == from - centre(game, from);
    });
    list.add("one-hop", |rules| rules.may_enter = |game, from, _| is_in_newest(game, from));
    list.add("no-hop", |rules| rules.crossings = |_, _, _| Steps::new());
}

fn steps_if(game: &Game, from: Pos, visited: &Grid<bool>, test: impl Fn(Pos) -> bool) -> Steps {
    reference::steps(game, from, visited).into_iter().filter(|&to| test(to)).collect()
}

pub(super) fn of_searching(list: &mut Mistakes<Rules>) {
    list.add("never-north", |rules| {
        rules.steps = |game, from, seen| steps_if(game, from, seen, |to| to.row >= from.row);
    });
    list.add("never-higher-golem", |rules| {
        rules.may_enter = |game, from, to| centre(game, to).row >= centre(game, from).row;
    });
    list.add("only-lower-golem", |rules| {
        rules.may_enter = |game, from, to| centre(game, to).row > centre(game, from).row;
    });
    list.add("stale-visited", |rules| {
        rules.walk = |game| match game.last_rest().pose.centre {
            centre if game.cells.area().contains(centre) => reference::walk_from(game, centre),
            centre => Search::at(centre),
        }
    });
    list.add("walk-bounds-swapped", |rules| {
        rules.steps = |game, from, seen| {
            steps_if(game, from, seen, |to| to.row <= game.columns && to.column <= game.rows)
        }
    });
    list.add("scores-centre-row", |rules| rules.score = |cell| (STATEMENT.score)(cell) - 1);
    list.add("scores-one-too-many", |rules| rules.score = |cell| (STATEMENT.score)(cell) + 1);
    list.add("exit-not-counted", |rules| {
        rules.deepest = |game, walk| {
            let visits = walk.visits.iter();
            reference::deepest(visits.filter(|it| it.distance == 0 || !is_exit(game, it.node)))
        }
    });
}
