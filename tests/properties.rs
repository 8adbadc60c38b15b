//! Seeded properties of the generators, the parsers, the shrinkers and the solvers.

use std::fmt::{Debug, Display};

use arbitrary::{Arbitrary, Unstructured};
use banrye::escape::Escape;
use banrye::property::{in_parallel, inputs};
use banrye::ruin::Ruin;
use banrye::{Check, Problem, assert_solvers_agree};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(500) }
}

/// Byte strings of any length, where `property::inputs` always draws enough.
fn from_any_bytes<P: Problem<Input: Debug>>() -> impl Strategy<Value = P::Input> + Sync {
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

            #[test]
            fn the_solvers_agree_on_every_code_path() {
                in_parallel(config(), inputs::<$problem>().doubtful(true), |input| {
                    assert_solvers_agree::<$problem>(&input);
                    Ok(())
                });
            }

            // Parsing runs the whole validator.
            #[test]
            fn any_bytes_give_a_valid_input_that_parses_back() {
                in_parallel(config(), from_any_bytes::<$problem>(), |input| {
                    assert_solvers_agree::<$problem>(&input);
                    prop_assert_eq!(input.to_string().parse(), Ok(input));
                    Ok(())
                });
            }

            #[test]
            fn guided_cases_are_valid_new_and_the_same_on_any_number_of_threads() {
                guided_cases::<$problem>();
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
    for seed in [0, 2, 5] {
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

fn guided_cases<P: Problem>() {
    let run = |seed, jobs| {
        let texts = std::sync::Mutex::new(Vec::new());
        let check = Check::<P>::new().seed(seed).jobs(jobs).corpus(false).cases(900).guided(100);
        let report = check.solver(|input| {
            texts.lock().unwrap().push(input.to_string());
            P::optimized(input).to_string()
        });
        assert_eq!(report.cases, 900, "none is in doubt");
        let mut texts = texts.into_inner().unwrap();
        texts.sort();
        texts
    };
    let mut texts = run(1, 1);
    assert!(texts == run(1, 5) && texts != run(2, 2));
    texts.dedup();
    assert!(texts.len() > 660, "only {} differ", texts.len());
    for text in texts {
        assert_solvers_agree::<P>(&text.parse().unwrap_or_else(|error| panic!("{error}\n{text}")));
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

#[test]
fn renaming_the_colours_changes_nothing() {
    let colours = Just(vec![1, 2, 3, 4, 5, 6, 7]).prop_shuffle();
    in_parallel(config(), (inputs::<Ruin>(), colours), |(input, colours)| {
        let other = recoloured(&input, &colours);
        assert_solvers_agree::<Ruin>(&other);
        prop_assert_eq!(Ruin::reference(&other), Ruin::reference(&input));
        Ok(())
    });
}

#[test]
fn turning_the_world_changes_nothing() {
    in_parallel(config(), inputs::<Escape>().doubtful(true), |input| {
        let other = turned(&input);
        assert_solvers_agree::<Escape>(&other);
        prop_assert_eq!(Escape::reference(&other), Escape::reference(&input));
        prop_assert_eq!(Escape::doubt(&other), Escape::doubt(&input));
        Ok(())
    });
}
