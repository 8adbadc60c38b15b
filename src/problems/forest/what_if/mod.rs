//! A third forest solver, written as candidates write it, so that it can make their mistakes.

mod boards;
mod corners;
mod fall;
mod grid;
mod mistakes;
mod play;
mod story;
#[cfg(test)]
mod tests;
mod walk;

use super::{Forest, Input};
use crate::app::diagnosis::{Ending, Item, Set, Story, Study};
use corners::Corner;
use mistakes::Mistake;

impl Study for Forest {
    const MISTAKES: &'static [Item] = Mistake::ITEMS;
    const DOUBTFUL_MISTAKES: Set = Set::EMPTY.with(Mistake::LowWalls as usize);
    const CORNERS: &'static [Item] = Corner::ITEMS;

    fn what_if(input: &Input, mistakes: Set) -> Ending {
        play::play(input, mistakes, &mut ())
    }

    fn corners(input: &Input) -> Set {
        corners::corners(input)
    }

    fn story(input: &Input, mistakes: Set) -> Story {
        story::story(input, mistakes)
    }
}
