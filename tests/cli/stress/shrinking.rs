//! What happens when a fresh process does not confirm a shrunk input.

use super::warnings;
use crate::support::{Desk, read};

const LINE: &str = "a.py --brute echo.py --gen gen.py --cases 1 -j 1 --shrink-time 5m";

/// A problem whose answer is its input: one number, which shrinks towards 1.
fn desk_with(program: impl Fn(&Desk) -> String) -> Desk {
    let desk = Desk::new();
    desk.write("gen.py", "import random\nprint(random.randint(1, 10**9))");
    desk.write("echo.py", "print(input())").write("a.py", program(&desk));
    desk
}

#[test]
fn shrinking_is_not_repeated_if_no_host_was_at_fault() {
    needs!(Python);
    // Always wrong on the first input that it gets, and wrong once on each other.
    let desk = desk_with(|desk| {
        format!(
            "log = open({:?}, 'a+')\nlog.seek(0)\nseen, n = log.read().split(), input()\n\
             print(n, file=log)\nprint(n if n in seen and n != seen[0] else 0)",
            desk.path("log")
        )
    });
    desk.verdict(&format!("{LINE} --fresh"), "wrong-answer");
    let log = read(desk.path("log"));
    let first = log.lines().next().unwrap();
    let candidates: Vec<_> = log.lines().filter(|&input| input != first).collect();
    // The last run is the one that fails to confirm the smallest candidate.
    assert_eq!(candidates.last(), Some(&"1"), "{candidates:?}");
    assert_eq!(candidates.iter().filter(|&&input| input == "1").count(), 2);
}

#[test]
fn shrinking_is_repeated_without_a_host_that_misled_it() {
    needs!(Python);
    let leaks = "import sys\nn = int(input())\nis_warm = 'banrye_script' in sys.modules\n";
    let desk = desk_with(|_| format!("{leaks}print(0 if n >= 7 or is_warm else n)"));
    let ran = desk.verdict(LINE, "wrong-answer");
    assert_eq!(ran.json()["counterexample"]["input"], "7\n");
    assert_eq!(warnings(&ran), ["host-fallback"]);
}
