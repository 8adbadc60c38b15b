//! The programs of tests/programs, which were written apart from the solvers and from `what_if`.

use std::process::Command;

use super::{edit, edited, right, warnings};
use crate::support::{Desk, pipe, read};
use crate::tools::{PYTHON, can_run};

fn passes_right_programs(problem: &str) {
    for language in ["py", "cpp", "java"] {
        if !can_run(language) {
            continue;
        }
        let desk = Desk::new();
        desk.write(&format!("a.{language}"), right(&format!("{problem}/right.{language}")));
        let ran = desk.verdict(&format!("a.{language} --cases 80"), "agree");
        assert_eq!(ran.json()["problem"], problem);
        assert_eq!(ran.json()["corners"]["missed"], serde_json::json!([]));
        assert_eq!(warnings(&ran), [""; 0], "{}", ran.stderr);
    }
}

/// What a program prints when it is built and run without banrye, if it ends cleanly.
fn by_hand(desk: &Desk, language: &str, input: &str) -> Option<String> {
    let command = |program: &str, args: &[&str]| {
        let mut command = Command::new(program);
        command.args(args).current_dir(desk.path(""));
        command
    };
    let ran = match language {
        "py" => pipe(command(PYTHON, &["a.py"]), input),
        "java" => pipe(command("java", &["-Dfile.encoding=UTF-8", "a.java"]), input),
        _ => {
            let headers = crate::support::project("src/app/program/include");
            let args = [
                "-std=c++17",
                "-DONLINE_JUDGE",
                "-idirafter",
                headers.to_str().unwrap(),
                "a.cpp",
                "-o",
                "a.exe",
            ];
            pipe(command("g++", &args), "").exits(0);
            pipe(Command::new(desk.path("a.exe")), input)
        }
    };
    (ran.code == Some(0)).then_some(ran.stdout)
}

fn catches_wrong_programs(problem: &str, is_small: fn(&[usize]) -> bool) {
    let mut misdiagnosed = Vec::new();
    for (program, file, source) in edited(&format!("{problem}/wrong.toml")) {
        if !can_run(&file) {
            continue;
        }
        let (desk, name, language) = (Desk::new(), &program["name"], &file[2..]);
        desk.write(&file, source);

        let line =
            format!("--json --no-sanitizers --cases 3000 --shrink-time 1m {problem} a.{language}");
        let report = desk.stress(&line).exits(1).json();
        let found = &report["counterexample"];
        let (input, expected) =
            (found["input"].as_str().unwrap(), found["expected"].as_str().unwrap());
        assert_eq!(read(desk.path(found["path"].as_str().unwrap())), input);
        assert!(
            !desk.pipe(&format!("validate {problem}"), input).exits(0).stdout.contains("doubt")
        );
        let answer = desk.pipe(&format!("solve {problem} --solver reference"), input);
        assert_eq!(answer.stdout.trim_end(), expected);
        let printed = by_hand(&desk, language, input).unwrap_or_default();
        assert!(
            printed.split_whitespace().ne(expected.split_whitespace()),
            "{name} passes by hand"
        );

        let wanted: Vec<_> =
            program.get("diagnosis").map(|it| it.as_str().unwrap()).into_iter().collect();
        let given: Vec<_> =
            report["diagnosis"].as_array().unwrap().iter().map(|it| &it["mistake"]).collect();
        if given != wanted {
            misdiagnosed.push(format!("{name}: {given:?}"));
        }
        let first_line = input.lines().next().unwrap().split(' ').map(|word| word.parse().unwrap());
        assert!(wanted.is_empty() || is_small(&first_line.collect::<Vec<_>>()), "{name}:\n{input}");
    }
    assert_eq!(misdiagnosed, [""; 0]);
}

#[test]
fn right_ruin_programs_pass() {
    passes_right_programs("ruin");
}

#[test]
fn right_forest_programs_pass() {
    passes_right_programs("forest");
}

#[test]
fn right_escape_programs_pass() {
    passes_right_programs("escape");
}

#[test]
fn wrong_ruin_programs_are_caught_shrunk_and_diagnosed() {
    catches_wrong_programs("ruin", |first| first[0] <= 2);
}

#[test]
fn wrong_forest_programs_are_caught_shrunk_and_diagnosed() {
    catches_wrong_programs("forest", |first| first[2] <= 8);
}

#[test]
fn wrong_escape_programs_are_caught_shrunk_and_diagnosed() {
    catches_wrong_programs("escape", |first| first[0] <= 7);
}

#[test]
fn a_pair_of_mistakes_is_diagnosed() {
    needs!(Python);
    let source = edit(&right("forest/right.py"), "if r < 4:", "if r < 5:");
    let source = edit(&source, "grid[nr][nc] == grid[r][c] or (r, c) in exits", "True");
    let report = Desk::new().write("forest.py", source).verdict("forest.py", "wrong-answer").json();
    let mistakes =
        report["diagnosis"].as_array().unwrap().iter().map(|it| it["mistake"].as_str().unwrap());
    assert_eq!(mistakes.collect::<Vec<_>>(), ["overflow-too-early", "any-arm"]);
}

#[test]
fn a_bug_that_fits_no_mistake_gets_the_corners_but_not_as_causes() {
    needs!(Python);
    let source = edit(&right("forest/right.py"), "print(answer)", "print(answer + (K > 2))");
    let ran = Desk::new().write("forest.py", source).stress("forest.py").exits(1);
    ran.says("\n5 5 3\n")
        .says("No known mistake")
        .says("None of it is known to be the cause:\n  - ");
}

#[test]
fn a_program_that_always_prints_one_thing_gets_no_diagnosis() {
    needs!(Python);
    for (problem, output) in [("escape", "-1"), ("forest", "0"), ("ruin", "")] {
        let desk = Desk::new();
        let ran = desk
            .write("a.py", format!("print({output})"))
            .verdict(&format!("{problem} a.py"), "wrong-answer");
        assert_eq!(
            (&ran.json()["diagnosis"], warnings(&ran)),
            (&serde_json::json!([]), vec!["same-output".to_owned()])
        );
    }
}
