//! The search among twelve made-up problems, for programs that are only functions.

use std::sync::Mutex;
use std::time::Duration;

use super::BUDGET;
use super::probes::{Candidate, Finding, Prober};
use crate::app::case::Case;
use crate::app::program::{End, Job, Run};
use crate::sync::locked;

const FIRST_LIMIT: Duration = Duration::from_millis(30);
/// The problem that the programs are for. It is tried last.
const OWN: usize = 11;

/// Every answer has two digits, and every problem's sample has the same one.
fn answer(problem: usize, case: usize) -> String {
    (17 + case * (1 + problem % 5)).to_string()
}

fn candidates() -> Vec<Candidate> {
    let candidate = |problem| {
        let case = |case| Case {
            input: format!("{problem} {case}\n"),
            answer: answer(problem, case),
            doubt: None,
            raw_answer: None,
        };
        Candidate { cases: (0..16).map(case).collect(), is_in_path: false, likeness: 0 }
    };
    (0..12).map(candidate).collect()
}

/// What a program is given.
struct Asked {
    problem: usize,
    case: usize,
    is_exam: bool,
    limit: Duration,
}

impl Asked {
    fn is_own(&self) -> bool {
        self.problem == OWN && !self.is_exam
    }

    fn answer(&self) -> String {
        answer(self.problem, self.case)
    }
}

/// The candidate that was found, the number of runs, and the time limits that ran out in all.
/// A program that gives `None` hangs.
fn search(
    candidates: &[Candidate],
    program: impl Fn(&Asked) -> Option<String> + Sync,
) -> (Option<usize>, usize, Duration) {
    search_on(1, candidates, program)
}

fn search_on(
    jobs: usize,
    candidates: &[Candidate],
    program: impl Fn(&Asked) -> Option<String> + Sync,
) -> (Option<usize>, usize, Duration) {
    let times = Mutex::new(Vec::new());
    let run = |job: &Job<'_>| {
        let numbers: Vec<_> = job.input.split_whitespace().map(|it| it.parse().unwrap()).collect();
        let [ref count @ .., problem, case] = numbers[..] else { unreachable!() };
        let limit = job.time.unwrap();
        let output = program(&Asked { problem, case, is_exam: !count.is_empty(), limit });
        let (end, time) =
            output.as_ref().map_or((End::Time, limit), |_| (End::CLEAN, Duration::ZERO));
        locked(&times).push(time);
        let (stdout, stderr) = (output.unwrap_or_default().into_bytes(), String::new());
        let (warm, from_file) = (false, false);
        Ok(Run {
            end,
            stdout,
            stderr,
            warm,
            from_file,
            elapsed: time,
            own_time: time,
            memory: None,
        })
    };
    let prober = Prober {
        run: &run,
        first_limit: FIRST_LIMIT,
        last_limit: Duration::from_secs(2),
        budget: BUDGET,
        jobs,
        seems_for_exam: false,
    };
    let found = match prober.find(candidates).unwrap() {
        Finding::Answers(place) => Some(place),
        Finding::Nothing { .. } => None,
    };
    let times = locked(&times);
    (found, times.len(), times.iter().sum())
}

fn right_or_hangs(asked: &Asked) -> Option<String> {
    asked.is_own().then(|| asked.answer())
}

#[test]
fn each_other_problem_costs_one_short_run_at_most() {
    assert_eq!(search(&candidates(), right_or_hangs), (Some(OWN), 13, FIRST_LIMIT * 11));
}

#[test]
fn the_problem_that_the_source_or_a_folder_suggests_goes_first() {
    let mut candidates = candidates();
    (candidates[3].likeness, candidates[OWN].likeness) = (2, 3);
    assert_eq!(search(&candidates, right_or_hangs), (Some(OWN), 2, Duration::ZERO));
    candidates[OWN].is_in_path = true;
    assert_eq!(search(&candidates, right_or_hangs), (Some(OWN), 1, Duration::ZERO));
    (candidates[3].is_in_path, candidates[OWN].is_in_path) = (true, false);
    assert_eq!(search(&candidates, right_or_hangs).0, Some(OWN));
}

#[test]
fn a_wrong_a_slow_a_noisy_and_an_exam_program_are_told() {
    let programs: [fn(&Asked) -> Option<String>; 5] = [
        |it| it.is_own().then(|| if it.case % 4 == 3 { it.answer() } else { "1".into() }),
        |it| right_or_hangs(it).filter(|_| it.case != 0),
        |it| right_or_hangs(it).filter(|_| it.limit > Duration::from_millis(300)),
        |it| it.is_own().then(|| format!("1 2 3\n{}\ndone", it.answer())),
        |it| (it.problem == OWN && it.is_exam).then(|| format!("#1 {}", it.answer())),
    ];
    for (number, program) in programs.into_iter().enumerate() {
        assert_eq!(search(&candidates(), program).0, Some(OWN), "program {number}");
    }
}

#[test]
fn a_match_by_chance_tells_nothing() {
    let programs: [fn(&Asked) -> Option<String>; 4] = [
        |_| Some("17".into()),
        |it| Some(if it.problem == 2 && it.case == 0 { it.answer() } else { it.case.to_string() }),
        |it| Some(if [3, 5].contains(&it.case) { it.answer() } else { "0".into() }),
        |_| Some((0..200).map(|number| format!("{number}\n")).collect()),
    ];
    for (number, program) in programs.into_iter().enumerate() {
        assert_eq!(search(&candidates(), program).0, None, "program {number}");
        let or_right = |it: &Asked| right_or_hangs(it).or_else(|| program(it));
        assert_eq!(search(&candidates(), or_right).0, Some(OWN), "program {number}");
    }
}

#[test]
fn the_sample_alone_counts_only_for_the_one_problem_that_the_source_is_most_like() {
    let program = |it: &Asked| Some(if it.case == 0 { it.answer() } else { "1".into() });
    let mut candidates = candidates();
    candidates[OWN].likeness = 3;
    assert_eq!(search(&candidates, program).0, Some(OWN));
    candidates[2].likeness = 3;
    assert_eq!(search(&candidates, program).0, None);
}

#[test]
fn the_search_is_bounded_if_nothing_is_answered() {
    let (found, _, hung) = search(&candidates(), |_| None);
    assert!(found.is_none() && hung <= BUDGET + Duration::from_secs(2), "{hung:?}");
    assert_eq!(search(&candidates(), |_| Some(String::new())), (None, 240, Duration::ZERO));
}

#[test]
fn a_thread_with_nothing_to_do_does_not_end_the_search() {
    let right_at_last = |it: &Asked| {
        std::thread::sleep(Duration::from_millis(2));
        Some(if it.is_own() && it.case >= 13 { it.answer() } else { "1".into() })
    };
    assert_eq!(search_on(32, &candidates(), right_at_last).0, Some(OWN));
}
