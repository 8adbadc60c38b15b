//! What a pass says of speed, and of the exam room.

use super::{echo_desk, warnings};
use crate::support::{Desk, names_in, read};

#[test]
fn a_pass_gives_its_slowest_case_and_warns_near_the_limits() {
    needs!(Python);
    let desk = echo_desk(3);
    let source = "import time\nn = input()\nif n == '2':\n    held = b'x' * (60 << 20)\n    time.sleep(0.7)\nprint(n)";
    desk.write("a.py", source);
    let ran = desk.verdict("a.py --tests t --fresh --timeout 1.4s --memory 100M", "agree");
    let slowest = &ran.json()["slowest"];
    assert_eq!(slowest["input"], "2\n");
    assert!(
        slowest["seconds"].as_f64() >= Some(0.6) && slowest["bytes"].as_u64() >= Some(60 << 20)
    );
    assert!(warnings(&ran).iter().all(|kind| kind == "near-limit"));
    ran.says("near the limit of 100.00 MiB. The judge's limit may be lower. The input is in");
    let saved = names_in(desk.path("counterexamples")).pop().unwrap();
    assert!(saved.starts_with("costly-custom"));
    assert_eq!(read(desk.path("counterexamples").join(saved)), "2\n");

    desk.write("a.py", "print(input())");
    let ran = desk.stress("a.py --tests t").exits(0).says("in 3 cases").says("The slowest took");
    assert_eq!(ran.says("with 1 token.").stderr, "");
    desk.write("a.py", "print(0)");
    assert!(desk.verdict("a.py --tests t", "wrong-answer").json()["slowest"].is_null());
}

/// The kinds of warning, and all that it says, on a program that answers one stored forest input.
fn in_exam_room(file: &str, source: &str) -> (Vec<String>, String) {
    let desk = Desk::new();
    desk.write("t/1.in", "1\n5 5 1\n2 0\n").write(file, source);
    let line = format!("forest {file} --exam --tests t --no-corpus --cases 0 --no-sanitizers");
    let ran = desk.verdict(&line, "agree");
    (warnings(&ran), ran.stderr)
}

#[test]
fn cpp_is_held_to_the_exam_rooms_stack_and_standard() {
    needs!(Cpp);
    let source = |body: &str| {
        format!(
            "#include <stdio.h>\nstruct P {{ int a, b; }};\nint main() {{\n{body}\nputs(\"#1 5\"); }}"
        )
    };
    assert_eq!(in_exam_room("a.cpp", &source("")).0, [""; 0]);
    let body = "auto [a, b] = P{1, 2};\nvolatile char big[2 << 20]; for (auto &c : big) c = a + b;";
    let (kinds, said) = in_exam_room("a.cpp", &source(body));
    assert_eq!(kinds, ["exam-language", "exam-stack"]);
    assert!(said.contains("line 4 needs more than the exam room's C++14: auto [a, b]"), "{said}");
}

#[test]
fn java_is_held_to_the_exam_rooms_stack_and_version() {
    needs!(Java);
    let source = "class Solution {
        static int deep(int n) { return n == 0 ? 5 : deep(n - 1); }
        public static void main(String[] a) {
            System.out.println(\"#1 \" + deep(500000));
        } }";
    assert_eq!(in_exam_room("a.java", source).0, ["exam-stack"]);
    let (kinds, said) = in_exam_room("a.java", &source.replace("deep(500000)", "\"5\".repeat(1)"));
    assert_eq!(kinds, ["exam-language"]);
    assert!(said.contains("line 4 needs more than the exam room's Java 8"), "{said}");
}

#[test]
fn python_is_held_to_the_exam_rooms_version() {
    needs!(Python);
    for (line, is_newer) in [
        ("if (n := 1): pass", true),
        ("from math import isqrt", true),
        ("import math; math.prod([])", true),
        ("def f(a: list[int]): pass", true),
        ("from math import gcd; list = [int]; prod = 1  # n := 1", false),
    ] {
        let (kinds, said) = in_exam_room("a.py", &format!("print('#1 5')\n{line}\n"));
        assert_eq!(kinds, Vec::from_iter(is_newer.then_some("exam-language")), "{line}");
        assert_eq!(said.contains("line 2 needs more than the exam room's Python 3.7"), is_newer);
    }
}
