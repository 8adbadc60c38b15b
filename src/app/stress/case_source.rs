//! Where the cases come from, and what counts as a right answer.

use std::path::PathBuf;

use anyhow::Result;

use super::custom::Draws;
use super::judge::{Failure, Judge};
use super::shrink::Oracle;
use crate::Size;
use crate::app::case::Case;
use crate::app::summary::{GeneratorRun, Summary};
use crate::kit::Set;

/// A case, and where it is from.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub case: Case,
    pub origin: Origin,
    /// The corners that it hits, for a built-in problem.
    pub corners: Set,
}

impl Trial {
    pub fn new(case: Case, origin: Origin) -> Self {
        Self { case, origin, corners: Set::new() }
    }

    /// Whether it may take a slow program long.
    pub fn is_large(&self) -> bool {
        self.case.input.len() > SMALL_BYTES
    }
}

/// The longest input that counts as small.
pub(super) const SMALL_BYTES: usize = 1000;

/// The number of a generated case that no search gets as far as.
pub(super) fn spare_index(index: u64) -> u64 {
    (1 << 30) + index
}

/// Which sizes to generate, where they can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sizes {
    Small,
    All,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// A counterexample of an earlier run.
    Saved(PathBuf),
    /// A file of `--tests`.
    Test(PathBuf),
    /// A sample of the statement, by its name.
    Sample(String),
    Corpus,
    /// From the search for the slowest input.
    Mutated,
    Generated {
        index: u64,
        draws: Option<Draws>,
    },
}

pub(crate) trait CaseSource: Sync {
    /// What the names of its saved counterexamples start with.
    fn store_name(&self) -> String;

    /// The case for an input that was saved, with the answer that was saved beside it.
    fn read(&self, input: &str, answer: Option<&[u8]>) -> Result<Case>;

    /// If not, the case's answer is empty, and only a crash, a limit or a checker can fail a run.
    fn has_answer(&self, _: &Case) -> bool {
        true
    }

    /// Whether a test with no answer is a mistake in the command.
    fn needs_answers(&self) -> bool {
        true
    }

    /// Whether `read` refuses every input that is not valid.
    fn validates(&self) -> bool {
        true
    }

    /// The cases that run before the generated ones.
    fn stored(&self) -> Vec<Trial>;

    /// `None` if it has no generator.
    fn generate(&self, index: u64) -> Result<Option<Trial>>;

    /// Case `index` of a second series, which the search for a failure never meets. `None` if it
    /// has no generator.
    fn spare(&self, index: u64, _: Sizes) -> Result<Option<Case>> {
        Ok(self.generate(spare_index(index))?.map(|trial| trial.case))
    }

    /// Whether `mutated` ever gives a case.
    fn mutates(&self) -> bool {
        false
    }

    /// A case with one small change, which `seed` chooses, if it can make one.
    fn mutated(&self, _: &Case, _seed: u64) -> Result<Option<Case>> {
        Ok(None)
    }

    /// Whether the generated case `index` is one of the few large ones among small ones.
    fn stands_out(&self, index: u64) -> bool {
        self.size_of(index) >= Some(Size::Large)
    }

    /// The size of a generated case, if it generates several.
    fn size_of(&self, _index: u64) -> Option<Size> {
        None
    }

    /// Whether a failure on this case is the program's fault, and not only a matter of doubt.
    fn counts(&self, _: &Case) -> bool {
        true
    }

    /// Takes note of a case that counts, and that the program has passed.
    fn note_pass(&self, _: &Trial) {}

    /// The cases that must still run when the budget is spent, before a pass is reported.
    fn owed(&self) -> Vec<Trial> {
        Vec::new()
    }

    fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool>;

    /// Whether `accepts` wants the answer's very tokens, so that the first which differs is wrong.
    fn compares_tokens(&self) -> bool {
        true
    }

    /// Whether a right output has the lines of the case's answer.
    fn has_fixed_lines(&self, case: &Case) -> bool;

    /// Checks an output that `accepts` has refused again, with the helpers in fresh processes.
    /// Returns the case with its confirmed answer, or `None` if the output is right after all.
    fn refuses_afresh(&self, case: &Case, _output: &[u8]) -> Result<Option<Case>> {
        Ok(Some(case.clone()))
    }

    /// How many of its helper programs still run in a warm host.
    fn warm_helpers(&self) -> usize {
        0
    }

    /// Fails if the case or its answer cannot be trusted. No failure is reported before this.
    fn confirm(&self, case: &Case) -> Result<()>;

    /// A case like this one, on which a wrong program may answer where it crashed.
    fn roomier(&self, _: &Case) -> Result<Option<Case>> {
        Ok(None)
    }

    /// Whether `shrink` has any candidates to offer for this trial.
    fn can_shrink(&self, _: &Trial) -> bool {
        true
    }

    /// Does what should not come out of the time for shrinking.
    fn prepare_to_shrink(&self, _: &Trial) {}

    /// The smallest case that it can find on which the oracle fails.
    fn shrink(&self, trial: &Trial, oracle: &Oracle<'_>) -> Result<Case>;

    /// Where a case is from, if `shrink` has only found it and not made it.
    fn found_as(&self, _: &Case) -> Option<Origin> {
        None
    }

    /// How the user's generator printed a trial, if it did.
    fn generator_run(&self, _: &Trial) -> Option<GeneratorRun> {
        None
    }

    /// Adds what it has to say of the failure that is reported.
    fn remark(&self, _: &Failure, _: &mut Summary) {}

    /// Fails if the failure comes of how banrye was called, not of the program's logic.
    fn check_set_up(&self, _: &Judge<'_>, _: &Failure) -> Result<()> {
        Ok(())
    }

    /// Adds its warnings and its coverage to the summary, at the end of a run.
    fn conclude(&self, summary: &mut Summary);
}

/// A generator, brute force, checker or validator failed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct HelperError(pub String);
