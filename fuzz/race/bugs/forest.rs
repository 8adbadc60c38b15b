//! A plain solver for forest, with planted bugs.

use banrye::forest::{Golem, Input};

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    None,
    /// A golem tries east before west.
    EastFirst,
    /// A golem cannot roll while its centre is above the forest.
    NoRollAbove,
    /// The sum is an `i16`.
    ShortSum,
    /// The search has room for 32 golems.
    ShortQueue,
    /// The search has room for 128 golems.
    LongerQueue,
    /// The answer is off by one for one R, C and K.
    MagicSize,
    /// The answer is off by one if the first ten golems have certain exits.
    MagicExits,
    /// The forest is emptied by raising a `u8` stamp, so old arms come back when it wraps.
    ByteStamp,
    /// The search skips golems that lie more than 24 rows above the one that has just landed.
    LowClimb,
    /// The exit is turned once, at rest, by a remainder that is negative after 48 rolls west.
    ManyRolls,
    /// The search follows a chain of at most 320 exits.
    ShallowSearch,
    /// The search marks golems in a set of 512 bits, so two that are 512 apart share a mark.
    FoldedMarks,
    /// The forest is emptied through a log of 4,096 cells, so golems after the 819th stay.
    ShortUndo,
}

pub const BUGS: &[(&str, Bug)] = &[
    ("none", Bug::None),
    ("east-first", Bug::EastFirst),
    ("no-roll-above", Bug::NoRollAbove),
    ("i16-sum", Bug::ShortSum),
    ("queue-32", Bug::ShortQueue),
    ("queue-128", Bug::LongerQueue),
    ("magic-size", Bug::MagicSize),
    ("magic-exits", Bug::MagicExits),
    ("u8-stamp", Bug::ByteStamp),
    ("climb-24", Bug::LowClimb),
    ("rolls-48", Bug::ManyRolls),
    ("depth-320", Bug::ShallowSearch),
    ("seen-512", Bug::FoldedMarks),
    ("undo-4096", Bug::ShortUndo),
];

/// The row and the column, both from 1. Rows above the forest are 0 or less.
type Cell = (i32, i32);

const SIDES: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn around((row, column): Cell) -> [Cell; 4] {
    SIDES.map(|(down, right)| (row + down, column + right))
}

struct Pile {
    rows: i32,
    columns: i32,
    /// For each cell from row -2 and column 0, the stamp and the index of the last golem that had
    /// an arm there.
    arms: Vec<(u16, usize)>,
    /// The stamp of the golems that are in the forest now. It is never 0.
    stamp: u16,
    /// Each golem's centre and exit.
    golems: Vec<(Cell, Cell)>,
}

impl Pile {
    fn new(input: &Input) -> Self {
        let arms = vec![(0, 0); (input.rows() + 4) * (input.columns() + 2)];
        let (rows, columns) = (input.rows() as i32, input.columns() as i32);
        Self { rows, columns, arms, stamp: 1, golems: vec![] }
    }

    fn empty(&mut self, bug: Bug) {
        self.stamp = if bug == Bug::ByteStamp { self.stamp % 255 + 1 } else { self.stamp + 1 };
        if bug == Bug::ShortUndo {
            for &(centre, _) in self.golems.iter().skip(4096 / 5) {
                for arm in around(centre).map(|arm| self.index(arm)) {
                    self.arms[arm].0 = self.stamp;
                }
            }
        }
        self.golems.clear();
    }

    fn index(&self, (row, column): Cell) -> usize {
        ((row + 2) * (self.columns + 2) + column) as usize
    }

    /// The index of the golem that has an arm on a cell.
    fn arm(&self, cell: Cell) -> Option<usize> {
        let (stamp, golem) = self.arms[self.index(cell)];
        (stamp == self.stamp).then_some(golem)
    }

    fn fits(&self, centre @ (row, column): Cell) -> bool {
        let inside = row < self.rows && (2..self.columns).contains(&column);
        inside && around(centre).iter().all(|&arm| self.arm(arm).is_none())
    }

    fn fall(&self, start: i32, exit: i32, bug: Bug) -> (Cell, Cell) {
        let (mut row, mut column) = (-1, start);
        let sides = if bug == Bug::EastFirst { [0, 1, -1] } else { [0, -1, 1] };
        while let Some(side) = sides.into_iter().find(|&side| {
            let allowed = side == 0 || row > 0 || bug != Bug::NoRollAbove;
            allowed && self.fits((row, column + side)) && self.fits((row + 1, column + side))
        }) {
            (row, column) = (row + 1, column + side);
        }
        let offset = if bug == Bug::ManyRolls { 48 } else { 72 };
        let exit = (exit + column - start + offset) % 4;
        ((row, column), around((row, column))[exit as usize])
    }

    /// Adds a golem, and returns its score. The search holds at most `room` golems.
    fn put(&mut self, centre: Cell, exit: Cell, room: usize, bug: Bug) -> i32 {
        let too_high = |(row, _): Cell| bug == Bug::LowClimb && row < centre.0 - 24;
        let deepest_level = if bug == Bug::ShallowSearch { 320 } else { usize::MAX };
        for arm in around(centre).map(|arm| self.index(arm)) {
            self.arms[arm] = (self.stamp, self.golems.len());
        }
        let (mut reached, mut next) = (vec![self.golems.len()], 0);
        self.golems.push((centre, exit));
        let (mut level, mut level_end) = (0, 1);
        while let Some(&golem) = reached.get(next).filter(|_| level < deepest_level) {
            let touched = around(self.golems[golem].1).map(|cell| self.arm(cell));
            for other in touched.into_iter().flatten() {
                let marked = reached.contains(&other)
                    || bug == Bug::FoldedMarks && reached.contains(&(other ^ 512));
                if !marked && reached.len() < room && !too_high(self.golems[other].0) {
                    reached.push(other);
                }
            }
            next += 1;
            if next == level_end {
                (level, level_end) = (level + 1, reached.len());
            }
        }
        reached.iter().fold(0, |deepest, &golem| deepest.max(self.golems[golem].0.0 + 1))
    }
}

pub fn solve(input: &Input, bug: Bug) -> String {
    let room = match bug {
        Bug::ShortQueue => 32,
        Bug::LongerQueue => 128,
        _ => usize::MAX,
    };
    let (mut pile, mut sum) = (Pile::new(input), 0);
    for golem in input.golems() {
        match pile.fall(golem.column.into(), golem.exit.into(), bug) {
            ((..2, _), _) => pile.empty(bug),
            (centre, exit) => sum += pile.put(centre, exit, room, bug),
        }
    }
    let answer = match bug {
        Bug::ShortSum => (sum as i16).into(),
        Bug::MagicSize if pile.rows == 37 && pile.columns == 59 && input.golems().len() == 613 => {
            sum + 1
        }
        Bug::MagicExits if has_magic_exits(input) => sum + 1,
        _ => sum,
    };
    answer.to_string()
}

/// One exit at a time, so that each right one is a new branch.
fn has_magic_exits(input: &Input) -> bool {
    let is =
        |index, exit| input.golems().get(index).is_some_and(|golem: &Golem| golem.exit == exit);
    is(0, 3)
        && is(1, 1)
        && is(2, 0)
        && is(3, 2)
        && is(4, 2)
        && is(5, 1)
        && is(6, 3)
        && is(7, 0)
        && is(8, 1)
        && is(9, 2)
}
