//! Microbe inputs from bytes. The colonies gather at small x, so a drop that falls anywhere in a
//! large dish often hits nothing. So some strategies play as they draw, and aim at a colony.

use super::format::{DROPS, Input, Rectangle, SIDE};
use super::reference::{self, Game, STATEMENT};
use crate::kit::{Area, Dice, Pos, at};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(microbe:
    Uniform "uniform",
    Large "large",
    Crumbs "crumbs",
    Strips "strips",
    Bites "bites",
    Carving "carving",
);

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let mut side = dice.dimension(recipe.size, SIDE, 4, 7);
    let mut count = dice.dimension(recipe.size, DROPS, 4, 12);
    if aim != Aim::Uniform && recipe.size <= Size::Small {
        // One drop scores nothing, and no colony can be split in the smallest dish.
        (side, count) = (side + 1, count + 1);
    }
    let mut game = Game::new(side, &STATEMENT);
    let next = |_| {
        let area = area(aim, &game, dice);
        let ((x1, y1), (x2, y2)) = (area.first.pair(), (area.last() + at(1, 1)).pair());
        let rectangle = Rectangle { x1, y1, x2, y2 };
        if matches!(aim, Aim::Bites | Aim::Carving) {
            reference::experiment(&mut game, rectangle, &mut |_, _| ());
        }
        rectangle
    };
    Input { side, drops: (0..count).map(next).collect() }
}

fn area(aim: Aim, game: &Game, dice: &mut Dice<'_>) -> Area {
    let (dish, side) = (game.dish.area(), game.dish.area().rows as usize);
    let mut sized = |least: usize, most: usize| {
        let (rows, columns) = (dice.range(least..=most), dice.range(least..=most));
        dice.window(dish, rows, columns)
    };
    match aim {
        Aim::Uniform => between(dice.cell(dish), dice.cell(dish)),
        Aim::Large => sized(side / 3 + 1, side),
        Aim::Crumbs => sized(1, side / 8 + 2),
        Aim::Strips => match (dice.range(side / 2 + 1..=side), dice.chance(50)) {
            (length, true) => dice.window(dish, 1, length),
            (length, false) => dice.window(dish, length, 1),
        },
        Aim::Bites | Aim::Carving => {
            // The colonies are in the order of their move, so the largest is first.
            let place =
                if aim == Aim::Carving { 0 } else { dice.below(game.colonies.len().clamp(1, 3)) };
            match game.colonies.get(place).filter(|colony| colony.cells.len() > 3) {
                Some(colony) if dice.chance(85) => bite(aim, dish, &colony.cells, dice),
                _ => area(Aim::Large, game, dice),
            }
        }
    }
}

fn between(one: Pos, other: Pos) -> Area {
    Area::around(&[one, other]).expect("there are two cells")
}

/// A drop on a colony: a crumb, a block, a cut right across, or all of it.
fn bite(aim: Aim, dish: Area, colony: &[Pos], dice: &mut Dice<'_>) -> Area {
    let (cell, frame) = (dice.pick(colony), Area::around(colony).expect("a colony has a cell"));
    match dice.below(if aim == Aim::Carving { 5 } else { 10 }) {
        0..3 => between(cell, cell),
        3..7 => {
            between(cell, dish.nearest(dice.cell(between(cell, cell).widened(dish.rows / 5 + 1))))
        }
        7 => between(at(cell.row, frame.first.column), at(cell.row, frame.last().column)),
        8 => between(at(frame.first.row, cell.column), at(frame.last().row, cell.column)),
        _ => frame,
    }
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Microbe>(|input, script| {
        script.dimension(SIDE, input.side);
        script.dimension(DROPS, input.drops.len());
        let numbers = input.drops.iter().flat_map(|it| [it.x1, it.y1, it.x2 - 1, it.y2 - 1]);
        numbers.for_each(|number| script.below(input.side, number.into()));
    });
}
