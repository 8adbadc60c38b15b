//! The built-in problems by name.

use std::str::FromStr;

use anyhow::{Result, anyhow, bail};

use super::diagnosis::{DynDiagnosis, Study};
use super::dyn_problem::{DynProblem, Erased};
use super::spelling::{fold, nearest, suggestion};
use super::terminal::plain;
use crate::text::Limit;
use crate::{InputError, Strategy, escape, forest, ruin};

pub(crate) static PROBLEMS: [Entry; 3] = [
    Entry::new::<ruin::Ruin>(ruin::ABOUT),
    Entry::new::<forest::Forest>(forest::ABOUT),
    Entry::new::<escape::Escape>(escape::ABOUT),
];

/// What a person may call a problem, and its limits.
pub(crate) struct About {
    pub title: &'static str,
    pub korean: &'static str,
    /// Codetree's name for it.
    pub slug: &'static str,
    pub limits: &'static [Limit],
}

pub(crate) struct Entry {
    pub name: &'static str,
    pub about: About,
    pub strategies: &'static [Strategy],
    pub problem: &'static dyn DynProblem,
    pub diagnosis: &'static dyn DynDiagnosis,
}

impl Entry {
    pub const fn new<P: Study<Input: FromStr<Err = InputError>>>(about: About) -> Self {
        let (problem, diagnosis) = (&Erased::<P>::NEW, &Erased::<P>::NEW);
        Self { name: P::NAME, about, strategies: P::STRATEGIES, problem, diagnosis }
    }

    /// Every name of the problem, folded.
    pub fn names(&self) -> [String; 4] {
        [self.name, self.about.slug, self.about.korean, self.about.title].map(fold)
    }

    /// Finds a problem by any of its names, or suggests one that is near.
    pub fn named(name: &str) -> Result<&'static Self> {
        let folded = fold(name);
        if let Some(entry) = PROBLEMS.iter().find(|entry| entry.names().contains(&folded)) {
            return Ok(entry);
        }
        let all = PROBLEMS.iter().flat_map(|entry| entry.names().map(|name| (name, entry.name)));
        let names: Vec<_> = PROBLEMS.iter().map(|entry| entry.name).collect();
        let (name, names) = (plain(name), names.join(", "));
        match nearest(&folded, all) {
            Some(near) => {
                bail!("unknown problem '{name}'; did you mean '{near}'? The problems are {names}")
            }
            None => bail!(
                "unknown problem '{name}': it is not built in. The problems are {names}. For any \
                 other, use `banrye stress FILE --brute FILE --gen FILE`"
            ),
        }
    }

    pub fn strategy(&self, name: &str) -> Result<usize> {
        let names = || self.strategies.iter().map(|strategy| strategy.name);
        names().position(|known| known == name).ok_or_else(|| {
            anyhow!(
                "{} has no strategy '{}'{} Its strategies are {}",
                self.name,
                plain(name),
                suggestion(name, names()),
                names().collect::<Vec<_>>().join(", ")
            )
        })
    }
}
