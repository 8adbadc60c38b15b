use banrye::forest::{Forest, Input};
use banrye::{Check, Problem};

use crate::caught;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    ExitTurnedBackwards,
    EastFirst,
    NoRollAbove,
}

/// Works on centres alone: two golems overlap if theirs are under three steps apart.
fn solve(input: &Input, bug: Bug) -> String {
    let apart = |a: (i32, i32), b: (i32, i32)| (a.0 - b.0).abs() + (a.1 - b.1).abs();
    let mut golems: Vec<((i32, i32), (i32, i32))> = Vec::new();
    let mut sum = 0;
    for golem in input.golems() {
        let (mut r, mut c, mut d) = (-1, i32::from(golem.column), i32::from(golem.exit));
        let fits = |r, c| {
            let inside = r < input.rows() as i32 && (2..input.columns() as i32).contains(&c);
            inside && golems.iter().all(|&(centre, _)| apart(centre, (r, c)) > 2)
        };
        let sides = if bug == Bug::EastFirst { [0, 1, -1] } else { [0, -1, 1] };
        while let Some(side) = sides.into_iter().find(|&side| {
            let allowed = side == 0 || r > 0 || bug != Bug::NoRollAbove;
            allowed && fits(r, c + side) && fits(r + 1, c + side)
        }) {
            let turn = if bug == Bug::ExitTurnedBackwards { -side } else { side };
            (r, c, d) = (r + 1, c + side, (d + turn + 4) % 4);
        }
        if r < 2 {
            golems.clear();
            continue;
        }
        golems.push(((r, c), [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)][d as usize]));
        let (mut reached, mut next) = (vec![golems[golems.len() - 1]], 0);
        while let Some(&(_, exit)) = reached.get(next) {
            for other in golems.iter().filter(|other| apart(other.0, exit) == 2) {
                if !reached.contains(other) {
                    reached.push(*other);
                }
            }
            next += 1;
        }
        sum += reached.iter().map(|(centre, _)| centre.0 + 1).max().unwrap();
    }
    sum.to_string()
}

#[test]
fn the_solver_without_a_bug_passes() {
    Check::<Forest>::new().seed(1).cases(300).solver(|i| solve(i, Bug::None)).assert_agreed();
}

#[test]
fn each_bug_is_shrunk_to_a_few_golems() {
    for bug in [Bug::ExitTurnedBackwards, Bug::EastFirst, Bug::NoRollAbove] {
        let input = caught::<Forest>(|input| solve(input, bug));
        assert!(input.golems().len() <= 4 && input.rows() * input.columns() <= 56, "{input}");
    }
}

#[test]
fn a_panic_is_a_failure_and_keeps_what_causes_it() {
    let report = Check::<Forest>::new().seed(1).solver(|input| {
        assert!(input.rows() <= 64, "too tall");
        Forest::optimized(input)
    });
    let found = report.counterexample.unwrap();
    assert!(found.panicked && found.actual.contains("too tall"), "{found}");
    assert!(found.input.starts_with("65 5 1\n"), "{found}");
}

#[test]
fn inputs_in_doubt_are_left_out_unless_asked_for() {
    let solve = |input: &Input| match Forest::doubt(input) {
        Some(_) => "another reading".to_owned(),
        None => Forest::optimized(input).to_string(),
    };
    Check::<Forest>::new().seed(1).solver(solve).assert_agreed();
    assert!(Check::<Forest>::new().seed(1).doubtful(true).solver(solve).counterexample.is_some());
}
