//! `--watch`

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout};

use super::{echo_desk, edit, right, wrong_forest};
use crate::support::{Desk, UNSHRUNK};

const PASSES: &str = "The saved counterexample passes";

struct Watch {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Watch {
    fn start(desk: &Desk, line: &str) -> Self {
        let mut child = desk.stress_command(&format!("--watch {line}")).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// What it prints up to the line with these words.
    #[track_caller]
    fn until(&mut self, words: &str) -> String {
        let mut text = String::new();
        while !text.contains(words) {
            text += &(self.lines.next().unwrap_or_else(|| panic!("{text}")).unwrap() + "\n");
        }
        text
    }

    #[track_caller]
    fn interrupt(mut self, desk: &Desk) {
        let id = self.child.id().to_string();
        assert!(std::process::Command::new("kill").args(["-INT", &id]).status().unwrap().success());
        assert_eq!(self.child.wait().unwrap().code(), Some(130));
        desk.assert_tidy();
    }
}

#[test]
fn each_save_cuts_the_run_short_however_the_editor_makes_it() {
    needs!(Python);
    let (desk, right) = (Desk::new(), right("forest/right.py"));
    desk.write("a.py", wrong_forest());
    let mut watch = Watch::start(&desk, &format!("a.py --time 1h {UNSHRUNK}"));
    watch.until("runs first next time");

    desk.write("a.py", "").write("notes.txt", "a").write(".a.py.swap", &right);
    fs::rename(desk.path(".a.py.swap"), desk.path("a.py")).unwrap();
    assert_eq!(watch.until(PASSES).matches("has changed").count(), 1);

    desk.write("a.py", "def half(");
    assert!(!watch.until("has changed").contains("no counterexample"));
    fs::remove_file(desk.path("a.py")).unwrap();
    desk.write("a.py", wrong_forest());
    watch.until("input (a saved counterexample)");
    watch.interrupt(&desk);
}

#[test]
fn a_module_that_is_saved_counts_too() {
    needs!(Python);
    let desk = echo_desk(1);
    desk.write("a.py", "import part\n").write("part.py", "print(0)\n");
    let mut watch = Watch::start(&desk, "a.py --tests t");
    watch.until("wrong answer");
    desk.write("part.py", "print(input())\n");
    watch.until("no counterexample");
    watch.interrupt(&desk);
}

#[test]
fn the_warm_javac_builds_what_was_saved_and_its_errors_are_the_usual_ones() {
    needs!(Java);
    let desk = echo_desk(1);
    // A source that no cache has.
    let wrong = format!(
        "// {:?}\nclass Main {{ public static void main(String[] a) {{ System.out.print(0); }} }}",
        desk.temp().to_string_lossy()
    );
    desk.write("a.java", &wrong);
    let mut watch = Watch::start(&desk, "a.java --tests t");
    watch.until("wrong answer");
    desk.write("a.java", edit(&wrong, "print(0)", "print(1)"));
    watch.until("no counterexample");
    desk.write("a.java", edit(&wrong, "print(0)", "print(none)"));
    let errors = BufReader::new(watch.child.stderr.as_mut().unwrap()).lines();
    assert!(errors.map(Result::unwrap).any(|line| line.starts_with("a.java:2: error")));
    watch.interrupt(&desk);
}

#[test]
fn it_takes_one_file_that_is_there() {
    let desk = Desk::new();
    desk.write("a.py", "print(1)").write("b.py", "print(1)");
    desk.stress("--watch none.py").exits(2).says("cannot read none.py");
    desk.stress("--watch a.py b.py").exits(2).says("--watch takes one file");
    desk.stress("--watch a.py --json").exits(2).says("cannot be used with");
}
