//! `prove`

use crate::support::*;

#[test]
fn a_check_says_what_it_covers_and_how_many_states_it_visited() {
    let ran = Desk::new().run("prove --check neighbours").exits(0);
    assert!(ran.stdout.starts_with("escape neighbours: proved on "), "{ran:?}");
    assert!(!ran.stdout.contains('\x1b') && ran.stderr.is_empty(), "{ran:?}");
    ran.says("\n  The neighbours of every cell of the cube for every M");
}

#[test]
fn json_has_an_object_for_each_check() {
    let json = Desk::new().run("prove --check neighbours --check tie-break --json").exits(0).json();
    let [tie_break, neighbours] = &json.as_array().unwrap()[..] else { panic!("{json}") };
    assert!(tie_break["problem"] == "ruin" && neighbours["problem"] == "escape");
    assert!(tie_break["verdict"] == "proved" && tie_break["counterexample"].is_null());
    // Two of the 27 turns have values from 0 to 25, and the rest share one that is no higher.
    let values: u32 = (1..=26).map(|choices| choices * choices).sum();
    assert_eq!(tie_break["states"], 27 * 26 / 2 * values);
    assert!(tie_break["paths"].as_array().unwrap().contains(&"portable".into()));
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn every_three_joined_cells_are_proved_in_all_colours() {
    let json = Desk::new().run("prove ruin --check colours --json").exits(0).json();
    assert_eq!(json[0]["verdict"], "proved");
    // A 5×5 board has 30 straight lines of three cells, and 64 bent ones.
    assert_eq!(json[0]["states"], (30 + 64) * 7 * 7 * 7);
}

#[test]
fn an_unknown_name_exits_2() {
    let desk = Desk::new();
    desk.run("prove forest --check relics").exits(2).says("states, piles, moves, slopes");
    assert!(desk.run("prove nope --json").exits(2).json()["error"].is_string());
}

#[cfg(unix)]
#[test]
fn an_interrupted_check_is_not_called_proved() {
    use std::io::{BufRead, BufReader, Read};

    let desk = Desk::new();
    let line = "prove escape --full --check neighbours --check anomalies";
    let mut child = desk.command(line).spawn().unwrap();
    let (mut stdout, mut text) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    // The first result shows that it listens for the signal.
    stdout.read_line(&mut text).unwrap();
    let kill = std::process::Command::new("sh")
        .arg("-c")
        .arg(format!("kill -INT {}", child.id()))
        .status();
    assert!(kill.unwrap().success());
    stdout.read_to_string(&mut text).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(text.contains("neighbours: proved") && !text.contains("anomalies: proved"), "{text}");
}
