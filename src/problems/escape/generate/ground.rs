//! Obstacles on the cube and the floor, with a way carved through them.

use arrayvec::ArrayVec;

use super::{Aim, Site, obstacle};
use crate::problems::dice::Dice;
use crate::problems::escape::geometry::*;
use crate::problems::escape::input::*;

pub(super) fn build(world: &mut World, site: Site, aim: Aim, dice: &mut Dice<'_>) -> Landmarks {
    let (gap, over_gap) = choose_gap(site, aim, dice);
    world[gap] = EMPTY;
    let start = if aim == Aim::Climbs || dice.chance(10) {
        carve_cube_maze(world, over_gap, dice)
    } else {
        carve_cube(world, over_gap, aim, dice)
    };
    let exit = carve_floor(world, site, gap, aim, dice);
    let marks = Landmarks { cube: site.cube, start, over_gap, gap, exit };
    if aim == Aim::DeadEnds {
        cut(world, site, &marks, dice);
    }
    marks
}

/// A gap that leads somewhere, if there is one.
fn choose_gap(site: Site, aim: Aim, dice: &mut Dice<'_>) -> (Cell, Spot) {
    let ways = |cell: Cell| {
        site.free_neighbours(cell)
            .filter(|&next| site.free_neighbours(next).next().is_some())
            .count()
    };
    let merit = |cell: Cell, over: Spot| match aim {
        // At the end of a side, an open corner gives the gap a second way out.
        Aim::GapRace => (ways(cell), over.column == 0 || over.column + 1 == site.cube.m),
        _ => (ways(cell).min(1), false),
    };
    let ring: ArrayVec<_, 40> =
        site.cube.ring().map(|(cell, spot)| (merit(cell, spot), cell, spot)).collect();
    let most = ring.iter().map(|place| place.0).max();
    let best: ArrayVec<_, 40> =
        ring.iter().filter(|place| Some(place.0) == most).map(|place| (place.1, place.2)).collect();
    dice.pick(&best)
}

/// Walks from the gap over the cube in straight runs, and returns the start, where the walk ends.
fn carve_cube(world: &mut World, over_gap: Spot, aim: Aim, dice: &mut Dice<'_>) -> Spot {
    let m = world.m;
    let corridor = dice.chance(if aim == Aim::Seams { 85 } else { 25 });
    let density = if corridor { dice.range(60..=100) } else { dice.range(0..=40) };
    spots(m).for_each(|spot| world[spot] = obstacle(density, dice));

    let mut here = over_gap;
    world[here] = EMPTY;
    let mut run = |here: &mut Spot, mut direction: usize, length: usize, stay_on_top: bool| {
        for _ in 0..length {
            let Some(next) =
                here.step(m, direction).filter(|(next, _)| !stay_on_top || next.face == TOP)
            else {
                break;
            };
            (*here, direction) = next;
            world[*here] = EMPTY;
        }
    };
    let mut across = false;
    for _ in 0..dice.below(if corridor { 7 } else { 3 }) {
        // Runs along and across take turns, so that the walk does not go back on itself.
        across = !across;
        let direction = dice.pick(if across {
            &[EAST, WEST, EAST, WEST]
        } else {
            &[NORTH, NORTH, NORTH, SOUTH]
        });
        run(&mut here, direction, dice.range(1..=if across { 2 * m } else { m }), false);
    }
    if here.face != TOP {
        let height = here.row + 1;
        run(&mut here, NORTH, height, false);
    }
    for _ in 0..2 {
        run(&mut here, dice.below(4), dice.below(m), true);
    }
    world[here] = START;
    here
}

