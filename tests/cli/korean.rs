//! `--lang ko`, and the locale.

use crate::snapshots::{assert_snapshot, transcript};
use crate::support::*;

/// The first two English words in a row. Commands, flags, names with a dash, and anything with a
/// capital, such as a title or a variable, are no English.
fn english(text: &str) -> Option<&str> {
    let is_word = |word: &&str| {
        let word = word.trim_end_matches([',', '.', ':']);
        word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    text.lines().find(|line| {
        let prose = line.split('`').step_by(2).flat_map(|part| part.split("banrye ").next());
        let words: Vec<_> = prose.flat_map(|part| part.split(' ')).collect();
        let is_listed = |pair: &[&str]| pair[0].ends_with(',');
        words.windows(2).any(|pair| pair.iter().all(is_word) && !is_listed(pair))
    })
}

#[track_caller]
pub fn assert_korean(ran: &Ran) {
    let text = format!("{}{}", ran.stdout, ran.stderr);
    assert!(text.contains(|c| ('가'..='힣').contains(&c)), "{text}");
    assert_eq!(english(&text), None, "{text}");
    let marks = ["이(가)", "은(는)", "을(를)", "과(와)", "(으)", "(이)", "{$"];
    assert!(!marks.iter().any(|mark| text.contains(mark)), "{text}");
}

#[test]
fn the_check_for_english_finds_it() {
    assert_eq!(english("정답: 1\n오류: no such file"), Some("오류: no such file"));
    assert_eq!(english("보기: banrye explain ruin a.in\n`int main` ruin, forest, row-first"), None);
}

#[test]
fn no_command_speaks_english_on_any_problem() {
    let desk = Desk::new();
    let korean = |line: &str| assert_korean(&desk.run(&format!("--lang ko {line}")));
    desk.write("bad.in", "1 2\nx\n");
    for problem in problems() {
        desk.write("a.in", read(project(&format!("corpus/{problem}/sample-1.in"))));
        for line in
            ["explain {} a.in --all", "explain {} --list-mistakes", "validate {} a.in bad.in"]
        {
            korean(&line.replace("{}", problem));
        }
    }
    for line in
        ["verify --cases 1", "prove ruin --check tie-break", "gen ruin", "--help", "", "help gen"]
    {
        korean(line);
    }
    for command in ["stress", "list", "solve", "validate", "verify", "prove", "explain", "man"] {
        korean(&format!("{command} --help"));
        korean(&format!("{command} -h"));
    }
}

#[test]
fn errors_are_in_korean_and_their_particles_fit() {
    let desk = Desk::new();
    desk.write("a.in", "5 5 1\n1 0\n").write("b.in", "5 5 1\n2 0\n7\n").write("c.in", "4 5 1\n");
    let lines = [
        "validate forest a.in b.in c.in none.in .",
        "solve forst",
        "strss",
        "stress a.py --tim 1",
        "stress a.py --cases many",
        "stress a.py --size huge",
        "stress a.py --seed",
        "stress a.py --keep-going",
        "explain forest --all --step 1",
    ];
    let lines = lines.map(|line| format!("--lang ko {line}"));
    if cfg!(unix) {
        assert_snapshot("korean-errors", &transcript(&desk, &lines));
    }
    lines.iter().for_each(|line| assert_korean(&desk.run(line).exits(2)));
}

#[test]
fn the_flag_goes_before_the_variable_and_that_before_the_locale() {
    let is_korean = |line: &str, variable: &str, locale: &str| {
        let desk = Desk::new();
        let mut command = desk.command(line);
        command.env("BANRYE_LANG", variable).env_remove("LANGUAGE").env("LC_ALL", locale);
        pipe(command, "").exits(0).stdout.contains("상반기")
    };
    assert!(is_korean("list --lang=ko", "en", "C") && !is_korean("--lang en list", "ko", "C"));
    assert!(is_korean("list", "ko", "en_US.UTF-8") && !is_korean("list", "en", "ko_KR.UTF-8"));
    if cfg!(target_os = "linux") {
        assert!(is_korean("list", "", "ko_KR.UTF-8") && !is_korean("list", "", "kok_IN"));
    }
    Desk::new().run("list --lang fr").exits(2).says("en, ko");
}

#[test]
fn json_inputs_and_answers_never_change() {
    let desk = Desk::new();
    desk.write("a.in", read(project("corpus/escape/sample-1.in")));
    for line in [
        "list --json",
        "explain escape a.in --json",
        "explain escape none.in --json",
        "gen escape --seed 1 --count 200 --doubtful --format jsonl",
        "gen mint --seed 1",
        "solve escape a.in",
    ] {
        assert_eq!(desk.run(&format!("{line} --lang ko")).stdout, desk.run(line).stdout, "{line}");
    }
}
