//! Escape inputs from bytes: the ground with a way through it, then anomalies timed to that way.

mod anomalies;
mod ground;

use super::geometry::{Cell, Footprint, Spot, cells, spots};
use super::input::*;
use crate::problems::dice::Dice;
use crate::{Recipe, Size, Strategy};

pub(super) const STRATEGIES: &[Strategy] = &[
    Strategy::new("uniform", "any valid input; no way out is planned"),
    Strategy::new("seams", "one corridor that winds over the cube's seams"),
    Strategy::new("maze", "a long winding way across the floor"),
    Strategy::new(
        "races",
        "anomalies that reach the way just before, with, or just after the machine",
    ),
    Strategy::new("gap-race", "the same at the gap, which lies at the end of a side"),
    Strategy::new(
        "crossings",
        "anomalies that cross trails and first cells, or reach one cell at different turns",
    ),
    Strategy::new(
        "stoppers",
        "anomalies that only an obstacle, the cube or the exit keeps off the way",
    ),
    Strategy::new("dead-ends", "a way that is cut in one place: each cause of -1"),
    Strategy::new("climbs", "a maze on the cube, whose way leaves the top and climbs back to it"),
];

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Uniform,
    Seams,
    Maze,
    Races,
    GapRace,
    Crossings,
    Stoppers,
    DeadEnds,
    Climbs,
}

const AIMS: [Aim; STRATEGIES.len()] = [
    Aim::Uniform,
    Aim::Seams,
    Aim::Maze,
    Aim::Races,
    Aim::GapRace,
    Aim::Crossings,
    Aim::Stoppers,
    Aim::DeadEnds,
    Aim::Climbs,
];

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = AIMS[recipe.strategy % AIMS.len()];
    let n = dice.dimension(recipe.size, FLOOR_SIDE, 7, 12);
    let mut m = dice.dimension(recipe.size, cube_limit(n), 3, 5);
    let count = dice.dimension(recipe.size, ANOMALIES, 2, 5);
    if aim != Aim::Uniform && recipe.size != Size::Max && dice.chance(90) {
        // Leave floor for something to happen on.
        m = m.min(n - 4).max(CUBE_SIDE.min);
    }
    let anywhere = dice.chance(if aim == Aim::Uniform { 30 } else { 3 });
    let places = if anywhere { 0..=n - m } else { 1..=n - m - 1 };
    let cube = Footprint { n, m, corner: (dice.range(places.clone()), dice.range(places)) };

    let mut world = World { n, m, ..World::default() };
    for (row, column) in cells(m) {
        world[(cube.corner.0 + row, cube.corner.1 + column)] = CUBE;
    }
    cube.ring().for_each(|(cell, _)| world[cell] = OBSTACLE);
    if aim == Aim::Uniform {
        fill_uniformly(&mut world, cube, count, dice);
    } else {
        let marks = ground::build(&mut world, cube, aim, dice);
        anomalies::place(&mut world, &marks, aim, count, dice);
    }
    Input::new(world).expect("the generator keeps the promises")
}

fn open_floor(cube: Footprint) -> Vec<Cell> {
    cells(cube.n).filter(|&cell| cube.is_clear_of(cell)).collect()
}

fn empty_floor(world: &World) -> Vec<Cell> {
    cells(world.n).filter(|&cell| world[cell] == EMPTY).collect()
}

fn obstacle(percent: usize, dice: &mut Dice<'_>) -> u8 {
    if dice.chance(percent) { OBSTACLE } else { EMPTY }
}

fn fill_uniformly(world: &mut World, cube: Footprint, count: usize, dice: &mut Dice<'_>) {
    let density = dice.range(1..=35);
    let open = open_floor(cube);
    open.iter().for_each(|&cell| world[cell] = obstacle(density, dice));
    spots(cube.m).for_each(|spot| world[spot] = obstacle(density, dice));
    let (gap, _) = dice.pick(&cube.ring().collect::<Vec<_>>());
    world[gap] = EMPTY;
    world[dice.pick(&open)] = EXIT;
    world[Spot::on(TOP, (dice.below(cube.m), dice.below(cube.m)))] = START;
    let empty = empty_floor(world);
    for _ in 0..count {
        let longest = if dice.chance(70) { 20 } else { PERIOD.max };
        world.anomalies.push(Anomaly::new(
            dice.pick(&empty),
            dice.below(4),
            dice.range(1..=longest),
        ));
    }
}

#[test]
fn every_input_can_come_out() {
    crate::problems::assert_every_input_can_come_out::<super::Escape>(|input, script| {
        let (world, marks) = (input.world(), super::geometry::Landmarks::of(input));
        let Footprint { n, m, corner } = marks.cube;
        let pick = |script: &mut crate::problems::dice::Script, cells: &[Cell], cell: Cell| {
            script.below(cells.len(), cells.iter().position(|&other| other == cell).unwrap());
        };
        script.dimension(FLOOR_SIDE, n);
        script.dimension(cube_limit(n), m);
        script.dimension(ANOMALIES, world.anomalies.len());
        script.chance(true);
        script.range(0..=n - m, corner.0);
        script.range(0..=n - m, corner.1);
        script.range(1..=35, 1);
        let open = open_floor(marks.cube);
        open.iter().for_each(|&cell| script.chance(world[cell] == OBSTACLE));
        spots(m).for_each(|spot| script.chance(world[spot] == OBSTACLE));
        pick(script, &marks.cube.ring().map(|(cell, _)| cell).collect::<Vec<_>>(), marks.gap);
        pick(script, &open, marks.exit);
        script.below(m, marks.start.row);
        script.below(m, marks.start.column);
        for anomaly in &world.anomalies {
            script.chance(false);
            pick(script, &empty_floor(world), anomaly.cell());
            script.below(4, anomaly.direction.into());
            script.range(1..=PERIOD.max, anomaly.period.into());
        }
    });
}
