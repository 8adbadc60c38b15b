//! Escape: every cell where the machine can be, moved at once, a turn at a time.
//!
//! Anomalies keep to the floor and never give a cell back, so nothing is gained by reaching the
//! gap late or by climbing back. The cube and the floor are therefore searched one after the other.

mod anomalies;
mod cube;
mod floor;
pub(crate) mod probe;
mod scan;

use crate::escape::format::{CUBE, EAST, EXIT, Input, NORTH, Outcome, SOUTH, WEST, World};
use anomalies::Anomalies;
use cube::CubeCells;
use floor::FloorCells;
use scan::find;

/// Where a set of cells keeps one cell.
#[derive(Clone, Copy)]
struct Place {
    word: usize,
    bit: usize,
}

/// The turns between two checks that a search still gains ground.
///
/// A search keeps no visited set: it holds the cells where the machine can be after exactly so many
/// turns, stepping back and forth included. Once those are among the cells of an earlier turn, later
/// turns can only repeat what followed it. Stepping back and forth takes two turns, so this is even.
const LAP: u16 = 8;

pub(crate) fn solve(input: &Input) -> Outcome {
    let world = input.world();
    let open = FloorCells::open(world);
    let corner = find(&world.floor, CUBE);
    let gap = FloorCells::square(corner, world.m).advance(&open).sole_cell();
    let (face, column) = face_over(gap, corner, world.m);
    let descend = match world.m {
        2 => descend::<2>,
        3 => descend::<3>,
        4 => descend::<4>,
        5 => descend::<5>,
        6 => descend::<6>,
        7 => descend::<7>,
        8 => descend::<8>,
        9 => descend::<9>,
        _ => descend::<10>,
    };
    match descend(world, face, column) {
        Some(turn) => cross_floor(world, open, floor::place(gap), turn),
        None => Outcome::default(),
    }
}

/// The face, and its column, that stands over the gap. The cube's north-west cell is `(x, y)`.
fn face_over((row, column): (usize, usize), (x, y): (usize, usize), m: usize) -> (usize, usize) {
    if row < x {
        (NORTH, y + m - 1 - column)
    } else if column < y {
        (WEST, row - x)
    } else if row == x + m {
        (SOUTH, column - y)
    } else {
        (EAST, x + m - 1 - row)
    }
}

/// The first turn at which the machine can be at the foot of this column of a side face.
fn descend<const M: usize>(world: &World, face: usize, column: usize) -> Option<u16> {
    let open = CubeCells::<M>::open(world);
    let foot = CubeCells::<M>::place(face, M - 1, column);
    if !open.contains(foot) {
        return None;
    }
    let mut machine = CubeCells::start(world);
    let mut turn = 0;
    loop {
        let earlier = machine;
        for _ in 0..LAP {
            turn += 1;
            machine = machine.advance(&open);
            if machine.contains(foot) {
                return Some(turn);
            }
        }
        if machine.is_subset(&earlier) {
            return None;
        }
    }
}

/// The outcome for a machine that is over the gap at turn `over_gap`.
fn cross_floor(world: &World, mut open: FloorCells, gap: Place, over_gap: u16) -> Outcome {
    let mut outcome = Outcome { over_gap: Some(over_gap), gap: None, exit: None };
    let mut turn = over_gap + 1;
    let mut anomalies = Anomalies::new(world);
    anomalies.spread(turn, &mut open);
    if !open.contains(gap) {
        return outcome;
    }
    outcome.gap = Some(turn);
    let exit = floor::place(find(&world.floor, EXIT));
    let mut machine = FloorCells::only(gap);
    loop {
        let earlier = machine;
        for _ in 0..LAP {
            turn += 1;
            anomalies.spread(turn, &mut open);
            machine = machine.advance(&open);
            if machine.contains(exit) {
                outcome.exit = Some(turn);
                return outcome;
            }
        }
        if machine.is_subset(&earlier) {
            return outcome;
        }
    }
}
