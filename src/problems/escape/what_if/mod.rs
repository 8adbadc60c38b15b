//! Escape's third solver: it makes mistakes to order, and keeps a trace of its run.

mod anomalies;
mod boards;
mod corners;
mod cube;
mod floor;
mod mistakes;
mod play;
mod story;
#[cfg(test)]
mod tests;

use super::{Escape, Input};
use crate::app::diagnosis::{Ending, Item, Set, Story, Study};

/// Signed, since a mistaken clock can start below zero.
type Turn = i16;
/// Later than any turn, with room to add a distance.
const NEVER: Turn = 30_000;

impl Study for Escape {
    const MISTAKES: &'static [Item] = mistakes::Mistake::ITEMS;
    const DOUBTFUL_MISTAKES: Set = mistakes::DOUBTFUL;
    const CORNERS: &'static [Item] = corners::Corner::ITEMS;
    const DOUBTFUL_CORNERS: Set = corners::DOUBTFUL;

    fn what_if(input: &Input, mistakes: Set) -> Ending {
        play::Run::play(input, mistakes).ending()
    }

    fn corners(input: &Input) -> Set {
        corners::corners(input)
    }

    fn story(input: &Input, mistakes: Set) -> Story {
        story::story(input, mistakes)
    }
}
