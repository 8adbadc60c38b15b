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
