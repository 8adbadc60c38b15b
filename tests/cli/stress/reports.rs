//! The reports of `stress`, as whole snapshots.

use super::tables::Table;
use super::{edit, right};
use crate::snapshots::{assert_snapshot, transcript};
use crate::support::Desk;

const FLAGS: &str = "--seed 1 --jobs 1 --cases 60 --timeout 1m --shrink-time 10m --locate-time 0";

fn report(problem: &str, source: &str, flags: &str) -> String {
    let line = format!("stress {problem} a.py {FLAGS}{flags}");
    transcript(Desk::new().write("a.py", source), [line])
}

/// The report for a person, and then for a script, each from an empty folder.
fn reports(problem: &str, source: &str) -> String {
    ["", " --json"].map(|flags| report(problem, source, flags)).concat()
}

#[test]
fn a_pass() {
    needs!(Python);
    assert_snapshot("stress-pass", &reports("ruin", &right("ruin/right.py")));
}

#[test]
fn a_wrong_answer_with_its_cause() {
    needs!(Python);
    for table in Table::all("wrong.toml") {
        let Some(program) = table.programs().into_iter().find(|it| it.file == "a.py") else {
            continue;
        };
        let problem = table.problem;
        // The JSON has the same fields for every problem.
        let shown = match problem {
            "escape" | "forest" | "ruin" => reports(problem, &program.source),
            _ => report(problem, &program.source, ""),
        };
        assert_snapshot(&format!("stress-{problem}"), &shown);
    }
}

#[test]
fn a_wrong_answer_with_no_known_cause() {
    needs!(Python);
    let source = edit(&right("forest/right.py"), "print(", "print(7 * ");
    assert_snapshot("stress-no-cause", &reports("forest", &source));
}

#[test]
fn a_crash() {
    needs!(Python);
    let source = "import sys\nsys.tracebacklimit = 0\nraise ValueError('no idea')\n";
    assert_snapshot("stress-crash", &reports("forest", source));
}
