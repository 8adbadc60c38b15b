//! Medusa inputs from bytes. With the home and the park anywhere, the game is over in a turn or
//! two, or there is no road. So most strategies put the park far away by road, among a crowd.

use super::format::{Input, SIDE, WARRIORS};
use crate::kit::{Area, Dice, Grid, Pos, SIDES, Search, at};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(medusa:
    Uniform "uniform",
    Open "open",
    Blocks "blocks",
    Stacks "stacks",
    Shadows "shadows",
    Corridors "corridors",
    Serpent "serpent",
);

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let side = dice.dimension(recipe.size, SIDE, 5, 9);
    let mut count = dice.dimension(recipe.size, WARRIORS, 5, 40);
    if aim != Aim::Uniform && recipe.size <= Size::Small {
        // A lone warrior hides nobody.
        count += 2;
    }
    let town = Area::square(at(0, 0), side);

    let mut roads = roads(aim, town, dice);
    let start = dice.cell(town);
    roads[start] = true;
    let [home, park] = ends(aim, &roads, start, dice);
    roads[park] = true;
    let mut starts = Vec::from_iter(town.cells().filter(|&cell| cell != home));
    match aim {
        Aim::Stacks => starts = (0..dice.range(1..=5)).map(|_| dice.pick(&starts)).collect(),
        Aim::Shadows => {
            let crowd = dice.window(town, side / 2 + 1, side / 2 + 1);
            starts.retain(|&cell| crowd.contains(cell));
        }
        _ => {}
    }
    let warriors = (0..count).map(|_| dice.pick(&starts).pair()).collect();
    Input { side, home: home.pair(), park: park.pair(), warriors, roads: roads.values().to_vec() }
}

fn roads(aim: Aim, town: Area, dice: &mut Dice<'_>) -> Grid<bool> {
    match aim {
        Aim::Corridors => dice.corridors(town),
        Aim::Serpent => {
            let is_turned = dice.chance(50);
            Grid::from_fn(town, |cell| {
                let Pos { row, column } = if is_turned { cell.transposed() } else { cell };
                row % 2 == 0 || column == if row % 4 == 1 { town.columns - 1 } else { 0 }
            })
        }
        Aim::Open => Grid::new(town, true),
        _ => {
            let share = if aim == Aim::Uniform { 25 } else { dice.pick(&[10, 20, 35]) };
            Grid::from_fn(town, |_| !dice.chance(share))
        }
    }
}

/// The home, which a road joins to `home`, and the park, which may not be road yet.
fn ends(aim: Aim, roads: &Grid<bool>, home: Pos, dice: &mut Dice<'_>) -> [Pos; 2] {
    let cells = Vec::from_iter(roads.area().cells().filter(|&cell| cell != home));
    let reach = |from| Search::over(roads.area(), from, &SIDES, |cell| roads[cell]).visits;
    let visits = if aim == Aim::Uniform { Vec::new() } else { reach(home) };
    if visits.len() < 3 {
        return [home, dice.pick(&cells)];
    }
    // The end of one search is a good start for a long way.
    let is_longest = matches!(aim, Aim::Corridors | Aim::Serpent) || dice.chance(30);
    let home = visits.last().filter(|_| is_longest).map_or(home, |visit| visit.node);
    let visits = if is_longest { reach(home) } else { visits };
    let last_few = if is_longest { 1 } else { visits.len() / 3 };
    let park = visits[visits.len() - 1 - dice.below(last_few)].node;
    if dice.chance(50) { [home, park] } else { [park, home] }
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Medusa>(|input, script| {
        script.dimension(SIDE, input.side);
        script.dimension(WARRIORS, input.warriors.len());
        input.roads.iter().for_each(|&is_road| script.chance(!is_road));
        let town = Area::square(at(0, 0), input.side);
        script.cell(town, input.home.into());
        let cells = Vec::from_iter(town.cells().map(Pos::pair).filter(|&it| it != input.home));
        [input.park].iter().chain(&input.warriors).for_each(|&cell| script.pick(&cells, cell));
    });
}

#[test]
fn a_home_that_is_drawn_off_the_road_still_has_a_park_elsewhere() {
    // A serpent on 4×4 with no warriors drawn, and then each cell as the start.
    for start in 0..16 {
        let bytes = [0, 0, 0, start / 4 * 64, start % 4 * 64];
        let recipe = Recipe::new(Size::Tiny, Aim::Serpent as usize);
        let input = generate(recipe, &mut Dice::new(&bytes));
        assert_ne!(input.home, input.park);
    }
}
