//! Battle inputs from bytes. Scattered players never meet, and beside guns of any power the
//! abilities decide nothing. So most strategies gather the players, and keep both small.

use super::format::{ABILITY, GUN, Input, PLAYERS, Player, ROUNDS, SIDE};
use crate::kit::{Area, Dice, Grid, Pos, at};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(battle:
    Uniform "uniform",
    Crowd "crowd",
    Ties "ties",
    Piles "piles",
    Lanes "lanes",
    Giants "giants",
);

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let mut side = dice.dimension(recipe.size, SIDE, 4, 7);
    if aim == Aim::Giants && recipe.size == Size::Large {
        // Points pile up only where the same players meet again and again.
        side = side.min(dice.range(3..=8));
    }
    let mut count = dice.dimension(recipe.size, PLAYERS, 4, 12);
    if aim != Aim::Uniform && recipe.size <= Size::Small {
        // A lone player fights nobody.
        count += 1;
    }
    let count = count.min(side * side);
    let rounds = dice.dimension(recipe.size, ROUNDS, 6, 30);
    let grid = Area::square(at(1, 1), side);

    let mut cells = starts(aim, grid, count, dice);
    let most_able = match aim {
        Aim::Uniform | Aim::Giants => ABILITY.max,
        Aim::Ties => count,
        _ => count + 6,
    };
    let mut abilities = Vec::from_iter(1..=most_able as u8);
    let mut player = |dice: &mut Dice<'_>| {
        let (row, column) = dice.take(&mut cells).pair();
        Player { row, column, direction: dice.below(4) as u8, ability: dice.take(&mut abilities) }
    };
    let players: Vec<_> = (0..count).map(|_| player(dice)).collect();

    let (share, powers) = match aim {
        Aim::Uniform => (50, 1..=GUN.max),
        Aim::Ties => (dice.pick(&[100, 60]), 1..=count + 1),
        Aim::Piles => (100, 1..=dice.pick(&[12, 40, 1000])),
        Aim::Giants => (dice.pick(&[100, 20, 5]), GUN.max - dice.pick(&[0, 3, 100])..=GUN.max),
        Aim::Crowd | Aim::Lanes => (dice.pick(&[100, 70, 30, 0]), 1..=dice.pick(&[10, 100])),
    };
    let guns = Grid::from_fn(grid, |cell| {
        let is_free = players.iter().all(|it| (it.row, it.column) != cell.pair());
        if is_free && dice.chance(share) { dice.range(powers.clone()) as u32 } else { 0 }
    });
    Input { side, rounds, guns: guns.values().to_vec(), players }
}

/// The cells that players may start on. There are enough for all.
fn starts(aim: Aim, grid: Area, count: usize, dice: &mut Dice<'_>) -> Vec<Pos> {
    let side = grid.rows as usize;
    match aim {
        Aim::Uniform => grid.cells().collect(),
        Aim::Lanes => {
            let lanes = count.div_ceil(side);
            let cross = dice.window(grid, lanes, lanes);
            let is_in_lane = |it: &Pos| {
                let nearest = cross.nearest(*it);
                it.row == nearest.row || it.column == nearest.column
            };
            grid.cells().filter(is_in_lane).collect()
        }
        _ => {
            let width = (count - 1).isqrt() + 1 + dice.below(3);
            dice.window(grid, width, width).cells().collect()
        }
    }
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Battle>(|input, script| {
        script.dimension(SIDE, input.side);
        script.dimension(PLAYERS, input.players.len());
        script.dimension(ROUNDS, input.rounds);
        let grid = Area::square(at(1, 1), input.side);
        let (mut free, mut abilities) = (Vec::from_iter(grid.cells()), Vec::from_iter(1..=100));
        for player in &input.players {
            script.take(&mut free, (player.row, player.column).into());
            script.below(4, player.direction.into());
            script.take(&mut abilities, player.ability);
        }
        for (_, &gun) in grid.cells().zip(&input.guns).filter(|it| free.contains(&it.0)) {
            script.chance(gun > 0);
            (gun > 0).then(|| script.range(1..=GUN.max, gun as usize));
        }
    });
}
