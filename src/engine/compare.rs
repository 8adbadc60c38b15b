//! What it means for solvers to disagree on one input.

use std::fmt::Display;

use super::Counterexample;
use super::panics::catch;
use crate::text::same_tokens;
use crate::{CodePath, Problem};

/// Panics unless every code path of the fast solver gives the reference's whole outcome.
///
/// This is all that a fuzz target needs:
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
        assert_eq!((path.solve)(input), expected, "the {} solver, on:\n{input}", path.name);
    }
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

/// Compares whole outcomes, and returns the one that all the solvers gave.
pub(crate) fn outcomes<P: Problem>(
    paths: &[CodePath<P>],
    input: &P::Input,
) -> Result<P::Outcome, Counterexample> {
    let expected = run("reference", input, &"", P::reference)?;
    for path in paths {
        let actual = run(path.name, input, &expected, path.solve)?;
        if actual != expected {
            let mut found = Counterexample::new(path.name, input, &expected, &actual);
            found.outcomes = Some(Box::new([format!("{expected:?}"), format!("{actual:?}")]));
            return Err(found);
        }
    }
    Ok(expected)
}

/// Compares the answer of the caller's solver with the optimized solver's. If they differ, the
/// reference must confirm the optimized one before the caller's solver is blamed.
pub(super) fn answer<P: Problem, A: Display>(
    solve: impl FnOnce(&P::Input) -> A,
    input: &P::Input,
) -> Result<(), Counterexample> {
    let expected = run("optimized", input, &"", P::optimized)?.to_string();
    let found = match run("your", input, &expected, |input| solve(input).to_string()) {
        Ok(actual) if same_tokens(&expected, &actual) => return Ok(()),
        Ok(actual) => Counterexample::new("your", input, &expected, actual),
        Err(found) => found,
    };
    outcomes::<P>(&P::code_paths(), input)?;
    Err(found)
}
