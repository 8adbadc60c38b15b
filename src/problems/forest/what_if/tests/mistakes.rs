//! What each mistake does to the last golem of a small input.

use super::super::fall::Mover;
use super::super::grid::Grid;
use super::super::play::{Fall, Watcher, play};
use super::*;

#[derive(Default)]
struct LastRest(String);

impl Watcher for LastRest {
    fn fell(&mut self, _: &Grid, mover: &Mover, fall: &Fall<'_>) {
        let exit = mover.exit_arm(fall.rest).ok().flatten().map_or("-", |arm| &"NESW"[arm..=arm]);
        self.0 = format!("{},{}{exit}", fall.rest.centre.0, fall.rest.centre.1);
    }
}

/// `4,2W 12`: the last golem rests at (4, 2) with its exit west, and the answer is 12.
fn fate(input: &Input, mistakes: Set) -> String {
    let mut rest = LastRest::default();
    match play(input, mistakes, &mut rest) {
        Ending::Answer(sum) => format!("{} {sum}", rest.0),
        Ending::Crash(_) => "crash".into(),
    }
}

/// Paragraphs of an input, then its fate by the rules and under some mistakes.
const FATES: &str = include_str!("fates.txt");

/// These need a forest too tall for `FATES`. Each comes with the last row that it clears.
const PARTLY_CLEARED: [(Mistake, i32); 3] =
    [(Mistake::ClearedToRow69, 69), (Mistake::ClearedToRow68, 68), (Mistake::ClearedToRow67, 67)];

#[test]
fn every_mistake_has_its_pinned_effect() {
    let mut pinned: Set = PARTLY_CLEARED.iter().map(|&(mistake, _)| mistake.into()).collect();
    let lines: Vec<_> = FATES.lines().map(str::trim).collect();
    for paragraph in lines.split(|line| line.is_empty()) {
        let input = input(paragraph[0]);
        for line in &paragraph[1..] {
            let (name, expected) = line.split_once(": ").unwrap();
            let set: Set =
                Forest::MISTAKES.iter().position(|item| item.name == name).into_iter().collect();
            assert_eq!(set == Set::EMPTY, name == "rules", "{name} is not a mistake");
            assert_eq!(fate(&input, set), expected, "{name} on {}", paragraph[0]);
            if Forest::what_if(&input, set) != Forest::what_if(&input, Set::EMPTY) {
                pinned = pinned.union(set);
            }
        }
    }
    assert_eq!(pinned, Set::all(Forest::MISTAKES.len()));
}

#[test]
fn a_partly_cleared_array_keeps_the_rows_past_its_limit() {
    for (mistake, last_cleared) in PARTLY_CLEARED {
        let mut grid = Grid::new(&input("70x5 2N"), Set::EMPTY.with(mistake.into()));
        grid.place(1, (69, 2), None).unwrap();
        grid.place(2, (66, 2), None).unwrap();
        grid.clear();
        for row in 65..=70 {
            assert_eq!(grid.is_free((row, 2)), row <= last_cleared, "{mistake:?}, row {row}");
        }
    }
}
