//! What the library gives someone with a solver of their own.

use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use banrye::forest::{Forest, Input};
use banrye::{Check, Problem, Size, escape, property, rudolph, ruin};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

const SMALLEST_WIDE: &str = "5 65 1\n64 0\n";

fn right(input: &Input) -> i64 {
    Forest::optimized(input).numbers()[0]
}

fn wrong_past_column_64(input: &Input) -> i64 {
    right(input) + i64::from(input.golems().iter().any(|golem| golem.column >= 64))
}

fn check() -> Check<Forest> {
    Check::new().seed(1).cases(200).corpus(false)
}

fn config(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(cases) }
}

fn sample<P: Problem>() -> P::Input {
    P::corpus()[0].input.parse().ok().unwrap()
}

fn steps_of(steps: Vec<banrye::Step>) -> Vec<String> {
    steps.iter().map(|step| format!("{}: {step}", step.name)).collect()
}

#[test]
fn inputs_are_built_from_values() {
    assert_eq!(Input::new(5, 65, &[[64, 0]]), SMALLEST_WIDE.parse());

    let it = sample::<ruin::Ruin>();
    assert_eq!(ruin::Input::new(it.turns(), *it.board(), it.wall()), Ok(it));

    let built = rudolph::Input::new(3, 9, [1, 2], [3, 1], &[[2, 1, 3], [1, 2, 2]]);
    assert_eq!(built, "3 9 2 1 2\n3 1\n2 1 3\n1 2 2\n".parse());

    let it = sample::<escape::Escape>();
    let floor = Vec::from_iter((0..it.floor_side()).map(|row| it.floor_row(row)));
    let face = |face| Vec::from_iter((0..it.cube_side()).map(|row| it.face_row(face, row)));
    let faces = [0, 1, 2, 3, 4].map(face);
    let anomalies = Vec::from_iter(
        it.anomalies()
            .iter()
            .map(|it| [it.row.into(), it.column.into(), it.direction.into(), it.period.into()]),
    );
    let built = escape::Input::new(&floor, faces.each_ref().map(Vec::as_slice), &anomalies);
    assert_eq!(built.as_ref(), Ok(&it));
}

#[test]
fn bad_values_are_refused_with_their_place() {
    let error = |golems| Input::new(5, 5, golems).unwrap_err().to_string();
    assert!(error(&[[2, 0], [258, 0]]).starts_with("line 3: the column c is 258"));
    assert!(error(&[]).starts_with("line 1: K is 0"));
    let error = ruin::Input::new(1, [[1; 5]; 5], &[1; 10]).unwrap_err();
    assert!(error.to_string().contains("relic"), "{error}");
}

#[test]
fn outcomes_are_read_step_by_step_and_as_numbers() {
    // The second golem rolls west three times, which turns its exit from north to east.
    let outcome = Forest::reference(&Input::new(5, 7, &[[5, 2], [5, 0]]).unwrap());
    assert_eq!(
        steps_of(outcome.steps()),
        ["golem: row 4, column 5, exit 2, score 5", "golem: row 4, column 2, exit 1, score 5"]
    );
    assert_eq!((outcome.numbers(), outcome.steps()[1].get("score")), (vec![10], Some(5)));

    // Rudolph steps to (2, 2), and the Santa runs into him and flies off the board.
    let input = rudolph::Input::new(3, 5, [1, 2], [1, 1], &[[1, 2, 3]]).unwrap();
    assert_eq!(
        steps_of(rudolph::Rudolph::reference(&input).steps()),
        ["turn: row 2, column 2, collisions 1, on_board 0", "santa: row 0, column 0, score 2"]
    );

    let outcome = ruin::Ruin::reference(&sample::<ruin::Ruin>());
    assert_eq!(steps_of(outcome.steps()), ["turn: row 3, column 3, quarters 1, first 7, total 17"]);
    let outcome = escape::Escape::reference(&sample::<escape::Escape>());
    assert_eq!(outcome.steps()[2].numbers(), outcome.numbers());
}

fn rows(input: &Input) -> Vec<Vec<i64>> {
    Forest::optimized(input).steps().iter().map(banrye::Step::numbers).collect()
}

#[test]
fn whole_outcomes_are_compared() {
    check().steps(rows).assert_agreed();
    let report = |change: fn(&mut Vec<Vec<i64>>)| {
        let changed = |input: &Input| {
            let mut rows = rows(input);
            change(&mut rows);
            rows
        };
        check().steps(changed).to_string()
    };
    let text = report(|rows| rows.iter_mut().skip(1).for_each(|row| row[2] += 4));
    assert!(text.contains("\n5 5 2\n") && text.contains("differ at step 2 (golem)"), "{text}");
    assert!(report(|rows| _ = rows.pop()).contains("actual:   no further golem"));
    assert!(report(|rows| rows.push(vec![1])).contains("expected: no further golem"));
    assert!(report(|rows| rows[0].push(7)).contains("score 5, ? 7"));
    assert!(report(|rows| rows[0].clear()).contains("differ at step 1"));
}

#[test]
fn a_given_input_is_shrunk_and_no_other_is_searched() {
    let large = Input::new(70, 70, &[[66, 1]; 1000]).unwrap();
    let found = Check::<Forest>::new().only(&large).solver(wrong_past_column_64).counterexample;
    assert_eq!(found.unwrap().input, SMALLEST_WIDE);

    let report = Check::<Forest>::new().only(&sample::<Forest>()).solver(wrong_past_column_64);
    assert!(report.counterexample.is_none() && report.cases == 1);

    let in_doubt = "5 6 3\n3 0\n3 0\n2 0\n".parse().unwrap();
    assert!(Forest::doubt(&in_doubt).is_some());
    assert_eq!(Check::<Forest>::new().only(&in_doubt).solver(right).cases, 1);
}

