//! What it means for solvers to disagree on one input.

use std::fmt::Display;

use super::Counterexample;
use super::panics::catch;
use super::report::Difference;
use super::watchdog::Watchdog;
use crate::text::same_tokens;
use crate::{CodePath, Problem, Step};

/// Panics unless every code path of the fast solver gives the reference's whole outcome.
///
/// The message has the input as it is, and the first step that differs. A fuzz target made with
/// [`fuzz!`](crate::fuzz!) shrinks the input too.
///
/// ```
/// use banrye::forest::{Forest, Input};
///
/// let input: Input = "5 5 1\n2 0\n".parse().unwrap();
/// banrye::assert_solvers_agree::<Forest>(&input);
/// ```
#[track_caller]
pub fn assert_solvers_agree<P: Problem>(input: &P::Input) {
    let expected = P::reference(input);
    for path in P::code_paths() {
        if let Some(found) = mismatch::<P>(path.name, input, &expected, &(path.solve)(input)) {
            panic!("{found}");
        }
    }
}

fn mismatch<P: Problem>(
    solver: &str,
    input: &P::Input,
    expected: &P::Outcome,
    actual: &P::Outcome,
) -> Option<Counterexample> {
    (actual != expected).then(|| {
        let step = Difference::of_steps(&P::steps(expected), &P::steps(actual));
        let whole = || Difference::Whole([format!("{expected:?}"), format!("{actual:?}")]);
        Counterexample::new(solver, input, expected, actual).with(step.unwrap_or_else(whole))
    })
}

fn run<I: Display, T>(
    name: &str,
    input: &I,
    expected: &dyn Display,
    solve: impl FnOnce(&I) -> T,
) -> Result<T, Counterexample> {
    catch(|| solve(input))
        .map_err(|message| Counterexample::new(name, input, expected, message).panicked())
}

/// Compares solvers. A solver under test runs in sight of the watchdog.
pub(crate) struct Comparer<P: Problem> {
    paths: Vec<CodePath<P>>,
    pub(super) watchdog: Watchdog<P::Input>,
}

impl<P: Problem> Comparer<P> {
    pub fn new(threads: usize) -> Self {
        Self { paths: P::code_paths(), watchdog: Watchdog::new(threads) }
    }

    fn run_watched<T>(
        &self,
        name: &'static str,
        input: &P::Input,
        expected: &dyn Display,
        solve: impl FnOnce(&P::Input) -> T,
    ) -> Result<T, Counterexample> {
        self.watchdog.watch(name, input, || run(name, input, expected, solve))
    }

    /// Compares the whole outcome of each code path with the reference's.
    pub fn outcomes(&self, input: &P::Input) -> Result<(), Counterexample> {
        self.paths_with(input, &run("reference", input, &"", P::reference)?)
    }

    pub(super) fn paths_with(
        &self,
        input: &P::Input,
        expected: &P::Outcome,
    ) -> Result<(), Counterexample> {
        self.paths.iter().try_for_each(|path| {
            let actual = self.run_watched(path.name, input, expected, path.solve)?;
            mismatch::<P>(path.name, input, expected, &actual).map_or(Ok(()), Err)
        })
    }

    /// The caller's solver is compared with the fast one. So before it is blamed, the reference
    /// must agree with that.
    pub(super) fn confirm(&self, input: &P::Input, found: Counterexample) -> Counterexample {
        let ours = (&*found.culprit == "your").then(|| self.outcomes(input).err());
        ours.flatten().unwrap_or(found)
    }

    fn optimized(&self, input: &P::Input) -> Result<P::Outcome, Counterexample> {
        self.run_watched("optimized", input, &"", P::optimized)
    }

    /// Compares the answer of the caller's solver with the fast solver's, token by token.
    pub(super) fn answer(
        &self,
        input: &P::Input,
        solve: impl FnOnce(&P::Input) -> String,
    ) -> Result<(), Counterexample> {
        self.answer_with(input, &self.optimized(input)?.to_string(), solve)
    }

    pub(super) fn answer_with(
        &self,
        input: &P::Input,
        expected: &str,
        solve: impl FnOnce(&P::Input) -> String,
    ) -> Result<(), Counterexample> {
        match self.run_watched("your", input, &expected, solve)? {
            actual if same_tokens(expected, &actual) => Ok(()),
            actual => Err(Counterexample::new("your", input, expected, actual)),
        }
    }

    /// Compares the numbers that the caller's solver gives for each step with the fast solver's.
    pub(super) fn steps(
        &self,
        input: &P::Input,
        solve: impl FnOnce(&P::Input) -> Vec<Vec<i64>>,
    ) -> Result<(), Counterexample> {
        let outcome = &self.optimized(input)?;
        let (expected, rows) =
            (P::steps(outcome), self.run_watched("your", input, outcome, solve)?);
        let named = |(index, numbers): (usize, Vec<i64>)| {
            let like = expected.get(index).or(expected.last());
            let names = like.iter().flat_map(|step| &step.fields).map(|field| field.0);
            let fields: Vec<_> = names.chain(std::iter::repeat("?")).zip(numbers).collect();
            Step::new(like.map_or("?", |step| step.name), fields)
        };
        let actual: Vec<_> = rows.into_iter().enumerate().map(named).collect();
        match Difference::of_steps(&expected, &actual) {
            None => Ok(()),
            Some(step) => Err(Counterexample::of_step(input, outcome, step)),
        }
    }
}
