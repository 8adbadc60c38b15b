//! Seeded properties of the generators, the parsers, the shrinkers and the solvers.

use std::fmt::{Debug, Display};

use arbitrary::{Arbitrary, Unstructured};
use banrye::escape::Escape;
use banrye::ruin::Ruin;
use banrye::{Check, Problem, assert_solvers_agree};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(400) }
}

fn inputs<P: Problem<Input: Debug>>() -> impl Strategy<Value = P::Input> {
    let length = prop_oneof![0..8_usize, 0..300_usize, 0..4200_usize];
    let bytes = length.prop_flat_map(|length| prop::collection::vec(any::<u8>(), length));
    bytes.prop_map(|bytes| P::Input::arbitrary_take_rest(Unstructured::new(&bytes)).unwrap())
}

fn line<T: Display>(values: impl IntoIterator<Item = T>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

macro_rules! for_every_problem {
    ($($module:ident::$problem:ident,)*) => {$(
        mod $module {
            use banrye::$module::$problem;

            use super::*;

            proptest! {
                #![proptest_config(config())]

                #[test]
                fn the_solvers_agree_on_every_code_path(input in inputs::<$problem>()) {
                    assert_solvers_agree::<$problem>(&input);
                }

                // Parsing runs the whole validator.
                #[test]
                fn a_generated_input_is_valid_and_parses_back(input in inputs::<$problem>()) {
                    prop_assert_eq!(input.to_string().parse(), Ok(input));
                }
            }

            #[test]
            fn bytes_that_are_all_alike_give_an_input() {
                for byte in 0..=255 {
                    for length in [0, 1, 2, 40, 5000] {
                        let bytes = vec![byte; length];
                        let input = Arbitrary::arbitrary_take_rest(Unstructured::new(&bytes));
                        assert_solvers_agree::<$problem>(&input.unwrap());
                    }
                }
            }

            #[test]
            fn shrinking_goes_through_valid_inputs_only() {
                shrinking_stays_valid::<$problem>();
            }

            #[test]
            fn both_solvers_give_every_answer_of_the_corpus() {
                let corpus = $problem::corpus();
                assert!(corpus.len() >= 8);
                for example in corpus {
                    let input = example.input.parse().unwrap();
                    assert_solvers_agree::<$problem>(&input);
                    let answer = $problem::reference(&input).to_string();
                    assert_eq!(answer, example.answer.trim_end(), "{}", example.name);
                }
            }
        }
    )*};
}

banrye::for_each_problem!(for_every_problem);

/// A solver that fails on an arbitrary part of the inputs drives the shrinker down many ways.
fn shrinking_stays_valid<P: Problem>() {
    for seed in 0..6 {
        let invalid = std::sync::Mutex::new(Vec::new());
        let report = Check::<P>::new().seed(seed).doubtful(true).solver(|input| {
            let text = input.to_string();
            if text.parse::<P::Input>().is_err() {
                invalid.lock().unwrap().push(text.clone());
            }
            let sum: u64 = text.bytes().map(u64::from).sum();
            let fails = sum % 7 == seed && text.len() > 30 * seed as usize;
            if fails { "wrong".to_owned() } else { P::optimized(input).to_string() }
        });
        assert!(report.counterexample.is_some());
        assert_eq!(invalid.into_inner().unwrap(), Vec::<String>::new());
    }
}

fn recoloured(input: &banrye::ruin::Input, colours: &[u8]) -> banrye::ruin::Input {
    let rows = input.board().iter().map(|row| &row[..]).chain([input.wall()]);
    let rows = rows.map(|row| line(row.iter().map(|&piece| colours[usize::from(piece) - 1])));
    (line([input.turns(), input.wall().len()]) + &rows.collect::<String>()).parse().unwrap()
}

/// The world turned clockwise, as seen from above.
fn turned(input: &banrye::escape::Input) -> banrye::escape::Input {
    let (n, m) = (input.floor_side(), input.cube_side());
    let mut text = line([n, m, input.anomalies().len()]);
    text.extend((0..n).map(|row| line((0..n).map(|c| input.floor_row(n - 1 - c)[row]))));
    // East was north, west was south, south was east, and north was west.
    for face in [3, 2, 0, 1] {
        text.extend((0..m).map(|row| line(input.face_row(face, row))));
    }
    text.extend((0..m).map(|row| line((0..m).map(|c| input.face_row(4, m - 1 - c)[row]))));
    for anomaly in input.anomalies() {
        let direction = [2, 3, 1, 0][usize::from(anomaly.direction)];
        let column = n as u16 - 1 - u16::from(anomaly.row);
        text += &line([anomaly.column.into(), column, direction, anomaly.period]);
    }
    text.parse().unwrap()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn renaming_the_colours_changes_nothing(
        input in inputs::<Ruin>(),
        colours in Just(vec![1, 2, 3, 4, 5, 6, 7]).prop_shuffle(),
    ) {
        let other = recoloured(&input, &colours);
        assert_solvers_agree::<Ruin>(&other);
        prop_assert_eq!(Ruin::reference(&other), Ruin::reference(&input));
    }

    #[test]
    fn turning_the_world_changes_nothing(input in inputs::<Escape>()) {
        let other = turned(&input);
        assert_solvers_agree::<Escape>(&other);
        prop_assert_eq!(Escape::reference(&other), Escape::reference(&input));
        prop_assert_eq!(Escape::doubt(&other), Escape::doubt(&input));
    }
}
