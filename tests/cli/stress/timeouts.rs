//! Programs that are stuck, or slow. Sleeping stands for computing, as it is the same on any machine.

use super::{echo_desk, edit, right, warnings};
use crate::support::{Desk, UNSHRUNK};

/// A right forest program that first runs `code`, with R, C and K at hand.
fn forest(code: &str) -> String {
    edit(&right("forest/right.py"), "H = R + 3", &format!("import time\n{code}\nH = R + 3"))
}

fn golems(report: &serde_json::Value) -> usize {
    report["counterexample"]["input"].as_str().unwrap().lines().count() - 1
}

#[test]
fn small_cases_run_before_large_ones() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", forest("if K > 300: print('x' * (2 << 20))"));
    let report = desk.verdict(&format!("forest a.py --cases 40 {UNSHRUNK}"), "output-limit").json();
    assert!(golems(&report) > 300 && report["cases"].as_u64().unwrap() > 50, "{report}");
}

#[test]
fn a_timeout_on_a_large_input_does_not_hide_a_wrong_answer() {
    needs!(Python);
    let source = forest("if K > 300: time.sleep(9999)");
    let source = edit(&source, "print(answer)", "print(answer + (K < 99 and answer % 97 == 77))");
    let desk = Desk::new();
    let ran = desk
        .write("a.py", source)
        .verdict(&format!("forest a.py --timeout 0.5 --cases 5000 {UNSHRUNK}"), "wrong-answer");
    assert_eq!(warnings(&ran), ["also-slow"]);
}

#[test]
fn a_test_that_hangs_does_not_hide_a_later_wrong_answer() {
    needs!(Python);
    let desk = echo_desk(3);
    desk.write("a.py", "n = int(input())\nwhile n == 2: pass\nprint(min(n, 2))");
    let report = desk.verdict("a.py --tests t --timeout 0.5", "wrong-answer").json();
    assert_eq!(report["counterexample"]["input"], "3\n");
}

#[test]
fn a_program_that_is_stuck_is_shrunk_and_called_so() {
    needs!(Python);
    let desk = Desk::new();
    // Where it is not stuck it ends at once, so no slow run can pass for a stuck one.
    let stuck = forest("while K >= 12 and R == 70: time.sleep(1)\nexit()");
    desk.write("a.py", stuck);
    let line = "forest a.py --size max --no-corpus --cases 1 --timeout 0.3";
    let report = desk.verdict(line, "time-limit").json();
    assert_eq!((golems(&report), &report["timeout"]["kind"]), (12, &"never-ends".into()));
}

#[test]
fn a_program_that_ends_when_it_is_given_longer_is_called_slow() {
    needs!(Python);
    let desk = Desk::new();
    // It is given two and a half time limits.
    desk.write("t/1.in", "1").write("t/1.out", "1").write("a.py", "import time\ntime.sleep(0.6)");
    let report = desk.verdict("a.py --tests t --timeout 0.4 --fresh", "time-limit").json();
    assert_eq!(report["timeout"]["kind"], "too-slow");
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn a_program_that_is_only_slow_is_shrunk_and_called_so() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", forest("time.sleep(K / 250)"));
    let line = "forest a.py --size max --no-corpus --cases 1 --timeout 0.6 --shrink-time 25";
    let report = desk.verdict(line, "time-limit").json();
    assert!((150..=500).contains(&golems(&report)), "{}", golems(&report));
    assert_eq!(report["timeout"]["kind"], "too-slow");
}

#[test]
fn a_test_that_cannot_be_shrunk_is_not_called_stuck() {
    needs!(Python);
    let desk = echo_desk(1);
    desk.write("a.py", "import time\nn = input()\nif n == '1': time.sleep(9999)\nprint(n)");
    let report = desk.verdict("a.py --tests t --timeout 0.3", "time-limit").json();
    assert_eq!(report["timeout"]["kind"], "unknown");
}

#[test]
fn short_sleeps_between_work_add_up() {
    needs!(Python);
    let desk = Desk::new();
    let source = "import time\nfor _ in range(16): sum(range(200000)); time.sleep(0.15)\nprint(1)";
    desk.write("t/1.in", "1").write("t/1.out", "1").write("a.py", source);
    desk.verdict("a.py --tests t --timeout 0.3 --fresh", "time-limit");
}

#[test]
fn a_search_that_marks_at_the_pop_runs_out_of_time_on_a_small_input() {
    needs!(Python);
    let source = edit(&right("forest/right.py"), "visited.add((nr, nc))", "pass");
    let source = edit(&source, "q.popleft()", "q.popleft()\n        visited.add((r, c))");
    let desk = Desk::new();
    let line = format!("forest a.py --cases 0 --timeout 0.5 --compiler python3 {UNSHRUNK}");
    let ran = desk.write("a.py", source).verdict(&line, "time-limit");
    assert!(golems(&ran.json()) <= 44 && warnings(&ran).contains(&"late-mark".to_owned()));
    ran.says("line 53 marks a cell only as it leaves the queue");
}

/// No generator makes so many golems in a row alike, but each one more costs a little time.
#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn the_search_for_the_slowest_input_climbs_to_a_shape_that_no_generator_makes() {
    needs!(Python);
    let code = "import itertools
lines = sys.stdin.readlines()
input = iter(lines).__next__
alike = max([0] + [len(list(run)) for line, run in itertools.groupby(lines) if line == '2 3\\n'])
time.sleep(9999 if alike >= 40 else alike / 1000)";
    let desk = Desk::new();
    desk.write("a.py", forest(code));
    let line = format!("forest a.py --no-corpus --timeout 5 {UNSHRUNK}");
    desk.verdict(&format!("{line} --cases 5000"), "agree");
    desk.verdict(&format!("{line} --time 40s"), "time-limit");
}
