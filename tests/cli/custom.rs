//! `stress` on a problem that is not built in, and `--tests`.

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Desk, Ran, UNSHRUNK, names_in, pipe, project, read};

/// The interpreter itself: a version manager's shim takes long to start.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let mut command = Command::new(crate::tools::PYTHON);
    command.args(["-c", "import sys; print(sys.executable)"]);
    pipe(command, "").exits(0).stdout.trim().to_owned()
});

pub fn command(desk: &Desk, line: &str) -> Command {
    let mut command = desk.stress_command(&format!("{line} --json --no-sanitizers"));
    command.env("BANRYE_PYTHON", &*PYTHON);
    command
}

pub fn stress(desk: &Desk, line: &str) -> Ran {
    pipe(command(desk, line), "")
}

pub const SUM: &str = "print(sum(map(int, input().split())))";
/// Wrong if a number is 7 or more.
const CAPPED_SUM: &str = "print(sum(min(int(x), 6) for x in input().split()))";
const NUMBERS: &str = "import random, sys\nrandom.seed(sys.argv[1])\n\
    print(*[random.randint(1, 20) for _ in range(random.randint(1, 6))])";
const CHECKER: &str =
    "import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())";
const HANG: &str = "import time\ntime.sleep(600)";

pub const RIGHT: &str = "right.py --brute slow.py --gen gen.py --cases 5";
pub const WRONG: &str = "wrong.py --brute slow.py --gen gen.py --cases 50";

pub fn sums() -> Desk {
    let desk = Desk::new();
    desk.write("right.py", SUM).write("wrong.py", CAPPED_SUM).write("slow.py", SUM);
    desk.write("gen.py", NUMBERS).write("check.py", CHECKER).write("valid.py", "input()");
    desk
}

pub fn input(ran: Ran) -> String {
    ran.exits(1).json()["counterexample"]["input"].as_str().unwrap().to_owned()
}

pub fn warnings(report: &Value) -> Vec<&str> {
    report["warnings"].as_array().unwrap().iter().map(|it| it["kind"].as_str().unwrap()).collect()
}

#[track_caller]
fn is_blamed(desk: &Desk, line: &str, words: &[&str]) {
    let ran = words.iter().fold(stress(desk, line).exits(2), |ran, words| ran.says(words));
    assert_eq!(ran.json()["verdict"], "helper-error");
    assert_eq!(ran.json()["counterexample"], Value::Null);
    assert!(!desk.path("counterexamples").exists());
}

/// A right solution, and a helper that crashes, hangs or does not compile.
fn failures_are_its_own(role: &str, file: &str, flags: &str) {
    let (line, title) = (format!("{RIGHT} {flags}"), format!("the {role} {file}"));
    let crash = [&format!("{title} stopped on an uncaught error"), "ZeroDivisionError"];
    is_blamed(sums().write(file, "1 / 0"), &line, &crash);
    is_blamed(sums().write(file, "def"), &line, &[&format!("{title} does not compile")]);
    let hang = format!("{title} did not end within 1 s");
    is_blamed(sums().write(file, HANG), &format!("{line} --timeout 200ms"), &[&hang]);
}

#[test]
fn a_generators_failures_are_its_own() {
    needs!(Python);
    failures_are_its_own("generator", "gen.py", "");
    is_blamed(sums().write("gen.py", "print()"), RIGHT, &["gen.py printed nothing", "seed 1"]);
}

#[test]
fn a_brute_forces_failures_are_its_own() {
    needs!(Python);
    failures_are_its_own("brute force", "slow.py", "");
    let unsteady = "import os\nprint(os.urandom(9).hex())";
    is_blamed(sums().write("slow.py", unsteady), RIGHT, &["slow.py printed:", "but before"]);
}

#[test]
fn a_checkers_failures_are_its_own() {
    needs!(Python);
    failures_are_its_own("checker", "check.py", "--checker check.py");
    let line = format!("{RIGHT} --checker check.py");
    is_blamed(sums().write("check.py", "exit(3)"), &line, &["check.py exited with code 3"]);
    is_blamed(sums().write("check.py", "exit(1)"), &line, &["refuses the expected answer itself"]);
}

