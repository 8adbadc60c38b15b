//! Times solving alone: `cargo bench --bench solvers`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use arbitrary::Unstructured;
use banrye::{Problem, Recipe, Size, escape::Escape, forest::Forest, ruin::Ruin};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const INPUTS: usize = 200;

/// Inputs of the largest size, from each strategy in turn.
fn largest<P: Problem>() -> Vec<P::Input> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let input = |index| {
        let mut bytes = [0; 4096];
        random.fill_bytes(&mut bytes);
        let recipe = Recipe::new(Size::Max, index % P::STRATEGIES.len());
        P::generate(recipe, Unstructured::new(&bytes)).expect("every byte string gives an input")
    };
    (0..INPUTS).map(input).collect()
}

/// Nanoseconds an input, in the quickest of at least five passes.
fn time<I, T>(inputs: &[I], solve: fn(&I) -> T) -> f64 {
    let (started, mut best, mut passes) = (Instant::now(), Duration::MAX, 0);
    while passes < 5 || started.elapsed() < Duration::from_millis(500) {
        let pass = Instant::now();
        inputs.iter().for_each(|input| drop(black_box(solve(black_box(input)))));
        (best, passes) = (best.min(pass.elapsed()), passes + 1);
    }
    best.as_nanos() as f64 / inputs.len() as f64
}

fn compare<P: Problem>() {
    let inputs = largest::<P>();
    let reference = time(&inputs, P::reference);
    for path in P::code_paths() {
        let (name, fast) = (path.name, time(&inputs, path.solve));
        println!(
            "| {} | {name} | {reference:.0} | {fast:.0} | {:.0}× |",
            P::NAME,
            reference / fast
        );
    }
}

fn main() {
    println!("| problem | path | reference, ns | optimized, ns | ratio |\n|---|---|--:|--:|--:|");
    compare::<Ruin>();
    compare::<Forest>();
    compare::<Escape>();
}
