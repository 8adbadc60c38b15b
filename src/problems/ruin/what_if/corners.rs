//! The corners of ruin. A cascade's depth is the number of clearings after a turn's first.

use super::choice::{Choice, Level};
use super::clearing::{Clearing, Table};
use super::grid::{self, Cells, Grid};
use super::play::{Observer, play};
use crate::app::diagnosis::{Set, catalogue};
use crate::problems::ruin::Input;
use crate::problems::ruin::input::{TURNS, WALL};

catalogue! {
    /// Something that a set of tests should make happen.
    Corner {
        ValueDecides "value-decides" "one choice is worth more than all the others",
        AngleDecides "angle-decides" "the angle settles a tie",
        ColumnDecides "column-decides" "the column settles a tie",
        RowDecides "row-decides" "the row settles a tie",
        Angle90 "angle-90" "a turn of 90 degrees wins",
        Angle180 "angle-180" "a turn of 180 degrees wins",
        Angle270 "angle-270" "a turn of 270 degrees wins",
        Centre22 "centre-2-2" "the square around row 2, column 2 wins",
        Centre23 "centre-2-3" "the square around row 2, column 3 wins",
        Centre24 "centre-2-4" "the square around row 2, column 4 wins",
        Centre32 "centre-3-2" "the square around row 3, column 2 wins",
        Centre33 "centre-3-3" "the square around row 3, column 3 wins",
        Centre34 "centre-3-4" "the square around row 3, column 4 wins",
        Centre42 "centre-4-2" "the square around row 4, column 2 wins",
        Centre43 "centre-4-3" "the square around row 4, column 3 wins",
        Centre44 "centre-4-4" "the square around row 4, column 4 wins",
        SeveralRelics "several-relics" "two or more relics vanish at once",
        RelicOf3 "relic-of-3" "a relic has exactly 3 pieces",
        RelicOf10 "relic-of-10" "a relic has 10 or more pieces",
        /// Every input hits this. Turning a square keeps its pieces joined as they were, so a
        /// relic wholly inside it would have been a relic before.
        OutsideSquare "outside-square" "a relic reaches outside the turned square",
        Cascade1 "cascade-1" "exactly one refill of a turn forms new relics",
        Cascade2 "cascade-2" "exactly two refills of a turn form new relics",
        Cascade3 "cascade-3" "exactly three refills of a turn form new relics",
        CascadeDeeper "cascade-deeper" "four or more refills of a turn form new relics",
        EndAtTurn2 "end-at-turn-2" "turn 2 finds no relic",
        EndAtTurnK "end-at-turn-k" "turn K finds no relic",
        AllTurns "all-turns" "all K turns are played",
        WallUsedUp "wall-used-up" "the wall is used to its last number",
        FewestTurns "fewest-turns" "K is 1",
        MostTurns "most-turns" "K is 10",
        ShortestWall "shortest-wall" "M is 10",
        LongestWall "longest-wall" "M is 300",
    }
}

use Corner::*;

const ANGLES: [Corner; 3] = [Angle90, Angle180, Angle270];
const CENTRES: [[Corner; 3]; 3] = [
    [Centre22, Centre23, Centre24],
    [Centre32, Centre33, Centre34],
    [Centre42, Centre43, Centre44],
];

#[derive(Default)]
struct Tally {
    hit: Set,
    last_turn: usize,
    turn: usize,
    square: Cells,
    depth: usize,
}

impl Observer for Tally {
    fn chose(&mut self, turn: usize, _: &Grid, choice: &Choice, played: bool) {
        let square = choice.best.square;
        (self.turn, self.square, self.depth) = (turn, square.cells(), 0);
        if played {
            self.hit.add(ANGLES[choice.best.quarters - 1]);
            self.hit.add(CENTRES[square.row - 1][square.column - 1]);
            self.hit.add(match choice.decided_by() {
                None => ValueDecides,
                Some(Level::Angle) => AngleDecides,
                Some(Level::Column) => ColumnDecides,
                Some(Level::Row) => RowDecides,
            });
        }
    }

    fn cleared(&mut self, &Clearing { depth, relics, .. }: &Clearing<'_>) {
        self.depth = depth;
        self.hit.add_if(relics.len() > 1, SeveralRelics);
        self.hit.add_if(depth == 0 && grid::union(relics) & !self.square != 0, OutsideSquare);
        for relic in relics {
            self.hit.add_if(relic.count_ones() == 3, RelicOf3);
            self.hit.add_if(relic.count_ones() >= 10, RelicOf10);
        }
    }

    fn turn_over(&mut self, table: &Table<'_>, _: &[u32], ends_early: bool) {
        match self.depth {
            0 => {}
            1 => self.hit.add(Cascade1),
            2 => self.hit.add(Cascade2),
            3 => self.hit.add(Cascade3),
            _ => self.hit.add(CascadeDeeper),
        }
        self.hit.add_if(ends_early && self.turn == 2, EndAtTurn2);
        self.hit
            .add_if(self.turn == self.last_turn, if ends_early { EndAtTurnK } else { AllTurns });
        self.hit.add_if(table.used == table.wall.len(), WallUsedUp);
    }
}

pub(super) fn corners(input: &Input) -> Set {
    let mut tally = Tally { last_turn: input.turns(), ..Tally::default() };
    let run = play(input, Set::EMPTY, &mut tally);
    debug_assert!(run.is_ok(), "the wall of a valid input lasts");
    let mut hit = tally.hit;
    hit.add_if(input.turns() == TURNS.min, FewestTurns);
    hit.add_if(input.turns() == TURNS.max, MostTurns);
    hit.add_if(input.wall().len() == WALL.min, ShortestWall);
    hit.add_if(input.wall().len() == WALL.max, LongestWall);
    hit
}
