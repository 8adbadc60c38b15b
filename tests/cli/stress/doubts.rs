//! Programs that are wrong only on inputs in doubt.

use super::{edit, right, warnings};
use crate::support::Desk;

/// Steps down onto the first empty cell of the square round the cube, its corners included.
fn corner_taken_for_the_gap() -> String {
    let find_gap = "\
X, Y = find(floor, 3)
rows, columns = (range(max(at - 1, 0), min(at + M + 1, N)) for at in (X, Y))
gap = next((r, c) for r in rows for c in columns if floor[r][c] == 0)
";
    let step_down = "        if nf == FLOOR and f != FLOOR and (nr, nc) != gap:
            continue
        if nxt in dist";
    let source = edit(&right("escape/right.py"), "X, Y = find(floor, 3)\n", find_gap);
    edit(&source, "        if nxt in dist", step_down)
}

#[test]
fn an_open_corner_taken_for_the_gap_is_blamed_only_when_asked_for() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", corner_taken_for_the_gap());
    let ran = desk
        .verdict("escape a.py --no-corpus --size tiny --cases 100", "agree")
        .says("diagonal to a corner");
    let kinds = warnings(&ran);
    assert!(!kinds.is_empty() && kinds.iter().all(|kind| kind == "doubtful-input"), "{kinds:?}");

    for warning in ran.json()["warnings"].as_array().unwrap() {
        assert!(warning["message"].as_str().unwrap().contains("diagonal to a corner"), "{warning}");
    }

    let report = desk
        .verdict("escape a.py --no-corpus --size tiny --cases 100 --doubtful", "wrong-answer")
        .json();
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!(input.starts_with("5 2 1\n"), "{input}");
    desk.pipe("validate escape", input).exits(0).says("in doubt");
}

#[test]
fn a_run_with_only_failures_in_doubt_has_judged_nothing_and_names_each_file() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", "print(-1)");
    desk.write("t/1.in", "5 6 3\n3 0\n3 0\n2 0\n").write("t/2.in", "5 6 3\n3 0\n3 0\n2 1\n");
    let ran = desk.stress("forest a.py --tests t --cases 0 --no-corpus").exits(2);
    ran.says("nothing was judged").says("1.in, an input where").says("2.in, an input where");
}
