//! Bread inputs from bytes. Scattered stores and plenty of camps give short walks in which nothing
//! happens, and only the last arrival shows. So most strategies keep the camps few and far away,
//! and some go on to build an event into the walk of whoever arrives last.

use super::format::{Input, PEOPLE, SIDE};
use super::mistakes::first_from_store;
use super::reference::{Rules, STATEMENT};
use super::town::Town;
use crate::kit::{Area, Dice, Pos, RIGHT, at};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(bread:
    Uniform "uniform",
    Gathered "gathered",
    Ties "ties",
    Detours "detours",
    Crossings "crossings",
    Forks "forks",
    Winding "winding",
    Crowded "crowded",
);

/// How many changes are tried in search of a detour.
const TRIES: usize = 30;

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let is_steered = aim != Aim::Uniform && recipe.size <= Size::Small;
    let mut side = dice.dimension(recipe.size, SIDE, 4, 6);
    let mut count = dice.dimension(recipe.size, PEOPLE, 3, 8);
    if is_steered && aim != Aim::Crowded {
        // Nothing happens to one person, or on four cells.
        (side, count) = (side + 1, count + 1);
    }
    let grid = Area::square(at(1, 1), side);
    let mut town = match aim {
        Aim::Crossings if is_steered => barrier(side.max(6) + dice.below(2), dice),
        Aim::Forks if is_steered => fork(side.max(5), dice),
        _ => laid_out(aim, grid, count.min(side * side / 2), dice),
    };
    town.mend(dice);
    match aim {
        Aim::Detours if is_steered => {
            town = dice.climb(town, TRIES, Town::shake, |it| Some(it.last_walk()?.delay));
        }
        Aim::Crossings if is_steered => {
            town = dice.climb(town, TRIES / 3, Town::shake, |it| Some(it.last_walk()?.delay));
            town.cross(dice);
            town.mend(dice);
        }
        Aim::Forks if is_steered => {
            let other = Rules { next_cell: first_from_store, ..STATEMENT };
            town = dice.climb(town, TRIES / 2, Town::shake, |it| it.parting(&other));
        }
        _ => {}
    }
    town.input()
}

fn laid_out(aim: Aim, grid: Area, count: usize, dice: &mut Dice<'_>) -> Town {
    let mut free = Vec::from_iter(grid.cells());
    let spare = free.len() - 2 * count;
    if matches!(aim, Aim::Uniform | Aim::Crowded) {
        let stores = (0..count).map(|_| dice.take(&mut free)).collect();
        let more = if aim == Aim::Uniform { dice.range(0..=spare) } else { spare };
        let camps = (0..count + more).map(|_| dice.take(&mut free)).collect();
        return Town { grid, stores, camps };
    }
    if aim == Aim::Winding {
        return winding(grid, count, dice);
    }
    // The cells are taken from those nearest to a centre, with some room left between them.
    let mut gather = |centre: Pos, count: usize, dice: &mut Dice<'_>| -> Vec<Pos> {
        free.sort_by_key(|cell| cell.manhattan(centre));
        (0..count).map(|_| free.remove(dice.below(free.len().min(2 * count + 2)))).collect()
    };
    let centre = dice.cell(grid);
    let stores = gather(centre, count, dice);
    let more = dice.below(spare.min(3) + 1);
    let camps = match aim {
        Aim::Ties => {
            let (last, radius) =
                (stores[count - 1], dice.range(2..=grid.rows.max(2) as usize) as i32);
            free.sort_by_key(|cell| (cell.manhattan(last) - radius).abs());
            (0..count + more).map(|_| free.remove(dice.below(free.len().min(6)))).collect()
        }
        _ => gather(grid.first + grid.last() - centre, count + more, dice),
    };
    Town { grid, stores, camps }
}

