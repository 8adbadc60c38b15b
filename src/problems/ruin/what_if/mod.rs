//! Ruin played a third way, with a switch for each known mistake.

mod choice;
mod clearing;
mod corners;
mod grid;
mod mistakes;
mod play;
mod story;
#[cfg(test)]
mod tests;

use super::input::{PIECE, WALL};
use super::{Input, Ruin};
use crate::app::diagnosis::{Ending, Item, Set, Story, Study};

impl Study for Ruin {
    const MISTAKES: &'static [Item] = mistakes::Mistake::ITEMS;
    const CORNERS: &'static [Item] = corners::Corner::ITEMS;

    fn what_if(input: &Input, mistakes: Set) -> Ending {
        play::ending(play::play(input, mistakes, &mut ()))
    }

    fn corners(input: &Input) -> Set {
        corners::corners(input)
    }

    fn story(input: &Input, mistakes: Set) -> Story {
        story::story(input, mistakes)
    }

    fn roomier(input: &Input) -> Option<Input> {
        let spare = WALL.max - input.wall().len();
        // Numbers that differ from those just before them seldom keep a cascade going.
        let padding = (1..=PIECE.max as u8).cycle().take(spare);
        let wall = input.wall().iter().copied().chain(padding).collect();
        // A right game never reads the padding, so the promises still hold.
        Input::already_played(input.turns(), *input.board(), wall).ok().filter(|_| spare > 0)
    }
}
