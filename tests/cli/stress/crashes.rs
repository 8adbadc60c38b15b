//! A crash is shown with its line, and is put down to a mistake of rule only if it is one.

use serde_json::json;

use super::tables::{Program, Table};
use super::{echo_desk, edit, right, warnings};
use crate::support::{Desk, UNSHRUNK};
use crate::tools::can_run;

/// All of this must hold wherever shrinking stops, so shrinking gets little time.
fn gets_its_line_and_no_diagnosis(problem: &str, Program { entry, file, source }: Program) {
    if !can_run(&file) {
        return;
    }
    let (desk, name) = (Desk::new(), &entry["name"]);
    let line = format!("{problem} {file} --no-sanitizers --shrink-time 0.3");
    let report = desk.write(&file, &source).verdict(&line, "runtime-error").json();
    assert_eq!(report["diagnosis"], json!([]), "{name}");
    let Some(error) = entry.get("error") else { return };
    let crash = &report["crash"];
    assert!(crash["error"].as_str().unwrap().contains(error.as_str().unwrap()), "{name}: {crash}");
    let line = source.lines().nth(crash["line"].as_u64().unwrap() as usize - 1).unwrap();
    assert_eq!(crash["source"], line.trim(), "{name}");
}

#[test]
fn a_slip_in_each_problem_gets_no_diagnosis() {
    for table in Table::all("crashing.toml") {
        gets_its_line_and_no_diagnosis(table.problem, table.sample());
    }
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn no_slip_gets_a_diagnosis() {
    let mut count = 0;
    for table in Table::all("crashing.toml") {
        for program in table.programs() {
            gets_its_line_and_no_diagnosis(table.problem, program);
            count += 1;
        }
    }
    assert!(count >= 66);
}

#[test]
fn a_crash_on_every_input_gets_its_line_and_no_diagnosis() {
    needs!(Python);
    for (code, error) in [("print(answr)", "NameError"), ("[][0]", "IndexError")] {
        let desk = Desk::new();
        let ran = desk.write("a.py", format!("input()\n{code}")).stress("escape a.py").exits(1);
        let ran = ran.says(&format!("crash: {error}")).says(&format!("  line 2: {code}\n"));
        assert!(!ran.stdout.contains("why:") && !ran.stdout.contains("  - "), "{}", ran.stdout);
    }
}

/// A forest program that keeps its exit as `(d - 1) % 4` does in C. If the golem then rests with
/// a negative one, it crashes in the way that the variable `CRASH` names.
fn negative_exit() -> String {
    let crash = r#"if (g.r - 1 >= 1 && g.d < 0) switch (System.getenv("CRASH")) {
        case "below zero": (new int[4])[g.d]++;
        case "past the end": (new int[4])[4]++;
        case "division": g.d /= g.d - g.d;
    }"#;
    let source = edit(&right("forest/right.java"), "d + 3) % 4", "d - 1) % 4");
    edit(&source, "if (g.r - 1 < 1)", &format!("{crash}\nif (g.r - 1 < 1)"))
}

#[test]
fn a_crash_is_a_mistake_only_if_its_kind_fits() {
    needs!(Java);
    let diagnosis = |crash: &str| {
        let (desk, line) = (Desk::new(), format!("forest a.java {UNSHRUNK}"));
        let ran = desk.write("a.java", negative_exit()).stress_with(&[("CRASH", crash)], &line);
        let report = ran.exits(1).json();
        assert_eq!(report["verdict"], "runtime-error");
        report["diagnosis"][0]["mistake"].clone()
    };
    assert_eq!(diagnosis("below zero"), "negative-exit-index");
    assert_eq!(diagnosis("past the end"), json!(null));
    assert_eq!(diagnosis("division"), json!(null));
}

#[test]
fn a_mistake_that_crashes_and_answers_wrongly_is_still_named() {
    needs!(Python);
    let source =
        edit(&right("escape/right.py"), "return NORTH, 0, M - 1 - c", "return NORTH, 0, M - c");
    let report = Desk::new().write("a.py", source).stress("--json escape a.py").exits(1).json();
    assert_eq!(report["diagnosis"][0]["mistake"], "top-to-north-plus-one");
}

#[cfg(unix)]
#[test]
fn the_sanitizers_give_a_native_crash_its_line() {
    needs!(C);
    let desk = echo_desk(1);
    for (code, kinds) in [("*(volatile int *)0 = 1;", &["sanitizer"][..]), ("abort();", &[])] {
        desk.write("a.c", format!("#include <stdlib.h>\nint main() {{\n{code}\n}}"));
        let ran = desk.verdict("a.c --tests t", "runtime-error");
        assert_eq!(
            [&ran.json()["crash"]["line"], &ran.json()["crash"]["source"]],
            [&json!(3), &json!(code)]
        );
        assert_eq!(warnings(&ran), kinds);
    }
}

#[test]
fn a_function_without_its_return_is_named() {
    needs!(Cpp);
    let desk = echo_desk(1);
    desk.write("a.cpp", "#include <cstdio>\nint s;\nint go() { scanf(\"%d\", &s); }\nint main() { go(); printf(\"%d\", s); }");
    let ran = desk
        .stress("--json a.cpp --tests t --timeout 0.1 --no-sanitizers")
        .exits(1)
        .says("a.cpp:3:");
    assert_eq!(warnings(&ran), ["missing-return"]);
}

#[test]
fn endless_recursion_in_java_is_a_stack_overflow() {
    needs!(Java);
    let source = "class Main { static int f(int x) { return f(x + 1) + 1; }\npublic static void main(String[] a) { f(0); } }";
    let ran =
        echo_desk(1).write("a.java", source).verdict("a.java --tests t --fresh", "runtime-error");
    assert_eq!(ran.json()["crash"]["error"], "StackOverflowError");
}

#[test]
fn a_wrong_answer_comes_with_its_standard_error() {
    needs!(Python);
    let desk = echo_desk(1);
    desk.write("a.py", "import sys\nprint('board:', 3, file=sys.stderr)\nprint(0)");
    desk.stress("a.py --tests t").exits(1).says("its standard error\nboard: 3\n");
    desk.write("a.py", "import threading\nthreading.Thread(target=lambda: 1 // 0).start()");
    desk.stress("a.py --tests t").exits(1).says("wrong answer").says("crash: ZeroDivisionError");
}

#[test]
fn a_misspelt_name_in_an_import_is_a_crash() {
    needs!(Python);
    echo_desk(1)
        .write("a.py", "from collections import dequeue")
        .verdict("a.py --tests t", "runtime-error");
}

#[test]
fn what_stops_a_program_before_its_logic_is_named_for_what_it_is() {
    let desk = echo_desk(1);
    for (file, source, words) in [
        ("a.py", "open('sample.dat')", "runs in an empty folder"),
        ("a.py", "from collection import deque", "did you mean 'collections'"),
        ("a.java", "class Solution { int solution(int[] a) { return 0; } }", "has no method"),
        ("a.java", "class Main { static void main(int n) {} }", "Declare it as"),
    ] {
        if !can_run(file) {
            continue;
        }
        desk.write(file, source).verdict(&format!("{file} --tests t"), "compile-error").says(words);
    }
}
