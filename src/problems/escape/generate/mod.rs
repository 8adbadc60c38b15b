//! Escape inputs from bytes: the ground with a way through it, then anomalies timed to that way.

mod anomalies;
mod ground;

use super::format::*;
use super::geometry::Footprint;
use super::reference::DIRECTIONS;
use crate::kit::{Dice, Pos};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(escape:
    Uniform "uniform",
    Seams "seams",
    Maze "maze",
    Races "races",
    GapRace "gap-race",
    Crossings "crossings",
    Stoppers "stoppers",
    DeadEnds "dead-ends",
    Climbs "climbs",
);

/// The cube, and the floor round it that is free to be anything.
#[derive(Clone, Copy)]
struct Site {
    cube: Footprint,
    /// Whether the corner cells stay obstacles, as they must for an input not to be in doubt.
    /// If not, they are floor like any other.
    closed: bool,
}

impl Site {
    fn is_free(self, cell: Pos) -> bool {
        if self.closed { self.cube.is_beyond_corners(cell) } else { self.cube.is_clear_of(cell) }
    }

    fn free_floor(self) -> Vec<Pos> {
        square(self.cube.n).cells().filter(|&cell| self.is_free(cell)).collect()
    }

    fn free_neighbours(self, cell: Pos) -> impl Iterator<Item = Pos> {
        let around = DIRECTIONS.into_iter().map(move |to| cell + to);
        around.filter(move |&next| square(self.cube.n).contains(next) && self.is_free(next))
    }
}

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let n = dice.dimension(recipe.size, FLOOR_SIDE, 7, 12);
    let mut m = dice.dimension(recipe.size, CUBE_SIDE.under(n), 3, 5);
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
    let cube = Footprint { n, m, corner: Pos::of(place(), place()) };
    let site = Site { cube, closed };

    let mut world = World { n, m, ..World::default() };
    cube.area().cells().for_each(|cell| world[cell] = CUBE);
    cube.ring().for_each(|(cell, _)| world[cell] = OBSTACLE);
    cube.corner_cells().for_each(|cell| world[cell] = OBSTACLE);
    if aim == Aim::Uniform {
        fill_uniformly(&mut world, site, count, dice);
    } else {
        let marks = ground::build(&mut world, site, aim, dice);
        anomalies::place(&mut world, site, &marks, aim, count, dice);
    }
    Input(world)
}

fn empty_floor(world: &World) -> Vec<Pos> {
    square(world.n).cells().filter(|&cell| world[cell] == EMPTY).collect()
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
    let mut gaps: Vec<Pos> = cube.ring().map(|(cell, _)| cell).collect();
    if site.closed && dice.chance(80) {
        // Between closed corners, a gap at the floor's edge leads nowhere.
        gaps.retain(|&gap| site.free_neighbours(gap).next().is_some());
    }
    world[dice.pick(&gaps)] = EMPTY;
    world[dice.pick(&free)] = EXIT;
    world[Spot { face: TOP, cell: Pos::of(dice.below(cube.m), dice.below(cube.m)) }] = START;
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
    crate::kit::dice::assert_every_input_can_come_out::<super::Escape>(|input, script| {
        let (world, marks) = (input.world(), super::geometry::Landmarks::of(input));
        let Footprint { n, m, corner } = marks.cube;
        let pick = |script: &mut crate::kit::dice::Script, cells: &[Pos], cell: Pos| {
            script.below(cells.len(), cells.iter().position(|&other| other == cell).unwrap());
        };
        script.dimension(FLOOR_SIDE, n);
        script.dimension(CUBE_SIDE.under(n), m);
        script.dimension(ANOMALIES, world.anomalies.len());
        // The corner cells are left to chance, and the cube may stand anywhere.
        script.chance(true);
        script.chance(true);
        script.range(0..=n - m, corner.row as usize);
        script.range(0..=n - m, corner.column as usize);
        script.range(1..=35, 1);
        let free = Site { cube: marks.cube, closed: false }.free_floor();
        free.iter().for_each(|&cell| script.chance(world[cell] == OBSTACLE));
        spots(m).for_each(|spot| script.chance(world[spot] == OBSTACLE));
        pick(script, &marks.cube.ring().map(|(cell, _)| cell).collect::<Vec<_>>(), marks.gap);
        pick(script, &free, marks.exit);
        script.below(m, marks.start.cell.row as usize);
        script.below(m, marks.start.cell.column as usize);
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
