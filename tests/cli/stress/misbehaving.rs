//! Programs that would hurt a naive runner. Every run also checks that nothing is left behind.

use super::{echo_desk, right, warnings};
use crate::support::{Desk, Ran, UNSHRUNK};
use crate::tools::can_run;

const BOTH_WAYS: [&str; 2] = ["", "--fresh"];
const FEW: &str = "--cases 2 --no-corpus --size tiny";

/// Runs `stress` both ways, and returns the warm run. Its host must have served to the end.
fn warm_and_fresh(stress: impl Fn(&str) -> Ran) -> Ran {
    let [warm, _fresh] = BOTH_WAYS.map(stress);
    assert!(!warnings(&warm).contains(&"host-fallback".to_owned()), "{}", warm.stderr);
    warm
}

/// The verdict must be the same warm and fresh, and wherever shrinking stops.
fn judge(name: &str, source: &str, flags: &str, verdict: &str) -> Ran {
    let stress = |way: &str| {
        let line = format!("forest {name} {FEW} --no-sanitizers --shrink-time 50ms {flags} {way}");
        Desk::new().write(name, source).verdict(&line, verdict)
    };
    let has_host = !name.ends_with(".c") && !source.contains("subprocess");
    if has_host { warm_and_fresh(stress) } else { stress("") }
}

fn python(source: &str, flags: &str, verdict: &str) -> Ran {
    judge("a.py", source, flags, verdict)
}

/// One source for all the misdeeds, since compiling Java is slow. The variable `MISDEED` picks one.
const JAVA: &str = r#"class Main { public static void main(String[] a) {
    switch (System.getenv("MISDEED")) {
        case "index": int[] x = {}; x[0]++;
        case "exit": System.exit(3);
        case "loop": while (true) {}
        case "output": while (true) System.out.println(new char[1000]);
        case "allocation": for (Object[] o = null;;) o = new Object[] {o, new int[9999]};
    }
} }"#;

/// As `judge`, but on a single test of `--tests`, which starts the JVM least often.
fn java(misdeed: &str, flags: &str, verdict: &str) -> Ran {
    warm_and_fresh(|way| {
        let (desk, line) = (echo_desk(1), format!("a.java --tests t {flags} {way}"));
        let ran = desk.write("a.java", JAVA).stress_with(&[("MISDEED", misdeed)], &line).exits(1);
        assert_eq!(ran.json()["verdict"], verdict, "{}", ran.stderr);
        ran
    })
}

fn c_main(body: &str) -> String {
    let headers =
        ["stdio.h", "stdlib.h", "string.h"].map(|name| format!("#include <{name}>\n")).concat();
    format!("{headers}int main() {{ {body} }}")
}

/// The same misdeed in Python and in C.
fn in_python_and_c([python, c]: [&str; 2], flags: &str, verdict: &str) {
    for (name, source) in [("a.py", python), ("a.c", &c_main(c))] {
        if can_run(name) {
            judge(name, source, flags, verdict);
        }
    }
}

/// A right program that does something first.
fn right_after(code: &str) -> String {
    format!("{code}\n{}", right("forest/right.py"))
}

#[test]
fn an_endless_loop_is_a_time_limit() {
    let loops = ["while True: pass", "for (volatile int i = 0;; i++) {}"];
    in_python_and_c(loops, "--timeout 0.1", "time-limit");
}

#[test]
fn an_endless_sleep_is_a_time_limit() {
    needs!(Python);
    python("import time; time.sleep(1000)", "--timeout 0.1", "time-limit");
}

#[test]
fn a_timeout_that_does_not_recur_alone_is_no_blame() {
    needs!(Python);
    let desk = Desk::new();
    let once = format!(
        "import os, time\nif not os.path.exists({0:?}):\n    open({0:?}, 'w').close()\n    time.sleep(1000)",
        desk.path("slept")
    );
    desk.write("a.py", right_after(&once));
    desk.verdict(&format!("forest a.py {FEW} --timeout 1"), "agree");
    assert!(desk.path("slept").exists());
}

#[test]
fn endless_output_is_an_output_limit() {
    let loops = ["while True: print('x' * 1000)", "for (;;) puts(\"x\");"];
    in_python_and_c(loops, "", "output-limit");
}

#[test]
fn endless_allocation_is_a_memory_limit() {
    let loops = [
        "a = []\nwhile True: a.append([1] * 10000)",
        "for (char *volatile p;;) { p = malloc(1 << 20); memset(p, 1, 1 << 20); }",
    ];
    in_python_and_c(loops, "--memory 64M", "memory-limit");
}

#[test]
fn an_abort_and_untouched_memory_are_no_memory_limit() {
    needs!(C);
    let source = c_main("char *volatile p = malloc(1 << 30); p[0] = 1; abort();");
    judge("a.c", &source, "--memory 64M", "runtime-error");
}