/// Digs from the gap through a solid cube without ever touching its own track, so
/// that no seam on the way can be avoided. Returns the start: the cell of the top
/// whose way has come onto the top most often.
fn carve_cube_maze(world: &mut World, over_gap: Spot, dice: &mut Dice<'_>) -> Spot {
    let m = world.m;
    let around = |spot: Spot| DIRECTIONS.into_iter().filter_map(move |to| spot.step(m, to));
    spots(m).for_each(|spot| world[spot] = OBSTACLE);
    world[over_gap] = EMPTY;
    // Each cell with the direction that goes straight on, and the arrivals on the top so far.
    let mut track = vec![(over_gap, NORTH, 0)];
    let mut best = (0, Spot::on(TOP, rim(m, over_gap.face, over_gap.column)));
    let mut steps_left = 24 * m;
    while let Some(&(here, ahead, arrivals)) = track.last()
        && (steps_left > 0 || best.0 == 0)
    {
        steps_left = steps_left.saturating_sub(1);
        let fresh = |&(next, _): &(Spot, usize)| {
            world[next] == OBSTACLE
                && around(next).all(|(spot, _)| spot == here || world[spot] == OBSTACLE)
        };
        let mut choices: ArrayVec<_, 8> = around(here).filter(fresh).collect();
        // Straight runs and steps onto the top get a second ticket.
        let liked =
            |&(next, to): &(Spot, usize)| to == ahead || next.face == TOP && here.face != TOP;
        choices.extend(choices.clone().into_iter().filter(liked));
        if choices.is_empty() {
            track.pop();
            continue;
        }
        let (next, ahead) = dice.pick(&choices);
        world[next] = EMPTY;
        let arrivals = arrivals + usize::from(next.face == TOP && here.face != TOP);
        track.push((next, ahead, arrivals));
        if next.face == TOP && arrivals >= best.0 {
            best = (arrivals, next);
        }
    }
    world[best.1] = START;
    best.1
}

/// Walks from the gap without ever touching its own track, and returns the exit, where the walk ends.
fn carve_floor(world: &mut World, site: Site, gap: Cell, aim: Aim, dice: &mut Dice<'_>) -> Cell {
    let free = site.free_floor();
    let maze = aim == Aim::Maze || dice.chance(15);
    let density = if maze { dice.range(55..=100) } else { dice.range(0..=30) };
    free.iter().for_each(|&cell| world[cell] = obstacle(density, dice));

    let length = if maze { free.len() } else { dice.range(world.n / 2..=3 * world.n) };
    let mut walked = Floor::default();
    let mut track = vec![gap];
    let mut furthest = (0, None);
    for _ in 0..length {
        let Some(&here) = track.last() else { break };
        let is_walked = |(row, column): Cell| walked[row][column] != 0;
        let fresh = |&next: &Cell| {
            !is_walked(next)
                && site.free_neighbours(next).all(|cell| cell == here || !is_walked(cell))
        };
        let choices: ArrayVec<Cell, 4> = site.free_neighbours(here).filter(fresh).collect();
        if choices.is_empty() {
            track.pop();
            continue;
        }
        let next = dice.pick(&choices);
        walked[next.0][next.1] = 1;
        world[next] = EMPTY;
        track.push(next);
        furthest = furthest.max((track.len(), Some(next)));
    }
    let exit = furthest.1.unwrap_or_else(|| dice.pick(&free));
    world[exit] = EXIT;
    exit
}

/// Cuts the way in one place, or leaves that to the anomalies.
fn cut(world: &mut World, site: Site, marks: &Landmarks, dice: &mut Dice<'_>) {
    let m = world.m;
    let around = |spot: Spot| {
        DIRECTIONS.into_iter().filter_map(move |direction| Some(spot.step(m, direction)?.0))
    };
    let (spots, cells): (Vec<Spot>, Vec<Cell>) = match dice.below(8) {
        0 | 1 => (vec![marks.over_gap], vec![]),
        2 => (around(marks.start).collect(), vec![]),
        3 => (around(marks.over_gap).collect(), vec![]),
        4 => (vec![], site.free_neighbours(marks.exit).collect()),
        5 => (vec![], site.free_neighbours(marks.gap).filter(|&cell| cell != marks.exit).collect()),
        _ => return,
    };
    spots.into_iter().for_each(|spot| world[spot] = OBSTACLE);
    cells.into_iter().for_each(|cell| world[cell] = OBSTACLE);
}
