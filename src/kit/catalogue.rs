//! A problem's mistakes and corners, by name and by number.

use std::collections::{BTreeSet, HashMap};

use super::{GridProblem, Mistakes};
use crate::text::msg;

/// Some of a problem's mistakes, or of its corners, by their indexes in the catalogue.
pub(crate) type Set = BTreeSet<usize>;

/// A mistake or a corner.
#[derive(Debug)]
pub(crate) struct Item {
    /// In JSON and on the command line, so it never changes.
    pub name: String,
    /// For a mistake, what follows "your program behaves as if". For a corner, what happens.
    pub text: String,
    /// Whether only inputs in doubt can show it.
    pub doubtful: bool,
}

pub(crate) struct Catalogue<R> {
    pub mistakes: Vec<Item>,
    pub corners: Vec<Item>,
    swaps: Mistakes<R>,
    corner_indexes: HashMap<&'static str, usize>,
}

impl<R> Catalogue<R> {
    /// The corners are those that the problem's message file describes, in its order.
    pub fn of<P: GridProblem<Rules = R>>() -> Self {
        let mut swaps = Mistakes(Vec::new());
        (P::PARTS.mistakes)(&mut swaps);
        let item = |kind: &str, name: &str| Item {
            name: name.to_owned(),
            text: msg!(&format!("{}-{kind}-{name}", P::NAME)),
            doubtful: P::PARTS.only_in_doubt.contains(&name),
        };
        Self {
            mistakes: swaps.0.iter().map(|(name, _)| item("mistake", name)).collect(),
            corners: described::<P>("corner").map(|name| item("corner", name)).collect(),
            corner_indexes: described::<P>("corner").zip(0..).collect(),
            swaps,
        }
    }

    pub(super) fn swap(&self, rules: &mut R, mistakes: &Set) {
        mistakes.iter().for_each(|&index| (self.swaps.0[index].1)(rules));
    }

    pub(super) fn no_hits(&self) -> Hits<'_> {
        Hits { indexes: &self.corner_indexes, hit: Set::new() }
    }
}

/// The names in the ids `PROBLEM-KIND-NAME` of a problem's message file.
pub(crate) fn described<P: GridProblem>(kind: &str) -> impl Iterator<Item = &'static str> {
    let prefix = format!("{}-{kind}-", P::NAME);
    P::MESSAGES.lines().filter_map(move |line| Some(line.strip_prefix(&prefix)?.split_once(' ')?.0))
}

/// The indexes of the items that only inputs in doubt can show.
pub(crate) fn doubtful(items: &[Item]) -> Set {
    (0..items.len()).filter(|&index| items[index].doubtful).collect()
}

/// The corners that one input has hit so far.
pub(crate) struct Hits<'a> {
    indexes: &'a HashMap<&'static str, usize>,
    pub(super) hit: Set,
}

impl Hits<'_> {
    /// The message `PROBLEM-corner-NAME` must describe the corner.
    pub fn add(&mut self, name: &str) {
        let index = self.indexes.get(name);
        self.hit.insert(*index.unwrap_or_else(|| panic!("no message describes the corner {name}")));
    }

    pub fn add_if(&mut self, condition: bool, name: &str) {
        if condition {
            self.add(name);
        }
    }
}