#[test]
fn a_validators_failures_are_its_own() {
    needs!(Python);
    failures_are_its_own("validator", "valid.py", "--validator valid.py");
}

#[test]
fn an_invalid_input_is_traced_to_the_generator() {
    needs!(Python);
    let words =
        ["valid.py exited with code 1", "too many", "gen.py printed that input with seed 1"];
    let line = format!("{WRONG} --validator valid.py");
    is_blamed(sums().write("valid.py", "exit('too many')"), &line, &words);
}

#[test]
fn a_silent_brute_force_neither_blames_nor_passes() {
    needs!(Python);
    let desk = sums();
    is_blamed(desk.write("slow.py", "input()"), RIGHT, &["slow.py printed nothing"]);
    is_blamed(desk.write("right.py", "input()"), RIGHT, &["slow.py printed nothing"]);
}

#[test]
fn an_answer_may_be_empty() {
    needs!(Python);
    let (desk, large) = (sums(), "print(*[x for x in input().split() if int(x) > 19])");
    stress(desk.write("slow.py", large).write("right.py", large), RIGHT).exits(0);
}

#[test]
fn a_thread_that_dies_is_the_helpers_failure() {
    needs!(Python);
    let dies = "import threading\nthreading.Thread(target=lambda: print(-1) / 0).start()";
    for file in ["gen.py", "slow.py"] {
        let words = format!("{file} had an uncaught error in a thread");
        is_blamed(sums().write(file, dies), RIGHT, &[&words, "TypeError"]);
    }
}

#[test]
fn a_right_solution_passes_with_no_warning() {
    needs!(Python);
    let line = format!("{RIGHT} --checker check.py --validator valid.py");
    let report = stress(&sums(), &line).exits(0).json();
    assert_eq!((&report["cases"], warnings(&report)), (&5.into(), vec![]));
}

#[test]
fn a_pass_that_means_little_has_a_warning() {
    needs!(Python);
    let report = stress(sums().write("gen.py", "print(1, 2)"), RIGHT).exits(0).json();
    assert_eq!(warnings(&report), ["constant-generator"]);

    let line = format!("{} --checker check.py", RIGHT.replace("right", "wrong"));
    let report = stress(sums().write("check.py", "print('WA')"), &line).exits(0).json();
    assert_eq!(warnings(&report), ["lenient-checker"]);
}

#[test]
fn a_checker_decides_and_is_quoted() {
    needs!(Python);
    let desk = sums();
    desk.write("right.py", "print(-sum(map(int, input().split())))").write(
        "check.py",
        "import sys\ngiven, output, answer = [open(name).read() for name in sys.argv[1:]]\n\
         if abs(int(output)) != int(answer): exit(f'{output.strip()} is no sum of {given}')",
    );
    stress(&desk, &format!("{RIGHT} --checker check.py")).exits(0);
    let ran = stress(&desk, &format!("{WRONG} --checker check.py"));
    assert_eq!(input(ran.says("the checker says: 6 is no sum of 7")), "7\n");
}

#[test]
fn a_tolerance_forgives_only_what_is_within_it() {
    needs!(Python);
    let desk = sums();
    desk.write("right.py", "print(sum(map(int, input().split())) * 1.00001)");
    stress(&desk, &format!("{RIGHT} --tolerance 1e-4")).exits(0);
    assert_eq!(input(stress(&desk, &format!("{RIGHT} --tolerance 1e-6"))), "1\n");
}

#[test]
fn a_near_miss_names_the_flag_that_accepts_it() {
    needs!(Python);
    for (right, near, flag) in [("YES", "Yes", "--ignore-case"), ("1.0", "1.000", "--tolerance 0")]
    {
        let desk = sums();
        desk.write("slow.py", format!("print('{right}')"))
            .write("right.py", format!("print('{near}')"));
        stress(&desk, &format!("{RIGHT} {UNSHRUNK}")).exits(1).says(&format!("add {flag}"));
        stress(&desk, &format!("{RIGHT} {flag}")).exits(0);
    }
}

