//! A golem's way down, from its start to its rest.

use arrayvec::ArrayVec;

use super::grid::{ARMS, Grid, Spot, plus};
use super::mistakes::{Mistake::*, any, first};
use crate::app::diagnosis::BreakdownKind::{IndexBelowZero, IndexOffEitherEnd, IndexPastTheEnd};
use crate::app::diagnosis::{Breakdown, Set};
use crate::forest::Golem;

/// A move's number is its step in columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    West = -1,
    South = 0,
    East = 1,
}

#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub centre: Spot,
    /// The statement's d, unless a remainder has gone negative.
    pub exit: i32,
}

// The cells of a roll east, from the centre. Those of a roll west mirror them.
pub(super) const SIDE: Spot = (0, 2);
pub(super) const CORNER: Spot = (1, 2);
pub(super) const BELOW: Spot = (2, 1);
const SIDEWAYS: [Spot; 3] = [SIDE, (1, 1), (-1, 1)];

/// The cells that a move checks, as steps from the centre.
type Checks = ArrayVec<Spot, 5>;

/// The rules of movement, under a set of mistakes.
pub(super) struct Mover {
    mistakes: Set,
    /// For west, south and east.
    checks: [Checks; 3],
    /// The rolls, in the order in which they are tried.
    rolls: [Move; 2],
    /// The highest row from which a centre can roll.
    first_rolling_row: i32,
}

impl Move {
    pub fn between(from: Pose, to: Pose) -> Self {
        match to.centre.1 - from.centre.1 {
            ..0 => Self::West,
            0 => Self::South,
            1.. => Self::East,
        }
    }

    /// Turns a cell of a roll east into the same cell of this roll.
    pub fn mirror(self, (row, column): Spot) -> Spot {
        (row, column * self as i32)
    }

    fn checks(self, mistakes: Set) -> Checks {
        let (side, corner, below) = match self {
            Self::South => {
                let count = if mistakes.has(FallSkipsArms) { 1 } else { 3 };
                return [(2, 0), (1, -1), (1, 1)].into_iter().take(count).collect();
            }
            Self::West => (
                WestSkipsSide,
                [WestSkipsCorner, WestSkipsCornerOneGrid],
                [WestSkipsBelow, WestSkipsBelowOneGrid],
            ),
            Self::East => (
                EastSkipsSide,
                [EastSkipsCorner, EastSkipsCornerOneGrid],
                [EastSkipsBelow, EastSkipsBelowOneGrid],
            ),
        };
        let any_corner = [RollSkipsCorner, RollSkipsCornerOneGrid, RollSkipsDrop];
        let any_below = [RollSkipsBelow, RollSkipsBelowOneGrid, RollSkipsDrop, RollIntoFloor];
        let skipped = |cell| match cell {
            SIDE => any(mistakes, [RollSkipsSide, side]),
            CORNER => any(mistakes, any_corner) || any(mistakes, corner),
            BELOW => any(mistakes, any_below) || any(mistakes, below),
            _ => false,
        };
        let cells = SIDEWAYS.into_iter().chain([CORNER, BELOW]);
        cells.filter(|&cell| !skipped(cell)).map(|cell| self.mirror(cell)).collect()
    }
}

impl Mover {
    pub fn new(mistakes: Set) -> Self {
        use Move::*;
        let tops = [(NoRollAbove, 2), (NoRollUntilCentreIn, 1), (NoRollFromStart, 0)];
        Self {
            mistakes,
            checks: [West, South, East].map(|way| way.checks(mistakes)),
            rolls: if mistakes.has(EastBeforeWest) { [East, West] } else { [West, East] },
            first_rolling_row: first(mistakes, tops).unwrap_or(-1),
        }
    }

    /// The cells that this move checks and finds not free.
    pub fn blockers(&self, grid: &Grid, centre: Spot, way: Move) -> impl Iterator<Item = Spot> {
        let checks = self.checks[(way as i32 + 1) as usize].iter();
        checks.map(move |&step| plus(centre, step)).filter(|&spot| !grid.is_free(spot))
    }

