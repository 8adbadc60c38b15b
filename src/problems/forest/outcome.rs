//! What both solvers report about the golems.

use std::fmt;

use arrayvec::ArrayVec;

use super::input::GOLEMS;

/// Where every golem came to rest, and its score. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// One for each golem, those that overflowed included.
    pub(crate) landings: ArrayVec<Landing, { GOLEMS.max }>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Landing {
    /// The centre when no move is possible, counted from 1: the row is 0 or more.
    pub row: i8,
    pub column: u8,
    /// The exit at that moment: 0 north, 1 east, 2 south, 3 west.
    pub exit: u8,
    /// The greatest row that the spirit reaches, or 0 if the golem overflowed.
    pub score: u8,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sum: u32 = self.landings.iter().map(|landing| u32::from(landing.score)).sum();
        sum.fmt(f)
    }
}
