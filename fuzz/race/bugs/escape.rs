//! A solver for escape by one breadth-first search over the cube and the floor, with planted bugs.

use banrye::escape::Input;

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    None,
    /// The turn at which the machine reaches a cell is a `u8`.
    ByteClock,
    /// The search has room for 48 cells that are reached at the same turn.
    NarrowFrontier,
    /// The turn at which an anomaly takes a cell keeps only 14 bits.
    NarrowDeadline,
    /// The list of the cells that anomalies take has room for 128.
    FewSpreads,
    /// The search follows a path across at most 16 seams, as if it went face by face in rounds.
    FewSeams,
    /// An anomaly's trail is a `u16` mask, so it ends 16 cells after the first.
    ShortTrail,
}

pub const BUGS: &[(&str, Bug)] = &[
    ("none", Bug::None),
    ("u8-clock", Bug::ByteClock),
    ("frontier-48", Bug::NarrowFrontier),
    ("deadline-14-bits", Bug::NarrowDeadline),
    ("spreads-128", Bug::FewSpreads),
    ("seams-16", Bug::FewSeams),
    ("trail-16", Bug::ShortTrail),
];

const EAST: usize = 0;
const WEST: usize = 1;
const SOUTH: usize = 2;
const NORTH: usize = 3;
const TOP: usize = 4;
const FLOOR: usize = 5;

/// For each side face, the face that its last column touches.
const RIGHT_OF: [usize; 4] = [NORTH, SOUTH, EAST, WEST];
/// For each side face, the face that its first column touches.
const LEFT_OF: [usize; 4] = [SOUTH, NORTH, WEST, EAST];
/// East, west, south and north, as rows and columns.
const STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

const EMPTY: u8 = 0;
const START: u8 = 2;
const CUBE: u8 = 3;
const EXIT: u8 = 4;

/// A face or the floor, then the row and the column, both from 0.
type Cell = (usize, usize, usize);

struct Space<'a> {
    input: &'a Input,
    /// The row and the column of the cube's north-west cell.
    corner: (usize, usize),
}

fn find(input: &Input, plane: usize, value: u8) -> Cell {
    let side = side(input, plane);
    let mut cells = (0..side * side).map(|index| (plane, index / side, index % side));
    cells.find(|&cell| at(input, cell) == value).expect("a valid input has a cube and a start")
}

fn side(input: &Input, plane: usize) -> usize {
    if plane == FLOOR { input.floor_side() } else { input.cube_side() }
}

fn at(input: &Input, (plane, row, column): Cell) -> u8 {
    if plane == FLOOR { input.floor_row(row)[column] } else { input.face_row(plane, row)[column] }
}

/// The next cell, if it is on the same plane.
fn ahead(input: &Input, (plane, row, column): Cell, direction: usize) -> Option<Cell> {
    let (down, right) = STEPS[direction];
    let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
    (row.max(column) < side(input, plane)).then_some((plane, row, column))
}

impl Space<'_> {
    /// The next cell, across a seam too. The way back up from the floor never helps.
    fn step(&self, cell @ (plane, row, column): Cell, direction: usize) -> Option<Cell> {
        if let Some(next) = ahead(self.input, cell, direction) {
            return Some(next);
        }
        let (last, (x, y)) = (self.input.cube_side() - 1, self.corner);
        let floor = |row, column, direction| ahead(self.input, (FLOOR, row, column), direction);
        match (plane, direction) {
            (FLOOR, _) => None,
            (TOP, EAST) => Some((EAST, 0, last - row)),
            (TOP, WEST) => Some((WEST, 0, row)),
            (TOP, SOUTH) => Some((SOUTH, 0, column)),
            (TOP, _) => Some((NORTH, 0, last - column)),
            (_, EAST) => Some((RIGHT_OF[plane], row, 0)),
            (_, WEST) => Some((LEFT_OF[plane], row, last)),
            (EAST, NORTH) => Some((TOP, last - column, last)),
            (WEST, NORTH) => Some((TOP, column, 0)),
            (SOUTH, NORTH) => Some((TOP, last, column)),
            (_, NORTH) => Some((TOP, 0, last - column)),
            (EAST, _) => floor(x + last - column, y + last, EAST),
            (WEST, _) => floor(x + column, y, WEST),
            (SOUTH, _) => floor(x + last, y + column, SOUTH),
            _ => floor(x, y + last - column, NORTH),
        }
    }
}

/// For each floor cell, the first turn at which an anomaly holds it.
fn deadlines(input: &Input, bug: Bug) -> [[u16; 20]; 20] {
    let room = if bug == Bug::FewSpreads { 128 } else { usize::MAX };
    let longest = if bug == Bug::ShortTrail { 16 } else { 20 };
    let mut spreads = vec![];
    for anomaly in input.anomalies() {
        let (mut next, mut turn) = (Some((FLOOR, anomaly.row.into(), anomaly.column.into())), 0);
        for _ in 0..=longest {
            let Some(cell) = next.filter(|&cell| at(input, cell) == EMPTY) else { break };
            if spreads.len() < room {
                spreads.push((cell, turn));
            }
            (next, turn) = (ahead(input, cell, anomaly.direction.into()), turn + anomaly.period);
        }
    }
    let mask = if bug == Bug::NarrowDeadline { 0x3fff } else { u16::MAX };
    let mut deadlines = [[u16::MAX; 20]; 20];
    for ((_, row, column), turn) in spreads {
        deadlines[row][column] = deadlines[row][column].min(turn & mask);
    }
    deadlines
}

pub fn solve(input: &Input, bug: Bug) -> String {
    let room = if bug == Bug::NarrowFrontier { 48 } else { usize::MAX };
    let most_seams = if bug == Bug::FewSeams { 16 } else { usize::MAX };
    let (_, x, y) = find(input, FLOOR, CUBE);
    let (space, deadlines) = (Space { input, corner: (x, y) }, deadlines(input, bug));
    let start = find(input, TOP, START);
    let mut seen = [[[false; 20]; 20]; 6];
    seen[TOP][start.1][start.2] = true;
    let (mut frontier, mut reached, mut turn) = (vec![(start, 0)], vec![], 0);
    while !frontier.is_empty() {
        turn = if bug == Bug::ByteClock { (turn + 1) & 0xff } else { turn + 1 };
        for (cell, seams) in frontier.drain(..) {
            for next @ (plane, row, column) in (0..4).filter_map(|way| space.step(cell, way)) {
                let value = at(input, next);
                if value == EXIT {
                    return turn.to_string();
                }
                let open = value == EMPTY && (plane != FLOOR || turn < deadlines[row][column]);
                if open && !seen[plane][row][column] {
                    seen[plane][row][column] = true;
                    let seams = seams + usize::from(plane != cell.0);
                    if reached.len() < room && seams <= most_seams {
                        reached.push((next, seams));
                    }
                }
            }
        }
        std::mem::swap(&mut frontier, &mut reached);
    }
    "-1".to_owned()
}