    /// Fills `route` with every pose from the start to the rest.
    pub fn fall(&self, grid: &Grid, golem: Golem, route: &mut Vec<Pose>) -> Result<(), Breakdown> {
        let row = if self.mistakes.has(StartsInRowOne) { 1 } else { -1 };
        let mut pose = Pose { centre: (row, golem.column.into()), exit: golem.exit.into() };
        if self.mistakes.has(RowsColumnsSwappedUnchecked) && pose.centre.1 >= grid.columns {
            return Err(IndexPastTheEnd.since("a golem starts beyond the last column of the array"));
        }
        route.clear();
        route.push(pose);
        let (mut last, mut rolled, mut sliding) = (None, false, false);
        'moves: loop {
            for way in self.order(last, rolled) {
                // A slide that could turn back would never end.
                if sliding && way != Move::South && Some(way) != last {
                    continue;
                }
                if way == Move::West && pose.centre.1 - 2 <= -grid.columns {
                    let reason = "a negative column index goes right round the array";
                    return Err(IndexOffEitherEnd.since(reason));
                }
                let drops = self.can_move(grid, pose.centre, way);
                if !drops && !self.steps_aside(grid, pose.centre, way) {
                    if self.gives_up(grid, pose.centre, way) {
                        return Ok(());
                    }
                    continue;
                }
                let centre = plus(pose.centre, (drops.into(), way as i32));
                pose = Pose { centre, exit: self.turned(pose.exit, way) };
                route.push(pose);
                (last, rolled, sliding) = (Some(way), rolled || way != Move::South, !drops);
                // Most moves are one fall after another, which needs none of the above.
                if way == Move::South && !self.mistakes.has(MovesInTurn) {
                    for _ in 0..grid.room_below(pose.centre) {
                        pose.centre.0 += 1;
                        route.push(pose);
                    }
                }
                if drops || self.mistakes.has(SlidesSideways) {
                    continue 'moves;
                }
                break;
            }
            return Ok(());
        }
    }

    /// The moves to try next, which a wrongly shaped loop makes depend on the last one.
    fn order(&self, last: Option<Move>, rolled: bool) -> impl Iterator<Item = Move> {
        use Move::South;
        let has = |mistake| self.mistakes.has(mistake);
        let [one, other] = self.rolls;
        let phased = has(NoFallAfterRoll) || has(NoFallBetweenRolls) || has(RollsBeforeFalling);
        let order = match last {
            Some(South) if has(MovesInTurn) => [one, other, South],
            None | Some(South) => [South, one, other],
            Some(way) if way == one && has(MovesInTurn) => [other, South, one],
            Some(way) if way == one && phased => [one, other, South],
            Some(way) if way == one && has(KeepsRolling) => [one, South, other],
            Some(_) if phased || has(KeepsRolling) => [other, South, one],
            Some(_) => [South, one, other],
        };
        order.into_iter().filter(move |&way| match way {
            _ if !rolled => true,
            _ if has(StopsAfterRoll) => false,
            South => !has(NoFallAfterRoll),
            _ if has(OneRoll) => false,
            _ if has(NoFallAfterRoll) || has(NoFallBetweenRolls) => {
                last == Some(one) || last == Some(way)
            }
            _ => true,
        })
    }

    fn can_move(&self, grid: &Grid, centre: Spot, way: Move) -> bool {
        let on_floor = centre.0 + 1 >= grid.rows;
        let allowed = match way {
            Move::South => true,
            _ => {
                self.may_roll(grid, centre, way) && (!on_floor || self.mistakes.has(RollIntoFloor))
            }
        };
        allowed && self.blockers(grid, centre, way).next().is_none()
    }

    /// The range checks that come before any cell is read.
    fn may_roll(&self, grid: &Grid, (row, column): Spot, way: Move) -> bool {
        let too_near = match way {
            Move::West => self.mistakes.has(WestWallTooNear) && column <= 3,
            _ => self.mistakes.has(EastWallTooNear) && column + 2 >= grid.columns,
        };
        row >= self.first_rolling_row && !too_near
    }

    fn is_free_beside(&self, grid: &Grid, centre: Spot, way: Move) -> bool {
        way != Move::South
            && self.may_roll(grid, centre, way)
            && SIDEWAYS.iter().all(|&cell| grid.is_free(plus(centre, way.mirror(cell))))
    }

    /// Whether a refused roll still takes its sideways step.
    fn steps_aside(&self, grid: &Grid, centre: Spot, way: Move) -> bool {
        let above_floor = centre.0 + 1 < grid.rows;
        let tries = self.mistakes.has(SideStepStays)
            || (above_floor && any(self.mistakes, [SideStepStaysAboveFloor, SlidesSideways]));
        tries && self.is_free_beside(grid, centre, way)
    }

    /// Whether a refused roll keeps the other from being tried.
    fn gives_up(&self, grid: &Grid, centre: Spot, way: Move) -> bool {
        self.mistakes.has(NoEastAfterHalfWest)
            && way == self.rolls[0]
            && self.is_free_beside(grid, centre, way)
    }

    fn turned(&self, exit: i32, way: Move) -> i32 {
        let has = |mistake| self.mistakes.has(mistake);
        let quarters = match way {
            Move::South => return exit,
            _ if has(ExitNeverTurns) => 0,
            Move::West if has(WestKeepsExit) => 0,
            Move::East if has(EastKeepsExit) => 0,
            Move::West if has(ExitAlwaysClockwise) => 1,
            Move::East if has(ExitAlwaysAnticlockwise) => -1,
            _ if has(ExitTurn) => -(way as i32),
            _ => way as i32,
        };
        let signed = any(self.mistakes, [NegativeExitIndex, NegativeExitLost, NegativeExitWest]);
        if signed { (exit + quarters) % 4 } else { (exit + quarters).rem_euclid(4) }
    }

    /// The arm that is marked as the exit, as an index into `ARMS`.
    pub fn exit_arm(&self, pose: Pose) -> Result<Option<usize>, Breakdown> {
        let arm = match pose.exit {
            0.. => pose.exit as usize,
            _ if self.mistakes.has(NegativeExitIndex) => {
                return Err(IndexBelowZero.since("a negative exit number is used as an index"));
            }
            _ if self.mistakes.has(NegativeExitLost) => return Ok(None),
            _ => 3,
        };
        Ok(Some(if self.mistakes.has(ExitsMirrored) { (4 - arm) % 4 } else { arm }))
    }

    pub fn exit_spot(&self, pose: Pose) -> Result<Option<Spot>, Breakdown> {
        Ok(self.exit_arm(pose)?.map(|arm| plus(pose.centre, ARMS[arm])))
    }
}
