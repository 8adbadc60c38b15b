//! What both solvers report about a game of ruin.

use std::fmt;

use arrayvec::ArrayVec;

use super::input::TURNS;

/// Every turn of a game. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The turns that yielded a relic.
    pub(crate) turns: ArrayVec<Turn, { TURNS.max }>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// The centre of the turned square, counted from 0: 1 to 3.
    pub row: u8,
    pub column: u8,
    /// Clockwise quarter turns: 1 to 3.
    pub quarters: u8,
    /// The value of the relics before any refill.
    pub first: u8,
    /// The value of all the relics of the turn.
    pub total: u16,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let totals: Vec<_> = self.turns.iter().map(|turn| turn.total.to_string()).collect();
        f.write_str(&totals.join(" "))
    }
}

impl Outcome {
    /// Each piece that is cleared is replaced by one wall number.
    pub(super) fn wall_used(&self) -> usize {
        self.turns.iter().map(|turn| usize::from(turn.total)).sum()
    }
}
