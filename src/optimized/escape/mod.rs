//! Escape: every cell where the machine can be, moved at once, a turn at a time.
//!
//! Anomalies keep to the floor and never give a cell back, so nothing is gained by reaching the
//! gap late or by climbing back. The cube and the floor are therefore searched one after the other.

mod anomalies;
mod cube;
mod floor;
pub(crate) mod probe;

use fearless_simd::Simd;

use crate::escape::format::{CUBE, EAST, EMPTY, EXIT, Input, NORTH, Outcome, SOUTH, WEST, World};
use anomalies::Anomalies;
use cube::{Cube, CubeCells};
use floor::FloorCells;

crate::vectors::solver!(play);

/// The turns between two checks that a search still gains ground.
///
/// A search keeps no visited set: it holds the cells where the machine can be after exactly so many
/// turns, stepping back and forth included. Once those are among the cells of an earlier turn, later
/// turns can only repeat what followed it. Stepping back and forth takes two turns, so this is even.
const LAP: u16 = 8;

#[inline(always)]
fn play<S: Simd>(simd: S, input: &Input) -> Outcome {
    let world = input.world();
    let exit = FloorCells::holding(simd, world, EXIT);
    let open = FloorCells::holding(simd, world, EMPTY).with(exit);
    let footprint = FloorCells::holding(simd, world, CUBE);
    let gap = footprint.advance(open);
    let (face, column) = face_over(gap.first(), footprint.first(), world.m);
    match descend(simd, world, face, column) {
        Some(turn) => cross_floor(simd, world, open, [gap, exit], turn),
        None => Outcome::default(),
    }
}

/// The face, and its column, that stands over the gap. The cube's north-west cell is `(x, y)`.
#[inline(always)]
fn face_over((row, column): (usize, usize), (x, y): (usize, usize), m: usize) -> (usize, usize) {
    let (down, right) = (row.wrapping_sub(x), column.wrapping_sub(y));
    let face = WEST * usize::from(column < y)
        + SOUTH * usize::from(down == m)
        + NORTH * usize::from(row < x)
        + EAST * usize::from(right == m);
    (face, [(m - 1).wrapping_sub(down), down, right, (m - 1).wrapping_sub(right)][face % 4])
}

/// The first turn at which the machine can be at the foot of this column of a side face.
#[inline(always)]
fn descend<S: Simd>(simd: S, world: &World, face: usize, column: usize) -> Option<u16> {
    let cube = Cube::new(simd, world);
    let foot = CubeCells::only(simd, world.m, face, world.m - 1, column);
    if !foot.meets(cube.open) {
        return None;
    }
    let mut machine = CubeCells::start(simd, world);
    let mut turn = 0;
    loop {
        let earlier = machine;
        for _ in 0..LAP {
            turn += 1;
            machine = cube.advance(machine);
            if machine.meets(foot) {
                return Some(turn);
            }
        }
        if machine.is_subset(earlier) {
            return None;
        }
    }
}

/// The outcome for a machine that is over the gap at turn `over_gap`.
#[inline(always)]
fn cross_floor<S: Simd>(
    simd: S,
    world: &World,
    open: FloorCells<S>,
    [gap, exit]: [FloorCells<S>; 2],
    over_gap: u16,
) -> Outcome {
    let mut outcome = Outcome { over_gap: Some(over_gap), gap: None, exit: None };
    let mut turn = over_gap + 1;
    let mut anomalies = Anomalies::new(world);
    let mut open = open.without(anomalies.taken(simd, turn));
    if !gap.is_subset(open) {
        return outcome;
    }
    outcome.gap = Some(turn);
    let mut machine = gap;
    loop {
        let earlier = machine;
        for _ in 0..LAP {
            turn += 1;
            open = open.without(anomalies.taken(simd, turn));
            machine = machine.advance(open);
            if exit.is_subset(machine) {
                outcome.exit = Some(turn);
                return outcome;
            }
        }
        if machine.is_subset(earlier) {
            return outcome;
        }
    }
}
