//! Each folder of examples/ is caught, and shrunk to at most twice the smallest failing input.

use std::process::Command;

use crate::custom::{PYTHON, stress};
use crate::support::{Desk, names_in, pipe, project, read};
use crate::tools::can_run;

/// benches/shrinking finds `smallest` by exhaustive search.
fn is_shrunk(example: &str, solution: &str, more: &str, smallest: &str) {
    is_shrunk_with(example, [solution, "gen.py"], more, smallest);
}

fn is_shrunk_with(example: &str, [solution, generator]: [&str; 2], more: &str, smallest: &str) {
    needs!(Python);
    if !can_run(solution) || !can_run(generator) {
        return;
    }
    let (desk, folder) = (Desk::new(), project("examples").join(example));
    for name in names_in(&folder).iter().filter(|name| folder.join(name).is_file()) {
        desk.write(name, read(folder.join(name)));
    }
    let line = format!("{solution} --brute slow.py --gen {generator} --cases 1000 {more}");
    let report = stress(&desk, &line).exits(1).json();
    assert_eq!(report["verdict"], "wrong-answer");
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!((smallest.len()..=2 * smallest.len()).contains(&input.len()), "{input}");

    let mut validator = Command::new(&*PYTHON);
    validator.arg(desk.path("validate.py"));
    pipe(validator, input).exits(0);
}

#[test]
fn an_array() {
    is_shrunk("array", "fast.cpp", "", "2 1 1\n1 1\n");
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn a_grid() {
    is_shrunk("grid", "Main.java", "", "4 2\n0 0\n1 0\n1 1\n0 0\n");
}

#[test]
fn a_tree() {
    is_shrunk("tree", "fast.py", "", "4\n1 2\n1 3\n3 4\n");
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn a_string() {
    is_shrunk("string", "fast.cpp", "", "aaabaab\n1\naaab\n");
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn several_right_answers() {
    is_shrunk("order", "fast.py", "--checker check.py", "3 3\n1 2\n1 3\n3 2\n");
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn generators_in_cpp_and_java() {
    for (example, programs) in [
        ("cables", ["fast.py", "gen.cpp"]),
        ("deck", ["fast.py", "Gen.java"]),
        ("fence", ["fast.cpp", "gen.cpp"]),
        ("jobs", ["fast.cpp", "Gen.java"]),
        ("rook", ["Fast.java", "gen.cpp"]),
    ] {
        let smallest = read(project("examples").join(example).join("smallest.in"));
        is_shrunk_with(example, programs, "", &smallest);
    }
}
