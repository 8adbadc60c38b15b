//! Programs that would hurt a naive runner. Every run also checks that nothing is left behind.

use super::{right, warnings};
use crate::support::{Desk, Ran};
use crate::tools::can_run;

const BOTH_WAYS: [&str; 2] = ["", "--fresh"];

/// The verdict must be the same warm and fresh.
#[track_caller]
fn judge(name: &str, source: &str, flags: &str, verdict: &str) -> Ran {
    let ways = if name.ends_with(".c") { &BOTH_WAYS[..1] } else { &BOTH_WAYS };
    let runs = ways.iter().map(|way| {
        let line = format!("forest {name} --cases 3 --no-corpus --size tiny --no-sanitizers --shrink-time 1 {flags} {way}");
        let ran = Desk::new().write(name, source).verdict(&line, verdict);
        assert!(!warnings(&ran).contains(&"host-fallback".to_owned()), "{}", ran.stderr);
        ran
    });
    runs.collect::<Vec<_>>().remove(0)
}

fn python(source: &str, flags: &str, verdict: &str) -> Ran {
    judge("a.py", source, flags, verdict)
}

fn java_main(body: &str) -> String {
    format!("class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}")
}

fn c_main(body: &str) -> String {
    let headers =
        ["stdio.h", "stdlib.h", "string.h"].map(|name| format!("#include <{name}>\n")).concat();
    format!("{headers}int main() {{ {body} }}")
}

/// The same misdeed in Python, Java and C.
#[track_caller]
fn in_each_language([python, java, c]: [&str; 3], flags: &str, verdict: &str) {
    for (name, source) in [("a.py", python.into()), ("a.java", java_main(java)), ("a.c", c_main(c))]
    {
        if can_run(name) {
            judge(name, &source, flags, verdict);
        }
    }
}

/// A right program that does something first.
fn right_after(code: &str) -> String {
    format!("{code}\n{}", right("forest/right.py"))
}

#[test]
fn an_endless_loop_is_a_time_limit() {
    let loops = ["while True: pass", "while (true) {}", "for (volatile int i = 0;; i++) {}"];
    in_each_language(loops, "--timeout 0.3", "time-limit");
}

#[test]
fn an_endless_sleep_is_a_time_limit() {
    needs!(Python);
    python("import time; time.sleep(1000)", "--timeout 0.3", "time-limit");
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
    desk.verdict("forest a.py --cases 3 --no-corpus --size tiny --timeout 1", "agree");
    assert!(desk.path("slept").exists());
}

#[test]
fn endless_output_is_an_output_limit() {
    let loops = [
        "while True: print('x' * 1000)",
        "while (true) System.out.println(new char[1000]);",
        "for (;;) puts(\"x\");",
    ];
    in_each_language(loops, "", "output-limit");
}

#[test]
fn endless_allocation_is_a_memory_limit() {
    let loops = [
        "a = []\nwhile True: a.append([1] * 10000)",
        "java.util.List<int[]> l = new java.util.ArrayList<>(); while (true) l.add(new int[9999]);",
        "for (char *volatile p;;) { p = malloc(1 << 20); memset(p, 1, 1 << 20); }",
    ];
    in_each_language(loops, "--memory 64M --timeout 20", "memory-limit");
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
    judge("a.java", &java_main("int[] x = {}; x[0]++;"), "", "runtime-error").says("a.java:1");
    judge("a.java", &java_main("System.exit(3);"), "", "runtime-error");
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
    python(
        &right_after("import sys; sys.stderr.write('debug' * 4_000_000)"),
        "--timeout 20",
        "agree",
    );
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
            .stress("forest a.py")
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
    let ran = desk.verdict("forest a.py --shrink-time 10m", "unstable");
    assert!(ran.json()["counterexample"]["input"].as_str().unwrap().starts_with("5 5 1\n"));
}

#[test]
fn children_do_not_outlive_the_run() {
    needs!(Python);
    for leaves_its_group in ["False", "True"] {
        let spawn = format!(
            "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'], \
             start_new_session={leaves_its_group})"
        );
        python(&right_after(&spawn), "", "agree");
        python(&format!("{spawn}\nwhile True: pass"), "--timeout 0.3", "time-limit");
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
    desk.verdict("forest a.py --cases 3 --no-corpus", "agree");
    assert_eq!(crate::support::names_in(desk.path("")), ["a.py"]);
}

/// Sends Ctrl-C once the program has made the file `mark`.
#[cfg(unix)]
fn interrupt(source: &str, flags: &str) -> (Desk, Ran) {
    let desk = Desk::new();
    let hang = format!(
        "def hang():\n    open({:?}, 'w').close()\n    while True: pass\n",
        desk.path("mark")
    );
    desk.write("a.py", hang + source);
    let child = desk
        .command(&format!("stress forest a.py --json --timeout 100 --shrink-time 100 {flags}"))
        .spawn()
        .unwrap();
    for _ in (0..6000).take_while(|_| !desk.path("mark").exists()) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert!(!cfg!(target_os = "linux") || desk.processes().len() > 1);
    std::process::Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap()).exits(130);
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
