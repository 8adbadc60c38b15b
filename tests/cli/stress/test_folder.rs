//! The folder of `--tests`, as people really have it.

use super::{echo_desk, warnings};
use crate::support::{Desk, UNSHRUNK};

#[test]
fn subfolders_and_capital_endings_hold_tests() {
    needs!(Python);
    for (input, answer) in
        [("t/more/deeper/10.in", "t/more/deeper/10.ans"), ("t/10.IN", "t/10.OUT")]
    {
        let desk = echo_desk(1);
        desk.write(input, "10").write(answer, "10").write("a.py", "print(min(9, int(input())))");
        assert_eq!(
            desk.verdict("a.py --tests t", "wrong-answer").json()["counterexample"]["input"],
            "10\n"
        );
    }
}

#[test]
fn the_layouts_of_judges_are_read_and_every_failure_is_listed() {
    needs!(Python);
    let desk = Desk::new();
    let pairs = [
        ("02", "02.a"),
        ("Input3.txt", "output3.txt"),
        ("in/9.txt", "out/9.txt"),
        ("in/10.txt", "out/10.txt"),
    ];
    for ((input, answer), number) in pairs.into_iter().zip(["2", "3", "8", "10"]) {
        desk.write(&format!("t/{input}"), number).write(&format!("t/{answer}"), number);
    }
    desk.write("a.py", "n = int(input())\nassert n != 8\nprint(n | 1)");
    let ran = desk.verdict("a.py --tests t --keep-going", "wrong-answer");
    assert_eq!((warnings(&ran), &ran.json()["cases"]), (vec![], &4.into()));
    let failed = ran.json()["failed_tests"].to_string().replace(r"\\", "/");
    let expected =
        [("02", "wrong-answer"), ("in/9.txt", "runtime-error"), ("in/10.txt", "wrong-answer")].map(
            |(path, verdict)| serde_json::json!({"path": format!("t/{path}"), "verdict": verdict}),
        );
    assert_eq!(failed, serde_json::json!(expected).to_string());
}

#[test]
fn only_the_tests_of_a_package_are_run() {
    needs!(Python);
    for (mark, input, answer, other) in [
        ("problem.yaml", "data/secret/1.in", "data/secret/1.ans", "data/invalid_input"),
        ("problem.xml", "tests/01", "tests/01.a", "files"),
    ] {
        let desk = Desk::new();
        for name in [mark, input, answer, &format!("{other}/1.in")] {
            desk.write(&format!("t/{name}"), "1");
        }
        let ran = desk.write("a.py", "print(input())").verdict("a.py --tests t", "agree");
        assert_eq!(ran.json()["cases"], 1);
        assert!(!ran.says(other.rsplit('/').next().unwrap()).stdout.contains(mark));
    }
}

#[test]
fn each_format_of_gen_is_read_back() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", "print(-1)");
    for (format, flags, count) in
        [("oj", "", 2), ("kattis", "", 4), ("jsonl", "", 2), ("exam", "--exam", 1)]
    {
        desk.run(&format!(
            "gen forest --seed 1 --count 2 --size tiny --format {format} --out {format}"
        ))
        .exits(0);
        let line =
            format!("a.py --tests {format} {flags} --keep-going --out {format}.saved {UNSHRUNK}");
        let ran = desk.verdict(&line, "wrong-answer");
        assert_eq!(ran.json()["problem"], "forest");
        assert_eq!(ran.json()["failed_tests"].as_array().unwrap().len(), count, "{format}");
        assert!(!warnings(&ran).contains(&"skipped-test".to_owned()), "{format}");
    }
    desk.write("mine.jsonl", "{\"input\": \"1\", \"answer\": \"-1\"}\n\n{\"input\": 1}\n");
    desk.stress("a.py --tests mine.jsonl").exits(2).says("mine.jsonl:3 is not a JSON object");
}

#[test]
fn every_file_that_is_not_run_is_named() {
    needs!(Python);
    let desk = echo_desk(3);
    let strays = ["._1.in", "._1.out", "10.out", "input11.txt", "__MACOSX"];
    for name in &strays[..4] {
        desk.write(&format!("t/{name}"), b"\0\x05\x16\x07Mac OS X");
    }
    desk.write("t/__MACOSX/1.in", "x").write("a.py", "print(input())");
    let ran = desk.verdict("a.py --tests t", "agree");
    assert_eq!(
        (warnings(&ran), &ran.json()["cases"]),
        (vec!["skipped-test".to_owned()], &3.into())
    );
    strays.into_iter().fold(ran, |ran, name| ran.says(name));
}

#[test]
fn an_answer_file_may_be_in_the_korean_code_page() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("t/1.in", b"\xb0\xa1\r\n").write("t/1.out", b"\xb0\xa1\xb4\xc9\r\n");
    for (source, verdict) in [
        ("print(input() + '능')", "agree"),
        ("import os; os.write(1, '가능'.encode('cp949'))", "agree"),
        ("print('불가')", "wrong-answer"),
    ] {
        desk.write("a.py", source).verdict("a.py --tests t", verdict);
    }
}

#[test]
fn a_test_may_be_pasted_from_a_page() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("t/1.in", "1\u{a0}2\u{200b}\n").write("t/1.out", "3\u{a0}\n");
    desk.write("a.py", "print(sum(map(int, input().split(' '))))")
        .verdict("a.py --tests t", "agree");
}

#[test]
fn an_empty_input_is_not_run_and_an_empty_answer_is_named() {
    needs!(Python);
    let desk = echo_desk(2);
    desk.write("a.py", "print(input())").write("t/2.in", "");
    assert_eq!(warnings(&desk.verdict("a.py --tests t", "agree").says("2.in")), ["skipped-test"]);
    let ran =
        desk.write("t/2.in", "2").write("t/2.out", "").verdict("a.py --tests t", "wrong-answer");
    assert_eq!(warnings(&ran), ["empty-test"]);
}
