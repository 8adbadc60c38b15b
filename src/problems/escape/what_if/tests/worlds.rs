//! Inputs that are simple enough to solve in one's head.

use crate::problems::escape::geometry::*;
use crate::problems::escape::input::*;

/// A floor of obstacles with an empty cube on it.
fn solid(cube: Footprint) -> World {
    let mut world = World { n: cube.n, m: cube.m, ..World::default() };
    cells(cube.n).for_each(|cell| world[cell] = OBSTACLE);
    for (row, column) in cells(cube.m) {
        world[(cube.corner.0 + row, cube.corner.1 + column)] = CUBE;
    }
    world
}

/// A cube with M = 3 and the start on top (0, 0). The gap is under this column of
/// this face, and the exit right behind it, so the answer is the time on the cube plus 2.
pub(super) fn cube(face: usize, column: usize, is_open: impl Fn(usize, Cell) -> bool) -> Input {
    let footprint = Footprint { n: 7, m: 3, corner: (2, 2) };
    let mut world = solid(footprint);
    for spot in spots(3).filter(|spot| !is_open(spot.face, (spot.row, spot.column))) {
        world[spot] = OBSTACLE;
    }
    world[Spot::on(TOP, (0, 0))] = START;
    let gap = footprint.below(face, column).unwrap();
    world[gap] = EMPTY;
    world[step(7, gap, face).unwrap()] = EXIT;
    world[(0, 0)] = EMPTY;
    world.anomalies.push(Anomaly::new((0, 0), NORTH, 9));
    Input::new(world).unwrap()
}

/// A corridor along row 1, where the machine is on (1, c) at turn c: the gap is
/// (1, 3) and the exit (1, 7). The column `lane`, the cell (0, 3) and the first
/// cells of the anomalies are empty too.
pub(super) fn corridor(lane: usize, anomalies: &[(Cell, usize, usize)]) -> Input {
    let mut world = solid(Footprint { n: 9, m: 2, corner: (1, 1) });
    world[Spot::on(TOP, (0, 1))] = START;
    (3..7).for_each(|column| world[(1, column)] = EMPTY);
    (0..9).for_each(|row| world[(row, lane)] = EMPTY);
    world[(0, 3)] = EMPTY;
    world[(1, 7)] = EXIT;
    for &(cell, direction, period) in anomalies {
        world[cell] = EMPTY;
        world.anomalies.push(Anomaly::new(cell, direction, period));
    }
    Input::new(world).unwrap()
}

/// The machine is on the gap at turn 7, and out at turn 8. An anomaly heads for the
/// gap from the far side of the cube, and would be there at turn 5.
pub(super) fn behind_the_cube() -> Input {
    let mut world = cube(EAST, 1, |_, _| true).world().clone();
    world[(3, 0)] = EMPTY;
    world.anomalies = vec![Anomaly::new((3, 0), EAST, 1)];
    Input::new(world).unwrap()
}
