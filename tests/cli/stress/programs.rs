//! The programs of tests/programs, which were written without sight of the solvers or the mistakes.

use std::process::Command;

use super::tables::{Program, Table, right_files};
use super::{edit, right, warnings};
use crate::support::{Desk, pipe, problems, read};
use crate::tools::{PYTHON, can_run};

/// The problem is not named, so it must be told from the program's answers.
fn passes(problem: &str, file: &str, flags: &str) {
    if !can_run(file) {
        return;
    }
    let desk = Desk::new();
    let ran = desk
        .write(file, right(&format!("{problem}/{file}")))
        .verdict(&format!("{file} {flags}"), "agree");
    assert_eq!(ran.json()["problem"], problem);
    assert_eq!(ran.json()["corners"]["missed"], serde_json::json!([]), "{problem}/{file}");
    assert_eq!(warnings(&ran), [""; 0], "{problem}/{file}: {}", ran.stderr);
}

/// What a program prints when it is built and run without banrye, if it ends cleanly.
fn by_hand(desk: &Desk, file: &str, input: &str) -> Option<String> {
    let command = |program: &str, args: &[&str]| {
        let mut command = Command::new(program);
        command.args(args).current_dir(desk.path(""));
        command
    };
    let ran = match file {
        "a.py" => pipe(command(PYTHON, &["a.py"]), input),
        "a.java" => pipe(command("java", &["-Dfile.encoding=UTF-8", "a.java"]), input),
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

/// Whether the number of the first line that the table's `small` names is within its bound.
fn is_small(table: &Table, input: &str) -> bool {
    table.keys.get("small").is_none_or(|small| {
        let [number, at_most] = ["number", "at_most"].map(|key| small[key].as_integer().unwrap());
        let size = input.split_whitespace().nth(number as usize - 1).unwrap();
        size.parse::<i64>().unwrap() <= at_most
    })
}

/// Checks that the program is caught on a true counterexample. Returns its name and what was
/// diagnosed, if that is not what the table says.
fn misdiagnosis(table: &Table, Program { entry, file, source }: Program) -> Option<String> {
    if !can_run(&file) {
        return None;
    }
    let (desk, problem, name) = (Desk::new(), table.problem, &entry["name"]);
    let line = format!("--json --no-sanitizers --jobs 2 {problem} {file}");
    let report = desk.write(&file, source).stress(&line).exits(1).json();
    let found = &report["counterexample"];
    let [input, expected, path] =
        ["input", "expected", "path"].map(|it| found[it].as_str().unwrap());
    assert_eq!(read(desk.path(path)), input);
    assert!(!desk.pipe(&format!("validate {problem}"), input).exits(0).stdout.contains("doubt"));
    let answer = desk.pipe(&format!("solve {problem} --solver reference"), input);
    assert_eq!(answer.stdout.trim_end(), expected);
    let printed = by_hand(&desk, &file, input).unwrap_or_default();
    assert!(printed.split_whitespace().ne(expected.split_whitespace()), "{name} passes by hand");

    let wanted = Vec::from_iter(entry.get("diagnosis").map(|it| it.as_str().unwrap()));
    assert!(wanted.is_empty() || is_small(table, input), "{name}:\n{input}");
    let given: Vec<_> =
        report["diagnosis"].as_array().unwrap().iter().map(|it| &it["mistake"]).collect();
    (given != wanted).then(|| format!("{problem} {name}: {given:?}"))
}

#[test]
fn each_problems_right_python_program_passes() {
    needs!(Python);
    for problem in problems() {
        passes(problem, "right.py", "--cases 20");
    }
}

/// This is also the one source with `<bits/stdc++.h>`, which is slow to compile.
#[test]
fn a_right_cpp_program_passes() {
    passes("ruin", "right.cpp", "--cases 20 --jobs 2 --no-sanitizers");
}

#[test]
fn a_right_java_program_passes() {
    passes("forest", "right.java", "--cases 20 --jobs 2");
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn all_right_programs_pass() {
    for problem in problems() {
        right_files(problem).for_each(|file| passes(problem, file, "--cases 80 --jobs 2"));
    }
}

#[test]
fn a_wrong_program_of_each_problem_is_caught_shrunk_and_diagnosed() {
    for table in Table::all("wrong.toml") {
        assert_eq!(misdiagnosis(&table, table.sample()), None);
    }
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn all_wrong_programs_are_caught_shrunk_and_diagnosed() {
    let mut results = Vec::new();
    for table in Table::all("wrong.toml") {
        results.extend(table.programs().into_iter().map(|program| misdiagnosis(&table, program)));
    }
    assert!(results.len() >= 40);
    assert_eq!(Vec::from_iter(results.into_iter().flatten()), [""; 0]);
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
fn a_bug_that_fits_no_mistake_is_shrunk_and_gets_no_cause() {
    needs!(Python);
    let source = edit(&right("forest/right.py"), "print(answer)", "print(answer + (K > 2))");
    let ran = Desk::new().write("forest.py", source).stress("forest.py").exits(1);
    ran.says("\n5 5 3\n").says("No known mistake, or pair of mistakes, fits");
}

#[test]
fn a_program_that_always_prints_one_thing_gets_no_diagnosis() {
    needs!(Python);
    for Table { problem, keys } in Table::all("wrong.toml") {
        let Some(answer) = keys.get("commonest_answer") else { continue };
        let ran = Desk::new()
            .write("a.py", format!("print({answer})"))
            .verdict(&format!("{problem} a.py"), "wrong-answer");
        assert_eq!(
            (&ran.json()["diagnosis"], warnings(&ran)),
            (&serde_json::json!([]), vec!["same-output".to_owned()])
        );
    }
}
