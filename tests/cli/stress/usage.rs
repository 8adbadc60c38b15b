//! What `stress` takes, prints and saves.

use super::{edit, right, warnings, wrong_forest};
use crate::support::{Desk, UNSHRUNK, names_in, pipe, read};
use crate::tools::can_run;

#[test]
fn a_counterexample_is_saved_and_replayed_first() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", wrong_forest());
    let mut first = desk.verdict("a.py --no-corpus", "wrong-answer").json();
    let path = desk.path(first["counterexample"]["path"].as_str().unwrap());
    assert_eq!(read(path.with_extension("ans")).trim_end(), first["counterexample"]["expected"]);

    let again = desk.verdict("a.py", "wrong-answer").json();
    // It is as small as it gets already.
    first["counterexample"]["shrunk"] = false.into();
    assert_eq!((&again["cases"], &again["counterexample"]), (&1.into(), &first["counterexample"]));
    assert_eq!(names_in(desk.path("counterexamples")).len(), 2);

    desk.write("a.py", right("forest/right.py"));
    assert_eq!(desk.verdict("forest a.py --no-corpus --cases 0", "agree").json()["cases"], 1);
    assert_eq!(names_in(desk.path("")), ["a.py", "counterexamples"]);
}

#[test]
fn a_pass_says_how_many_cases_ran_and_claims_no_proof() {
    needs!(Python);
    let ran = Desk::new()
        .write("a.py", right("forest/right.py"))
        .stress("forest a.py --no-corpus --size tiny --cases 2");
    ran.exits(0).says("no counterexample in 2 cases").says("not a proof").says("but not ");
}

#[test]
fn large_cases_get_their_turn_in_any_budget() {
    needs!(Python);
    let source =
        edit(&right("forest/right.py"), "print(answer)", "print(answer + (R * C * K == 4900000))");
    let line = &format!("forest a.py --no-corpus --time 0.001 {UNSHRUNK}");
    Desk::new().write("a.py", source).verdict(line, "wrong-answer");
}

#[test]
fn guided_cases_repeat_by_seed_and_need_a_built_in_problem() {
    needs!(Python);
    let source = edit(&right("forest/right.py"), "print(answer)", "print(answer + (K == 9))");
    let found = |flags: &str| {
        let line = format!("forest a.py --no-corpus --cases 5000 {UNSHRUNK} {flags}");
        Desk::new().write("a.py", &source).verdict(&line, "wrong-answer").json()["counterexample"]
            ["input"]
            .clone()
    };
    let guided = found("--guided 100 --jobs 1");
    assert_eq!(found("--guided 100 --jobs 2"), guided);
    assert_ne!(found("--guided 0"), guided);

    let desk = Desk::new();
    desk.write("a.py", "")
        .stress("a.py --brute a.py --gen a.py --guided 5")
        .exits(2)
        .says("built-in");
    desk.stress("forest a.py --guided 5 --size tiny").exits(2).says("cannot be used with");
}

#[test]
fn the_problem_is_told_by_the_path_or_the_answers_or_asked_for() {
    needs!(Python);
    let desk = Desk::new();
    let problem = |name: &str, source: String| {
        desk.write(name, source)
            .stress(&format!(
                "{name} --json --no-corpus --size tiny --cases 1 {UNSHRUNK} --out {name}.out"
            ))
            .json()["problem"]
            .clone()
    };
    assert_eq!(problem("미지의_공간_탈출.py", "print(0)".into()), "escape");
    assert_eq!(problem("ancient-ruin-exploration/a.py", "print(0)".into()), "ruin");
    assert_eq!(problem("ruin/a.py", right("forest/right.py")), "forest");
    desk.write("a.py", "print(0)").stress("a.py").exits(2).says("cannot tell which problem");
}