#[test]
fn right_tokens_on_other_lines_pass_with_one_warning() {
    needs!(Python);
    let desk = sums();
    desk.write("slow.py", "print(1)\nprint(2)");
    for (source, kinds) in [("print(1, 2)", vec!["layout"]), ("print(1, '\\n2 \\n')", vec![])] {
        assert_eq!(warnings(&stress(desk.write("right.py", source), RIGHT).exits(0).json()), kinds);
    }
}

#[test]
fn with_no_brute_force_crashes_and_refusals_are_found() {
    needs!(Python);
    let (desk, line) = (sums(), "wrong.py --gen gen.py --cases 50");
    assert_eq!(warnings(&stress(&desk, line).exits(0).json()), ["no-answers"]);

    desk.write("check.py", "import sys\ngiven, output = [sum(map(int, open(it).read().split())) for it in sys.argv[1:3]]\nexit(given != output)");
    assert_eq!(input(stress(&desk, &format!("{line} --checker check.py"))), "7\n");
    // An empty answer file would be taken for the answer.
    assert_eq!(names_in(desk.path("counterexamples")).len(), 1);

    let ran = stress(desk.write("wrong.py", "assert '13' not in input()"), line);
    assert_eq!(ran.json()["verdict"], "runtime-error");
    assert_eq!(input(ran), "13\n");
}

#[test]
fn a_counterexample_is_saved_and_runs_first() {
    needs!(Python);
    let desk = sums();
    assert_eq!(input(stress(&desk, WRONG)), "7\n");
    let saved = names_in(desk.path("counterexamples"));
    let texts = saved.iter().map(|name| read(desk.path("counterexamples").join(name)));
    assert_eq!(texts.collect::<Vec<_>>(), ["7\n", "7\n"]);

    let again = stress(&desk, WRONG).exits(1).json();
    assert_eq!((&again["cases"], &again["generated"]), (&1.into(), &0.into()));
    assert_eq!(stress(&desk, RIGHT).exits(0).json()["cases"], 6);
    assert_eq!(names_in(desk.path("counterexamples")), saved);
}

#[test]
fn items_are_merged_where_only_their_total_matters() {
    needs!(Python);
    let desk = sums();
    let numbers = "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(1, 30)\n\
        print(n)\nprint(*[random.randint(1, 50) for _ in range(n)])";
    desk.write("gen.py", numbers)
        .write("a.py", "input()\nassert sum(map(int, input().split())) % 17");
    let found = input(stress(&desk, "a.py --gen gen.py"));
    assert!(found.split_whitespace().count() <= 3, "{found}");
}

#[test]
fn shrinking_keeps_to_what_the_validator_accepts() {
    needs!(Python);
    let desk = sums();
    desk.write("valid.py", "assert len(input().split()) > 1");
    let found = input(stress(&desk, &format!("{WRONG} --validator valid.py")));
    assert!(["1 7\n", "7 1\n"].contains(&&*found), "{found}");
}

#[test]
fn a_generator_that_ignores_its_seed_repeats_and_shrinks() {
    needs!(Python);
    let desk = sums();
    desk.write("gen.py", NUMBERS.replace("random.seed(sys.argv[1])", ""));
    assert_eq!(first_input(&desk, None), first_input(&desk, Some("--fresh")));
    desk.write("gen.py", NUMBERS.replace("sys.argv[1]", "__import__('time').time()"));
    assert_eq!(input(stress(&desk, WRONG)), "7\n");
}

/// What the generator prints with seed 1, as a validator that refuses it is given it.
fn first_input(desk: &Desk, flag: Option<&str>) -> String {
    let copy = desk.path("seen.txt");
    desk.write("valid.py", format!("open({copy:?}, 'w').write(open(0).read())\nexit(1)"));
    stress(desk, &format!("{RIGHT} --validator valid.py {}", flag.unwrap_or_default())).exits(2);
    read(copy)
}

