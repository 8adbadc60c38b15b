//! What a check found.

use std::fmt::{self, Display};
use std::time::Duration;

use crate::text::columns::aligned;
use crate::text::msg;

/// The result of a [`Check`](crate::Check).
#[derive(Clone, Debug)]
#[must_use = "call `assert_agreed`, or look at `counterexample`"]
#[non_exhaustive]
pub struct Report {
    /// The seed that repeats the run.
    pub seed: u64,
    /// How many inputs were run, those of the corpus included.
    pub cases: u64,
    /// How long the run took, shrinking included.
    pub elapsed: Duration,
    /// The shrunk input that a solver fails on, if there is one.
    pub counterexample: Option<Counterexample>,
    /// How many of the cases were generated.
    pub(crate) generated: u64,
    /// The sum of the hashes of the generated inputs, which does not depend on their order.
    pub(crate) digest: u64,
}

impl Report {
    /// Panics with the counterexample, if there is one, or if no case ran.
    #[track_caller]
    pub fn assert_agreed(&self) {
        assert!(self.counterexample.is_none() && self.cases > 0, "{self}");
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cases, generated, seed, .. } = self;
        let seed = seed.to_string();
        match &self.counterexample {
            None => f.write_str(&msg!("check-agreed", cases, generated, seed)),
            Some(found) => write!(f, "{found}\n{}", msg!("check-seed", seed)),
        }
    }
}

/// A valid input on which a solver is wrong, or panics.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input, in the judge's format.
    pub input: String,
    /// The right answer. It is empty if the solver that gives it is the one that panicked.
    pub expected: String,
    /// The solver's answer, or its panic message.
    pub actual: String,
    /// Whether the solver panicked.
    pub panicked: bool,
    /// Who failed: a code path, `reference`, `your` or `generator`.
    pub(crate) culprit: Box<str>,
    /// The expected and the actual outcome in full, since their answers may be equal.
    pub(crate) outcomes: Option<Box<[String; 2]>>,
}

impl Counterexample {
    pub(super) fn new(
        culprit: &str,
        input: impl Display,
        expected: impl Display,
        actual: impl Display,
    ) -> Self {
        Self {
            input: input.to_string(),
            expected: expected.to_string(),
            actual: actual.to_string(),
            panicked: false,
            culprit: culprit.into(),
            outcomes: None,
        }
    }

    pub(super) fn panicked(self) -> Self {
        Self { panicked: true, ..self }
    }

    /// `false` if the generator failed, so that there is no input.
    pub(crate) fn has_input(&self) -> bool {
        &*self.culprit != "generator"
    }
}

impl Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { input, expected, actual, culprit, .. } = self;
        let heading = match (&**culprit, self.panicked) {
            ("generator", _) => {
                return f.write_str(&msg!("check-generator-failed", error = actual));
            }
            ("your", false) => msg!("check-your-solver-wrong"),
            ("your", true) => msg!("check-your-solver-panics"),
            (solver, false) => msg!("check-solver-wrong", solver),
            (solver, true) => msg!("check-solver-panics", solver),
        };
        let mut lines =
            aligned(&[(msg!("label-expected"), expected), (msg!("label-actual"), actual)]);
        if let Some([expected, actual]) = self.outcomes.as_deref() {
            lines.extend(aligned(&[
                (msg!("label-expected-outcome"), expected),
                (msg!("label-actual-outcome"), actual),
            ]));
        }
        write!(f, "{heading}\n\n{}\n\n{}", input.trim_end(), lines.join("\n"))
    }
}
