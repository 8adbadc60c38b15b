//! The reference, one golem or one move at a time.

use crate::forest::format::{Golem, Landing};
use crate::forest::reference::{self, Game, Pose, Rest, STATEMENT};
use crate::kit::at;

#[derive(Clone)]
pub(super) struct Forest(Game);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    West,
    South,
    East,
}

impl Forest {
    pub fn new(rows: usize, columns: usize) -> Self {
        Self(Game::new((rows, columns), STATEMENT))
    }

    pub fn add_golem(&mut self, golem: Golem) -> Landing {
        reference::add_golem(&mut self.0, golem, &mut |_, _| ());
        self.0.last_rest().landing()
    }

    /// Puts a golem on this centre, whether or not it could fall there.
    pub fn put(&mut self, row: i32, column: i32) {
        let pose = Pose { centre: at(row, column), exit: 0 };
        self.0.rests.push(Rest { pose, overflows: false, score: 0 });
        (STATEMENT.stay)(&mut self.0);
    }

    pub fn next_move(&self, row: i32, column: i32) -> Option<Move> {
        let (game, pose) = (&self.0, Pose { centre: at(row, column), exit: 0 });
        let next = (game.rules.next_pose)(game, &[pose]);
        let next = next.filter(|_| !(game.rules.is_on_floor)(game, pose.centre))?;
        Some([Move::West, Move::South, Move::East][(next.centre.column - column + 1) as usize])
    }
}
