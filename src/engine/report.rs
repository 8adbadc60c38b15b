//! What a check found.

use std::fmt::{self, Display};
use std::time::Duration;

use super::panics::catch;
use super::watchdog::Call;
use crate::text::columns::aligned;
use crate::text::msg;
use crate::{Problem, Step};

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
    /// How many of the cases were generated or guided.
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
    /// The solver's answer, or its panic message. From [`Check::steps`](crate::Check::steps), it
    /// is the first step that is wrong.
    pub actual: String,
    /// Whether the solver panicked.
    pub panicked: bool,
    /// Who failed: a code path, `reference`, `your` or `generator`.
    pub(crate) culprit: Box<str>,
    difference: Option<Box<Difference>>,
    /// A last line, such as where the input is saved.
    pub(super) note: Option<Box<str>>,
}

/// What tells two outcomes apart, whose answers may be equal.
#[derive(Clone, Debug)]
pub(super) enum Difference {
    /// The first step that differs, counted from 1, as it is expected and as it is.
    Step { number: usize, name: &'static str, sides: [String; 2] },
    /// The expected and the actual outcome in full, if their steps do not tell.
    Whole([String; 2]),
    /// There is no outcome after this long.
    Hang(Duration),
}

impl Difference {
    pub fn of_steps(expected: &[Step], actual: &[Step]) -> Option<Self> {
        let mut indexes = 0..expected.len().max(actual.len());
        let index = indexes.find(|&index| expected.get(index) != actual.get(index))?;
        let name = expected.get(index).or(actual.get(index))?.name;
        let side = |steps: &[Step]| match steps.get(index) {
            Some(step) if step.name == name => step.to_string(),
            _ => msg!("check-no-such-step", name),
        };
        let sides = [side(expected), side(actual)];
        Some(Self::Step { number: index + 1, name, sides })
    }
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
            difference: None,
            note: None,
        }
    }

    pub(super) fn with(self, difference: Difference) -> Self {
        Self { difference: Some(Box::new(difference)), ..self }
    }

    /// For the caller's solver, if it gives steps and no answer.
    pub(super) fn of_step(input: impl Display, right: impl Display, step: Difference) -> Self {
        let actual = if let Difference::Step { sides: [_, it], .. } = &step { it } else { "" };
        Self::new("your", input, right, actual).with(step)
    }

    pub(super) fn of_hang<P: Problem>(call: &Call<P::Input>, limit: Duration) -> Self {
        // The caller's solver runs only after the optimized one has answered.
        let answer = || P::optimized(&call.input).to_string();
        let expected = if call.solver == "your" { catch(answer).ok() } else { None };
        Self::new(call.solver, &call.input, expected.unwrap_or_default(), "")
            .with(Difference::Hang(limit))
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
        let (solver, difference) = (&**culprit, self.difference.as_deref());
        let heading = match (solver, self.panicked, difference) {
            ("generator", ..) => {
                return f.write_str(&msg!("check-generator-failed", error = actual));
            }
            ("your", _, Some(Difference::Hang(limit))) => {
                msg!("check-your-solver-hangs", time = format!("{limit:?}"))
            }
            (_, _, Some(Difference::Hang(limit))) => {
                msg!("check-solver-hangs", solver, time = format!("{limit:?}"))
            }
            ("your", false, _) => msg!("check-your-solver-wrong"),
            ("your", true, _) => msg!("check-your-solver-panics"),
            (_, false, _) => msg!("check-solver-wrong", solver),
            (_, true, _) => msg!("check-solver-panics", solver),
        };
        let beside = |expected: &str, actual: &str| {
            aligned(&[(msg!("label-expected"), expected), (msg!("label-actual"), actual)])
                .join("\n")
        };
        let mut parts = vec![heading, input.trim_end().to_owned()];
        match difference {
            None => parts.push(beside(expected, actual)),
            Some(Difference::Hang(_)) => {}
            Some(Difference::Whole([right, wrong])) => {
                let rows = [
                    (msg!("label-expected-outcome"), right),
                    (msg!("label-actual-outcome"), wrong),
                ];
                parts.push(format!("{}\n{}", beside(expected, actual), aligned(&rows).join("\n")));
            }
            Some(Difference::Step { number, name, sides: [right, wrong] }) => {
                // The caller's solver gives either steps or an answer.
                parts.extend((solver != "your").then(|| beside(expected, actual)));
                let heading = msg!("check-first-difference", number, name = *name);
                parts.push(format!("{heading}\n{}", beside(right, wrong)));
            }
        }
        parts.extend(self.note.as_deref().map(str::to_owned));
        f.write_str(&parts.join("\n\n"))
    }
}
