//! Where the cases come from, and what counts as a right answer.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;

use super::custom::Draws;
use super::judge::{Failure, Judge};
use super::shrink::Oracle;
use crate::registry::Case;
use crate::report::json::Summary;

/// A case, and where it is from.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub case: Case,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// A counterexample of an earlier run.
    Saved(PathBuf),
    /// A file of `--tests`.
    Test(PathBuf),
    /// The statement's, by its name.
    Sample(String),
    Corpus,
    Generated {
        index: u64,
        draws: Option<Draws>,
    },
}

pub(crate) trait Subject: Sync {
    /// What the names of its saved counterexamples start with.
    fn store_name(&self) -> String;

    /// The case for an input that was saved, with the answer that was saved beside it.
    fn read(&self, input: &str, answer: Option<&str>) -> Result<Case>;

    /// The cases that run before the generated ones.
    fn stored(&self) -> Vec<Trial>;

    /// `None` if it has no generator.
    fn generate(&self, index: u64) -> Result<Option<Trial>>;

    /// The cases that a pass still owes when the time is up.
    fn owed(&self) -> Vec<Trial> {
        Vec::new()
    }

    fn accepts(&self, case: &Case, output: &str) -> Result<bool>;

    /// Fails if the case or its answer cannot be trusted. Nobody is blamed before this.
    fn confirm(&self, case: &Case) -> Result<()>;

    /// A case like this one, on which a wrong program may answer where it crashed.
    fn roomier(&self, _: &Case) -> Result<Option<Case>> {
        Ok(None)
    }

    /// The smallest case that it can find on which the oracle fails.
    fn shrink(&self, trial: &Trial, oracle: &Oracle<'_>) -> Result<Case>;

    /// Fails if the failure comes of how banrye was called, not of the program's logic.
    fn check_set_up(&self, _: &Judge<'_>, _: &Failure) -> Result<()> {
        Ok(())
    }

    /// Adds what it has to say at the end of a run.
    fn conclude(&self, summary: &mut Summary);
}

/// A generator, brute force, checker or validator failed.
#[derive(Debug)]
pub(crate) struct HelperError(pub String);

impl fmt::Display for HelperError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for HelperError {}
