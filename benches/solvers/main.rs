//! Times solving alone: `cargo bench --bench solvers [-- PROBLEM...]`.
//!
//! A C++ baseline and each code path take turns on the same inputs. The reference has one turn.
//! A turn is one pass, so that no branch predictor learns the inputs by heart. The inputs are timed
//! in batches, and each batch counts with its quickest round, which leaves out other processes.

mod baseline;

use std::hint::black_box;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{Duration, Instant};

use arbitrary::{Arbitrary, Unstructured};
use banrye::{Problem, Recipe, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use baseline::Baseline;

const INPUTS: usize = 1000;
/// Long enough to hide the clock, and short enough to fit between two task switches.
const BATCH: usize = 5;
const ROUNDS: RangeInclusive<usize> = 5..=200;
/// After so long, the fewest rounds are enough.
const PATIENCE: Duration = Duration::from_secs(8);
/// The columns of the table. A solver with no vector code has only the last.
const PATHS: [&str; 3] = ["avx512", "avx2", "portable"];
/// The most that a generator reads, with the two bytes that choose its size and strategy.
const BYTES: usize = 2 + 4096;

type Generator<P> = fn(&[u8; BYTES]) -> <P as Problem>::Input;

/// Every dimension at its limit, from any strategy.
fn largest<P: Problem>([_, strategy, bytes @ ..]: &[u8; BYTES]) -> P::Input {
    let recipe = Recipe::new(Size::Max, usize::from(*strategy) % P::STRATEGIES.len());
    P::generate(recipe, Unstructured::new(bytes)).expect("every byte string gives an input")
}

/// The mix of sizes and strategies that `verify` draws.
fn default_mix<P: Problem>(bytes: &[u8; BYTES]) -> P::Input {
    P::Input::arbitrary_take_rest(Unstructured::new(bytes))
        .expect("every byte string gives an input")
}

/// Does the work on every item once. Returns the nanoseconds of each batch.
fn pass<I, T>(items: &[I], work: fn(&I) -> T) -> Vec<u64> {
    let time = |batch: &[I]| {
        let started = Instant::now();
        for item in batch {
            black_box(&work(black_box(item)));
        }
        started.elapsed().as_nanos() as u64
    };
    items.chunks(BATCH).map(time).collect()
}

/// For each pass that a round makes, the nanoseconds an input.
fn quickest(mut round: impl FnMut() -> Vec<Vec<u64>>) -> Vec<f64> {
    let started = Instant::now();
    let mut best = round();
    let is_wanted = |done: &usize| done < ROUNDS.start() || started.elapsed() < PATIENCE;
    for _ in (1..*ROUNDS.end()).take_while(is_wanted) {
        for (best, time) in best.iter_mut().flatten().zip(round().into_iter().flatten()) {
            *best = time.min(*best);
        }
    }
    best.iter().map(|batches| batches.iter().sum::<u64>() as f64 / INPUTS as f64).collect()
}

fn print_rows<P: Problem>(program: &Path, label: &str, generate: Generator<P>) {
    let mut bytes = vec![[0; BYTES]; INPUTS];
    Xoshiro256PlusPlus::seed_from_u64(1).fill_bytes(bytes.as_flattened_mut());
    let inputs: Vec<_> = bytes.iter().map(generate).collect();
    let mut baseline = Baseline::start::<P>(program, &inputs);
    inputs.iter().for_each(banrye::assert_solvers_agree::<P>);

    let paths = P::code_paths();
    let reference = pass(&inputs, P::reference).iter().sum::<u64>() / INPUTS as u64;
    let times = quickest(|| {
        let optimized = paths.iter().map(|path| pass(&inputs, path.solve));
        [baseline.pass()].into_iter().chain(optimized).collect()
    });
    let (baseline, optimized) = (times[0], &times[1..]);
    let ratios = PATHS.map(|name| match paths.iter().position(|path| path.name == name) {
        Some(place) => format!("{:.1}", baseline / optimized[place]),
        None => String::new(),
    });
    println!(
        "| {} | {label} | {reference} | {baseline:.0} | {:.0} | **{:.1}** | {} |",
        P::NAME,
        optimized[0],
        baseline / optimized[0],
        ratios.join(" | ")
    );
}

fn compare<P: Problem>(wanted: &[String]) {
    if wanted.is_empty() || wanted.iter().any(|name| name == P::NAME) {
        let program = baseline::compile(P::NAME);
        print_rows::<P>(&program, "largest", largest::<P>);
        print_rows::<P>(&program, "mix", default_mix::<P>);
    }
}

fn main() {
    // Cargo passes `--bench`, except under `cargo test --all-targets`.
    let (flags, wanted): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    println!(
        "| Problem | Inputs | Reference, ns | C++, ns | banrye, ns | C++ ÷ banrye | {} |\n\
         |---|---|--:|--:|--:|--:|--:|--:|--:|",
        PATHS.map(|path| format!("`{path}`")).join(" | ")
    );
    macro_rules! compare_each {
        ($($module:ident::$problem:ident,)*) => { $(compare::<banrye::$module::$problem>(&wanted);)* };
    }
    banrye::for_each_problem!(compare_each);
}
