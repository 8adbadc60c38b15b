//! Escape inputs from bytes: the ground with a way through it, then anomalies timed to that way.

mod anomalies;
mod ground;

use super::geometry::{Cell, DIRECTIONS, Footprint, Spot, cells, spots, step};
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

/// The cube, and the floor round it that is free to be anything.
#[derive(Clone, Copy)]
struct Site {
    cube: Footprint,
    /// Whether the corner cells stay obstacles, as they must for an input not to be in doubt.
    /// If not, they are floor like any other.
    closed: bool,
}

impl Site {
    fn is_free(self, cell: Cell) -> bool {
        if self.closed { self.cube.is_beyond_corners(cell) } else { self.cube.is_clear_of(cell) }
    }

    fn free_floor(self) -> Vec<Cell> {
        cells(self.cube.n).filter(|&cell| self.is_free(cell)).collect()
    }

    fn free_neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        DIRECTIONS
            .into_iter()
            .filter_map(move |direction| step(self.cube.n, cell, direction))
            .filter(move |&next| self.is_free(next))
    }
}

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = AIMS[recipe.strategy % AIMS.len()];
    let n = dice.dimension(recipe.size, FLOOR_SIDE, 7, 12);
    let mut m = dice.dimension(recipe.size, cube_limit(n), 3, 5);
    let count = dice.dimension(recipe.size, ANOMALIES, 2, 5);
    let closed = !dice.chance(if aim == Aim::GapRace { 20 } else { 10 });
    if closed {
        // With M = N-2 and the cube in the middle, only a corner cell could be the exit.
        m = m.min(n - 3);
    }
    if aim != Aim::Uniform && recipe.size != Size::Max && dice.chance(if closed { 90 } else { 60 })
    {
        // Leave floor for something to happen on.
        m = m.min(n - 4).max(CUBE_SIDE.min);
    }
    let anywhere = dice.chance(if aim == Aim::Uniform { 30 } else { 3 });
    let places = if anywhere { 0..=n - m } else { 1..=n - m - 1 };
    // On a cramped floor, closed corners would leave mere corridors round a cube in the middle.
    let aside = closed && !anywhere && n - m <= 5 && dice.chance(75);
    let mut place = || match aside {
        true => dice.pick(&[*places.start(), *places.end()]),
        false => dice.range(places.clone()),
    };
    let cube = Footprint { n, m, corner: (place(), place()) };
    let site = Site { cube, closed };

    let mut world = World { n, m, ..World::default() };
    for (row, column) in cells(m) {
        world[(cube.corner.0 + row, cube.corner.1 + column)] = CUBE;
    }
    cube.ring().for_each(|(cell, _)| world[cell] = OBSTACLE);
    cube.corner_cells().for_each(|cell| world[cell] = OBSTACLE);
    if aim == Aim::Uniform {
        fill_uniformly(&mut world, site, count, dice);
    } else {
        let marks = ground::build(&mut world, site, aim, dice);
        anomalies::place(&mut world, site, &marks, aim, count, dice);
    }
    Input::new(world).expect("the generator keeps the promises")
}

fn empty_floor(world: &World) -> Vec<Cell> {
    cells(world.n).filter(|&cell| world[cell] == EMPTY).collect()
}

fn obstacle(percent: usize, dice: &mut Dice<'_>) -> u8 {
    if dice.chance(percent) { OBSTACLE } else { EMPTY }
}

fn fill_uniformly(world: &mut World, site: Site, count: usize, dice: &mut Dice<'_>) {
    let cube = site.cube;
    let density = dice.range(1..=35);
    let free = site.free_floor();
    free.iter().for_each(|&cell| world[cell] = obstacle(density, dice));
    spots(cube.m).for_each(|spot| world[spot] = obstacle(density, dice));
    let mut gaps: Vec<Cell> = cube.ring().map(|(cell, _)| cell).collect();
    if site.closed && dice.chance(80) {
        // Between closed corners, a gap at the floor's edge leads nowhere.
        gaps.retain(|&gap| site.free_neighbours(gap).next().is_some());
    }
    world[dice.pick(&gaps)] = EMPTY;
    world[dice.pick(&free)] = EXIT;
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
        // The corner cells are left to chance, and the cube may stand anywhere.
        script.chance(true);
        script.chance(true);
        script.range(0..=n - m, corner.0);
        script.range(0..=n - m, corner.1);
        script.range(1..=35, 1);
        let free = Site { cube: marks.cube, closed: false }.free_floor();
        free.iter().for_each(|&cell| script.chance(world[cell] == OBSTACLE));
        spots(m).for_each(|spot| script.chance(world[spot] == OBSTACLE));
        pick(script, &marks.cube.ring().map(|(cell, _)| cell).collect::<Vec<_>>(), marks.gap);
        pick(script, &free, marks.exit);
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

#[test]
fn most_inputs_of_every_recipe_have_closed_corners_and_some_do_not() {
    for size in [Size::Tiny, Size::Small, Size::Large, Size::Max] {
        for (index, strategy) in STRATEGIES.iter().enumerate() {
            let stream = crate::engine::Stream { seed: 1, size: Some(size), strategy: Some(index) };
            let is_open = |&case: &u64| {
                let input = stream.case::<super::Escape>(case).unwrap();
                super::geometry::Landmarks::of(&input).cube.open_corners(input.world()).count() > 0
            };
            let open = (0..400).filter(is_open).count();
            assert!((20..=100).contains(&open), "{size:?} {}: {open} of 400", strategy.name);
        }
    }
}