#[test]
fn a_failure_on_an_input_in_doubt_is_only_a_warning() {
    needs!(Python);
    // Walls that end at row 1.
    let source = edit(
        &right("forest/right.py"),
        "r < H and 0 <= c < C and grid[r][c] == 0",
        "r < 3 or r < H and 0 <= c < C and grid[r][c] == 0",
    );
    let desk = Desk::new();
    desk.write("a.py", source);
    let ran =
        desk.verdict("forest a.py --no-corpus --size small --cases 60", "agree").says("side walls");
    assert_eq!(warnings(&ran), ["doubtful-input"]);
    let report = desk
        .verdict("forest a.py --no-corpus --size small --cases 60 --doubtful", "wrong-answer")
        .json();
    assert_eq!(report["diagnosis"][0]["mistake"], "low-walls");
}

#[test]
fn a_compile_error_is_shown_as_the_compiler_wrote_it() {
    let desk = Desk::new();
    for (name, source, words) in [
        ("내_코드.cpp", "int main() {\n  missing;\n}", "내_코드.cpp:2:3: error"),
        ("a.java", "public class Main {\n  int x = y;\n}", "a.java:2: error"),
        ("a.py", "\nif True\n  pass", "SyntaxError"),
        ("a.js", "\nlet let = ;", "a.js:2"),
        ("a.rs", "fn main() {\n  missing;\n}", "a.rs:2:3"),
    ] {
        if !can_run(name) {
            continue;
        }
        desk.write(name, source).verdict(&format!("forest {name}"), "compile-error").says(words);
    }
}

#[test]
fn rust_javascript_and_any_command_run() {
    let desk = Desk::new();
    // No mistake gives such an answer, so no runs are spent on a diagnosis.
    desk.write("a.js", "const [R, C, K] = require('fs').readFileSync('/dev/stdin', 'utf8').split(/\\s/);\nconsole.log(1000 * R * K);");
    desk.write("a.rs", "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();\n\
        let n: Vec<u32> = line.split(' ').map(|w| w.parse().unwrap()).collect(); print!(\"{}\", 1000 * n[0] * n[2]); }");
    for (number, program) in ["a.js", "a.rs", "-- node a.js"]
        .into_iter()
        .enumerate()
        .take(if cfg!(windows) { 2 } else { 3 })
    {
        if !can_run(program) {
            continue;
        }
        let report = desk
            .verdict(
                &format!("--out {number} --no-corpus --size tiny {UNSHRUNK} forest {program}"),
                "wrong-answer",
            )
            .json();
        let found = &report["counterexample"];
        let first: Vec<u32> = found["input"]
            .as_str()
            .unwrap()
            .split_whitespace()
            .take(3)
            .map(|w| w.parse().unwrap())
            .collect();
        assert_eq!(found["actual"], (1000 * first[0] * first[2]).to_string());
    }
}

#[test]
fn a_build_is_cached_by_its_content() {
    needs!(Python);
    let desk = Desk::new();
    let builds = |name: &str, source: String| {
        let mut command = desk
            .write(name, source)
            .stress_command(&format!("forest {name} --no-corpus --size tiny --cases 1"));
        command.env("BANRYE_CACHE", desk.path("cache"));
        pipe(command, "").exits(0);
        names_in(desk.path("cache/builds")).len()
    };
    let source = right("forest/right.py");
    assert_eq!(
        [
            builds("a.py", source.clone()),
            builds("b.py", source.clone()),
            builds("a.py", source + "\n#")
        ],
        [1, 1, 2]
    );
}

#[cfg(unix)]
#[test]
fn a_sanitizers_finding_is_a_warning_with_its_line() {
    needs!(Cpp);
    let source = right("forest/right.cpp");
    let line = source.lines().position(|line| line == "int main() {").unwrap() + 2;
    let overruns = "int main() {\nvolatile int at = 3, *p = new int[3]; at = p[at];";
    let desk = Desk::new();
    desk.write("a.cpp", edit(&source, "int main() {", overruns));
    let ran = desk
        .verdict("forest a.cpp --cases 1 --no-corpus", "agree")
        .says(&format!("a.cpp:{line}: heap-buffer-overflow"));
    assert_eq!(warnings(&ran), ["sanitizer"]);
}

