//! A warm host is only a filter: fresh processes have the last word.

use super::{echo_desk, edit, right, warnings};
use crate::support::{Desk, UNSHRUNK, pipe};

const FEW: &str = "forest a.py --cases 5 --no-corpus --size tiny";

/// A right program that does something else as well, if it is in a host or if it is not.
fn forest(in_host: bool, code: &str) -> String {
    let test = format!(
        "import os\nif ('banrye_script' in sys.modules) == {}: {code}",
        if in_host { "True" } else { "False" }
    );
    edit(&right("forest/right.py"), "print(answer)", &format!("{test}\nprint(answer)"))
}

#[test]
fn a_failure_that_only_the_host_shows_is_no_blame() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", forest(true, "answer += 1"));
    assert_eq!(warnings(&desk.verdict(FEW, "agree")), ["host-fallback"]);
    assert_eq!(warnings(&desk.verdict(&format!("{FEW} --fresh"), "agree")), [""; 0]);
}

#[test]
fn a_failure_that_the_host_hides_is_found() {
    needs!(Python);
    let ran = Desk::new()
        .write("a.py", forest(false, "answer += 1"))
        .verdict(&format!("{FEW} {UNSHRUNK}"), "wrong-answer");
    assert_eq!(warnings(&ran), ["host-fallback"]);
}

#[test]
fn a_host_that_dies_gives_way_to_fresh_processes() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", forest(true, "os._exit(0)"));
    let ran =
        desk.stress_with(&[("BANRYE_PYTHON_HOST", "in-process")], FEW).exits(0).says("it died");
    assert_eq!(
        (warnings(&ran), &ran.json()["generated"]),
        (vec!["host-fallback".to_owned()], &5.into())
    );
}

#[test]
fn an_answer_that_depends_on_the_hash_seed_is_unstable() {
    needs!(Python);
    let source = edit(&right("forest/right.py"), "print(answer)", "print(answer + hash('x'))");
    Desk::new().write("a.py", source).verdict(&format!("{FEW} {UNSHRUNK}"), "unstable");
}

#[test]
fn stored_cases_all_run_fresh_too() {
    needs!(Python);
    let source = "import sys\nn = input()\nprint(0 if n == '3' and 'banrye_script' not in sys.modules else n)";
    echo_desk(3).write("a.py", source).verdict("a.py --tests t", "wrong-answer");
}

#[test]
fn warm_cases_do_not_all_share_one_hash_seed() {
    needs!(Python);
    let desk = Desk::new();
    let log = format!("print(hash('x'), file=open({:?}, 'a'))", desk.path("log"));
    desk.write("a.py", forest(true, &log));
    desk.stress_with(&[("PYTHONHASHSEED", "1")], "forest a.py --cases 150 --no-corpus --size tiny")
        .exits(0);
    let log = crate::support::read(desk.path("log"));
    assert!(log.lines().collect::<std::collections::HashSet<_>>().len() >= 3);
}

/// The warm run itself must fail on the second test, so the host is never distrusted.
#[track_caller]
fn host_sees(file: &str, source: &str, verdict: &str) {
    let ran = echo_desk(3).write(file, source).verdict(&format!("{file} --tests t"), verdict);
    assert_eq!((warnings(&ran), &ran.json()["cases"]), (vec![], &2.into()));
}

#[test]
fn the_host_fails_an_exit_with_any_string() {
    needs!(Python);
    host_sees("a.py", "n = input()\nprint(n)\nif n == '2': exit('')", "runtime-error");
}

#[test]
fn the_host_loses_what_java_never_flushes() {
    needs!(Java);
    let source = "class Main { public static void main(String[] a) throws Exception { \
        int n = System.in.read(); System.out.write(n); if (n != '2') System.out.flush(); } }";
    host_sees("a.java", source, "wrong-answer");
}

#[test]
fn an_instance_main_runs_warm_from_jdk_25_on() {
    needs!(Java);
    let desk = Desk::new();
    let mut javac = std::process::Command::new("javac");
    javac.arg("-version");
    let said = pipe(javac, "").stdout;
    let major = said.split([' ', '.', '-', '\n']).nth(1).and_then(|it| it.parse::<u32>().ok());
    // The line that is left unread must not reach the next case.
    for number in ["1", "2", "3"] {
        desk.write(&format!("t/{number}.in"), format!("{number}\n9\n"));
        desk.write(&format!("t/{number}.out"), number);
    }
    desk.write("a.java", "String none = \"\";\nvoid main() { IO.println(none += IO.readln()); }");
    if major >= Some(25) {
        assert_eq!(warnings(&desk.verdict("a.java --tests t", "agree")), [""; 0]);
    } else {
        desk.verdict("a.java --tests t", "compile-error");
    }
}

#[test]
fn a_script_recurses_exactly_as_deep_as_it_does_alone() {
    needs!(Python);
    let desk = Desk::new();
    desk.write(
        "a.py",
        "def f(n):\n    try: return f(n + 1)\n    except RecursionError: return n\nprint(f(0))",
    );
    let mut alone = std::process::Command::new(crate::tools::PYTHON);
    alone.arg(desk.path("a.py"));
    desk.write("t/1.in", "1").write("t/1.out", pipe(alone, "").exits(0).stdout);
    assert_eq!(warnings(&desk.verdict("a.py --tests t", "agree")), [""; 0]);
}

/// Echoes its input, and notes in `log` whether it ran in a host. Its own names are those of the
/// system's calls, and its variable shows whether an earlier run has left anything.
#[cfg(unix)]
fn native_echo(desk: &Desk, more: &str) -> String {
    let log = desk.path("log");
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint open[9], wait, runs;\n\
         int read(void) {{ return getchar(); }}\nvoid write(int c) {{ putchar(c + runs); }}\n\
         int main(void) {{ FILE *log = fopen({log:?}, \"a\");\n\
         fputs(getenv(\"BANRYE_HOST\") ? \"warm \" : \"fresh \", log); fclose(log);\n\
         for (int c; (c = read()) != EOF;) {{ write(c); {more} }}\nruns++; }}"
    )
}

#[test]
#[cfg(unix)]
fn c_and_cpp_run_warm_whatever_their_names_and_the_length_of_a_case() {
    needs!(Cpp);
    for file in ["a.c", "a.cpp"] {
        let (desk, long) = (echo_desk(3), "1234567 ".repeat(30_000));
        desk.write("t/2.in", &long).write("t/2.out", &long).write(file, native_echo(&desk, ""));
        let ran = desk.verdict(&format!("{file} --tests t --no-sanitizers --jobs 1"), "agree");
        assert_eq!(warnings(&ran), [""; 0]);
        assert_eq!(crate::support::read(desk.path("log")).matches("warm").count().min(3), 3);
    }
}

#[test]
#[cfg(unix)]
fn a_source_that_starts_processes_is_not_forked() {
    needs!(Cpp);
    let desk = echo_desk(2);
    desk.write("a.c", native_echo(&desk, "if (c == 'x') system(\"true\");"));
    desk.verdict("a.c --tests t --no-sanitizers", "agree");
    assert!(!crate::support::read(desk.path("log")).contains("warm"));
}

#[test]
#[cfg(unix)]
fn the_fork_host_sees_a_crash_and_an_exit_code() {
    needs!(Cpp);
    for ending in ["abort()", "exit(3)"] {
        let source = format!(
            "#include <stdio.h>\n#include <stdlib.h>\n\
             int main(void) {{ if (putchar(getchar()) == '2') fflush(stdout), {ending}; }}"
        );
        host_sees("a.c", &source, "runtime-error");
    }
}
