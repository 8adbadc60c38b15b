//! Obstacles on the cube and the floor, with a way carved through them.

use arrayvec::ArrayVec;

use super::{Aim, Site, obstacle};
use crate::escape::format::*;
use crate::escape::reference::DIRECTIONS;
use crate::kit::Direction::{self, East, North, South, West};
use crate::kit::{Dice, Grid, Pos};
use crate::problems::escape::geometry::{Landmarks, rim, step, steps};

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
fn choose_gap(site: Site, aim: Aim, dice: &mut Dice<'_>) -> (Pos, Spot) {
    let ways = |cell: Pos| {
        site.free_neighbours(cell)
            .filter(|&next| site.free_neighbours(next).next().is_some())
            .count()
    };
    let merit = |cell: Pos, over: Spot| match aim {
        // At the end of a side, an open corner gives the gap a second way out.
        Aim::GapRace => (ways(cell), [0, site.cube.m as i32 - 1].contains(&over.cell.column)),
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
    let mut run = |here: &mut Spot, mut direction: Direction, length: usize, stay_on_top: bool| {
        for _ in 0..length {
            let Some(next) =
                step(m, *here, direction).filter(|(next, _)| !stay_on_top || next.face == TOP)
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
            &[East, West, East, West]
        } else {
            &[North, North, North, South]
        });
        run(&mut here, direction, dice.range(1..=if across { 2 * m } else { m }), false);
    }
    if here.face != TOP {
        let height = here.cell.row as usize + 1;
        run(&mut here, North, height, false);
    }
    for _ in 0..2 {
        run(&mut here, dice.pick(&DIRECTIONS), dice.below(m), true);
    }
    world[here] = START;
    here
}

/// Digs from the gap through a solid cube without ever touching its own track, so
/// that no seam on the way can be avoided. Returns the start: the cell of the top
/// whose way has come onto the top most often.
fn carve_cube_maze(world: &mut World, over_gap: Spot, dice: &mut Dice<'_>) -> Spot {
    let m = world.m;
    spots(m).for_each(|spot| world[spot] = OBSTACLE);
    world[over_gap] = EMPTY;
    // Each cell with the direction that goes straight on, and the arrivals on the top so far.
    let mut track = vec![(over_gap, North, 0)];
    let mut best = (0, Spot { face: TOP, cell: rim(m, over_gap.face, over_gap.cell.column) });
    let mut steps_left = 24 * m;
    while let Some(&(here, ahead, arrivals)) = track.last()
        && (steps_left > 0 || best.0 == 0)
    {
        steps_left = steps_left.saturating_sub(1);
        let fresh = |&(next, _): &(Spot, Direction)| {
            world[next] == OBSTACLE
                && steps(m, next).all(|(spot, _)| spot == here || world[spot] == OBSTACLE)
        };
        let mut choices: ArrayVec<_, 8> = steps(m, here).filter(fresh).collect();
        // Straight runs and steps onto the top get a second ticket.
        let liked =
            |&(next, to): &(Spot, Direction)| to == ahead || next.face == TOP && here.face != TOP;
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
fn carve_floor(world: &mut World, site: Site, gap: Pos, aim: Aim, dice: &mut Dice<'_>) -> Pos {
    let free = site.free_floor();
    let maze = aim == Aim::Maze || dice.chance(15);
    let density = if maze { dice.range(55..=100) } else { dice.range(0..=30) };
    free.iter().for_each(|&cell| world[cell] = obstacle(density, dice));

    let length = if maze { free.len() } else { dice.range(world.n / 2..=3 * world.n) };
    let mut walked = Grid::new(square(world.n), false);
    let mut track = vec![gap];
    let mut furthest = (0, None);
    for _ in 0..length {
        let Some(&here) = track.last() else { break };
        let fresh = |&next: &Pos| {
            !walked[next] && site.free_neighbours(next).all(|cell| cell == here || !walked[cell])
        };
        let choices: ArrayVec<Pos, 4> = site.free_neighbours(here).filter(fresh).collect();
        if choices.is_empty() {
            track.pop();
            continue;
        }
        let next = dice.pick(&choices);
        walked[next] = true;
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
    let around = |spot| steps(site.cube.m, spot).map(|(next, _)| next);
    let (spots, cells): (Vec<Spot>, Vec<Pos>) = match dice.below(8) {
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