#[test]
fn the_page_is_written_but_never_over_a_users_file() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", wrong_forest()).stress("forest a.py --html a.py").exits(2).says("a.py");
    assert_eq!(read(desk.path("a.py")), wrong_forest());
    desk.stress("forest a.py --html why.html")
        .exits(1)
        .says("It first departs from the rules at step");
    assert!(read(desk.path("why.html")).contains("your program behaves as if"));
}

#[test]
fn bad_usage_names_its_cause() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", "print(0)").write("empty.py", "").write("a.txt", "x");
    for (line, words) in [
        ("", "give your program"),
        ("forest", "banrye stress forest solution.py"),
        ("forst a.py", "did you mean 'forest'"),
        ("forest missing.py", "cannot read missing.py"),
        ("forest empty.py", "empty.py is empty"),
        ("forest a.txt", "cannot tell the language"),
        ("forest -- no-such-program", "cannot find a program 'no-such-program'"),
        ("forest a.py --compiler no-such-python", "--compiler names 'no-such-python'"),
        ("forest a.py --memory lots", "such as 256M"),
        ("forest a.py --no-corpus --cases 0", "no case ran"),
        ("a.py --brute a.py", "no inputs to run"),
    ] {
        let ran = desk.stress(&format!("--json {line}")).exits(2).says(words);
        assert!(ran.json()["error"].as_str().unwrap().contains(words));
    }
}

#[test]
fn a_wrong_answer_file_does_not_hide_a_built_in_problem() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("t/1.in", "5 5 1\n2 0\n")
        .write("t/1.ans", "5")
        .write("a.py", right("forest/right.py"));
    desk.write("t/2.in", "6 5 1\n2 0\n").write("t/2.ans", "5");
    let ran = desk.verdict("a.py --tests t --cases 0 --no-corpus", "agree");
    assert_eq!(warnings(&ran), ["wrong-test-answer"]);
}

#[cfg(unix)]
#[test]
fn an_input_in_doubt_does_not_end_the_sanitizers_share() {
    needs!(Cpp);
    let desk = Desk::new();
    desk.write("a.cpp", right("escape/right.cpp"));
    let report = desk.verdict("escape a.cpp --cases 400 --no-corpus --size tiny", "agree").json();
    assert!(report["sanitized"]["cases"].as_u64().unwrap() >= 30, "{report}");
}

#[test]
fn a_pass_claims_only_the_corners_of_cases_that_ran() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", right("forest/right.py"));
    let report = desk.verdict("forest a.py --shard 900/1000 --cases 10", "agree").json();
    assert_eq!(report["cases"], 2);
    assert!(report["corners"]["missed"].as_array().unwrap().contains(&"most-golems".into()));
}

#[test]
fn stress_and_explain_count_the_same_corners() {
    needs!(Python);
    for problem in crate::support::problems() {
        let (desk, sample) = (Desk::new(), format!("corpus/{problem}/sample-1.in"));
        desk.write("t/1.in", read(crate::support::project(&sample)));
        desk.write("a.py", right(&format!("{problem}/right.py")));
        let report = desk
            .verdict(&format!("{problem} a.py --tests t --no-corpus --cases 0"), "agree")
            .json();
        let [hit, missed] =
            ["hit", "missed"].map(|key| report["corners"][key].as_array().unwrap().len());
        desk.run(&format!("explain {problem} t/1.in"))
            .says(&format!("hits: {hit} of {}\n", hit + missed));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn jobs_limits_the_threads_of_a_diagnosis_too() {
    needs!(Python);
    let desk = Desk::new();
    let note_threads = format!(
        "import os\nprint(len(os.listdir(f'/proc/{{os.getppid()}}/task')), file=open({:?}, 'a'))\n",
        desk.path("threads")
    );
    desk.write("a.py", note_threads + &wrong_forest());
    // As on a machine with 50 cores.
    let cores = [("RAYON_NUM_THREADS", "50")];
    desk.stress_with(&cores, &format!("forest a.py --fresh --jobs 1 {UNSHRUNK}")).exits(1);
    let threads = read(desk.path("threads")).lines().map(|line| line.parse().unwrap()).max();
    assert!(matches!(threads, Some(2..20)), "{threads:?}");
}
