//! The built-in problems by name.

use anyhow::{Result, anyhow};

use super::diagnosis::DynDiagnosis;
use super::dyn_problem::{DynProblem, Erased};
use super::spelling::{fold, nearest, nearest_name};
use super::terminal::plain;
use crate::Strategy;
use crate::kit::GridProblem;
use crate::kit::schema::{Format, Schema};
use crate::text::msg;

macro_rules! entries {
    ($($module:ident::$problem:ident,)*) => {
        pub(crate) static PROBLEMS: &[Entry] = &[$(Entry::new::<crate::$module::$problem>()),*];
    };
}
crate::for_each_problem!(entries);

pub(crate) struct Entry {
    pub name: &'static str,
    /// Codetree's name for it.
    pub slug: &'static str,
    /// The year, and 1 or 2 for the half.
    pub exam: (u16, u8),
    pub schema: Schema,
    pub strategies: &'static [Strategy],
    pub problem: &'static dyn DynProblem,
    pub diagnosis: &'static dyn DynDiagnosis,
}

impl Entry {
    const fn new<P: GridProblem>() -> Self {
        Self {
            name: P::NAME,
            slug: P::PARTS.slug,
            exam: P::PARTS.exam,
            schema: P::Input::SCHEMA,
            strategies: P::STRATEGIES,
            problem: &Erased::<P>::NEW,
            diagnosis: &Erased::<P>::NEW,
        }
    }

    pub fn title(&self) -> String {
        msg!(&format!("{}-title", self.name))
    }

    pub fn korean_title(&self) -> String {
        msg!(&format!("{}-korean-title", self.name))
    }

    /// Every name of the problem, as `fold` normalizes it.
    pub fn names(&self) -> [String; 4] {
        [self.name, self.slug, &self.korean_title(), &self.title()].map(fold)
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
        Err(anyhow!(match nearest(&folded, all) {
            Some(near) => msg!("unknown-problem-near", name, near, names),
            None => msg!("unknown-problem", name, names),
        }))
    }

    /// The index of the strategy with this name. The error suggests one that is near.
    pub fn strategy(&self, typed: &str) -> Result<usize> {
        let known: Vec<_> = self.strategies.iter().map(|strategy| strategy.name).collect();
        known.iter().position(|&name| name == typed).ok_or_else(|| {
            let (problem, name, names) = (self.name, plain(typed), known.join(", "));
            anyhow!(match nearest_name(typed, &known) {
                Some(near) => msg!("unknown-strategy-near", problem, name, near, names),
                None => msg!("unknown-strategy", problem, name, names),
            })
        })
    }

    /// The index of the mistake with this name. The error suggests one that is near.
    pub fn mistake(&self, typed: &str) -> Result<usize> {
        let known: Vec<_> =
            self.diagnosis.mistakes().iter().map(|mistake| &*mistake.name).collect();
        known.iter().position(|&name| name == typed).ok_or_else(|| {
            let (problem, name) = (self.name, plain(typed));
            anyhow!(match nearest_name(typed, &known) {
                Some(near) => msg!("unknown-mistake-near", problem, name, near),
                None => msg!("unknown-mistake", problem, name),
            })
        })
    }
}
