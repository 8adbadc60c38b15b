//! The corners of maze.

use super::Input;
use super::reference::{self, Event, Game, Runner, STATEMENT, turned};
use crate::kit::story::compass;
use crate::kit::{Area, Grid, Hits};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    // The cells that hold a wall, or what is left of one.
    let start = Game::new(input, &STATEMENT);
    let mut rubble = Grid::from_fn(start.walls.area(), |cell| !start.is_open(cell));
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Moved => {
            game.runners.iter().for_each(|&runner| of_move(game, runner, hits));
            hits.add_if(game.runners.iter().any(|runner| rubble[runner.cell]), "on-worn-wall");
            let leavers = game.runners.iter().filter(|runner| runner.cell == game.exit).count();
            hits.add_if(leavers > 1, "several-leave");
        }
        Event::Turns(squares) => of_square(game, &squares, hits),
        Event::Turned(square) => {
            let before = rubble.clone();
            square.cells().for_each(|cell| rubble[turned(square, cell)] = before[cell]);
        }
        Event::Left => {}
    });

    hits.add_if(pairs(&start.runners).any(|(a, b)| a.cell == b.cell), "start-together");
    hits.add_if(end.runners.is_empty() && end.second == 1, "over-in-second-1");
    hits.add_if(end.runners.is_empty() && end.second == input.seconds, "over-in-second-k");
    hits.add_if(!end.runners.is_empty(), "runners-left");
    hits.add_if(end.total == 0, "no-steps");
    hits.add_if(end.second >= 40, "long-game");
}

fn pairs(runners: &[Runner]) -> impl Iterator<Item = (Runner, Runner)> {
    (0..runners.len()).flat_map(move |a| (0..a).map(move |b| (runners[a], runners[b])))
}

fn of_move(game: &Game, Runner { cell, from, .. }: Runner, hits: &mut Hits<'_>) {
    if cell != from {
        hits.add(&format!("step-{}", compass(cell - from)));
        for other in game.runners.iter().filter(|it| it.cell == cell && cell != game.exit) {
            hits.add_if(other.from == cell, "onto-stayer");
            hits.add_if(other.from != cell && other.from != from, "runners-meet");
        }
    }
    match Vec::from_iter(reference::nearer_cells(game, from).map(|it| game.is_open(it)))[..] {
        [true, true] => hits.add("both-steps-open"),
        [false, true] => hits.add("vertical-walled"),
        [false, false] => hits.add("both-steps-walled"),
        [false] => hits.add("walled-in-line"),
        _ => {}
    }
}

fn of_square(game: &Game, squares: &[Area], hits: &mut Hits<'_>) {
    let square = *STATEMENT.smallest.best(squares).expect("there is a square");
    let (first, last, side) = (square.first, square.last(), square.rows);
    hits.add(&format!("side-{side}"));
    hits.add_if(square == game.walls.area(), "whole-maze");
    let tied = || squares.iter().filter(|it| it.rows == side).map(|it| it.first);
    hits.add_if(tied().any(|it| it.row > first.row), "square-by-row");
    hits.add_if(tied().any(|it| it.row == first.row && it != first), "square-by-column");
    hits.add_if(tied().any(|it| it.column < first.column), "row-against-column");

    let inside = Vec::from_iter(game.runners.iter().copied().filter(|it| square.contains(it.cell)));
    let cells = || inside.iter().map(|runner| runner.cell).chain([game.exit]);
    hits.add_if(cells().all(|cell| cell.row < last.row), "pushed-in-from-north");
    hits.add_if(cells().all(|cell| cell.column < last.column), "pushed-in-from-west");
    let far = game.walls.area().last();
    hits.add_if(last.row == far.row || last.column == far.column, "at-far-edge");
    let nearest = |all: &[Runner]| all.iter().map(|it| it.cell.manhattan(game.exit)).min();
    hits.add_if(nearest(&game.runners) < nearest(&inside), "nearest-runner-outside");
    hits.add_if(inside.len() > 1 && inside.len() < game.runners.len(), "some-inside");
    hits.add_if(pairs(&inside).any(|(a, b)| a.cell == b.cell), "turned-together");
    let centre = square.cells().find(|&cell| turned(square, cell) == cell);
    hits.add_if(centre.is_some_and(|cell| !game.is_open(cell)), "wall-at-centre");
}
