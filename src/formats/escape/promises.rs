//! What escape's statement promises beyond its limits.

use super::{CUBE, EMPTY, EXIT, FACE_NAMES, OBSTACLE, START, TOP, World, spots, square};
use crate::kit::Area;
use crate::kit::schema::Violation;
use crate::text::msg;

pub(super) fn check(world: &World) -> Result<(), Violation> {
    let footprint = check_floor(world)?;
    check_gap(world, footprint)?;
    check_start(world)?;
    for (line, anomaly) in (1 + world.n + 5 * world.m..).zip(&world.anomalies) {
        let (cell, value) = (anomaly.cell(), world[anomaly.cell()]);
        if value != EMPTY {
            return Violation::at(line, msg!("escape-promise-anomaly", cell, value));
        }
    }
    Ok(())
}

/// Gives the floor under the cube.
fn check_floor(world: &World) -> Result<Area, Violation> {
    let (floor, m) = (square(world.n), world.m);
    let Some(corner) = world.find(CUBE) else {
        return Violation::at(1, msg!("escape-promise-some-cube", m));
    };
    let (footprint, mut exit) = (Area::square(corner, m), None);
    if !floor.contains(footprint.last()) {
        return Violation::at(1 + corner.row as usize, msg!("escape-promise-cube-fits", corner, m));
    }
    for cell in floor.cells() {
        let message = match world[cell] {
            value if footprint.contains(cell) != (value == CUBE) => {
                msg!("escape-promise-square", cell, value, m, corner)
            }
            START => msg!("escape-promise-floor-cell", cell),
            EXIT => match exit.replace(cell) {
                Some(first) => msg!("escape-promise-one-exit", cell, first),
                None => continue,
            },
            _ => continue,
        };
        return Violation::at(1 + cell.row as usize, message);
    }
    exit.map_or_else(|| Violation::at(1, msg!("escape-promise-some-exit")), |_| Ok(footprint))
}

fn check_gap(world: &World, footprint: Area) -> Result<(), Violation> {
    let mut gap = None;
    for cell in world.beside(footprint).filter(|&cell| world[cell] != OBSTACLE) {
        let message = match (world[cell], gap.replace(cell)) {
            (EMPTY, None) => continue,
            (EMPTY, Some(first)) => msg!("escape-promise-one-gap", cell, first),
            (value, _) => msg!("escape-promise-beside", cell, value),
        };
        return Violation::at(1 + cell.row as usize, message);
    }
    let line = 1 + footprint.first.row as usize;
    gap.map_or_else(|| Violation::at(line, msg!("escape-promise-some-gap")), |_| Ok(()))
}

fn check_start(world: &World) -> Result<(), Violation> {
    let line = |face: usize, row: i32| 1 + world.n + face * world.m + row as usize;
    let mut start = None;
    for spot in spots(world.m).filter(|&spot| world[spot] == START) {
        let (cell, face) = (spot.cell, FACE_NAMES[spot.face]);
        let message = match start.replace(cell) {
            _ if spot.face != TOP => {
                msg!("escape-promise-start-on-top", cell, face = msg!(&format!("escape-{face}")))
            }
            Some(first) => msg!("escape-promise-one-start", cell, first),
            None => continue,
        };
        return Violation::at(line(spot.face, cell.row), message);
    }
    start.map_or_else(|| Violation::at(line(TOP, 0), msg!("escape-promise-some-start")), |_| Ok(()))
}