#[test]
fn a_recorded_generator_prints_what_it_prints_alone() {
    needs!(Python);
    let desk = sums();
    desk.write(
        "gen.py",
        "import random, sys, threading
from random import *
def main():
    seed(sys.argv[1])
    out = open(1, 'w')
    for r in [sys.modules['random'], Random(int(sys.argv[1]))]:
        cards = list(range(40))
        r.shuffle(cards)
        print(cards, r.randint(-9, 10**30), r.randrange(7), r.randrange(50, 3, -4), file=out)
        print(r.choice('abc'), r.choices('abc', k=9), r.choices('abc', [1, 0, 5], k=9), file=out)
        print(r.sample(range(10**9), 5), r.sample(cards, 40), r.getrandbits(70), file=out)
        print(r.random(), r.uniform(-1, 1), r.gauss(0, 1), r.expovariate(2), file=out)
    out.close()
threading.Thread(target=main).start()",
    );
    let mut alone = Command::new(&*PYTHON);
    alone.arg(desk.path("gen.py")).arg("1");
    let alone = pipe(alone, "").exits(0).stdout;
    assert_eq!(alone.lines().count(), 8);
    for flag in [None, Some("--fresh")] {
        assert!(first_input(&desk, flag).lines().eq(alone.lines()));
    }
}

#[test]
fn an_endless_retry_loop_is_capped() {
    needs!(Python);
    let (desk, stopped) = (sums(), tempfile::NamedTempFile::new().unwrap());
    // With a low limit there are no three different numbers.
    let generator = format!(
        "import random\nlimit, numbers = random.randint(1, 10**6), set()\n\
         try:\n while len(numbers) < 3: numbers.add(random.randint(1, limit))\n\
         except BaseException as stop:\n open({:?}, 'w').write(repr(stop))\n raise\n\
         print(*sorted(numbers))",
        stopped.path()
    );
    assert_eq!(input(stress(desk.write("gen.py", generator), WRONG)), "1 2 7\n");
    assert_eq!(read(stopped.path()), "TooManyDraws()");
}

#[test]
fn one_of_many_test_cases_is_picked_out_with_no_fork() {
    needs!(Python);
    let desk = sums();
    let count = "for _ in range(int(input())): print(input(), len(input().split()))";
    desk.write("slow.py", count)
        .write("wrong.py", count.replace("split()", "replace('177', '').split()"));
    desk.write(
        "gen.py",
        "from random import randint
def say(n): print(n); return n
def size(): return say(randint(1, 20))
for _ in range(size()): print(*[randint(1, 300) for _ in range(size())])",
    );
    let mut command = command(&desk, WRONG);
    command.env("BANRYE_PYTHON_HOST", "in-process");
    let ran = pipe(command, "");
    assert_eq!(warnings(&ran.json()), [""; 0]);
    assert_eq!(input(ran), "1\n1\n177\n");
}

#[test]
fn tests_run_alone_in_any_encoding() {
    needs!(Python);
    let desk = sums();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    desk.write("t/a.in", "1 2\r\n").write("t/a.ans", "3\r\n");
    desk.write("t/b.in", "\u{feff}3 4").write("t/b.out", "\u{feff}7");
    desk.write("t/c.in", utf16("\u{feff}9 1\r\n")).write("t/c.ans", utf16("\u{feff}10\r\n"));
    assert_eq!(stress(&desk, "right.py --tests t").exits(0).json()["cases"], 3);
    let found = &stress(&desk, "wrong.py --tests t").exits(1).json()["counterexample"];
    assert_eq!([&found["input"], &found["expected"], &found["actual"]], ["9 1\n", "10", "7"]);
    assert!(found["path"].as_str().unwrap().ends_with("c.in"));
}

#[test]
fn tests_run_first_and_a_missing_answer_needs_a_brute_force() {
    needs!(Python);
    let desk = sums();
    desk.write("t/a.in", "50 50\n");
    stress(&desk, "right.py --tests t").exits(2).says("a.in").says("no answer file");
    assert_eq!(input(stress(&desk, &format!("{WRONG} --tests t"))), "50 50\n");
    assert_eq!(stress(&desk, &format!("{RIGHT} --tests t")).exits(0).json()["cases"], 6);
}

#[test]
fn a_wrong_answer_file_is_not_held_against_the_solution() {
    needs!(Python);
    let desk = sums();
    desk.write("t/a.in", "1 2\n").write("t/a.ans", "4\n");
    is_blamed(&desk, "right.py --brute slow.py --tests t", &["the test's answer file has:\n4"]);
}

