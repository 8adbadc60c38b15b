//! Rudolph inputs from bytes. With any powers and scattered Santas, all are thrown out within a few
//! turns and none meets another. So most strategies keep the powers low and the Santas close.

use super::format::{Input, SANTAS, SIDE, Santa, TURNS};
use super::reference::{self, STATEMENT};
use crate::kit::{AROUND, Area, Dice, Pos, at};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(rudolph:
    Uniform "uniform",
    Packed "packed",
    Chains "chains",
    Ties "ties",
    Edges "edges",
    LongGames "long-games",
);

/// How many games `long-games` plays, to keep the longest.
const TRIES: usize = 4;
/// Within this many rows and columns, up to 16 cells are equally far from Rudolph.
const RING: usize = 8;

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let side = dice.dimension(recipe.size, SIDE, 6, 12);
    let turns = dice.dimension(recipe.size, TURNS, 6, 40);
    let mut count = dice.dimension(recipe.size, SANTAS, 4, 12);
    if aim != Aim::Uniform && recipe.size <= Size::Small {
        // A lone Santa blocks and pushes nobody.
        count += 1;
    }
    let mut draw = || game(aim, side, turns, count.min(side * side - 1), dice);
    if aim != Aim::LongGames {
        return draw();
    }
    let length = |input: &Input| reference::play(input, &STATEMENT, &mut |_, _| ()).turn;
    (0..TRIES).map(|_| draw()).max_by_key(length).expect("some games are tried")
}

fn game(aim: Aim, side: usize, turns: usize, count: usize, dice: &mut Dice<'_>) -> Input {
    let board = Area::square(at(1, 1), side);
    let mut power = || {
        let is_low = aim == Aim::LongGames || aim != Aim::Uniform && dice.chance(85);
        dice.range(1..=if is_low { 3 } else { side })
    };
    let (rudolph_power, santa_power) = (power(), power());
    let rudolph = match aim {
        Aim::Edges => Pos::of(dice.pick(&[1, side]), dice.pick(&[1, side, 2, side / 2])),
        Aim::LongGames => near(Pos::of(side / 2 + 1, side / 2 + 1), 1, dice),
        _ => anywhere(side, dice),
    };
    let mut cells = vec![board.nearest(rudolph)];
    let line = if aim == Aim::Chains { dice.pick(&AROUND) } else { Pos::default() };
    let is_roomy = side > 2 * RING;
    let is_unbroken = aim == Aim::Chains && is_roomy && dice.chance(50);
    let has_ring = aim == Aim::Ties && is_roomy && dice.chance(50);
    let mut ring = if has_ring { ring(cells[0], dice) } else { Vec::new() };
    while cells.len() <= count {
        let (rudolph, last, reach) = (cells[0], cells[cells.len() - 1], count.isqrt() / 2 + 1);
        let wish = match aim {
            Aim::Uniform => anywhere(side, dice),
            Aim::Ties if has_ring => ring.pop().unwrap_or_else(|| anywhere(side, dice)),
            Aim::Chains if is_unbroken || dice.chance(75) => last + line,
            Aim::Ties if dice.chance(60) => rudolph + (last - rudolph).clockwise(),
            Aim::Edges if dice.chance(25) => Pos::of(side + 1, side + 1) - rudolph,
            _ => near(rudolph, reach, dice),
        };
        // A wish that is taken or off the board gives way to the nearest cell that is free.
        let around = (0..).map(|steps| Area::square(board.nearest(wish), 1).widened(steps));
        let mut free =
            around.flat_map(Area::cells).filter(|it| board.contains(*it) && !cells.contains(it));
        cells.push(free.next().expect("the board has room for all"));
    }

    let mut numbers: Vec<_> = (1..=count as u8).collect();
    let mut santas = Vec::new();
    for cell in &cells[1..] {
        let number = dice.take(&mut numbers);
        santas.push(Santa { number, row: cell.row as u8, column: cell.column as u8 });
    }
    if dice.chance(50) {
        (STATEMENT.by_number)(&mut santas);
    }
    let rudolph = (cells[0].row as u8, cells[0].column as u8);
    Input { side, turns, rudolph_power, santa_power, rudolph, santas }
}

/// All the cells that are as far from `centre` as one that is drawn.
fn ring(centre: Pos, dice: &mut Dice<'_>) -> Vec<Pos> {
    let distance = |cell| (STATEMENT.distance)(centre, cell);
    let radius = distance(near(centre, RING, dice));
    Area::square(centre, 1)
        .widened(RING as i32)
        .cells()
        .filter(|&it| distance(it) == radius)
        .collect()
}

fn anywhere(side: usize, dice: &mut Dice<'_>) -> Pos {
    Pos::of(dice.range(1..=side), dice.range(1..=side))
}

fn near(centre: Pos, reach: usize, dice: &mut Dice<'_>) -> Pos {
    centre + anywhere(2 * reach + 1, dice) - Pos::of(reach + 1, reach + 1)
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Rudolph>(|input, script| {
        script.dimension(SIDE, input.side);
        script.dimension(TURNS, input.turns);
        script.dimension(SANTAS, input.santas.len());
        let cells = input.santas.iter().map(|santa| (santa.row, santa.column));
        let numbers = [input.rudolph].into_iter().chain(cells).flat_map(<[u8; 2]>::from);
        let values =
            [input.rudolph_power, input.santa_power].into_iter().chain(numbers.map(usize::from));
        values.for_each(|value| script.range(1..=input.side, value));
        for (index, santa) in input.santas.iter().enumerate() {
            let left = &input.santas[index..];
            script.below(left.len(), left.iter().filter(|it| it.number < santa.number).count());
        }
        script.chance(false);
    });
}
