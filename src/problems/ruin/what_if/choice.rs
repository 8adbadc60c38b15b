//! The first half of a turn: which square is turned, and how far.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::clearing::{Fault, Table};
use super::grid::{self, Grid, Square};
use super::mistakes::Mistake::{self, *};
use crate::app::diagnosis::Set;

/// One level of the tie-break, or one of the three loops that try the choices.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Level {
    Angle,
    Column,
    Row,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Candidate {
    pub square: Square,
    /// The quarter turns that the program asks for, and ranks by.
    pub quarters: usize,
    /// The clockwise quarter turns that the square really makes.
    pub clockwise: usize,
    pub value: u32,
}

pub(super) struct Choice {
    pub candidates: ArrayVec<Candidate, 27>,
    pub best: Candidate,
    pub tie_break: TieBreak,
    /// The board with which the turn goes on.
    pub after: Grid,
}

#[derive(Clone, Copy)]
pub(super) struct TieBreak {
    /// The most important first.
    pub levels: [Level; 3],
    mistakes: Set,
}

impl TieBreak {
    fn new(mistakes: Set) -> Self {
        use Level::*;
        let (major, minor) = if Mistake::any(mistakes, [RowFirst, PositionFirstByRow]) {
            (Row, Column)
        } else {
            (Column, Row)
        };
        let levels = if Mistake::any(mistakes, [PositionFirst, PositionFirstByRow]) {
            [major, minor, Angle]
        } else if mistakes.has(ColumnAngleRow) {
            [major, Angle, minor]
        } else {
            [Angle, major, minor]
        };
        Self { levels, mistakes }
    }

    pub fn prefers_larger(self, level: Level) -> bool {
        self.loops_downwards(level) != self.mistakes.has(LastTieWins)
    }

    fn loops_downwards(self, level: Level) -> bool {
        match level {
            Level::Angle => false,
            Level::Column => self.mistakes.has(LargestColumn),
            Level::Row => self.mistakes.has(LargestRow),
        }
    }

    /// The lower wins.
    pub fn rank(self, candidate: &Candidate) -> [usize; 3] {
        self.levels.map(|level| {
            let number = match level {
                Level::Angle => candidate.quarters,
                Level::Column => candidate.square.column,
                Level::Row => candidate.square.row,
            };
            if self.prefers_larger(level) { 4 - number } else { number }
        })
    }

    /// The squares and angles, as the program's loops meet them. The order matters only
    /// when the choices are turned on top of each other.
    fn loops(self) -> impl Iterator<Item = (Square, usize)> {
        use Level::*;
        let nest = if self.mistakes.has(ShallowCopyByRow) {
            [Row, Column, Angle]
        } else if self.mistakes.has(ShallowCopyByColumn) {
            [Column, Row, Angle]
        } else if self.mistakes.has(ShallowCopyStepwise) {
            let by_column = self.mistakes.has(PositionFirst) && self.levels[0] == Column;
            if by_column { [Column, Row, Angle] } else { [Row, Column, Angle] }
        } else {
            self.levels
        };
        (0..27).map(move |index| {
            let mut numbers = [0; 3];
            for (level, pass) in
                [(nest[0], index / 9), (nest[1], index / 3 % 3), (nest[2], index % 3)]
            {
                numbers[level as usize] =
                    if self.loops_downwards(level) { 3 - pass } else { 1 + pass };
            }
            let [quarters, column, row] = numbers;
            (Square { row, column }, quarters)
        })
    }
}

impl Choice {
    /// The candidates of the best value, the winner among them.
    pub fn tied(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|candidate| candidate.value == self.best.value)
    }

    /// The level at which the winner's closest rival loses, if any rival ties.
    pub fn decided_by(&self) -> Option<Level> {
        let best = self.tie_break.rank(&self.best);
        let ranks = self.tied().map(|candidate| self.tie_break.rank(candidate));
        let rival = ranks.filter(|&rank| rank != best).min()?;
        (0..3).find(|&i| rival[i] != best[i]).map(|i| self.tie_break.levels[i])
    }
}

/// Whether each choice is tried on the board that the one before it left.
pub(super) fn piles_up(mistakes: Set) -> bool {
    Mistake::any(
        mistakes,
        [ShallowCopy, ShallowCopyByRow, ShallowCopyByColumn, ShallowCopyStepwise],
    ) || Mistake::any(mistakes, [ShallowCopyBestKept, ShallowCopyTurnedAgain, ShallowCopyEndsEarly])
}

fn is_tried(square: Square, quarters: usize, mistakes: Set) -> bool {
    !(mistakes.has(Only90) && quarters > 1
        || mistakes.has(No270) && quarters == 3
        || mistakes.has(MissesLastSquares) && square.row.max(square.column) == 3)
}

/// The quarter turns that a square has had when the program asks for `quarters`.
fn made(quarters: usize, mistakes: Set) -> usize {
    if mistakes.has(AnglesAddUp) { (1..=quarters).sum() } else { quarters }
}

fn clockwise(quarters: usize, mistakes: Set) -> usize {
    let made = made(quarters, mistakes) % 4;
    if mistakes.has(Anticlockwise) { 4 - made } else { made }
}

/// The board that a program gets when it asks for `quarters`.
fn turned(square: Square, grid: &Grid, quarters: usize, mistakes: Set) -> Grid {
    if mistakes.has(Transposed) || grid::overwrites(mistakes) {
        (0..made(quarters, mistakes)).fold(*grid, |grid, _| square.misturned(&grid, mistakes))
    } else {
        square.turned(grid, clockwise(quarters, mistakes))
    }
}

/// Tries every choice. `table` is left with the board that the trying leaves behind.
pub(super) fn choose(table: &mut Table<'_>) -> Result<Choice, Fault> {
    let mistakes = table.mistakes;
    let (tie_break, piles_up) = (TieBreak::new(mistakes), piles_up(mistakes));
    let key = |candidate: &Candidate| (candidate.value, Reverse(tie_break.rank(candidate)));
    let mut candidates = ArrayVec::new();
    let mut leader: Option<(Candidate, Grid)> = None;
    for (square, quarters) in tie_break.loops() {
        if !is_tried(square, quarters, mistakes) {
            continue;
        }
        let step = if mistakes.has(ShallowCopyStepwise) { 1 } else { quarters };
        let grid = turned(square, &table.grid, step, mistakes);
        let value = if mistakes.has(ChooseByTotal) {
            Table { grid, ..*table }.cascade(&mut ())?
        } else {
            grid::promise(&grid::relics(&grid, mistakes), mistakes)
        };
        let candidate =
            Candidate { square, quarters, clockwise: clockwise(quarters, mistakes), value };
        candidates.push(candidate);
        if leader
            .as_ref()
            .is_none_or(|(best, _)| value >= best.value && key(&candidate) > key(best))
        {
            leader = Some((candidate, grid));
        }
        if piles_up {
            table.grid = grid;
        }
    }

    let (best, seen) = leader.expect("no mistake rules out the first square at 90 degrees");
    let after = if mistakes.has(ShallowCopyTurnedAgain) {
        turned(best.square, &table.grid, best.quarters, mistakes)
    } else if piles_up && !mistakes.has(ShallowCopyBestKept) {
        table.grid
    } else if !piles_up && mistakes.has(BestNotCopied) {
        turned(best.square, &table.grid, 3, mistakes)
    } else {
        seen
    };
    Ok(Choice { candidates, best, tie_break, after })
}
