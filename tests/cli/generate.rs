//! `gen`

use crate::support::*;

#[test]
fn every_strategy_and_size_gives_valid_inputs_that_are_not_in_doubt() {
    let desk = Desk::new();
    for entry in desk.run("list --json").json().as_array().unwrap() {
        let problem = entry["name"].as_str().unwrap();
        for strategy in entry["strategies"].as_array().unwrap() {
            for size in ["tiny", "small", "large", "max"] {
                let strategy = strategy["name"].as_str().unwrap();
                let line = format!("gen {problem} --seed 3 --size {size} --strategy {strategy}");
                let input = desk.run(&line).exits(0).stdout;
                let validated = desk.pipe(&format!("validate {problem}"), input);
                assert_eq!(validated.stdout, "standard input: valid\n");
            }
        }
    }
    assert!(desk.run("gen forest --size max").stdout.starts_with("70 70 1000\n"));
    desk.run("gen forest --strategy tower").exits(2).says("did you mean 'towers'?");
}

#[test]
fn inputs_in_doubt_come_only_when_asked_for() {
    let desk = Desk::new();
    for (flag, expected) in [("", false), ("--doubtful", true)] {
        desk.run(&format!("gen escape --seed 1 --count 100 --out ./cases{flag} {flag}")).exits(0);
        let files = (1..=100).map(|number| format!(" cases{flag}/escape-1-{number:03}.in"));
        let ran = desk.run(&format!("validate escape{}", files.collect::<String>())).exits(0);
        assert_eq!(ran.stdout.contains("in doubt"), expected);
    }
}

#[test]
fn escape_has_open_corners_only_when_asked_for() {
    let has_open_corner = |line: &&str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let words = case["input"].as_str().unwrap().split_whitespace();
        let numbers: Vec<usize> = words.map(|word| word.parse().unwrap()).collect();
        let (n, m, floor) = (numbers[0], numbers[1], &numbers[3..]);
        let first = floor.iter().position(|&cell| cell == 3).unwrap();
        let beside = |at: usize| [at.wrapping_sub(1), at + m].into_iter().filter(|&at| at < n);
        beside(first / n).any(|row| beside(first % n).any(|column| floor[row * n + column] != 1))
    };
    let open = |flag: &str| {
        let line = format!("gen escape --seed 1 --count 300 --format jsonl {flag}");
        Desk::new().run(&line).exits(0).stdout.lines().filter(has_open_corner).count()
    };
    assert_eq!(open(""), 0);
    assert!((15..=60).contains(&open("--doubtful")));
}

#[test]
fn a_drawn_seed_is_printed_and_repeats_the_input() {
    let desk = Desk::new();
    let first = desk.run("gen ruin").exits(0);
    assert_eq!(desk.run(&format!("gen ruin --{}", first.stderr)).stdout, first.stdout);
}

#[test]
fn out_writes_pairs_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.run("gen forest --seed 5 --count 2 --out a").exits(0);
    let names = ["forest-5-001.ans", "forest-5-001.in", "forest-5-002.ans", "forest-5-002.in"];
    assert_eq!(names_in(desk.path("a")), names);
    let solved = desk.run("solve forest a/forest-5-002.in --solver reference");
    assert_eq!(solved.stdout, read(desk.path("a/forest-5-002.ans")));

    desk.write("b/forest-5-002.ans", "mine");
    desk.run("gen forest --seed 5 --count 2 --out b").exits(2).says("002.ans exists already");
    assert_eq!(names_in(desk.path("b")), ["forest-5-002.ans"]);
    assert_eq!(read(desk.path("b/forest-5-002.ans")), "mine");
    desk.run("gen forest --count 2").exits(2).says("needs --out");
}

#[test]
fn from_bytes_decodes_as_a_fuzz_target_does() {
    use arbitrary::{Arbitrary, Unstructured};
    let bytes: Vec<u8> = (0..9000_u32).map(|i| (255 + i * i) as u8).collect();
    let input = banrye::forest::Input::arbitrary_take_rest(Unstructured::new(&bytes)).unwrap();
    let desk = Desk::new();
    let ran = desk.write("crash", bytes).run("gen forest --from-bytes crash").exits(0);
    assert_eq!(ran.stdout, input.to_string());

    let long = format!("70 70 1000\n{}", "69 3\n".repeat(1000));
    assert_eq!(desk.write("text", &long).run("gen forest --from-bytes text").exits(0).stdout, long);
}

/// The inputs and answers of three cases, as the default format writes them.
fn three_pairs(desk: &Desk, problem: &str) -> [[String; 2]; 3] {
    desk.run(&format!("gen {problem} --seed 5 --count 3 --out pairs")).exits(0);
    let file = |number, end| read(desk.path(&format!("pairs/{problem}-5-00{number}.{end}")));
    [1, 2, 3].map(|number| [file(number, "in"), file(number, "ans")])
}

