//! The differential check alone, which `.ci/mutants` and `.ci/coverage` measure.
//!
//! It takes the problems by turns and does not shrink, so it ends at the first disagreement.
//! `DIFFERENTIAL_CASES` is the number of generated inputs for each problem.
//! With `DIFFERENTIAL_NO_CORPUS` set, there are no other inputs.

use std::env;

use arbitrary::{Arbitrary, Unstructured};
use banrye::{Problem, assert_solvers_agree};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const DEFAULT_CASES: usize = 300;
/// A recipe, and all that the largest size draws.
const BYTES: usize = 2 + 4096;

/// Checks one input at each step: the corpus, and then generated ones.
fn checks<P: Problem>() -> impl Iterator<Item = ()> {
    assert!(P::code_paths().iter().any(|path| path.name == "portable"));
    let cases = env::var("DIFFERENTIAL_CASES").map_or(DEFAULT_CASES, |text| text.parse().unwrap());
    let corpus = if env::var_os("DIFFERENTIAL_NO_CORPUS").is_some() { vec![] } else { P::corpus() };
    let stored = corpus.into_iter().map(|example| {
        example.input.parse().unwrap_or_else(|error| panic!("{}: {error}", example.name))
    });
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let generated = (0..cases).map(move |_| {
        let mut bytes = [0; BYTES];
        random.fill_bytes(&mut bytes);
        P::Input::arbitrary_take_rest(Unstructured::new(&bytes)).unwrap()
    });
    stored.chain(generated).map(|input| {
        assert_solvers_agree::<P>(&input);
        assert_eq!(P::optimized(&input), (P::code_paths()[0].solve)(&input), "on:\n{input}");
    })
}

#[test]
fn the_solvers_agree() {
    let mut problems: Vec<Box<dyn Iterator<Item = ()>>> = Vec::new();
    macro_rules! add {
        ($($module:ident::$problem:ident,)*) => {
            $(problems.push(Box::new(checks::<banrye::$module::$problem>()));)*
        };
    }
    banrye::for_each_problem!(add);
    while !problems.is_empty() {
        problems.retain_mut(|checks| checks.next().is_some());
    }
}
