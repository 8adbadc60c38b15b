//! Property tests with [proptest](https://crates.io/crates/proptest). Needs the feature `proptest`.
//!
//! ```
//! use banrye::forest::Forest;
//! use banrye::{Problem, property};
//! use proptest::prelude::*;
//!
//! property::in_parallel(ProptestConfig::default(), property::inputs::<Forest>(), |input| {
//!     let answer = Forest::optimized(&input).numbers()[0] as usize;
//!     prop_assert!(answer <= input.rows() * input.golems().len());
//!     Ok(())
//! });
//! ```

mod tree;

use std::fmt::{self, Debug};
use std::marker::PhantomData;

use proptest::prelude::Rng;
use proptest::strategy::{NewTree, Strategy};
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestError, TestRunner};

use super::Stream;
use super::sweep::{Shard, Sweep};
use crate::problem::is_wanted;
use crate::text::msg;
use crate::{Problem, Size};

/// It does not depend on the machine, so that a seed gives the same cases everywhere.
const SHARDS: u32 = 32;
/// How many inputs are drawn in search of one that is not in doubt.
const ATTEMPTS: usize = 10_000;

/// Valid inputs from a problem's generator, which shrink as they do under [`Check`](crate::Check).
pub fn inputs<P: Problem>() -> Inputs<P> {
    Inputs { size: None, doubtful: false, problem: PhantomData }
}

/// The proptest `Strategy` that [`inputs`] gives.
#[must_use = "a strategy does nothing by itself"]
pub struct Inputs<P> {
    size: Option<Size>,
    doubtful: bool,
    problem: PhantomData<fn() -> P>,
}

impl<P> Inputs<P> {
    /// Gives inputs of this size only.
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Whether to give inputs in [doubt](Problem::doubt) too. By default it does not.
    pub fn doubtful(self, doubtful: bool) -> Self {
        Self { doubtful, ..self }
    }
}

impl<P> Clone for Inputs<P> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<P: Problem> Debug for Inputs<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Inputs<{}>", P::NAME)
    }
}

impl<P: Problem<Input: Debug>> Strategy for Inputs<P> {
    type Tree = tree::Tree<P>;
    type Value = P::Input;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        for _ in 0..ATTEMPTS {
            let stream = Stream { size: self.size, ..Stream::new(runner.rng().next_u64()) };
            match stream.case::<P>(0) {
                Ok(input) if is_wanted::<P>(&input, self.doubtful) => {
                    return Ok(tree::Tree::new(input, stream, self.doubtful));
                }
                Ok(_) => {}
                Err(error) => runner.reject_local(error.to_string())?,
            }
        }
        Err(msg!("property-no-input", attempts = ATTEMPTS).into())
    }
}

/// Tests a property on all cores, with `config.cases` cases in all.
///
/// The cases are split into shards, each with a proptest runner and a seed of its own. The lowest
/// shard that fails is reported, so `config.rng_seed` repeats a run on any machine. No regression
/// file is written.
///
/// # Panics
/// With the shrunk value and the seed, if the property fails.
#[track_caller]
pub fn in_parallel<S: Strategy + Sync>(
    config: Config,
    strategy: S,
    test: impl Fn(S::Value) -> TestCaseResult + Sync,
) {
    let seed = match config.rng_seed {
        RngSeed::Fixed(seed) => seed,
        RngSeed::Random => Stream::any_seed(),
    };
    let (cases, max_shrink_iters) = (config.cases, config.max_shrink_iters());
    let shard = |(): &mut (), shard: u64| {
        let config = Config {
            cases: cases / SHARDS + u32::from(shard < (cases % SHARDS).into()),
            rng_seed: RngSeed::Fixed(Stream::new(seed).branch(shard).seed),
            failure_persistence: None,
            max_shrink_iters,
            ..config.clone()
        };
        // A value need not be `Send`, so the error leaves its thread as text.
        TestRunner::new(config).run(&strategy, &test).map_err(|it: TestError<_>| it.to_string())
    };
    let sweep =
        Sweep { cases: SHARDS.into(), shard: Shard::WHOLE, jobs: 0, batch: 1, stop: &|| false };
    if let (_, Some((_, error))) = sweep.run(|| (), shard) {
        panic!("{error}\n{}", msg!("property-seed", seed = seed.to_string()));
    }
}
