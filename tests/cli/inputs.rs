//! `list`, `solve` and `validate`, on good input and bad.

use std::io::Write;

use crate::support::*;

fn sample(problem: &str) -> String {
    read(project(&format!("corpus/{problem}/sample-1.in")))
}

fn sample_answer(problem: &str) -> String {
    read(project(&format!("corpus/{problem}/sample-1.ans")))
}

#[test]
fn a_problem_goes_by_any_of_its_names() {
    let desk = Desk::new();
    let list = desk.run("list --json").exits(0).json();
    for entry in list.as_array().unwrap() {
        let problem = entry["name"].as_str().unwrap();
        for field in ["name", "slug", "korean_title"] {
            let mut command = desk.command("solve");
            command.arg(entry[field].as_str().unwrap());
            assert_eq!(pipe(command, sample(problem)).stdout, sample_answer(problem));
        }
    }
    desk.run("list").exits(0).says("limits: R 5..70, C 5..70, K 1..1000");
    desk.run("solve forrest").exits(2).says("did you mean 'forest'?");
    desk.run("solve 탈출").exits(2).says("did you mean 'escape'?");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let desk = Desk::new();
    for problem in problems() {
        let clean = sample(problem);
        let answer = sample_answer(problem);
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let wide =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let forms: [Vec<u8>; 10] = [
            wide(&windows, u16::to_le_bytes),
            wide(&windows, u16::to_be_bytes),
            wide(&clean, u16::to_le_bytes),
            windows.clone().into(),
            clean.replace('\n', "\r").into(),
            clean.replace(' ', "\t").into(),
            clean.replace(' ', "\u{a0}").into(),
            clean.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
            format!("\n{}", clean.replace('\n', " \n\n")).into(),
            clean.trim_end().into(),
        ];
        for form in forms {
            desk.write("case.in", &form);
            assert_eq!(desk.run(&format!("solve {problem} case.in")).exits(0).stdout, answer);
            let piped = desk.pipe(&format!("solve {problem} --solver reference"), form);
            assert_eq!(piped.exits(0).stdout, answer);
        }
    }
}

const CALM: &str = "1 2 3 4 5\n6 7 1 2 3\n4 5 6 7 1\n2 3 4 5 6\n7 1 2 3 4\n";
const WALL: &str = "1 1 1 1 1 1 1 1 1 1\n";

#[test]
fn a_bad_input_is_named_by_line_value_and_rule() {
    let ruin = |board: &str| format!("1 10\n{board}{WALL}");
    let escape = |from: &str, to: &str| {
        let floor = "5 2 1\n0 1 1 0 0\n1 3 3 0 0\n1 3 3 1 0\n0 1 1 0 0\n0 0 0 0 4\n";
        format!("{floor}{}2 0\n0 0\n0 0 0 7\n", "0 0\n".repeat(8)).replacen(from, to, 1)
    };
    let desk = Desk::new();
    desk.pipe("validate escape", escape("", "")).exits(0);
    for (problem, input, message) in [
        ("forest", String::new(), "line 1: the input is empty"),
        ("forest", "5 5 2\n2 0\n".into(), "line 3: the input ends, but the line `c d` of golem 2"),
        ("forest", "5 5 1\n2 0 9\n".into(), "line 2: the line `c d` of golem 1 of 1 must have 2"),
        ("forest", "5 5 1\n2 0\n\n9\n".into(), "line 4: \"9\" is extra"),
        ("forest", "5 5 1\n5 0\n".into(), "line 2: the column c is 5, but must be from 2 to 4"),
        ("forest", "5 5 99999999999999999999\n".into(), "line 1: K is 99999999999999999999, but"),
        ("forest", "5 5 1\n2 \x1b[2J\n".into(), "line 2: the exit d is \"\\u{1b}[2J\""),
        ("ruin", ruin(&CALM.replace("4 5 6 7 1", "4 4 4 7 1")), "line 4: the 4 in column 1 is one"),
        ("ruin", ruin(&CALM.replace("6 7 1 2 3", "6 7 1 8 3")), "line 3: a piece is 8"),
        (
            "ruin",
            ruin(&CALM.replace("1 2 3 4 5", "1 1 3 4 5")),
            "line 7: the wall's 10 numbers run",
        ),
        ("ruin", ruin(CALM), "line 2: no turn of this board joins 3 equal pieces"),
        ("escape", escape("5 2 1", "5 4 1"), "line 1: M (at most N-2) is 4"),
        ("escape", escape("1 3 3 1", "1 3 3 0"), "line 4: floor cell (2, 3) is 0, but exactly one"),
        ("escape", escape("1 3 3 1", "1 3 1 1"), "line 4: floor cell (2, 2) is 1, but the 3s"),
        ("escape", escape("0 0 4", "0 0 0"), "line 2: the floor has no 4"),
        ("escape", escape("2 0\n", "2 2\n"), "line 15: cell (0, 1) of the top face is 2"),
        ("escape", escape("0 0 0 7", "0 1 0 7"), "line 17: floor cell (0, 1) is 1, but an anomaly"),
    ] {
        for command in ["validate", "solve"] {
            let ran = desk.pipe(&format!("{command} {problem}"), &input).exits(2).says(message);
            assert_eq!(ran.stdout, "");
        }
    }
}

#[test]
fn validate_goes_on_after_a_bad_file() {
    let desk = Desk::new();
    desk.write("good.in", "5 5 1\n2 0\n").write("doubt.in", "5 6 3\n3 0\n3 0\n2 0\n");
    let ran = desk.run("validate forest missing.in good.in doubt.in").exits(2);
    ran.says("error: missing.in: ").says("good.in: valid\n").says("doubt.in: valid, but in doubt");
}

#[test]
fn an_endless_input_is_refused() {
    let desk = Desk::new();
    let mut child = desk.command("solve forest").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b' '; 4096]).is_ok() {}
    Ran::from(child.wait_with_output().unwrap()).exits(2).says("over 1 MiB");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let desk = Desk::new();
    for line in ["list", "gen forest --seed 1 --size max", "verify --cases 10 --json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(desk.command(line).stdout(writer).output().unwrap());
        assert_eq!(ran.exits(0).stderr, "");
    }
}

#[test]
fn a_name_that_is_near_no_known_one_is_not_called_a_typo() {
    for (line, words) in [
        ("solve 최단경로", "--brute"),
        ("solve dijkstra", "not built in"),
        ("gen forest --strategy zzz", "Its strategies are"),
        ("explain forest --mistake zzz", "--list-mistakes"),
    ] {
        let ran = Desk::new().run(line).exits(2).says(words);
        assert!(!ran.stderr.contains("did you mean"), "{}", ran.stderr);
    }
}
