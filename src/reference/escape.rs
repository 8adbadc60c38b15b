//! Escape, rule by rule.
//!
//! Every cell, on the floor or on the cube, is a square in three dimensions,
//! and two cells are one step apart when their squares have an edge in common.
//! The seams, and the step between the cube and the floor, all follow from that.

use std::collections::{HashMap, VecDeque};

use crate::problems::escape::input::{CUBE, EMPTY, EXIT, OBSTACLE, START, TOP};
use crate::problems::escape::{Input, Outcome};

/// A cell. Faces are numbered in the input's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Place {
    Floor { row: usize, column: usize },
    Face { face: usize, row: usize, column: usize },
}

impl Place {
    pub(crate) fn is_floor(self) -> bool {
        matches!(self, Place::Floor { .. })
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let space = Space::new(input);
    let arrivals = arrival_turns(input, &space);
    let first_turn = |wanted: &dyn Fn(Place) -> bool| {
        let matching = arrivals.iter().filter(|&(&place, _)| wanted(place));
        matching.map(|(_, &turn)| turn as u16).min()
    };
    // The gap is the only open floor cell at the foot of the cube, so every
    // step down lands on it.
    let leads_down = |place| space.neighbours(place).into_iter().any(Place::is_floor);
    Outcome {
        over_gap: first_turn(&|place| !place.is_floor() && leads_down(place)),
        gap: first_turn(&Place::is_floor),
        exit: first_turn(&|place| content(input, place) == EXIT),
    }
}

/// The first turn at which the machine can stand on each place that it can
/// reach. Anomalies never give a cell back, so arriving later never helps.
pub(crate) fn arrival_turns(input: &Input, space: &Space) -> HashMap<Place, usize> {
    let taken = anomaly_turns(input);
    let start = places(input)
        .into_iter()
        .find(|&place| content(input, place) == START)
        .expect("a valid input has a start");
    let mut arrivals = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(place) = queue.pop_front() {
        let turn = arrivals[&place] + 1;
        for next in space.neighbours(place) {
            // An anomaly that comes in the same turn gets there first.
            let blocked = taken.get(&next).is_some_and(|&since| since <= turn);
            if !blocked && !arrivals.contains_key(&next) {
                arrivals.insert(next, turn);
                queue.push_back(next);
            }
        }
    }
    arrivals
}

/// The first turn at which an anomaly holds each place that one ever takes.
pub(crate) fn anomaly_turns(input: &Input) -> HashMap<Place, usize> {
    let on_floor = 0..input.floor_side() as i32;
    let mut taken = HashMap::new();
    for anomaly in input.anomalies() {
        let [south, east, _] = [EAST, WEST, SOUTH, NORTH][usize::from(anomaly.direction)];
        let (mut row, mut column) = (i32::from(anomaly.row), i32::from(anomaly.column));
        let mut turn = 0;
        while on_floor.contains(&row) && on_floor.contains(&column) {
            let place = Place::Floor { row: row as usize, column: column as usize };
            // This reads the floor as given, so other anomalies are no barrier.
            if content(input, place) != EMPTY {
                break;
            }
            let earliest = taken.entry(place).or_insert(turn);
            *earliest = turn.min(*earliest);
            row += south;
            column += east;
            turn += usize::from(anomaly.period);
        }
    }
    taken
}

/// Every cell: the floor and then each face, all in reading order.
pub(crate) fn places(input: &Input) -> Vec<Place> {
    let mut places = Vec::new();
    for row in 0..input.floor_side() {
        for column in 0..input.floor_side() {
            places.push(Place::Floor { row, column });
        }
    }
    for face in 0..=TOP {
        for row in 0..input.cube_side() {
            for column in 0..input.cube_side() {
                places.push(Place::Face { face, row, column });
            }
        }
    }
    places
}

/// The number that the input gives for a place.
fn content(input: &Input, place: Place) -> u8 {
    match place {
        Place::Floor { row, column } => input.floor_row(row)[column],
        Place::Face { face, row, column } => input.face_row(face, row)[column],
    }
}

/// The row and column of the north-west cell under the cube.
fn cube_corner(input: &Input) -> (i32, i32) {
    let n = input.floor_side();
    (0..n)
        .flat_map(|row| (0..n).map(move |column| (row, column)))
        .find(|&(row, column)| input.floor_row(row)[column] == CUBE)
        .map(|(row, column)| (row as i32, column as i32))
        .expect("a valid input has a cube")
}

/// How far south, east and up, from the floor's north-west corner. The unit is
/// half a cell, so that the middles of cells and of edges are whole numbers.
type Vector = [i32; 3];

const EAST: Vector = [0, 1, 0];
const WEST: Vector = [0, -1, 0];
const SOUTH: Vector = [1, 0, 0];
const NORTH: Vector = [-1, 0, 0];
const UP: Vector = [0, 0, 1];
const DOWN: Vector = [0, 0, -1];

/// `point` moved by `distance` half cells.
fn moved(point: Vector, direction: Vector, distance: i32) -> Vector {
    [0, 1, 2].map(|axis| point[axis] + direction[axis] * distance)
}

fn cross_product([a, b, c]: Vector, [x, y, z]: Vector) -> Vector {
    [b * z - c * y, c * x - a * z, a * y - b * x]
}

/// Which cells touch which.
pub(crate) struct Space {
    cube_side: i32,
    cube_middle: Vector,
    /// For the middle of each edge, the open places that have that edge.
    open_places_at: HashMap<Vector, Vec<Place>>,
}

impl Space {
    pub(crate) fn new(input: &Input) -> Self {
        let m = input.cube_side() as i32;
        let (x, y) = cube_corner(input);
        let mut space = Self {
            cube_side: m,
            cube_middle: [2 * x + m, 2 * y + m, m],
            open_places_at: HashMap::new(),
        };
        for place in places(input) {
            if ![OBSTACLE, CUBE].contains(&content(input, place)) {
                for edge in space.edges(place) {
                    space.open_places_at.entry(edge).or_default().push(place);
                }
            }
        }
        space
    }

    /// The places one step from `place` that are neither obstacles nor under
    /// the cube. Anomalies play no part.
    pub(crate) fn neighbours(&self, place: Place) -> Vec<Place> {
        self.edges(place)
            .iter()
            .filter_map(|edge| self.open_places_at.get(edge))
            .flatten()
            .copied()
            .filter(|&other| other != place)
            .collect()
    }

    /// The middles of the four edges of a cell.
    fn edges(&self, place: Place) -> [Vector; 4] {
        // Each grid is a drawing: `corner` is its top left, its rows are
        // counted along `down`, and its columns along `right`.
        let (corner, down, right, row, column) = match place {
            Place::Floor { row, column } => ([0, 0, 0], SOUTH, EAST, row, column),
            Place::Face { face, row, column } => {
                let outward = [EAST, WEST, SOUTH, NORTH, UP][face];
                let down = if face == TOP { SOUTH } else { DOWN };
                // The right hand of someone who looks at the face from outside.
                let right = cross_product(outward, down);
                let face_middle = moved(self.cube_middle, outward, self.cube_side);
                let top_middle = moved(face_middle, down, -self.cube_side);
                let corner = moved(top_middle, right, -self.cube_side);
                (corner, down, right, row, column)
            }
        };
        let row_start = moved(corner, down, 2 * row as i32 + 1);
        let middle = moved(row_start, right, 2 * column as i32 + 1);
        [
            moved(middle, down, -1),
            moved(middle, down, 1),
            moved(middle, right, -1),
            moved(middle, right, 1),
        ]
    }
}
