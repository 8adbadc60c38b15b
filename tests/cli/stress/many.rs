//! A folder, or several files.

use super::{echo_desk, right, wrong_forest};
use crate::korean::assert_korean;
use crate::snapshots::assert_snapshot;
use crate::support::{Desk, Ran, UNSHRUNK};

/// Leaves a file behind if it is ever run.
const TIDIER: &str = "import os\nopen(os.environ['BANRYE_FOLDER'] + '/ran', 'w')\n";
const OTHER_PROBLEM: &str =
    "n, m = map(int, input().split()[:2])\ndx = [-1, 0, 1, 0]\nprint('no')\n";

fn verdicts(ran: &Ran) -> Vec<String> {
    let row = |it: &serde_json::Value| {
        ["file", "problem", "verdict"]
            .map(|key| it[key].as_str().unwrap().replace('\\', "/"))
            .join(" ")
    };
    ran.json().as_array().unwrap().iter().map(row).collect()
}

#[test]
fn each_source_of_a_folder_gets_its_own_verdict() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("all/1.py", right("ruin/right.py"))
        .write("all/2.py", wrong_forest())
        .write("all/boj/maze_escape.py", OTHER_PROBLEM)
        .write("all/boj/maze.py", OTHER_PROBLEM)
        .write("all/forest/broken.py", "R, C, K = map(int, input(\n")
        .write("all/forest/gen.py", TIDIER)
        .write("all/mint.py", "")
        .write("all/tidy.py", TIDIER)
        .write("all/.hidden/ruin.py", TIDIER)
        .write("all/메모.md", "골렘");
    let flags = format!("--cases 1 --no-corpus {UNSHRUNK}");
    let ran = desk.stress(&format!("all --json --size tiny --cases 50 {UNSHRUNK}")).exits(1);
    let expected = [
        "all/1.py ruin agree",
        "all/2.py forest wrong-answer",
        "all/boj/maze.py  skipped",
        "all/boj/maze_escape.py  skipped",
        "all/forest/broken.py  compile-error",
        "all/forest/gen.py  skipped",
        "all/mint.py  not-judged",
        "all/tidy.py  skipped",
    ];
    assert_eq!(verdicts(&ran), expected);
    assert!(!desk.path("ran").exists());

    let line = format!("all/2.py all/tidy.py all/mint.py all/메모.md {flags}");
    let text = desk.stress(&line).exits(1).says("=== all/2.py ===").says("is it saved?").stdout;
    assert_snapshot("stress-table", &text[text.find("\nFile").unwrap()..]);
    assert_korean(&desk.stress(&format!("{line} --lang ko")));
}

#[test]
fn the_exit_code_is_the_worst_and_a_skip_is_no_pass() {
    needs!(Python);
    let desk = echo_desk(1);
    desk.write("a.py", "print(input())").write("b.py", "print(input(), end='')").write("c.py", "1");
    let ran = desk.stress("a.py b.py c.py a.py --tests t --json").exits(0);
    assert_eq!(verdicts(&ran), ["a.py custom agree", "b.py custom agree", "c.py  skipped"]);
    desk.stress("a.py none.py --tests t").exits(2).says("cannot read none.py");
    desk.stress("c.py b.py").exits(2).says("0 passed");
    desk.stress("t").exits(2).says("there is no .py");
    desk.stress(". --html a.html").exits(2).says("--html takes one file");
}

#[test]
fn a_folder_may_have_the_name_of_a_problem() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("forest/a.py", right("forest/right.py")).write("ruin/a.py", right("ruin/right.py"));
    let flags = "--json --cases 1 --no-corpus";
    let ran = desk.stress(&format!("forest ruin {flags}")).exits(0);
    assert_eq!(verdicts(&ran), ["forest/a.py forest agree", "ruin/a.py ruin agree"]);
    assert_eq!(verdicts(&desk.stress(&format!("ruin {flags}"))), ["ruin/a.py ruin agree"]);
    assert_eq!(desk.stress(&format!("ruin ruin/a.py {flags}")).json()["verdict"], "agree");
}
