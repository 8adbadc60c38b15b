//! Maze inputs from bytes. With scattered walls all runners are soon out, and only small squares
//! turn. So the strategies hold the runners back with walls, or with distance.

use super::format::{Input, RUNNERS, SECONDS, SIDE, WALL};
use crate::kit::{Area, Dice, Grid, Pos, at};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(maze:
    Uniform "uniform",
    Walled "walled",
    Far "far",
    Stacks "stacks",
    Ties "ties",
    Crumbling "crumbling",
);

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let side = dice.dimension(recipe.size, SIDE, 5, if aim == Aim::Far { SIDE.max } else { 8 });
    let mut count = dice.dimension(recipe.size, RUNNERS, 3, 7);
    if matches!(aim, Aim::Stacks | Aim::Ties) && recipe.size <= Size::Small {
        count += 1;
    }
    let seconds = dice.dimension(recipe.size, SECONDS, 4, 16);
    let maze = Area::square(at(1, 1), side);

    let exit = match aim {
        Aim::Far => Pos::of(dice.pick(&[1, side]), dice.pick(&[1, side, 2])),
        _ => dice.cell(maze),
    };
    let starts = starts(aim, maze, exit, dice);
    let runners: Vec<_> = (0..count).map(|_| dice.pick(&starts)).collect();
    let (share, strengths) = match aim {
        Aim::Uniform => (50, 1..=WALL.max),
        Aim::Walled => (dice.pick(&[100, 85]), dice.pick(&[7, 9, 3])..=WALL.max),
        Aim::Far => (dice.pick(&[100, 60, 0]), 1..=WALL.max),
        Aim::Crumbling => (dice.pick(&[100, 70]), 1..=2),
        _ => (dice.pick(&[90, 60, 30, 0]), 1..=dice.pick(&[3, WALL.max])),
    };
    let walls = Grid::from_fn(maze, |cell| {
        let is_wall = cell != exit && !runners.contains(&cell) && dice.chance(share);
        if is_wall { dice.range(strengths.clone()) as u8 } else { 0 }
    });
    let runners = runners.into_iter().map(Pos::pair).collect();
    Input { side, seconds, walls: walls.values().to_vec(), runners, exit: exit.pair() }
}

/// The cells that runners may start on.
fn starts(aim: Aim, maze: Area, exit: Pos, dice: &mut Dice<'_>) -> Vec<Pos> {
    let mut cells = Vec::from_iter(maze.cells().filter(|&cell| cell != exit));
    let span = |cell: Pos| (cell.row - exit.row).abs().max((cell.column - exit.column).abs());
    match aim {
        Aim::Far | Aim::Ties => {
            let most = cells.iter().map(|&cell| span(cell)).max().unwrap_or_default() as usize;
            let least = if aim == Aim::Far { most - 1 } else { 2 };
            let ring = dice.range(least..=most) as i32;
            cells.retain(|&cell| span(cell) == ring);
        }
        Aim::Stacks => {
            let centre = dice.pick(&cells);
            cells.sort_by_key(|cell| cell.manhattan(centre));
            cells.truncate(dice.range(1..=5));
        }
        _ => {}
    }
    cells
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Maze>(|input, script| {
        script.dimension(SIDE, input.side);
        script.dimension(RUNNERS, input.runners.len());
        script.dimension(SECONDS, input.seconds);
        let maze = Area::square(at(1, 1), input.side);
        script.cell(maze, input.exit.into());
        let starts = Vec::from_iter(maze.cells().map(Pos::pair).filter(|&it| it != input.exit));
        input.runners.iter().for_each(|&runner| script.pick(&starts, runner));
        for (cell, &wall) in maze.cells().map(Pos::pair).zip(&input.walls) {
            if cell != input.exit && !input.runners.contains(&cell) {
                script.chance(wall > 0);
                (wall > 0).then(|| script.range(1..=WALL.max, wall.into()));
            }
        }
    });
}
