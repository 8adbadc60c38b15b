//! The words and the boards of a story.

use super::*;
use crate::app::diagnosis::story::{Step, Tile};

fn drawn(step: &Step) -> Vec<String> {
    let text = |tile: &Tile| match tile.marked {
        true => format!("[{}]", tile.text()),
        false => tile.text().into(),
    };
    let line = |row: &Vec<Tile>| row.iter().map(text).collect::<Vec<_>>().join(" ");
    step.boards[0].rows.iter().map(line).collect()
}

#[test]
fn a_step_tells_the_fall_the_rolls_the_exit_and_the_walk() {
    let step = &Forest::story(&input("6x5 2W 2N"), Set::EMPTY).steps[2];
    assert_eq!(step.gist, "It rests at (4, 4) with its exit south. It scores 6, so the sum is 12.");
    let notes = [
        "It starts at (-1, 2) with its exit north.",
        "It falls 3 rows to (2, 2).",
        "South is blocked by golem 1 at (4, 2). West is blocked by the wall. \
         It rolls east to (3, 3) with its exit east.",
        "South is blocked by golem 1 at (5, 3). West is blocked by golem 1 at (4, 2). \
         It rolls east to (4, 4) with its exit south.",
        "It stops. South is blocked by golem 1 at (5, 3). West is blocked by golem 1 at (4, 2). \
         East is blocked by the wall.",
        "Its exit, at (5, 4), touches golem 1.",
        "The spirit goes through golems 2 > 1 to (6, 2).",
    ];
    assert_eq!(step.notes, notes);
    let lowest = [". : . . .", ". . : 2 .", ". 1 2 [2] 2", "1* [1] [1] [2*] .", ". [1] . . ."];
    assert_eq!(drawn(step)[4..], lowest);
}

#[test]
fn an_overflow_says_what_it_leaves() {
    let gist = |set| Forest::story(&input("5x5 2E 2E 2E"), set).steps[3].gist.clone();
    assert!(gist(Set::EMPTY).contains("It overflows, and the forest is emptied."));
    let stale = gist(Set::EMPTY.with(Mistake::StaleExits.into()));
    assert!(stale.contains("the forest is left with 2 exit marks."), "{stale}");
}

#[test]
fn a_crash_is_the_last_step() {
    let story =
        Forest::story(&input("5x5 3E 3N 2N"), Set::EMPTY.with(Mistake::NegativeExitIndex.into()));
    let titles: Vec<_> = story.steps.iter().map(|step| step.title.as_str()).collect();
    assert_eq!(titles, ["Start", "Golem 1", "Golem 2", "Crash"]);
}
