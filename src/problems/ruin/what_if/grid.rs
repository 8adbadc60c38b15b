//! The board as a flat array, and the relics on it.

use arrayvec::ArrayVec;

use super::mistakes::Mistake;
use crate::app::diagnosis::Set;
use crate::problems::ruin::input::{Board, PIECE, SIDE};

pub(super) const CELLS: usize = SIDE * SIDE;

/// Pieces in reading order.
pub(super) type Grid = [u8; CELLS];

/// A set of cells, with a bit for each index of a `Grid`.
pub(super) type Cells = u32;

/// In the order in which a scan along the rows meets them. Each has at least two cells.
pub(super) type Relics = ArrayVec<Cells, { CELLS / 2 }>;

pub(super) const EVERYWHERE: Cells = (1 << CELLS) - 1;
const LEFT_EDGE: Cells = 0b00001_00001_00001_00001_00001;
const RIGHT_EDGE: Cells = LEFT_EDGE << (SIDE - 1);

pub(super) fn flat(board: &Board) -> Grid {
    std::array::from_fn(|cell| board[cell / SIDE][cell % SIDE])
}

pub(super) fn holds(cells: Cells, cell: usize) -> bool {
    cells >> cell & 1 == 1
}

pub(super) fn union(relics: &[Cells]) -> Cells {
    relics.iter().fold(0, |all, relic| all | relic)
}

/// A 3×3 square, by its centre, counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Square {
    pub row: usize,
    pub column: usize,
}

impl Square {
    pub fn centre(self) -> usize {
        self.row * SIDE + self.column
    }

    fn top_left(self) -> usize {
        self.centre() - SIDE - 1
    }

    pub fn cells(self) -> Cells {
        0b00111_00111_00111 << self.top_left()
    }

    /// `grid` after clockwise quarter turns, each of which moves the rim two places on.
    pub fn turned(self, grid: &Grid, quarters: usize) -> Grid {
        const RIM: [usize; 8] = [0, 1, 2, SIDE + 2, 2 * SIDE + 2, 2 * SIDE + 1, 2 * SIDE, SIDE];
        let (mut after, start) = (*grid, self.top_left());
        for place in 0..RIM.len() {
            after[start + RIM[(place + 2 * quarters) % RIM.len()]] = grid[start + RIM[place]];
        }
        after
    }

    /// `grid` after one quarter turn by a formula that is wrong, or that overwrites its own input.
    pub fn misturned(self, grid: &Grid, mistakes: Set) -> Grid {
        let cell = |(row, column): (usize, usize)| self.top_left() + row * SIDE + column;
        let mut moves: [_; 9] = std::array::from_fn(|index| {
            let (row, column) = (index / 3, index % 3);
            let target = if mistakes.has(Mistake::Transposed) {
                (column, row)
            } else if mistakes.has(Mistake::Anticlockwise) {
                (2 - column, row)
            } else {
                (column, 2 - row)
            };
            (cell((row, column)), cell(target))
        });
        if mistakes.has(Mistake::OverwritesByTarget) {
            moves.sort_unstable_by_key(|&(_, target)| target);
        }
        let (mut after, overwrites) = (*grid, overwrites(mistakes));
        for (source, target) in moves {
            after[target] = if overwrites { after[source] } else { grid[source] };
        }
        after
    }
}

/// Whether a turn reads pieces that it has just written.
pub(super) fn overwrites(mistakes: Set) -> bool {
    Mistake::any(mistakes, [Mistake::OverwritesBySource, Mistake::OverwritesByTarget])
}

fn neighbours(cells: Cells, diagonals: bool) -> Cells {
    let beside = (cells & !RIGHT_EDGE) << 1 | (cells & !LEFT_EDGE) >> 1;
    let spread = if diagonals { cells | beside } else { cells };
    beside | spread << SIDE | spread >> SIDE
}

/// The relics that a program finds.
pub(super) fn relics(grid: &Grid, mistakes: Set) -> Relics {
    let diagonals = mistakes.has(Mistake::Diagonals);
    let least = if mistakes.has(Mistake::GroupsOf2) {
        2
    } else if mistakes.has(Mistake::GroupsOf4) {
        4
    } else {
        3
    };

    let mut colours = [0; PIECE.max + 1];
    for (cell, &piece) in grid.iter().enumerate() {
        colours[usize::from(piece)] |= 1 << cell;
    }
    // Most pieces stand alone, and need no flood fill.
    let mut unseen = 0;
    for cells in colours {
        unseen |= cells & neighbours(cells, diagonals);
    }

    let mut relics = Relics::new();
    while unseen != 0 {
        let first = unseen.trailing_zeros() as usize;
        let colour = colours[usize::from(grid[first])];
        let (mut group, mut front) = (0, 1 << first);
        while front != 0 {
            group |= front;
            front = neighbours(front, diagonals) & colour & !group;
        }
        unseen &= !group;
        if size(group, mistakes) >= least {
            relics.push(group);
        }
    }
    if mistakes.has(Mistake::ClearLargestOnly) {
        let largest = relics.iter().copied().min_by_key(|relic| relic.count_zeros());
        return largest.into_iter().collect();
    }
    relics
}

/// How many pieces a program counts in a group of two or more.
fn size(group: Cells, mistakes: Set) -> u32 {
    group.count_ones() + u32::from(mistakes.has(Mistake::StartCountedTwice))
}

/// What `relics` are worth when a square is chosen.
pub(super) fn promise(relics: &[Cells], mistakes: Set) -> u32 {
    let largest_only = Mistake::any(mistakes, [Mistake::LargestOnly, Mistake::ChooseByLargest]);
    let one_each = Mistake::any(mistakes, [Mistake::CountRelics, Mistake::ChooseByRelics]);
    worth(relics, largest_only, one_each, mistakes)
}

/// What `relics` are worth when they vanish.
pub(super) fn score(relics: &[Cells], mistakes: Set) -> u32 {
    let one_each = Mistake::any(mistakes, [Mistake::CountRelics, Mistake::ScoreRelics]);
    worth(relics, mistakes.has(Mistake::LargestOnly), one_each, mistakes)
}

fn worth(relics: &[Cells], largest_only: bool, one_each: bool, mistakes: Set) -> u32 {
    let values = relics.iter().map(|&relic| if one_each { 1 } else { size(relic, mistakes) });
    if largest_only { values.max().unwrap_or(0) } else { values.sum() }
}
