//! What we know about how a problem is got wrong: its mistakes, its corners, and
//! a third solver that can make the former, count the latter, and tell its story.

pub(crate) mod census;
pub(crate) mod diagnose;
mod erased;
pub(crate) mod evidence;
mod hard;
mod screen;
mod set;
pub(crate) mod story;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use erased::DynDiagnosis;
pub(crate) use screen::size_of_case;
pub(crate) use set::Set;
pub(crate) use story::Story;

use crate::Problem;

/// A mistake or a corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    /// In JSON and on the command line, so it never changes.
    pub name: &'static str,
    /// For a mistake, what follows "your program behaves as if".
    /// For a corner, what happens, as a short clause.
    pub text: &'static str,
}

/// How a run of `what_if` ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    /// What it prints: tokens with single spaces between them.
    Answer(String),
    /// It cannot go on. A program then crashes, or prints anything.
    Crash(Breakdown),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Breakdown {
    pub kind: BreakdownKind,
    /// What follows "since".
    pub reason: &'static str,
}

/// What goes wrong, as far as a program's crash can show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BreakdownKind {
    IndexPastTheEnd,
    IndexBelowZero,
    IndexOffEitherEnd,
    /// The next item is taken from a list or a queue that has no more.
    NoMoreItems,
    MissingResult,
    Endless,
}

impl BreakdownKind {
    pub const fn since(self, reason: &'static str) -> Breakdown {
        Breakdown { kind: self, reason }
    }
}

pub(crate) trait Study: Problem {
    const MISTAKES: &'static [Item];
    /// The mistakes that change no answer unless the input is in doubt.
    const DOUBTFUL_MISTAKES: Set = Set::EMPTY;
    const CORNERS: &'static [Item];
    /// The corners that only inputs in doubt can hit.
    const DOUBTFUL_CORNERS: Set = Set::EMPTY;

    /// Solves with these mistakes. With none it equals the reference. It never
    /// panics or hangs, whatever the set.
    fn what_if(input: &Self::Input, mistakes: Set) -> Ending;

    /// The corners that the input hits, when played by the rules.
    fn corners(input: &Self::Input) -> Set;

    /// The same run as `what_if`, step by step.
    fn story(input: &Self::Input, mistakes: Set) -> Story;

    /// The same input with room for a wrong program to answer, not crash.
    fn roomier(input: &Self::Input) -> Option<Self::Input> {
        let _ = input;
        None
    }
}

/// Declares an enum of mistakes or corners, and its table `ITEMS`. A variant's
/// number is its place in the table and in a `Set`.
macro_rules! catalogue {
    ($(#[$doc:meta])* $kind:ident { $($(#[$note:meta])* $variant:ident $name:literal $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $kind { $($(#[$note])* $variant,)* }

        impl $kind {
            pub(crate) const ITEMS: &'static [$crate::app::diagnosis::Item] =
                &[$($crate::app::diagnosis::Item { name: $name, text: $text },)*];
        }

        impl From<$kind> for usize {
            fn from(item: $kind) -> usize {
                item as usize
            }
        }
    };
}
pub(crate) use catalogue;
