//! The second half of a turn: relics vanish and the wall fills their holes.

use arrayvec::ArrayVec;

use super::grid::{self, CELLS, Cells, EVERYWHERE, Grid, holds};
use super::mistakes::Mistake::{self, *};
use super::play::Observer;
use crate::app::diagnosis::{Breakdown, BreakdownKind, Set};
use crate::problems::ruin::input::SIDE;

/// Why a program gives no answer.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    WallRunsOut,
    Endless,
}

impl Fault {
    pub fn breakdown(self) -> Breakdown {
        match self {
            Self::WallRunsOut => {
                BreakdownKind::NoMoreItems.since("it reads past the end of the wall")
            }
            Self::Endless => {
                BreakdownKind::Endless.since("its refills form the same relics for ever")
            }
        }
    }
}

/// All that a program carries from one step to the next.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    pub grid: Grid,
    pub wall: &'a [u8],
    /// How many wall numbers have been taken.
    pub used: usize,
    pub mistakes: Set,
}

/// One removal of relics, with its refill.
pub(super) struct Clearing<'a> {
    /// How many clearings of the same turn came before it.
    pub depth: usize,
    pub before: &'a Grid,
    pub relics: &'a [Cells],
    pub value: u32,
    /// The turn's total so far.
    pub total: u32,
    /// In the order of filling.
    pub holes: &'a [u8],
    pub after: &'a Table<'a>,
}

impl Table<'_> {
    /// Where on the wall the program's `nth` number stands. Both count from 0.
    pub fn place(&self, nth: usize) -> usize {
        if self.mistakes.has(WallBackwards) { self.wall.len() - 1 - nth } else { nth }
    }

    pub fn rewind(&mut self) {
        self.used = usize::from(self.mistakes.has(WallSkipsFirst));
    }

    /// Clears and refills until the turn is over, and returns its total.
    pub fn cascade(&mut self, observer: &mut impl Observer) -> Result<u32, Fault> {
        let mistakes = self.mistakes;
        let most = if mistakes.has(NoCascade) {
            1
        } else if mistakes.has(OneCascade) {
            2
        } else {
            usize::MAX
        };
        let mut total = 0;
        let mut landmark = None;
        for depth in 0..most {
            let before = self.grid;
            let mut relics = grid::relics(&before, mistakes);
            if relics.is_empty() {
                break;
            }
            if mistakes.has(OneRelicAtATime) {
                relics.truncate(1);
            }
            if mistakes.has(WallRestartsEachRefill) {
                // This wall never runs out, so only Brent's cycle search stops an endless turn.
                if most == usize::MAX && landmark == Some(before) {
                    return Err(Fault::Endless);
                }
                if (depth + 1).is_power_of_two() {
                    landmark = Some(before);
                }
                self.rewind();
            }

            let value = grid::score(&relics, mistakes);
            if depth == 0 || !mistakes.has(FirstClearingOnly) {
                total = if mistakes.has(LastClearingOnly) { value } else { total + value };
            }
            let holes = self.open_holes(&relics);
            if self.used + holes.len() > self.wall.len() {
                return Err(Fault::WallRunsOut);
            }
            for &hole in &holes {
                self.grid[usize::from(hole)] = self.wall[self.place(self.used)];
                self.used += 1;
            }
            let (before, relics, holes) = (&before, &relics[..], &holes[..]);
            observer.cleared(&Clearing { depth, before, relics, value, total, holes, after: self });
        }
        Ok(total)
    }

    /// The holes that `relics` leave, in the order of filling.
    fn open_holes(&mut self, relics: &[Cells]) -> ArrayVec<u8, CELLS> {
        let mistakes = self.mistakes;
        let gone = grid::union(relics);
        let batches = if mistakes.has(PiecesFall) {
            &[self.fall(gone)]
        } else if mistakes.has(RefillByRelic) {
            relics
        } else {
            &[gone]
        };
        let by_row = Mistake::any(mistakes, [RefillByRow, RefillReadingOrder]);
        let top_down = Mistake::any(mistakes, [RefillTopDown, RefillReadingOrder]);
        let mut holes = ArrayVec::new();
        for &batch in batches {
            for index in 0..CELLS {
                let (outer, inner) = (index / SIDE, index % SIDE);
                let (row, column) = if by_row { (outer, inner) } else { (inner, outer) };
                let row = if top_down { row } else { SIDE - 1 - row };
                let column =
                    if mistakes.has(RefillRightToLeft) { SIDE - 1 - column } else { column };
                if holds(batch, row * SIDE + column) {
                    holes.push((row * SIDE + column) as u8);
                }
            }
        }
        holes
    }

    /// Drops the pieces that are not `gone`, and returns the holes above them.
    fn fall(&mut self, gone: Cells) -> Cells {
        let mut holes = EVERYWHERE;
        for column in 0..SIDE {
            let upwards = (column..CELLS).step_by(SIDE).rev();
            for (to, from) in upwards.clone().zip(upwards.filter(|&cell| !holds(gone, cell))) {
                self.grid[to] = self.grid[from];
                holes &= !(1 << to);
            }
        }
        holes
    }
}