#[test]
fn a_crash_comes_with_its_own_stderr_in_the_users_names() {
    needs!(Python);
    let ran = python("input()\n[][0]", "", "runtime-error");
    let stderr = ran.json()["counterexample"]["stderr"].as_str().unwrap().to_owned();
    assert!(stderr.contains("File \"a.py\", line 2") && stderr.contains("IndexError"), "{stderr}");
}

#[test]
fn java_crashes_by_an_exception_in_the_users_names_or_by_an_exit_code() {
    needs!(Java);
    java("index", "", "runtime-error").says("a.java:3");
    java("exit", "", "runtime-error");
}

#[test]
fn java_is_held_to_each_limit() {
    needs!(Java);
    java("loop", "--timeout 0.15", "time-limit");
    java("output", "", "output-limit");
    java("allocation", "--memory 64M", "memory-limit");
}

#[test]
fn a_program_may_ignore_its_input_or_close_it() {
    for (name, source) in [
        ("a.py", "print(1)"),
        ("a.py", "import os; os.close(0); print(1)"),
        ("a.c", &c_main("fclose(stdin); fclose(stdout);")),
    ] {
        if can_run(name) {
            judge(name, source, "", "wrong-answer");
        }
    }
}

#[test]
fn any_amount_of_stderr_fails_no_case() {
    needs!(Python);
    python(&right_after("import sys; sys.stderr.write('debug' * 4_000_000)"), "", "agree");
}

#[test]
fn bytes_that_are_no_text_and_escapes_stay_text() {
    needs!(Python);
    let source = r"import os; os.write(1, b'\xff\xfe\x1b[2J\x1b]0;x\x07\xc2\x9b'); os.write(2, b'\x1b[31m\xff')";
    let ran = python(source, "", "wrong-answer");
    assert_eq!(ran.json()["counterexample"]["actual"], "\u{fffd}\u{fffd}\x1b[2J\x1b]0;x\x07\u{9b}");
    for ending in ["", "; exit(1)"] {
        let shown = Desk::new()
            .write("a.py", source.to_owned() + ending)
            .stress(&format!("forest a.py {FEW} {UNSHRUNK}"))
            .exits(1)
            .says(r"\u{1b}[");
        assert!(!(shown.stdout + &shown.stderr + &ran.stdout).contains(['\x1b', '\x07', '\u{9b}']));
    }
}

#[test]
fn two_answers_to_one_input_are_unstable() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", "import os; print(os.urandom(8).hex())");
    // A saved case is shrunk without fresh starts, each of which would cost several processes.
    desk.write("counterexamples/forest-a.in", "9 8 3\n4 1\n6 2\n3 3\n");
    let ran = desk.verdict("forest a.py", "unstable");
    assert!(ran.json()["counterexample"]["input"].as_str().unwrap().starts_with("5 5 1\n"));
}

#[test]
fn children_do_not_outlive_the_run() {
    needs!(Python);
    for leaves_its_group in ["False", "True"] {
        let spawn = format!(
            "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', 'import time; time.sleep(3600)'], \
             start_new_session={leaves_its_group})"
        );
        python(&right_after(&spawn), "", "agree");
        python(&format!("{spawn}\nwhile True: pass"), "--timeout 0.15", "time-limit");
    }
}

#[test]
fn a_programs_own_files_are_not_left() {
    needs!(Python);
    let desk = Desk::new();
    desk.write(
        "a.py",
        right_after("import tempfile; tempfile.mkstemp(); open('log', 'w').close()"),
    );
    desk.verdict(&format!("forest a.py {FEW}"), "agree");
    assert_eq!(crate::support::names_in(desk.path("")), ["a.py"]);
}

/// Runs a program in which `hang()` sends Ctrl-C to banrye, and then never returns.
#[cfg(unix)]
fn interrupt(source: &str, flags: &str) -> (Desk, Ran) {
    let desk = Desk::new();
    let hang = format!(
        "import os, signal\ndef hang():\n    os.kill(int(open({:?}).read()), signal.SIGINT)\n    \
         while True: pass\n",
        desk.path("pid")
    );
    let line = format!("stress forest a.py --json --timeout 1h --shrink-time 1h {flags}");
    let script = format!("echo $$ > pid; exec \"$0\" {line}");
    let ran = desk.write("a.py", hang + source).shell(&script).exits(130);
    desk.assert_tidy();
    assert_eq!(ran.json()["interrupted"], true);
    (desk, ran)
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_everything_and_blames_no_one() {
    needs!(Python);
    for way in BOTH_WAYS {
        assert!(interrupt("hang()", way).1.json()["counterexample"].is_null());
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_shrinking_saves_what_was_found() {
    needs!(Python);
    // The first sample has six golems.
    let (desk, ran) = interrupt("K = int(input().split()[2])\nif K < 3: hang()\nprint(0)", "");
    let report = ran.json();
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(desk.path(report["counterexample"]["path"].as_str().unwrap()).is_file());
}
