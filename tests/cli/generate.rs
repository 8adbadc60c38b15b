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
}
