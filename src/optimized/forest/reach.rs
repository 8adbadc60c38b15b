//! The greatest row that a spirit can reach from each golem, kept up to date as golems land.

use arrayvec::ArrayVec;

use crate::forest::format::{COLUMNS, ROWS};

/// The cells in a column: rows 0 to R+1.
const HEIGHT: usize = ROWS.max + 2;

// Steps between cells, which are numbered down each column in turn.
const NORTH: isize = -1;
const SOUTH: isize = 1;
const EAST: isize = HEIGHT as isize;
const WEST: isize = -EAST;

/// From a centre to its arms, in the order that numbers the exits.
const ARMS: [isize; 4] = [NORTH, EAST, SOUTH, WEST];

/// From a centre to the cells that touch its golem.
///
/// ```text
/// . . 0 . .
/// . 7 # 1 .
/// 6 # # # 2
/// . 5 # 3 .
/// . . 4 . .
/// ```
const RIM: [isize; 8] = [
    NORTH + NORTH,
    NORTH + EAST,
    EAST + EAST,
    SOUTH + EAST,
    SOUTH + SOUTH,
    SOUTH + WEST,
    WEST + WEST,
    NORTH + WEST,
];

/// How far the numbers of a rim's cells lie from that of its centre, at most.
const RADIUS: usize = 2 * HEIGHT;

/// A free cell, a centre, or an arm with the row that its golem reaches.
///
/// Exits are negative and ordered by that row, so one comparison finds an exit that reaches less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cell(i8);

impl Cell {
    const FREE: Self = Self(0);
    const CENTRE: Self = Self(i8::MAX);

    fn arm(reach: u8) -> Self {
        Self(reach as i8)
    }

    fn exit(reach: u8) -> Self {
        Self(i8::MIN + reach as i8)
    }

    /// The row reached from an arm, or 0 from a free cell.
    fn reach(self) -> u8 {
        (self.0 & i8::MAX) as u8
    }
}

/// The cells of columns 0 to C+1.
#[derive(Clone, PartialEq)]
pub(super) struct Reach(ArrayVec<[Cell; HEIGHT], { COLUMNS.max + 2 }>);

impl Reach {
    #[inline]
    pub(super) fn new(columns: usize) -> Self {
        Self(std::iter::repeat_n([Cell::FREE; HEIGHT], columns + 2).collect())
    }

    pub(super) fn clear(&mut self) {
        self.0.as_flattened_mut().fill(Cell::FREE);
    }

    /// Adds a golem, and returns the row that it reaches.
    #[inline]
    pub(super) fn put(&mut self, row: u8, column: u8, exit: u8) -> u8 {
        let cells = self.0.as_flattened_mut();
        let centre = usize::from(column) * HEIGHT + usize::from(row);
        let exit = ARMS[usize::from(exit)];
        let mut near = Near::new(cells, centre);
        let reach =
            ARMS.iter().fold(row + 1, |reach, step| reach.max(near.at(exit + step).reach()));
        *near.at(0) = Cell::CENTRE;
        let behind = near.mark(exit, reach);
        if behind != 0 {
            raise(cells, centre, behind, reach);
        }
        reach
    }
}

/// Passes `reach` back through the exits on the rim of `centre` that `behind` lists, and onwards.
fn raise(cells: &mut [Cell], centre: usize, mut behind: u8, reach: u8) {
    while behind != 0 {
        let exit = centre.wrapping_add_signed(RIM[behind.trailing_zeros() as usize]);
        behind &= behind - 1;
        // The only centre beside an arm is its own.
        let is_centre = |step: isize| cells[exit.wrapping_add_signed(step)] == Cell::CENTRE;
        let inwards: isize = ARMS.iter().map(|&step| step * isize::from(is_centre(step))).sum();
        let older = exit.wrapping_add_signed(inwards);
        let further = Near::new(cells, older).mark(-inwards, reach);
        raise(cells, older, further, reach);
    }
}

/// The cells around one centre, as far as its rim.
struct Near<'a>(&'a mut [Cell]);

impl<'a> Near<'a> {
    #[inline]
    fn new(cells: &'a mut [Cell], centre: usize) -> Self {
        Self(&mut cells[centre - RADIUS..][..=2 * RADIUS])
    }

    #[inline]
    fn at(&mut self, step: isize) -> &mut Cell {
        &mut self.0[RADIUS.wrapping_add_signed(step)]
    }

    /// Writes `reach` on the arms. Returns a bit for each exit on the rim that reaches less.
    #[inline]
    fn mark(&mut self, exit: isize, reach: u8) -> u8 {
        for arm in ARMS {
            *self.at(arm) = Cell::arm(reach);
        }
        *self.at(exit) = Cell::exit(reach);
        RIM.iter()
            .rfold(0, |behind, &step| 2 * behind + u8::from(*self.at(step) < Cell::exit(reach)))
    }
}
