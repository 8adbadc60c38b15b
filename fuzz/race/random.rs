//! `random TOOL PROBLEM SEED` looks for the planted bug on one thread, with no instrumentation.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use banrye::{Check, Problem, property};
use banrye_fuzz::planted;
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn hunt<P: Problem<Input: Debug>>(tool: &str, seed: u64, solve: fn(&P::Input) -> String) {
    // At the first failure it says what a fuzz target says, and exits, so that nothing shrinks.
    let solve = |input: &P::Input| {
        let answer = catch_unwind(AssertUnwindSafe(|| solve(input))).ok();
        answer.filter(|answer| *answer == P::optimized(input).to_string()).unwrap_or_else(|| {
            eprintln!("banrye: this input fails.");
            std::process::exit(0)
        })
    };
    let check = Check::<P>::new().seed(seed).jobs(1).cases(u64::MAX);
    match tool {
        "generator" => check.guided(0).solver(solve).assert_agreed(),
        "check" => check.solver(solve).assert_agreed(),
        "guided" => check.guided(100).solver(solve).assert_agreed(),
        "proptest" => {
            let (rng_seed, cases) = (RngSeed::Fixed(seed), u32::MAX);
            let config = Config { rng_seed, cases, failure_persistence: None, ..Config::default() };
            let test = |input| Ok(_ = solve(&input));
            TestRunner::new(config).run(&property::inputs::<P>(), test).unwrap();
        }
        other => panic!("no such tool: {other}"),
    }
}

fn main() {
    let argument = |index| std::env::args().nth(index).expect("a tool, a problem and a seed");
    let (tool, seed) = (&argument(1), argument(3).parse().expect("a seed"));
    match argument(2).as_str() {
        "ruin" => hunt::<banrye::ruin::Ruin>(tool, seed, planted::ruin),
        "forest" => hunt::<banrye::forest::Forest>(tool, seed, planted::forest),
        "escape" => hunt::<banrye::escape::Escape>(tool, seed, planted::escape),
        "rudolph" => hunt::<banrye::rudolph::Rudolph>(tool, seed, planted::rudolph),
        other => panic!("no such problem: {other}"),
    }
}
