//! Saved counterexamples: those of the first format, and damaged ones.

use super::{edit, right, warnings};
use crate::support::{Desk, names_in, project, read};

const GENERATOR: &str = "import random\nprint(random.randint(1, 20), random.randint(1, 20))\n";
const CUSTOM: &str = "--brute slow.py --gen gen.py --cases 0";

/// With the files that release 10cf1d9 wrote.
fn with_format_1() -> Desk {
    let (desk, folder) = (Desk::new(), project("tests/stored/format-1"));
    for name in names_in(&folder) {
        desk.write(&format!("counterexamples/{name}"), read(folder.join(&name)));
    }
    desk.write("gen.py", GENERATOR)
        .write("slow.py", "print(sum(map(int, open(0).read().split())))");
    desk
}

#[test]
fn files_of_format_1_are_replayed() {
    needs!(Python);
    let desk = with_format_1();
    for (line, name) in [
        ("ruin --no-corpus --cases 0", "ruin-db1dfeda"),
        ("forest --no-corpus --cases 0", "forest-9a0cde83"),
        ("forest --no-corpus --cases 0 --exam", "exam-forest-0e979ceb"),
        ("escape --no-corpus --cases 0 --doubtful", "escape-f8bbd792"),
        (CUSTOM, "custom-1b84de-5701bf04"),
    ] {
        let saved = project("tests/stored/format-1").join(name);
        let (input, answer) = (read(saved.with_extension("in")), read(saved.with_extension("ans")));
        // Right on this input alone.
        let source = format!("assert open(0).read() == {input:?}\nprint({answer:?})");
        let ran = desk.write("a.py", source).verdict(&format!("a.py {line}"), "agree");
        assert_eq!((&ran.json()["cases"], warnings(&ran)), (&1.into(), vec![]), "{name}");
    }
}

#[test]
fn a_saved_escape_with_an_open_corner_still_runs_but_blames_no_one() {
    needs!(Python);
    let source = edit(
        &right("escape/right.py"),
        "X, Y = find(floor, 3)",
        "X, Y = find(floor, 3)\nassert floor[X - 1][Y - 1] == 1",
    );
    let desk = with_format_1();
    let ran = desk.write("a.py", source).verdict("escape a.py --no-corpus --cases 3", "agree");
    ran.says("escape-f8bbd792.in, an input where this holds: a floor cell diagonal");
}

#[test]
fn a_damaged_case_blames_no_one() {
    needs!(Python);
    let desk = with_format_1();
    desk.write("a.py", "a, b = map(int, input().split())\nprint(a + b)");
    for damaged in ["", "1", "\0\0\0\0"] {
        desk.write("counterexamples/custom-1b84de-5701bf04.in", damaged);
        let ran = desk.verdict("a.py --brute slow.py --gen gen.py --cases 2", "agree");
        assert_eq!(warnings(&ran), ["unreadable-case"], "{damaged:?}");
    }
    desk.write("counterexamples/custom-1b84de-5701bf04.in", "\u{feff}1 7");
    assert_eq!(desk.verdict(&format!("a.py {CUSTOM}"), "agree").json()["cases"], 1);
}
