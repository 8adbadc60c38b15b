//! The run itself, golem by golem, with a watcher for those who want more than the answer.

use super::fall::{Mover, Pose};
use super::grid::Grid;
use super::mistakes::{Mistake::*, any, first};
use super::walk::Walker;
use crate::app::diagnosis::{Breakdown, Ending, Set};
use crate::forest::{Golem, Input};

/// A golem that has come to rest.
pub(super) struct Fall<'a> {
    /// Counted from 1.
    pub golem: u16,
    /// From the start to the rest.
    pub route: &'a [Pose],
    pub rest: Pose,
    pub overflows: bool,
}

pub(super) trait Watcher {
    /// Whether it needs all that a spirit can reach, not just its deepest row.
    const THOROUGH: bool = true;

    /// The golem is not in the grid yet.
    fn fell(&mut self, _: &Grid, _: &Mover, _: &Fall<'_>) {}

    fn walked(&mut self, _: &Grid, _: &Walker, _score: i32) {}

    /// All that the last fall brings about is done.
    fn settled(&mut self, _: &Grid, _sum: i32) {}
}

impl Watcher for () {
    const THOROUGH: bool = false;
}

struct Run<'a, W> {
    mistakes: Set,
    grid: Grid,
    mover: Mover,
    walker: Walker,
    route: Vec<Pose>,
    sum: i32,
    watcher: &'a mut W,
}

pub(super) fn play<W: Watcher>(input: &Input, mistakes: Set, watcher: &mut W) -> Ending {
    let mut run = Run {
        mistakes,
        grid: Grid::new(input, mistakes),
        mover: Mover::new(mistakes),
        walker: Walker::new(input.golems().len(), mistakes, W::THOROUGH),
        route: Vec::with_capacity(input.rows() + 2),
        sum: 0,
        watcher,
    };
    match run.drop_all(input.golems()) {
        Ok(()) => Ending::Answer(run.sum.to_string()),
        Err(breakdown) => Ending::Crash(breakdown),
    }
}

impl<W: Watcher> Run<'_, W> {
    fn drop_all(&mut self, golems: &[Golem]) -> Result<(), Breakdown> {
        for (number, &golem) in (1..).zip(golems) {
            let overflowed = self.drop_one(number, golem)?;
            if overflowed && self.mistakes.has(OverflowDroppedAgain) {
                self.drop_one(number, golem)?;
            }
            if overflowed && self.mistakes.has(OverflowEndsRun) {
                break;
            }
        }
        Ok(())
    }

    /// Whether the golem overflowed.
    fn drop_one(&mut self, number: u16, golem: Golem) -> Result<bool, Breakdown> {
        self.mover.fall(&self.grid, golem, &mut self.route)?;
        let rest = self.route[self.route.len() - 1];
        let highest = [(OverflowOffByTwo, 0), (OverflowOffByOne, 1), (OverflowTooEarly, 3)];
        let overflows = rest.centre.0 < first(self.mistakes, highest).unwrap_or(2);
        let fall = Fall { golem: number, route: &self.route, rest, overflows };
        self.watcher.fell(&self.grid, &self.mover, &fall);
        if overflows {
            self.overflow(number, rest)?;
        } else {
            self.place(number, rest)?;
            self.walk(number);
        }
        self.watcher.settled(&self.grid, self.sum);
        Ok(overflows)
    }

    fn overflow(&mut self, number: u16, rest: Pose) -> Result<(), Breakdown> {
        if self.mistakes.has(OverflowScored) {
            self.place(number, rest)?;
            self.walk(number);
        } else if self.mistakes.has(OverflowScoredAlone) {
            self.sum += rest.centre.0 + 1;
        }
        if !self.mistakes.has(OverflowNotEmptied) {
            self.grid.clear();
        }
        if self.mistakes.has(OverflowResetsSum) {
            self.sum = 0;
        }
        if any(self.mistakes, [OverflowKept, OverflowKeptAndScored]) {
            self.place(number, rest)?;
        }
        if self.mistakes.has(OverflowKeptAndScored) {
            self.walk(number);
        }
        Ok(())
    }

    fn place(&mut self, number: u16, rest: Pose) -> Result<(), Breakdown> {
        self.walker.land(number, rest.centre);
        self.grid.place(number, rest.centre, self.mover.exit_spot(rest)?)
    }

    fn walk(&mut self, number: u16) {
        let score = self.walker.walk(&mut self.grid, number);
        self.sum += score;
        self.watcher.walked(&self.grid, &self.walker, score);
    }
}
