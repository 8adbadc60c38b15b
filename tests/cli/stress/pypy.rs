//! The judge's Python may be PyPy.

use super::{echo_desk, edit, right, warnings, wrong_forest};
use crate::support::{Desk, Ran, UNSHRUNK};

const FEW: &str = "--cases 5 --no-corpus --size tiny";
/// PyPy takes the key by position.
const PYPY_ONLY: &str = "[1].sort(lambda x: x)\n";

fn with_pypy(desk: &Desk, line: &str) -> Ran {
    desk.stress_with(&[("BANRYE_PYPY", "pypy3")], line)
}

#[test]
fn a_built_in_problem_goes_on_under_pypy() {
    needs!(Python, PyPy);
    let desk = Desk::new();
    desk.write("a.py", PYPY_ONLY.to_owned() + &right("forest/right.py"));
    let ran = with_pypy(&desk, &format!("a.py {FEW}")).exits(0).says("answers rightly under PyPy");
    assert_eq!((warnings(&ran), &ran.json()["generated"]), (vec!["pypy".to_owned()], &5.into()));

    desk.write("b.py", PYPY_ONLY.to_owned() + &wrong_forest());
    let report = with_pypy(&desk, &format!("forest b.py {UNSHRUNK}")).exits(1).json();
    assert_eq!(
        (&report["verdict"], report["diagnosis"].as_array().unwrap().len()),
        (&"wrong-answer".into(), 1)
    );
}

#[test]
fn a_timeout_that_only_cpython_has_is_no_blame() {
    needs!(Python, PyPy);
    let slow = "import time\nif sys.implementation.name != 'pypy': time.sleep(9999)\nH = R + 3";
    let desk = Desk::new();
    desk.write("a.py", edit(&right("forest/right.py"), "H = R + 3", slow));
    with_pypy(&desk, &format!("forest a.py {FEW} --timeout 1")).exits(0).says("runs out of time");
}

#[test]
fn a_type_error_that_pypy_shares_stays() {
    needs!(Python, PyPy);
    let desk = Desk::new();
    desk.write("a.py", "1 + 'a'");
    with_pypy(&desk, &format!("forest a.py {FEW} {UNSHRUNK}"))
        .exits(1)
        .says("stops on TypeError under PyPy");
}

#[test]
fn with_an_unknown_judge_or_a_chosen_python_pypy_only_advises() {
    needs!(Python, PyPy);
    let desk = echo_desk(1);
    desk.write("a.py", format!("{PYPY_ONLY}print(input())"));
    with_pypy(&desk, "a.py --tests t").exits(1).says("--compiler pypy3");
    desk.write("b.py", PYPY_ONLY.to_owned() + &right("forest/right.py"));
    let line = format!("forest b.py {FEW} {UNSHRUNK} --compiler {}", crate::tools::PYTHON);
    with_pypy(&desk, &line).exits(1).says("PyPy answers this input rightly");
}

#[test]
fn without_pypy_the_report_says_that_the_judge_may_differ() {
    needs!(Python);
    let desk = echo_desk(1);
    desk.write("a.py", PYPY_ONLY)
        .verdict("a.py --tests t", "runtime-error")
        .says("Python may differ");
}

#[test]
fn the_warm_host_works_on_pypy() {
    needs!(Python, PyPy);
    let source = right("forest/right.py");
    for (old, new) in [
        ("sys.stdin.readline", "open(0).readline"),
        ("print(answer)", "out = open(1, 'w'); out.write(str(answer))"),
        ("print(answer)", "print(answer); exit()"),
    ] {
        let desk = Desk::new();
        desk.write("a.py", edit(&source, old, new));
        let ran = desk.verdict(&format!("forest a.py {FEW} --compiler pypy3"), "agree");
        assert_eq!(warnings(&ran), [""; 0], "{new}");
    }
}

#[test]
fn recursion_that_only_cpython_refuses_is_no_blame() {
    needs!(Python, PyPy);
    let desk = Desk::new();
    desk.write(
        "a.py",
        format!("def f(k): return k and f(k - 1)\nf(1100)\n{}", right("forest/right.py")),
    );
    with_pypy(&desk, &format!("forest a.py {FEW}")).exits(0).says("stops on RecursionError");
}

#[test]
fn an_answer_that_depends_on_the_order_of_a_set_is_tried_on_both() {
    needs!(Python, PyPy);
    // CPython's set starts with 1, and PyPy's with what was added first.
    let first_is = |first: u8| {
        let print = format!("s = set(); s.add(2); s.add(1); print(answer + list(s)[0] - {first})");
        edit(&right("forest/right.py"), "print(answer)", &print)
    };
    let (desk, line) = (Desk::new(), &format!("forest a.py --tests t {FEW} {UNSHRUNK}"));
    desk.write("t/1.in", "5 5 1\n2 0\n");
    with_pypy(desk.write("a.py", first_is(1)), line).exits(1).says("wrong answer under PyPy");
    with_pypy(desk.write("a.py", first_is(2)), line)
        .exits(1)
        .says("PyPy answers this input rightly");
}
