//! The rare turns of events that an input can bring about.
//!
//! No fall rolls both ways. What blocked the golem before a roll west lies in the way of a roll
//! back east, and stays there or under it while it falls. Nor do (r−1, c±1) and (r+1, c±1) ever
//! refuse a roll alone: see `mistakes`.

use arrayvec::ArrayVec;

use super::fall::{BELOW, CORNER, Move, Mover, SIDE};
use super::grid::{Grid, Spot, cross, plus};
use super::play::{Fall, Watcher, play};
use super::walk::Walker;
use crate::app::diagnosis::{Set, catalogue};
use crate::forest::Input;
use crate::forest::input::{COLUMNS, GOLEMS, ROWS};

catalogue! {
    /// In the texts, (r, c) is the centre before the move.
    Corner {
        RollWest "roll-west" "a golem rolls west",
        RollEast "roll-east" "a golem rolls east",
        RollAbove "roll-above" "a roll starts with part of the golem above the forest",
        RollInFromAbove "roll-in-from-above"
            "a golem gets in by a roll that starts above the forest",
        RollInFromStart "roll-in-from-start" "a golem gets in by a roll on its very first move",
        FallBetweenRolls "fall-between-rolls" "a golem rolls, falls, and rolls again",
        LongRunOfRolls "long-run-of-rolls" "a golem rolls five times or more",
        RefusedBySide "refused-by-side" "only (r, c-2) or (r, c+2) stops a roll",
        RefusedByOuterArm "refused-by-corner" "only (r+1, c-2) or (r+1, c+2) stops a roll",
        RefusedByBelow "refused-by-below" "only a golem at (r+2, c-1) or (r+2, c+1) stops a roll",
        RefusedByWestWall "refused-by-west-wall" "only the west wall stops a roll",
        RefusedByEastWall "refused-by-east-wall" "only the east wall stops a roll",
        RestInRow2 "rest-in-row-2" "a golem rests just inside, with its centre in row 2",
        RestInRow1 "rest-in-row-1" "a golem rests just outside, with its centre in row 1",
        RestInRow0 "rest-in-row-0" "a golem rests with its centre in row 0",
        LastOverflows "last-overflows" "the last golem overflows",
        TwoOverflows "two-overflows" "the forest overflows twice or more",
        ExitTouchesNone "exit-touches-none" "a golem lands with its exit touching no golem",
        ExitTouchesOne "exit-touches-one" "a golem lands with its exit touching one golem",
        ExitTouchesSeveral "exit-touches-several"
            "a golem lands with its exit touching several golems",
        FacingExits "facing-exits" "two exits touch each other",
        ExitCycle "exit-cycle" "exits lead round through three golems or more, back to the first",
        PathGoesNorth "path-goes-north" "a spirit steps north on its shortest way down",
        LateLink "late-link" "an older golem's exit touches a newer golem",
        LateLinkDeepens "late-link-deepens"
            "a spirit gets deeper through a golem than that golem's own spirit did",
        LongChain "long-chain" "a spirit changes golems six times or more",
        Crowded "crowded" "200 golems or more are in the forest at once",
        FewestRows "fewest-rows" "R is 5",
        MostRows "most-rows" "R is 70",
        FewestColumns "fewest-columns" "C is 5",
        MostColumns "most-columns" "C is 70",
        OneGolem "one-golem" "K is 1",
        MostGolems "most-golems" "K is 1000",
        RowAbove64 "row-above-64" "a golem covers a row beyond 64",
        ColumnAbove64 "column-above-64" "a golem covers a column beyond 64",
    }
}
use Corner::*;

pub(super) fn corners(input: &Input) -> Set {
    let count = input.golems().len();
    let mut counter = Counter { depths: vec![0; count + 1], ..Counter::default() };
    play(input, Set::EMPTY, &mut counter);
    let mut hit = counter.hit;
    hit.add_if(counter.in_forest == 0, LastOverflows);
    hit.add_if(counter.overflows >= 2, TwoOverflows);
    hit.add_if(input.rows() == ROWS.min, FewestRows);
    hit.add_if(input.rows() == ROWS.max, MostRows);
    hit.add_if(input.columns() == COLUMNS.min, FewestColumns);
    hit.add_if(input.columns() == COLUMNS.max, MostColumns);
    hit.add_if(count == GOLEMS.min, OneGolem);
    hit.add_if(count == GOLEMS.max, MostGolems);
    hit
}

#[derive(Default)]
struct Counter {
    hit: Set,
    in_forest: usize,
    overflows: usize,
    /// Each golem's score, by its number.
    depths: Vec<i32>,
}

