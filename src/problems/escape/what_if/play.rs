//! One run, from the start to what is printed.

use super::anomalies::Spread;
use super::cube::Descent;
use super::floor::Search;
use super::mistakes::Mistake::*;
use super::{NEVER, Turn};
use crate::app::diagnosis::BreakdownKind::{IndexOffEitherEnd, MissingResult};
use crate::app::diagnosis::{Ending, Set};
use crate::problems::escape::geometry::Landmarks;
use crate::problems::escape::input::{Input, World};

pub(super) struct Run<'a> {
    pub world: &'a World,
    pub marks: Landmarks,
    pub mistakes: Set,
    pub cube: Descent,
    /// When the machine tries to step onto the gap, if it does.
    pub gap_turn: Option<Turn>,
    pub spread: Spread,
    pub floor: Search,
}

impl<'a> Run<'a> {
    pub fn play(input: &'a Input, mistakes: Set) -> Self {
        let (world, marks) = (input.world(), Landmarks::of(input));
        let cube = Descent::search(world, &marks, mistakes);
        let on_cube = match cube.last {
            Some(last) => Some(cube.turn(last)),
            None if cube.crash.is_some() || mistakes.has(NoWayDownCrashes) => None,
            None if mistakes.has(NoWayDownAsMinusOne) => Some(-1),
            None => mistakes.has(NoWayDownAsZero).then_some(0),
        };
        let step_down =
            Turn::from(!mistakes.has(StepDownFree)) + Turn::from(mistakes.has(StepDownTwice));
        let gap_turn = on_cube.map(|turn| turn + step_down);
        let mut spread = Spread::new(world, gap_turn.unwrap_or(0), mistakes);
        let floor = match gap_turn {
            Some(turn) => cross_floor(world, &marks, turn, &mut spread, mistakes),
            None => Search::new(),
        };
        Self { world, marks, mistakes, cube, gap_turn, spread, floor }
    }

    pub fn ending(&self) -> Ending {
        if self.cube.crash.is_some() {
            Ending::Crash(IndexOffEitherEnd.since("a step on the cube lands outside a face"))
        } else if self.cube.last.is_none() && self.mistakes.has(NoWayDownCrashes) {
            let reason = "the search of the cube finds nothing, and its result is used anyway";
            Ending::Crash(MissingResult.since(reason))
        } else {
            Ending::Answer(self.answer().unwrap_or(-1).to_string())
        }
    }

    fn answer(&self) -> Option<Turn> {
        let has = |mistake| self.mistakes.has(mistake);
        let gap_turn = self.gap_turn? - Turn::from(has(StepDownNotPrinted));
        let (gap, exit) = (self.floor.turns[self.marks.gap], self.floor.turns[self.marks.exit]);
        match (gap, exit) {
            (NEVER, _) if has(CubeTimePrinted) => self.cube.last.map(|last| self.cube.turn(last)),
            (NEVER, _) if has(GapTimePrinted) => Some(gap_turn),
            (_, NEVER) => has(FloorFailureAdded).then_some(gap_turn - 1),
            _ => Some(gap_turn + exit - gap),
        }
    }
}

/// Steps down at `gap_turn`, and searches on to the exit.
pub(super) fn cross_floor(
    world: &World,
    marks: &Landmarks,
    gap_turn: Turn,
    spread: &mut Spread,
    mistakes: Set,
) -> Search {
    let mut search = Search::new();
    spread.run_until(gap_turn, gap_turn);
    if !spread.holds(marks.gap) || mistakes.has(GapUnchecked) {
        if mistakes.has(StepDownTurnRepeated) {
            spread.repeat(gap_turn);
        }
        search.run(world, (marks.gap, gap_turn), Some(marks.exit), spread, mistakes);
    }
    search
}
