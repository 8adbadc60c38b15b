//! Inputs that are simple enough to solve in one's head.

use crate::escape::format::*;
use crate::escape::reference::DIRECTIONS;
use crate::kit::schema::Format;
use crate::kit::{Pos, at};
use crate::problems::escape::geometry::Footprint;

/// A row and a column.
pub(super) type Cell = (i32, i32);

/// A floor of obstacles with an empty cube on it.
fn solid(cube: Footprint) -> World {
    let mut world = World { n: cube.n, m: cube.m, ..World::default() };
    square(cube.n).cells().for_each(|cell| world[cell] = OBSTACLE);
    cube.area().cells().for_each(|cell| world[cell] = CUBE);
    world
}

/// A cube with M = 3 and the start on top (0, 0). The gap is under this column of
/// this face, and the exit right behind it, so the answer is the time on the cube plus 2.
pub(super) fn cube(face: usize, column: i32, is_open: impl Fn(usize, Cell) -> bool) -> Input {
    let footprint = Footprint { n: 7, m: 3, corner: at(2, 2) };
    let mut world = solid(footprint);
    for spot in spots(3).filter(|it| !is_open(it.face, (it.cell.row, it.cell.column))) {
        world[spot] = OBSTACLE;
    }
    world.faces[TOP][0][0] = START;
    let (gap, _) = footprint.ring().find(|it| it.1 == Spot { face, cell: at(2, column) }).unwrap();
    world[gap] = EMPTY;
    world[gap + DIRECTIONS[face]] = EXIT;
    world[at(0, 0)] = EMPTY;
    world.anomalies.push(Anomaly::new(at(0, 0), NORTH, 9));
    Input(world).checked().unwrap()
}

/// A corridor along row 1, where the machine is on (1, c) at turn c: the gap is
/// (1, 3) and the exit (1, 7). The column `lane`, the cell (0, 3) and the first
/// cells of the anomalies are empty too.
pub(super) fn corridor(lane: i32, anomalies: &[(Cell, usize, usize)]) -> Input {
    let mut world = solid(Footprint { n: 9, m: 2, corner: at(1, 1) });
    world.faces[TOP][0][1] = START;
    (3..7).for_each(|column| world[at(1, column)] = EMPTY);
    (0..9).for_each(|row| world[at(row, lane)] = EMPTY);
    world[at(0, 3)] = EMPTY;
    world[at(1, 7)] = EXIT;
    for &((row, column), direction, period) in anomalies {
        world[Pos { row, column }] = EMPTY;
        world.anomalies.push(Anomaly::new(at(row, column), direction, period));
    }
    Input(world).checked().unwrap()
}

/// The machine is on the gap at turn 7, and out at turn 8. An anomaly heads for the
/// gap from the far side of the cube, and would be there at turn 5.
pub(super) fn behind_the_cube() -> Input {
    let mut world = cube(EAST, 1, |_, _| true).world().clone();
    world[at(3, 0)] = EMPTY;
    world.anomalies = vec![Anomaly::new(at(3, 0), EAST, 1)];
    Input(world).checked().unwrap()
}