impl Counter {
    /// Counts why a roll is refused, if it is.
    fn refusal(&mut self, grid: &Grid, mover: &Mover, centre: Spot, way: Move) {
        let blockers: ArrayVec<Spot, 5> = mover.blockers(grid, centre, way).collect();
        let [side, corner, below] =
            [SIDE, CORNER, BELOW].map(|cell| plus(centre, way.mirror(cell)));
        self.hit.add_if(blockers[..] == [side], RefusedBySide);
        self.hit.add_if(blockers[..] == [corner], RefusedByOuterArm);
        self.hit.add_if(blockers[..] == [below] && below.0 <= grid.rows, RefusedByBelow);
        if blockers[..] == [side, corner] {
            self.hit.add_if(side.1 < 1, RefusedByWestWall);
            self.hit.add_if(side.1 > grid.columns, RefusedByEastWall);
        }
    }

    fn moves(&mut self, grid: &Grid, mover: &Mover, fall: &Fall<'_>) {
        let (mut rolls, mut last) = (0, Move::South);
        for pair in fall.route.windows(2) {
            let (from, way) = (pair[0].centre, Move::between(pair[0], pair[1]));
            if way != Move::South {
                self.hit.add(if way == Move::West { RollWest } else { RollEast });
                self.hit.add_if(from.0 < 2, RollAbove);
                self.hit.add_if(from.0 < 2 && !fall.overflows, RollInFromAbove);
                self.hit.add_if(from.0 < 0 && !fall.overflows, RollInFromStart);
                self.hit.add_if(rolls > 0 && last == Move::South, FallBetweenRolls);
                rolls += 1;
            }
            if way == Move::East {
                self.refusal(grid, mover, from, Move::West);
            }
            last = way;
        }
        self.hit.add_if(rolls >= 5, LongRunOfRolls);
        self.refusal(grid, mover, fall.rest.centre, Move::West);
        self.refusal(grid, mover, fall.rest.centre, Move::East);
    }

    /// Counts what the arms of a golem that has just landed touch.
    fn contacts(&mut self, grid: &Grid, centre: Spot, depth: i32) {
        for arm in cross(centre) {
            let meets_exit = grid.touching(arm).any(|cell| cell.exit);
            self.hit.add_if(meets_exit, LateLink);
            if grid.at(arm).exit {
                let golems: ArrayVec<u16, 4> = grid.touching(arm).map(|cell| cell.golem).collect();
                self.hit.add(match golems.split_first() {
                    None => ExitTouchesNone,
                    Some((one, rest)) if rest.iter().all(|other| other == one) => ExitTouchesOne,
                    Some(_) => ExitTouchesSeveral,
                });
                self.hit.add_if(meets_exit, FacingExits);
                let known = golems.iter().map(|&golem| self.depths[usize::from(golem)]);
                self.hit.add_if(depth > known.fold(centre.0 + 1, i32::max), LateLinkDeepens);
            }
        }
    }
}

impl Watcher for Counter {
    fn fell(&mut self, grid: &Grid, mover: &Mover, fall: &Fall<'_>) {
        self.moves(grid, mover, fall);
        let (row, column) = fall.rest.centre;
        self.in_forest = if fall.overflows { 0 } else { self.in_forest + 1 };
        self.overflows += usize::from(fall.overflows);
        self.hit.add_if(row == 2, RestInRow2);
        self.hit.add_if(row == 1, RestInRow1);
        self.hit.add_if(row == 0, RestInRow0);
        self.hit.add_if(row >= 64, RowAbove64);
        self.hit.add_if(column >= 64, ColumnAbove64);
        self.hit.add_if(self.in_forest >= 200, Crowded);
    }

    fn walked(&mut self, grid: &Grid, walker: &Walker, score: i32) {
        let start = walker.trail[0];
        self.contacts(grid, start.spot, score);
        self.depths[usize::from(start.golem)] = score;

        // A new cycle runs through the newest golem.
        let mut far_exits =
            walker.trail.iter().filter(|visit| visit.hops >= 2 && grid.at(visit.spot).exit);
        let leads_back = |spot| grid.touching(spot).any(|cell| cell.golem == start.golem);
        self.hit.add_if(far_exits.any(|visit| leads_back(visit.spot)), ExitCycle);

        let mut steps = walker.way_back().zip(walker.way_back().skip(1));
        self.hit.add_if(steps.any(|(to, from)| to.spot.0 < from.spot.0), PathGoesNorth);
        self.hit.add_if(walker.way_back().next().is_some_and(|end| end.hops >= 6), LongChain);
    }
}
