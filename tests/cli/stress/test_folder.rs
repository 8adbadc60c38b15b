//! The folder of `--tests`, as people really have it.

use super::{echo_desk, warnings};
use crate::support::Desk;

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