/// The first people each walk one step, and so close walls with a gap at alternate ends. The others
/// have their stores before the first wall, and their camps behind the last.
fn winding(grid: Area, count: usize, dice: &mut Dice<'_>) -> Town {
    let side = grid.rows as usize;
    let pairs = (side - 1) / 2;
    let walls = pairs.min((count - 1) / pairs.max(1));
    let (mut camps, mut stores) = (Vec::new(), Vec::new());
    for wall in 0..walls {
        let (row, start) = (2 + 2 * wall, if wall % 2 == 0 { 1 } else { side + 1 - 2 * pairs });
        camps.extend((0..pairs).map(|pair| Pos::of(row, start + 2 * pair)));
        stores.extend((0..pairs).map(|pair| Pos::of(row, start + 2 * pair + 1)));
    }
    let mut free = Vec::from_iter(grid.cells());
    free.retain(|cell| !camps.contains(cell) && !stores.contains(cell));
    let far_end = Pos::of(side, if walls % 2 == 1 { 1 } else { side });
    for (cells, end) in [(&mut stores, grid.first), (&mut camps, far_end)] {
        free.sort_by_key(|cell| (cell.row - end.row).abs() * grid.rows + cell.manhattan(end));
        cells.extend((cells.len()..count).map(|_| free.remove(dice.below(free.len().min(3)))));
    }
    if dice.chance(50) {
        stores.iter_mut().chain(&mut camps).for_each(|cell| *cell = cell.transposed());
    }
    Town { grid, stores, camps }
}

/// The first people close a wall with a gap at either end. The next has a store in the near gap,
/// and reaches it just ahead of the last, who must then go round by the far one.
fn barrier(side: usize, dice: &mut Dice<'_>) -> Town {
    let (row, pairs) = (dice.range(2..=side - 3), dice.range(1..=2));
    let mut camps = Vec::from_iter((1..=pairs).map(|pair| Pos::of(row, 2 * pair)));
    let mut stores = Vec::from_iter(camps.iter().map(|&camp| camp + RIGHT));
    stores.extend([Pos::of(row, 1), Pos::of(row - 1, 1)]);
    camps.extend([Pos::of(row + 1, 2), dice.pick(&[Pos::of(row + 3, 1), Pos::of(row + 2, 2)])]);
    let (is_mirrored, is_transposed) = (dice.chance(50), dice.chance(50));
    for cell in stores.iter_mut().chain(&mut camps) {
        cell.row = if is_mirrored { side as i32 + 1 - cell.row } else { cell.row };
        *cell = if is_transposed { cell.transposed() } else { *cell };
    }
    Town { grid: Area::square(at(1, 1), side), stores, camps }
}

/// Nearly all ties look the same from either end of a walk. These towns are among the smallest with
/// one that does not, and changes wander off from them.
fn fork(side: usize, dice: &mut Dice<'_>) -> Town {
    let [camps, stores] = dice.pick(&[
        [[(4, 2), (3, 3), (5, 3)], [(4, 5), (2, 4), (1, 2)]],
        [[(4, 3), (1, 3), (1, 2)], [(3, 5), (5, 2), (5, 3)]],
        [[(5, 2), (4, 2), (1, 1)], [(1, 4), (2, 2), (1, 2)]],
    ]);
    let [camps, stores] = [camps, stores].map(|cells| cells.map(Pos::from).to_vec());
    Town { grid: Area::square(at(1, 1), side), stores, camps }
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Bread>(|input, script| {
        script.dimension(SIDE, input.side);
        script.dimension(PEOPLE, input.stores.len());
        let camps = super::reference::Game::new(input, &STATEMENT).is_camp;
        let mut free = Vec::from_iter(camps.area().cells());
        input.stores.iter().for_each(|&store| script.take(&mut free, store.into()));
        let (camps, count) = (camps.cells_where(|&it| it), input.stores.len());
        script.range(0..=free.len() - count, camps.len() - count);
        camps.into_iter().for_each(|camp| script.take(&mut free, camp));
    });
}
