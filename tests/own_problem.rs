//! A problem from outside the crate, with no shrinker of its own.

#[allow(dead_code)]
#[path = "../examples/own_problem.rs"]
mod example;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use banrye::{Check, Example, Problem};
use example::{Bars, Histogram};

#[test]
fn it_is_shrunk_through_its_bytes() {
    for seed in 0..10 {
        let found = Check::<Histogram>::new().seed(seed).verify().counterexample.unwrap();
        // One bar never fails, and no two are written shorter.
        assert_eq!(found.input.len(), "2\n3 2\n".len(), "{found}");
        let bars = found.input.parse().unwrap();
        assert_eq!(found.expected, Histogram::reference(&bars).to_string());
        assert_eq!(found.actual, Histogram::optimized(&bars).to_string());
    }
}

#[test]
#[should_panic(expected = "the portable solver is wrong on this input:\n\n2\n3 2\n")]
fn its_fuzz_target_panics_on_a_disagreement() {
    banrye::assert_solvers_agree::<Histogram>(&"2 3 2".parse().unwrap());
}

/// Its fast solver is wrong if a bar of height `RARE` comes anywhere after a taller one.
struct Needle<const RARE: u32, const STORED: bool>;

impl<const RARE: u32, const STORED: bool> Problem for Needle<RARE, STORED> {
    const NAME: &'static str = "needle";
    type Input = Bars;
    type Outcome = bool;

    fn reference(bars: &Bars) -> bool {
        let text = bars.to_string();
        let heights = text.split_whitespace().skip(1).map(|word| word.parse::<u32>().unwrap());
        heights.skip_while(|&height| height <= RARE).any(|height| height == RARE)
    }

    fn optimized(_: &Bars) -> bool {
        false
    }

    fn corpus() -> Vec<Example> {
        STORED.then(|| Example::new("long", "5\n10 20 30 1 40\n", "true")).into_iter().collect()
    }
}

#[test]
fn two_items_are_picked_out_of_a_long_list() {
    for seed in 0..3 {
        let found = Check::<Needle<777, false>>::new().seed(seed).verify().counterexample.unwrap();
        assert_eq!(found.input.len(), "2\n778 777\n".len(), "{found}");
    }
}

#[test]
fn a_stored_failure_has_no_bytes_and_gives_way_to_a_smaller_one() {
    let report = Check::<Needle<1, true>>::new().seed(1).cases(0).verify();
    assert_eq!(report.counterexample.unwrap().input, "2\n2 1\n");
}

/// Each of its inputs is in doubt.
struct Vague;

impl Problem for Vague {
    const NAME: &'static str = "vague";
    type Input = Bars;
    type Outcome = bool;

    fn reference(_: &Bars) -> bool {
        true
    }

    fn optimized(_: &Bars) -> bool {
        true
    }

    fn doubt(_: &Bars) -> Option<&'static str> {
        Some("the statement is silent")
    }
}

#[test]
#[should_panic(expected = "0 cases agreed")]
fn a_check_that_leaves_every_input_out_does_not_pass() {
    Check::<Vague>::new().cases(10).solver(|_| true).assert_agreed();
}

#[cfg(feature = "proptest")]
#[test]
#[should_panic(expected = "was refused or in doubt")]
fn a_property_that_leaves_every_input_out_gives_up() {
    let config = proptest::test_runner::Config::with_cases(1);
    banrye::property::in_parallel(config, banrye::property::inputs::<Vague>(), |_| Ok(()));
}

/// Counts the runs of its reference. Its fast solver is wrong on a single bar if `FAULTY`.
struct Counted<const FAULTY: bool>;

static REFERENCE_RUNS: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];

fn count_of(bars: &Bars) -> usize {
    bars.to_string().split_whitespace().count() - 1
}

impl<const FAULTY: bool> Problem for Counted<FAULTY> {
    const NAME: &'static str = "counted";
    type Input = Bars;
    type Outcome = usize;

    fn reference(bars: &Bars) -> usize {
        REFERENCE_RUNS[usize::from(FAULTY)].fetch_add(1, Relaxed);
        count_of(bars)
    }

    fn optimized(bars: &Bars) -> usize {
        count_of(bars) + usize::from(FAULTY && count_of(bars) == 1)
    }
}

fn blame_for_counting_only_to_one<P: Problem<Input = Bars>>() -> banrye::Counterexample {
    let check = Check::<P>::new().seed(1).only(&"5 1 2 3 4 5".parse().unwrap());
    check.solver(|_| 1).counterexample.unwrap()
}

#[test]
fn the_reference_sees_only_the_first_and_the_last_input_of_a_shrink() {
    let found = blame_for_counting_only_to_one::<Counted<false>>();
    assert_eq!((&*found.expected, REFERENCE_RUNS[0].load(Relaxed)), ("2", 2), "{found}");
}

#[test]
fn a_shrink_does_not_end_where_only_the_fast_solver_is_wrong() {
    let found = blame_for_counting_only_to_one::<Counted<true>>();
    assert_eq!((&*found.expected, &*found.actual), ("2", "1"), "{found}");
}
