//! The anomalies. Each one's line is laid out first and then played turn by turn,
//! since real programs do one or the other, and each way has mistakes of its own.

use arrayvec::ArrayVec;

use super::floor::Grid;
use super::mistakes::{Mistake::*, direction_order, set_of};
use super::{NEVER, Turn};
use crate::app::diagnosis::Set;
use crate::problems::escape::geometry::{Cell, step};
use crate::problems::escape::input::*;

const JUMPS_CUBE: Set = set_of(&[JumpsObstacles, JumpsObstaclesAndCube]);
const JUMPS_OBSTACLES: Set = JUMPS_CUBE.with(JumpsObstaclesOnly as usize);
const JUMPS_EXIT: Set = set_of(&[JumpsObstacles, JumpsExit]);
const ONE_ARRIVAL: Set = set_of(&[LaterArrival, LastListedArrival, FirstListedArrival]);

/// What ends a trail.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stop {
    Edge,
    Obstacle,
    Cube,
    Exit,
    Anomaly,
    /// Nothing that the rules know of.
    Nothing,
}

/// A cell on an anomaly's line.
#[derive(Clone, Copy)]
pub(super) struct Link {
    at: [u8; 2],
    /// False if the anomaly only passes over it.
    pub takes: bool,
    /// When the anomaly got there, by the machine's clock.
    pub turn: Turn,
}

impl Link {
    fn new((row, column): Cell, takes: bool) -> Self {
        Self { at: [row as u8, column as u8], takes, turn: NEVER }
    }

    pub fn cell(self) -> Cell {
        (self.at[0].into(), self.at[1].into())
    }
}

pub(super) struct Trail {
    /// From the first cell on.
    pub links: ArrayVec<Link, { FLOOR_SIDE.max }>,
    pub stop: Stop,
    pub direction: usize,
    pub period: Turn,
    /// The link that it has reached.
    head: usize,
    /// When it spreads next, or `NEVER` once it has stopped.
    due: Turn,
}

impl Trail {
    fn lay(world: &World, anomaly: Anomaly, earlier: &[Self], mistakes: Set) -> Self {
        let any = |set: Set| mistakes.within(set) != Set::EMPTY;
        let direction = direction_order(mistakes)[usize::from(anomaly.direction)];
        let bound = if mistakes.has(AnomalyBoundM) { world.m } else { world.n };
        let meets_another = |cell: Cell| {
            mistakes.has(StopsAtFirstCell)
                && world.anomalies.iter().any(|other| other.cell() == cell)
                || mistakes.has(StopsAtListedTrail)
                    && earlier
                        .iter()
                        .flat_map(|trail| &trail.links)
                        .any(|link| link.takes && link.cell() == cell)
        };
        let mut here = anomaly.cell();
        let mut links = ArrayVec::new();
        links.push(Link::new(here, !mistakes.has(FirstCellFree) && !mistakes.has(NoAnomalies)));
        let stop = loop {
            if mistakes.has(NeverSpreads) || mistakes.has(NoAnomalies) {
                break Stop::Nothing;
            }
            let Some(cell) = step(bound, here, direction) else { break Stop::Edge };
            let takes = match world[cell] {
                EMPTY if meets_another(cell) => break Stop::Anomaly,
                EMPTY => true,
                EXIT if mistakes.has(CoversExit) => true,
                EXIT if !any(JUMPS_EXIT) => break Stop::Exit,
                CUBE if !any(JUMPS_CUBE) => break Stop::Cube,
                OBSTACLE if !any(JUMPS_OBSTACLES) => break Stop::Obstacle,
                _ => false,
            };
            links.push(Link::new(cell, takes));
            here = cell;
        };
        Self { links, stop, direction, period: anomaly.period as Turn, head: 0, due: NEVER }
    }
}

pub(super) struct Spread {
    pub trails: ArrayVec<Trail, { ANOMALIES.max }>,
    /// How many anomalies hold each cell now.
    holders: Grid<u8>,
    /// The machine's turn when the anomalies' clock shows 0.
    zero: Turn,
    gap_turn: Turn,
    mistakes: Set,
}

impl Spread {
    pub fn none() -> Self {
        Self {
            trails: ArrayVec::new(),
            holders: Grid::of(0),
            zero: 0,
            gap_turn: 0,
            mistakes: Set::EMPTY,
        }
    }