#[test]
fn tests_work_for_a_built_in_problem() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("right.py", read(project("tests/programs/forest/right.py")));
    desk.write("t/a.in", read(project("corpus/forest/sample-1.in")).replace('\n', "\r\n"));
    desk.write("t/a.ans", read(project("corpus/forest/sample-1.ans")));
    desk.write("t/b.in", "5 5 1\n2 0\n");
    let flags = "--tests t --cases 0 --no-corpus";
    let report = stress(&desk, &format!("right.py {flags}")).exits(0).json();
    assert_eq!((&report["problem"], &report["cases"]), (&"forest".into(), &2.into()));
    assert_eq!(warnings(&report), [""; 0]);

    let line = format!("forest right.py {flags}");
    let report = stress(desk.write("t/b.ans", "4"), &line).exits(0).json();
    assert_eq!(warnings(&report), ["wrong-test-answer"]);
    stress(desk.write("t/c.in", "5 5 1\n9 0\n"), &line).exits(2).says("c.in");
}

#[test]
fn outputs_are_compared_as_bytes() {
    needs!(Python);
    let (desk, prints) = (sums(), |byte: &str| format!("import os\nos.write(1, b'\\x{byte}')"));
    desk.write("slow.py", prints("ff"))
        .write("right.py", prints("ff"))
        .write("wrong.py", prints("fe"));
    stress(&desk, RIGHT).exits(0);
    let wrong = format!("{WRONG} {UNSHRUNK}");
    let report = stress(&desk, &wrong).exits(1).json();
    let saved = desk.path(report["counterexample"]["path"].as_str().unwrap());
    assert_eq!(std::fs::read(saved.with_extension("ans")).unwrap(), b"\xff\n");
    stress(desk.write("wrong.py", "print('\u{fffd}')"), &wrong).exits(1);
}

#[test]
fn a_checkers_points_must_be_those_of_the_expected_answer() {
    needs!(Python);
    // As testlib's `_pc` does, it exits with the points.
    let checker = |right: u8, wrong: u8| {
        format!(
            "import sys\nsame = open(sys.argv[2]).read().split() == open(sys.argv[3]).read().split()\n\
             points = {right} if same else {wrong}\n\
             print('ok' if points == 99 else f'partially correct ({{points}}) hm', file=sys.stderr)\nexit(points % 99)"
        )
    };
    for (right, wrong) in [(99, 0), (99, 50), (100, 50)] {
        let desk = sums();
        desk.write("check.py", checker(right, wrong));
        assert_eq!(
            warnings(&stress(&desk, &format!("{RIGHT} --checker check.py")).exits(0).json()),
            [""; 0]
        );
        stress(&desk, &format!("{WRONG} --checker check.py {UNSHRUNK}")).exits(1).says("partially");
    }
}

#[test]
fn state_that_leaks_in_a_warm_helper_blames_no_one() {
    needs!(Python);
    let leak = "import os\nleaked = 'SEEN' in os.environ\nos.environ['SEEN'] = '1'\n";
    let brute = format!("{leak}print(sum(map(int, input().split())) + leaked)");
    assert_eq!(
        warnings(&stress(sums().write("slow.py", brute), RIGHT).exits(0).json()),
        ["host-fallback"]
    );
    let ran = stress(
        sums().write("check.py", format!("{leak}if leaked: exit(1)\n{CHECKER}")),
        &format!("{RIGHT} --checker check.py"),
    );
    assert_eq!(warnings(&ran.exits(0).json()), ["host-fallback"]);

    let rounding =
        "import decimal\nassert decimal.getcontext().prec == 28\ndecimal.getcontext().prec = 5\n";
    let ran = stress(sums().write("slow.py", rounding.to_owned() + SUM), RIGHT);
    assert_eq!(warnings(&ran.exits(0).json()), [""; 0]);
}

#[test]
fn a_huge_draw_is_left_alone_and_the_others_are_shrunk() {
    needs!(Python);
    let desk = sums();
    desk.write("gen.py", "import random\nprint(random.getrandbits(20000).bit_length() // 30000, random.randint(1, 999))");
    assert_eq!(input(stress(&desk, WRONG)), "0 7\n");
}