#[test]
fn oj_gets_a_test_folder_with_in_and_out() {
    let desk = Desk::new();
    let [.., last] = three_pairs(&desk, "ruin");
    for (out, folder) in [(".", "test"), ("mine/test", "mine/test")] {
        desk.run(&format!("gen ruin --seed 5 --count 3 --format oj --out {out}")).exits(0);
        assert_eq!(names_in(desk.path(folder)).len(), 6);
        let file = |end| read(desk.path(&format!("{folder}/ruin-5-003.{end}")));
        assert_eq!(["in", "out"].map(file), last);
    }
    desk.run("gen ruin --format oj").exits(2).says("needs --out");
}

#[test]
fn a_kattis_package_gets_the_samples_once_and_the_cases_as_secret() {
    let desk = Desk::new();
    let [first, ..] = three_pairs(&desk, "forest");
    desk.run("gen forest --seed 5 --count 3 --format kattis --out p").exits(0);
    assert!(
        read(desk.path("p/problem.yaml")).starts_with("source: Samsung's coding test, 2024 H1")
    );
    desk.run("gen forest --seed 6 --format kattis --out p/data").exits(0);
    desk.write("p/problem.yaml", "mine")
        .run("gen forest --seed 7 --format kattis --out p")
        .exits(0);
    assert_eq!(read(desk.path("p/problem.yaml")), "mine");
    let samples = ["sample-1.ans", "sample-1.in", "sample-2.ans", "sample-2.in"];
    assert_eq!(names_in(desk.path("p/data/sample")), samples);
    for name in samples {
        let original = read(project("corpus/forest").join(name));
        assert_eq!(read(desk.path("p/data/sample").join(name)), original);
    }
    assert_eq!(names_in(desk.path("p/data/secret")).len(), 10);
    let file = |end| read(desk.path(&format!("p/data/secret/forest-5-001.{end}")));
    assert_eq!(["in", "ans"].map(file), first);
}

#[test]
fn json_lines_are_the_same_on_standard_output_and_in_a_file() {
    let desk = Desk::new();
    let printed = desk.run("gen escape --seed 5 --count 3 --format jsonl").exits(0).stdout;
    assert_eq!(printed.lines().count(), 3);
    let rows = printed.lines().zip(three_pairs(&desk, "escape"));
    for (number, (line, [input, answer])) in (1..).zip(rows) {
        let expected = serde_json::json!({
            "problem": "escape",
            "name": format!("escape-5-00{number}"),
            "input": input,
            "answer": answer.trim_end(),
            "doubt": null,
        });
        assert_eq!(serde_json::from_str::<serde_json::Value>(line).unwrap(), expected);
    }
    desk.run("gen escape --seed 5 --count 3 --format jsonl --out a").exits(0);
    assert_eq!(read(desk.path("a/escape-5.jsonl")), printed);
}

#[test]
fn the_exam_layout_is_written_solved_and_validated() {
    for problem in problems() {
        let desk = Desk::new();
        let [[a, first], [b, second], [c, third]] = three_pairs(&desk, problem);
        let (input, answer) = (format!("3\n{a}{b}{c}"), format!("#1 {first}#2 {second}#3 {third}"));
        let line = format!("gen {problem} --seed 5 --count 3 --format exam");
        assert_eq!(desk.run(&line).exits(0).stdout, input);
        desk.run(&format!("{line} --out .")).exits(0);
        assert_eq!(read(desk.path(&format!("exam-{problem}-5.in"))), input);
        assert_eq!(read(desk.path(&format!("exam-{problem}-5.ans"))), answer);

        for solver in ["optimized", "reference"] {
            let solve = format!("solve {problem} --solver {solver}");
            assert_eq!(desk.pipe(&format!("{solve} --exam"), &input).exits(0).stdout, answer);
            desk.pipe(&solve, &input).exits(2).says("add --exam");
        }
        desk.pipe(&format!("validate {problem}"), &input).exits(2).says("add --exam");
        let validate = |text: &str| desk.pipe(&format!("validate {problem} --exam"), text);
        validate(&input).exits(0).says(": valid");
        validate(&a).exits(2).says("number of cases");
        validate(&format!("3\n{a}{b}")).exits(2).says("ends before case 3");
        validate(&format!("2\n{a}{b}{c}")).exits(2).says("goes on after");
    }
}

#[test]
fn an_exam_input_too_large_to_read_back_is_refused() {
    let desk = Desk::new();
    desk.run("gen forest --size max --count 300 --format exam --out a").exits(2).says("1 MiB");
    assert!(!desk.path("a").exists());
}

#[test]
fn no_format_writes_anything_if_one_of_its_files_exists() {
    for (format, mine) in [
        ("oj", "test/forest-5-002.out"),
        ("kattis", "data/sample/sample-2.ans"),
        ("kattis", "data/secret/forest-5-002.in"),
        ("jsonl", "forest-5.jsonl"),
        ("exam", "exam-forest-5.ans"),
    ] {
        let desk = Desk::new();
        let line = format!("gen forest --seed 5 --count 2 --format {format} --out .");
        desk.write(mine, "mine").run(&line).exits(2).says("exists already");
        assert_eq!(read(desk.path(mine)), "mine");
        for folder in std::path::Path::new(mine).ancestors().skip(1) {
            assert_eq!(names_in(desk.path("").join(folder)).len(), 1, "{format}");
        }
    }
}
