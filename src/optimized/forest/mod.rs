//! Forest: a fall is read off the pile's skyline, and a score needs no search.

pub(crate) mod probe;
mod reach;
mod terrain;

use crate::forest::format::{Golem, Input, Landing, Outcome};
use reach::Reach;
use terrain::Terrain;

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut forest = Forest::new(input.rows(), input.columns());
    let mut outcome = Outcome::default();
    outcome.landings.extend(input.golems().iter().map(|&golem| forest.add_golem(golem)));
    outcome
}

/// The first row in which a centre has all its arms inside the forest.
const FIRST_ROW_INSIDE: i8 = 2;

/// The forest between two golems.
#[derive(Clone, PartialEq)]
pub(crate) struct Forest {
    terrain: Terrain,
    reach: Reach,
}

impl Forest {
    #[inline]
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        Self { terrain: Terrain::new(rows, columns), reach: Reach::new(columns) }
    }

    /// Plays one golem: it falls, and then either scores or empties the forest.
    #[inline]
    pub(crate) fn add_golem(&mut self, golem: Golem) -> Landing {
        let mut landing = self.rest(golem);
        if landing.row < FIRST_ROW_INSIDE {
            self.terrain.clear();
            self.reach.clear();
        } else {
            self.terrain.put(landing.row as u8, landing.column);
            landing.score = self.reach.put(landing.row as u8, landing.column, landing.exit);
        }
        landing
    }

    /// Where `golem` would stop, with a score of 0.
    #[inline]
    pub(crate) fn rest(&self, golem: Golem) -> Landing {
        let (row, column) = self.terrain.fall(golem.column);
        // Each column to the east is a quarter turn clockwise, and each to the west undoes one.
        let exit = (golem.exit + column).wrapping_sub(golem.column) % 4;
        Landing { row, column, exit, score: 0 }
    }
}
