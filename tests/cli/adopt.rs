//! `dev adopt`, as far as it goes while the solvers agree.

use crate::support::*;

const ARTIFACT: [u8; 12] = [120, 1, 200, 90, 250, 7, 130, 66, 19, 240, 101, 33];

#[test]
fn an_artifact_becomes_one_case_with_its_answer() {
    for problem in problems() {
        let desk = Desk::new();
        desk.write("crash", ARTIFACT).write(&format!("corpus/{problem}/old.in"), "");
        let adopt = || desk.run(&format!("dev adopt {problem} crash")).exits(0).says("kept whole");
        let printed = adopt().stdout;
        let path = desk.path(printed.trim_end());
        let input = desk.run(&format!("gen {problem} --from-bytes crash")).exits(0).stdout;
        assert_eq!(read(&path), input);
        let answer = desk.pipe(&format!("solve {problem}"), input).exits(0).stdout;
        assert_eq!(read(path.with_extension("ans")), answer);

        assert_eq!(adopt().stdout, printed);
        assert_eq!(names_in(desk.path(&format!("corpus/{problem}"))).len(), 3);
    }
}

#[test]
fn nothing_is_written_without_a_corpus_or_an_artifact() {
    let desk = Desk::new();
    desk.write("crash", ARTIFACT).run("dev adopt ruin crash").exits(2).says("root of a checkout");
    assert_eq!(names_in(desk.path("")), ["crash"]);

    desk.write("corpus/ruin/old.in", "").run("dev adopt ruin lost").exits(2).says("lost");
    assert_eq!(names_in(desk.path("corpus/ruin")), ["old.in"]);
}
