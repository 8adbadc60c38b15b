//! Inputs of knights from bytes. Scattered knights with any orders push nobody, and the answer is 0.
//! So most strategies pack the knights together, and play as they draw to choose orders that push.

use super::format::{EMPTY, HEALTH, Input, KNIGHTS, Knight, ORDERS, Order, SIDE, TRAP, WALL};
use super::reference::{self, Game, STATEMENT};
use crate::kit::{Area, Dice, Grid, at};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(knights:
    Uniform "uniform",
    Packed "packed",
    Bricks "bricks",
    Frail "frail",
    Walls "walls",
    Queues "queues",
    Giants "giants",
);

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let mut side = dice.dimension(recipe.size, SIDE, 5, 9);
    let mut count = dice.dimension(recipe.size, KNIGHTS, 4, 9);
    if aim != Aim::Uniform && recipe.size <= Size::Small {
        // A lone knight pushes nobody, and a group needs room to move.
        (side, count) = (side + 1, count + 1);
    }
    let orders = dice.dimension(recipe.size, ORDERS, 5, 20);
    let board = Area::square(at(1, 1), side);

    let knights = knights(aim, board, count, dice);
    let (walls, traps) = match aim {
        Aim::Uniform => (20, 50),
        Aim::Walls => (dice.pick(&[15, 30]), 60),
        _ => (dice.pick(&[0, 4]), dice.pick(&[50, 100, 25])),
    };
    let cells = Grid::from_fn(board, |cell| match dice.below(100) {
        drawn if drawn + walls >= 100 && !knights.iter().any(|it| it.area().contains(cell)) => WALL,
        drawn if drawn + walls + traps >= 100 => TRAP,
        _ => EMPTY,
    });
    let mut input = Input { side, board: cells.values().to_vec(), knights, orders: Vec::new() };
    let mut game = Game::new(&input, &STATEMENT);
    input.orders = (0..orders).map(|_| order(aim, &mut game, dice)).collect();
    input
}

/// Fewer than `count` only if the board is full.
fn knights(aim: Aim, board: Area, count: usize, dice: &mut Dice<'_>) -> Vec<Knight> {
    let (side, mut free) = (board.rows as usize, Vec::from_iter(board.cells()));
    let is_turned = aim != Aim::Uniform && dice.chance(50);
    let (most_rows, most_columns) = match aim {
        Aim::Uniform => (side, side),
        Aim::Bricks => (1, 3),
        Aim::Queues => (dice.pick(&[1, 2]), dice.pick(&[1, 2, side])),
        Aim::Giants => (side / 3 + 1, side / 2 + 1),
        _ => (2, dice.pick(&[2, 3])),
    };
    // The free cells are sorted so that the next knight takes one of the first few.
    if aim != Aim::Uniform {
        let centre = board.first + dice.cell(Area::square(at(0, 0), side / 2 + 1));
        free.sort_by_key(|cell| match aim {
            Aim::Queues => side as i32 * (cell.column - centre.column).abs() + cell.row,
            _ => cell.manhattan(centre),
        });
    }
    let mut knights: Vec<Knight> = Vec::new();
    while knights.len() < count && !free.is_empty() {
        let first =
            free[dice.below(if aim == Aim::Uniform { free.len() } else { free.len().min(3) })];
        let fits = |rows, columns| {
            let area = Area::new(first, rows, columns);
            board.contains(area.last()) && knights.iter().all(|it| !it.area().overlaps(area))
        };
        let rows = dice.range(1..=(1..=most_rows).take_while(|&it| fits(it, 1)).count());
        let columns = dice.range(1..=(1..=most_columns).take_while(|&it| fits(rows, it)).count());
        let (row, column) = first.pair();
        let health = health(aim, dice) as u8;
        knights.push(Knight { row, column, height: rows as u8, width: columns as u8, health });
        free.retain(|&cell| !Area::new(first, rows, columns).contains(cell));
    }
    for knight in knights.iter_mut().filter(|_| is_turned) {
        let Knight { row, column, height, width, health } = *knight;
        *knight = Knight { row: column, column: row, height: width, width: height, health };
    }
    // Otherwise the numbers would tell who is in the middle.
    if aim == Aim::Uniform {
        knights
    } else {
        (0..knights.len()).map(|_| dice.take(&mut knights)).collect()
    }
}

fn health(aim: Aim, dice: &mut Dice<'_>) -> usize {
    match aim {
        Aim::Uniform => dice.range(1..=HEALTH.max),
        _ if dice.chance(if aim == Aim::Frail { 60 } else { 25 }) => dice.range(1..=3),
        Aim::Giants | Aim::Queues => HEALTH.max,
        _ => dice.range(4..=30),
    }
}

/// The best of a few orders, which is then carried out.
fn order(aim: Aim, game: &mut Game, dice: &mut Dice<'_>) -> Order {
    let count = game.knights.len();
    let drawn = dice.below(4 * count);
    let numbered =
        |it: usize| Order { knight: (it / 4 % count + 1) as u8, direction: it as u8 % 4 };
    if aim == Aim::Uniform {
        return numbered(drawn);
    }
    let tries = dice.pick(&[1, 4, 12, 12]);
    let best = (0..tries).map(|it| numbered(drawn + 5 * it)).max_by_key(|&order| {
        let push = reference::plan(game, order);
        if aim == Aim::Walls { push.group.len() } else { push.movers.len() }
    });
    let best = best.expect("some order is tried");
    reference::carry_out(game, best, &mut |_, _| ());
    best
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Knights>(|input, script| {
        script.dimension(SIDE, input.side);
        script.dimension(KNIGHTS, input.knights.len());
        script.dimension(ORDERS, input.orders.len());
        let board = Area::square(at(1, 1), input.side);
        let mut free = Vec::from_iter(board.cells());
        for knight in &input.knights {
            let (first, height) = (knight.area().first, knight.height.into());
            script.pick(&free, first);
            let fits = |rows, columns| {
                Area::new(first, rows, columns).cells().all(|it| free.binary_search(&it).is_ok())
            };
            script.range(1..=(1..).take_while(|&it| fits(it, 1)).count(), height);
            script.range(1..=(1..).take_while(|&it| fits(height, it)).count(), knight.width.into());
            script.range(1..=HEALTH.max, knight.health.into());
            free.retain(|&cell| !knight.area().contains(cell));
        }
        input.board.iter().for_each(|&cell| script.below(100, [0, 50, 99][usize::from(cell)]));
        for &Order { knight, direction } in &input.orders {
            script.below(4 * input.knights.len(), usize::from(4 * (knight - 1) + direction));
        }
    });
}
