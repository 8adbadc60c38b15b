//! What the built-in problems share. Nothing here names one of them.

mod catalogue;
pub(crate) mod dice;
mod grid;
mod mistakes;
mod ranking;
pub(crate) mod schema;
mod search;
pub(crate) mod story;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod wiring;

use std::str::FromStr;

#[cfg(test)]
pub(crate) use catalogue::described;
pub(crate) use catalogue::{Catalogue, Hits, Item, Set, doubtful};
pub(crate) use dice::Dice;
pub(crate) use grid::{AROUND, Area, DOWN, Direction, Grid, LEFT, Pos, RIGHT, SIDES, UP, at};
pub(crate) use mistakes::{CrashKind, Ending, Mistakes, attempt, crash};
pub(crate) use ranking::{Ranking, greatest, least};
use schema::Format;
pub(crate) use search::{Search, Visit};
pub(crate) use story::Story;

pub(crate) use crate::guide::Depths;
use crate::{CodePath, InputError, Problem, Recipe, Shrinker};

/// Hears each event of a run, with the game as the event leaves it. Corners are counted from a
/// trace, and stories are told from one. To hear nothing, pass `&mut |_, _| ()`.
pub(crate) type Trace<'a, Game, Event> = dyn FnMut(&Game, Event) + 'a;

/// All that a built-in problem brings, besides its two solvers and its strategies.
pub(crate) struct Parts<P: GridProblem> {
    /// Codetree's name for the problem.
    pub slug: &'static str,
    /// The year of its exam, and 1 or 2 for the half.
    pub exam: (u16, u8),
    /// The reference's table of rules.
    pub statement: P::Rules,
    /// What the reference prints when it plays by these rules. It may [`crash`].
    pub answer: fn(&P::Input, &P::Rules) -> String,
    pub code_paths: fn() -> Vec<CodePath<P>>,
    /// Gives a valid input for any dice.
    pub generate: fn(Recipe, &mut Dice<'_>) -> P::Input,
    /// [`schema::shrink`], with any steps that the problem has of its own.
    pub shrink: fn(&mut Shrinker<'_, P::Input>),
    /// [`schema::weight`], unless the problem knows better.
    pub weight: fn(&P::Input) -> u64,
    pub mistakes: fn(&mut Mistakes<P::Rules>),
    /// Counts the corners, besides those at the limits, which the schema knows.
    pub corners: fn(&P::Input, &mut Hits<'_>),
    /// Measures how far its events go. A guided search calls it for most cases, so it must be quick.
    pub depths: fn(&P::Input, &mut Depths),
    pub story: fn(&P::Input, &P::Rules) -> Story,
    /// The doubts that the statement leaves about an input. Each has a message
    /// `PROBLEM-doubt-NAME`.
    pub doubts: fn(&P::Input) -> Vec<&'static str>,
    /// The names of the mistakes and corners that only inputs in doubt can show.
    pub only_in_doubt: &'static [&'static str],
    /// The same game with room for a wrong program to answer. Ruin pads the wall, so that such a
    /// program does not run out of it.
    pub roomier: fn(&P::Input) -> Option<P::Input>,
}

/// A built-in problem. [`wiring::built_in!`] implements it.
pub(crate) trait GridProblem: Problem<Input: Format + FromStr<Err = InputError>> {
    type Rules: Clone + 'static;
    const PARTS: &'static Parts<Self>;
    /// The text of its English message file.
    const MESSAGES: &'static str;

    fn catalogue() -> &'static Catalogue<Self::Rules>;

    /// The statement's rules with these mistakes swapped in.
    fn rules(mistakes: &Set) -> Self::Rules {
        let mut rules = Self::PARTS.statement.clone();
        Self::catalogue().swap(&mut rules, mistakes);
        rules
    }

    /// How a run with these mistakes ends. It never panics or hangs, whatever the set.
    fn ending(input: &Self::Input, mistakes: &Set) -> Ending {
        Ending::of(|| (Self::PARTS.answer)(input, &Self::rules(mistakes)))
    }

    /// The same run, step by step.
    fn story(input: &Self::Input, mistakes: &Set) -> Story {
        (Self::PARTS.story)(input, &Self::rules(mistakes))
    }

    /// The corners that the input hits, when it is played by the rules.
    fn corners(input: &Self::Input) -> Set {
        let mut hits = Self::catalogue().no_hits();
        Self::Input::SCHEMA.count_limits(&input.values(), &mut hits);
        (Self::PARTS.corners)(input, &mut hits);
        hits.hit
    }
}