    /// The anomalies at turn 0, for a machine that will step down at `gap_turn`.
    pub fn new(world: &World, gap_turn: Turn, mistakes: Set) -> Self {
        let zero = if mistakes.has(FloorClockRestarted) { gap_turn } else { 0 }
            + Turn::from(mistakes.has(MoveFirst))
            - Turn::from(mistakes.has(SpreadsATurnEarly));
        let mut this = Self { zero, gap_turn, mistakes, ..Self::none() };
        for &anomaly in &world.anomalies {
            this.trails.push(Trail::lay(world, anomaly, &this.trails, mistakes));
        }
        if mistakes.within(ONE_ARRIVAL) != Set::EMPTY {
            this.keep_one_arrival();
        }
        for index in 0..this.trails.len() {
            let trail = &mut this.trails[index];
            trail.due = zero + if mistakes.has(SpreadsAtTurnZero) { 0 } else { trail.period };
            trail.links[0].turn = 0;
            this.holders[trail.links[0].cell()] += u8::from(trail.links[0].takes);
            while mistakes.has(TrailsAsVisited) && this.trails[index].due != NEVER {
                this.advance(index, 0);
            }
        }
        this
    }

    /// Leaves each cell to the anomaly whose turn a mistaken table would keep.
    fn keep_one_arrival(&mut self) {
        let mut kept: Grid<Option<(u8, Turn)>> = Grid::of(None);
        for (owner, trail) in (0..).zip(&self.trails) {
            for (steps, link) in (0..).zip(&trail.links).filter(|(_, link)| link.takes) {
                let turn = steps * trail.period;
                if kept[link.cell()].is_none_or(|(_, other)| {
                    self.mistakes.has(LastListedArrival)
                        || self.mistakes.has(LaterArrival) && turn > other
                }) {
                    kept[link.cell()] = Some((owner, turn));
                }
            }
        }
        for (own, trail) in (0..).zip(&mut self.trails) {
            for link in &mut trail.links {
                link.takes &= kept[link.cell()].is_some_and(|(owner, _)| owner == own);
            }
        }
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.holders[cell] > 0
    }

    /// Plays all that is due by `clock`, which only a mistake puts ahead of the machine's `turn`.
    pub fn run_until(&mut self, clock: Turn, turn: Turn) {
        // Among equals the first is taken, as in a loop over the input's lines.
        while let Some((index, trail)) =
            self.trails.iter_mut().enumerate().min_by_key(|(_, trail)| trail.due)
            && trail.due <= clock
        {
            let due = trail.due;
            trail.due += trail.period;
            let lost = self.mistakes.has(StepDownTurnLost) && due == self.gap_turn
                || self.mistakes.has(NoSpreadOnCube) && due <= self.gap_turn;
            if !lost {
                self.advance(index, due.min(turn));
            }
        }
    }

    /// Spreads once more the anomalies that were due at `turn`.
    pub fn repeat(&mut self, turn: Turn) {
        for index in 0..self.trails.len() {
            let trail = &self.trails[index];
            if trail.due != NEVER && (turn - self.zero) % trail.period == 0 {
                self.advance(index, turn);
            }
        }
    }

    /// Plays on until every anomaly has stopped.
    pub fn finish(&mut self) {
        self.run_until(NEVER - 1, NEVER);
    }

    fn advance(&mut self, index: usize, turn: Turn) {
        let (trail, mistakes) = (&mut self.trails[index], self.mistakes);
        let left = trail.links[trail.head];
        let taken = |link: &Link| self.holders[link.cell()] > 0;
        if mistakes.has(StopsAtAnomaly) && trail.links.get(trail.head + 1).is_some_and(taken) {
            trail.links.truncate(trail.head + 1);
            trail.stop = Stop::Anomaly;
        }
        match trail.links.get_mut(trail.head + 1) {
            Some(link) => {
                link.turn = turn;
                self.holders[link.cell()] += u8::from(link.takes);
                trail.head += 1;
            }
            None => trail.due = NEVER,
        }
        if mistakes.has(NoTrailThenGone) || mistakes.has(NoTrail) && trail.due != NEVER {
            self.holders[left.cell()] -= u8::from(left.takes);
        }
    }

    /// When each cell has first been taken, in what has been played.
    pub fn first_turns(&self) -> Grid<Turn> {
        let mut turns = Grid::of(NEVER);
        for link in self.trails.iter().flat_map(|trail| &trail.links).filter(|link| link.takes) {
            turns[link.cell()] = turns[link.cell()].min(link.turn);
        }
        turns
    }
}