#[test]
fn a_size_is_kept_to() {
    check().size(Size::Small).guided(100).solver(wrong_past_column_64).assert_agreed();
    let report = check().size(Size::Max).cases(3).solver(|input| {
        assert_eq!(input.golems().len(), 1000);
        right(input)
    });
    report.assert_agreed();
}

#[test]
fn each_thread_has_one_scratch_buffer() {
    let (made, most_uses) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let scratch = || {
        made.fetch_add(1, Relaxed);
        0
    };
    let report = check().jobs(3).solver_with(scratch, |uses, input| {
        *uses += 1;
        most_uses.fetch_max(*uses, Relaxed);
        right(input)
    });
    report.assert_agreed();
    assert!(made.into_inner() <= 3 && most_uses.into_inner() as u64 * 3 >= report.cases);
}

#[test]
fn a_failure_is_saved_and_replayed_first() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("forest-notes.in"), "no input").unwrap();
    let report = check().save_in(folder.path()).solver(wrong_past_column_64);
    assert!(report.cases > 1 && report.to_string().contains("runs first next time"));

    let again = check().seed(2).save_in(folder.path()).solver(wrong_past_column_64);
    assert_eq!((again.cases, &*again.counterexample.unwrap().input), (1, SMALLEST_WIDE));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 3);
    assert_eq!(check().cases(0).save_in(folder.path()).solver(right).cases, 1);
}

/// It ends its process, so it runs itself in another.
#[test]
fn a_solver_that_never_returns_is_reported_with_its_input() {
    if let Some(folder) = std::env::var_os("HANG_AND_SAVE_IN") {
        let check = check().only(&SMALLEST_WIDE.parse().unwrap()).save_in(folder);
        let never = |_: &Input| -> u8 {
            loop {
                std::thread::park()
            }
        };
        return check.timeout(Duration::from_secs(1)).solver(never).assert_agreed();
    }
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(std::env::current_exe().unwrap());
    let ran = command.arg("never_returns").env("HANG_AND_SAVE_IN", folder.path()).output().unwrap();
    let text = String::from_utf8_lossy(&ran.stderr);
    assert_eq!(ran.status.code(), Some(101));
    assert!(
        text.contains("your solver has not returned after 1s on this input:\n\n5 65 1\n"),
        "{text}"
    );
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn timings_run_each_solver_on_the_same_inputs() {
    let calls = AtomicUsize::new(0);
    let timings = check().cases(20).size(Size::Tiny).doubtful(true).timings(|input| {
        calls.fetch_add(1, Relaxed);
        right(input)
    });
    assert_eq!((timings.cases, calls.into_inner()), (20, 60));
    assert!(timings.to_string().contains("optimized:") && timings.to_string().contains("(1.0×)"));
}

#[test]
fn proptest_shrinks_with_our_shrinker_alone_or_in_a_tuple() {
    let largest = property::inputs::<Forest>().size(Size::Max);
    let result = TestRunner::new(config(256)).run(&(largest, 0..1000), |(input, number)| {
        prop_assert!(wrong_past_column_64(&input) == right(&input) || number < 7);
        Ok(())
    });
    let Err(TestError::Fail(_, (input, number))) = result else { panic!("{result:?}") };
    assert_eq!((format!("{input:#?}"), number), (format!("Input(\n{SMALLEST_WIDE})"), 7));
}

#[test]
fn shrinking_that_is_cut_short_ends_on_an_input_that_fails() {
    let fails = |input: &Input| input.golems().len() > 5 && input.columns() > 40;
    for max_shrink_iters in 1..12 {
        let mut runner = TestRunner::new(Config { max_shrink_iters, ..config(1) });
        let result =
            runner.run(&property::inputs::<Forest>().size(Size::Max).doubtful(true), |input| {
                prop_assert!(!fails(&input));
                Ok(())
            });
        assert!(matches!(result, Err(TestError::Fail(_, input)) if fails(&input)));
    }
}

#[test]
fn proptest_gets_inputs_in_doubt_only_if_it_asks() {
    let has_doubt = |inputs: property::Inputs<escape::Escape>| {
        let mut runner = TestRunner::new(config(1));
        (0..100).any(|_| {
            escape::Escape::doubt(&inputs.new_tree(&mut runner).unwrap().current()).is_some()
        })
    };
    assert!(!has_doubt(property::inputs()) && has_doubt(property::inputs().doubtful(true)));
}

#[test]
fn parallel_properties_run_every_case_and_repeat_by_seed() {
    let run = |seed| {
        let seen = Mutex::new(std::collections::BTreeSet::new());
        let config = Config { rng_seed: RngSeed::Fixed(seed), ..config(77) };
        property::in_parallel(config, any::<u64>(), |number| {
            Ok(_ = seen.lock().unwrap().insert(number))
        });
        seen.into_inner().unwrap()
    };
    assert!(run(1).len() == 77 && run(1) == run(1) && run(1).is_disjoint(&run(2)));
}

#[test]
#[should_panic(expected = "5 65 1\n64 0\n)\nTo repeat this run, set PROPTEST_RNG_SEED=1.")]
fn a_parallel_property_that_fails_shows_its_shrunk_input() {
    property::in_parallel(config(256), property::inputs::<Forest>(), |input| {
        prop_assert_eq!(wrong_past_column_64(&input), right(&input));
        Ok(())
    });
}
