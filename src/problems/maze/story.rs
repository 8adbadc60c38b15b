//! A run in words and boards: each second has a step for the runners and a step for the square.

use super::Input;
use super::reference::{self, Event, Game, Rules, Runner};
use crate::kit::story::{Board, Step, Tile, Tone, direction, joined};
use crate::kit::{Area, Ending, Pos, Story};
use crate::text::msg;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let game = Game::new(input, rules);
    let gist = msg!("maze-start", seconds = input.seconds, exit = game.exit, cells = cells(&game));
    let start = vec![board(msg!("maze-board"), &game, [])];
    let mut steps = vec![Step::new(msg!("kit-start"), (), gist).boards(start)];

    let (mut step, mut before, mut unturned) = (Step::default(), Vec::new(), None);
    let trace = &mut |game: &Game, event| match event {
        Event::Moved => {
            game.runners.iter().for_each(|&runner| moves(game, runner, &mut step));
            before.clone_from(&game.runners);
        }
        Event::Left => {
            let is_left = |old: &&Runner| game.runners.iter().any(|it| it.number == old.number);
            for lost in before.iter().filter(|it| it.cell != game.exit && !is_left(it)) {
                step.and(lost.number, msg!("maze-lost", runner = lost.number));
            }
            step.and(game.total, msg!("maze-total", total = game.total));
            let movers = before.iter().filter(|it| it.cell != it.from).map(|it| it.cell);
            let boards = vec![board(msg!("maze-board"), game, movers)];
            steps.push(step.finish(msg!("maze-runners-move", second = game.second), boards));
        }
        Event::Turns(squares) => {
            let &square = rules.smallest.best(&squares).expect("there is a square");
            let tied = Vec::from_iter(squares.iter().filter(|it| it.rows == square.rows));
            let corners = joined(tied.iter().map(|square| square.first), ", ");
            step.notes.extend((tied.len() > 1).then(|| msg!("maze-tie", corners)));
            unturned = Some(board(msg!("maze-before"), game, square.cells()).aside());
        }
        Event::Turned(square) => {
            turned(game, square, &mut step);
            let after = board(msg!("maze-after"), game, square.cells());
            let boards = unturned.take().into_iter().chain([after]).collect();
            steps.push(step.finish(msg!("maze-square-turns", second = game.second), boards));
        }
    };
    let ending = Ending::of(|| reference::play(input, rules, trace).answer());
    Story::new(&msg!("maze-legend"), steps, ending).with_last_step()
}

fn cells(game: &Game) -> String {
    joined(game.runners.iter().map(|runner| runner.cell), ", ")
}

fn moves(game: &Game, Runner { number: runner, cell, from }: Runner, step: &mut Step) {
    let better = reference::nearer_cells(game, from).take_while(|&it| it != cell);
    let walled = better.filter(|&it| !game.is_open(it));
    step.notes.extend(walled.map(|it| msg!("maze-walled", runner, way = direction(it - from))));
    match cell {
        _ if cell == game.exit => step.and((runner, 0), msg!("maze-leaves", runner)),
        _ if cell == from => step.and((runner, 1), msg!("maze-stays", runner)),
        _ => step.and((runner, 2, cell), msg!("maze-steps", runner, cell)),
    }
}

fn turned(game: &Game, square: Area, step: &mut Step) {
    let (side, corner, exit) = (square.rows, square.first, game.exit);
    step.and((square, exit), msg!("maze-turns", side, corner, exit));
    if !game.runners.is_empty() {
        step.and(cells(game), msg!("maze-runners-are", cells = cells(game)));
    }
    let walls = game.walls.values().iter().sum::<i32>();
    step.and(walls, msg!("maze-walls", walls));
}

fn board(caption: String, game: &Game, marked: impl IntoIterator<Item = Pos>) -> Board {
    let board = Board::new(caption, game.walls.area(), |cell| {
        match game.runners.iter().filter(|runner| runner.cell == cell).count() {
            _ if cell == game.exit => Tile::new("E", Tone::Goal),
            0 if game.is_open(cell) => Tile::EMPTY,
            0 => Tile::new(game.walls[cell].to_string(), Tone::Solid),
            1 => Tile::new("R", Tone::Path),
            count => Tile::new(format!("{count}R"), Tone::Path),
        }
    });
    board.marking(marked)
}
