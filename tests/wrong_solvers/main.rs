//! The engine is handed solvers that are wrong on purpose. It must catch each, and shrink.

mod escape;
mod forest;
mod ruin;

use banrye::{Check, Problem};

/// The counterexample, once it is seen to be valid and to fail by itself.
fn caught<P: Problem>(solve: impl Fn(&P::Input) -> String + Sync) -> P::Input {
    let found = Check::<P>::new().seed(1).solver(&solve).counterexample.expect("it is caught");
    let input: P::Input = found.input.parse().ok().expect("it is valid");
    assert_eq!(found.expected, P::reference(&input).to_string());
    assert_eq!(found.actual, solve(&input));
    assert_ne!(found.actual, found.expected);
    input
}
