//! What both solvers report about an escape.

use std::fmt;

/// How far the machine gets, and when. It displays as the judge's answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The first turn at which it can stand on the face cell over the gap.
    pub(crate) over_gap: Option<u16>,
    /// The first turn at which it can stand on the gap.
    pub(crate) gap: Option<u16>,
    /// The first turn at which it can stand on the exit.
    pub(crate) exit: Option<u16>,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.exit.map_or(-1, i32::from).fmt(f)
    }
}
