//! `random proptest SEED` or `random check SEED` looks for the planted bug on one thread.

mod bugs;

use arbitrary::{Arbitrary, Unstructured};
use banrye::forest::{Forest, Input};
use banrye::{Check, Problem, Recipe};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Forest's generator without its corpus, which would give `Check` a head start.
struct Planted;

impl Problem for Planted {
    const NAME: &'static str = "planted";
    const STRATEGIES: &'static [banrye::Strategy] = Forest::STRATEGIES;

    type Input = Input;
    type Outcome = bool;

    fn reference(_: &Input) -> bool {
        true
    }

    /// Runs both solvers, and only returns if they agree.
    fn optimized(input: &Input) -> bool {
        bugs::check(input);
        true
    }

    fn generate(recipe: Recipe, bytes: Unstructured<'_>) -> arbitrary::Result<Input> {
        Forest::generate(recipe, bytes)
    }
}

/// The strategy is that of `tests/properties.rs`.
fn with_proptest(seed: u64) {
    let length = prop_oneof![0..8_usize, 0..300_usize, 0..4200_usize];
    let bytes = length.prop_flat_map(|length| prop::collection::vec(any::<u8>(), length));
    let config = Config {
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::with_cases(u32::MAX)
    };
    let result = TestRunner::new(config).run(&bytes, |bytes| {
        bugs::check(&Input::arbitrary_take_rest(Unstructured::new(&bytes))?);
        Ok(())
    });
    result.unwrap();
}

fn main() {
    let argument = |index| std::env::args().nth(index).expect("a tool and a seed");
    let seed = argument(2).parse().expect("a seed");
    match argument(1).as_str() {
        "proptest" => with_proptest(seed),
        "check" => {
            Check::<Planted>::new().seed(seed).jobs(1).cases(u64::MAX).verify().assert_agreed()
        }
        other => panic!("no such tool: {other}"),
    }
}
