use super::reference::{self, Game};
use super::{Forest, Input};
use crate::kit::story::compass;
use crate::kit::testing::{assert_corners, corners, named};
use crate::kit::{Ending, GridProblem, at, attempt};

/// Reads `6x5 2W 4S`: R and C, then each golem's column and exit.
fn input(short: &str) -> Input {
    let mut words = short.split_whitespace();
    let size = words.next().unwrap().replace('x', " ");
    let golem = |word: &str| {
        let (column, exit) = word.split_at(word.len() - 1);
        format!("{column} {}\n", "NESW".find(exit).unwrap())
    };
    let golems: Vec<_> = words.map(golem).collect();
    format!("{size} {}\n{}", golems.len(), golems.concat()).parse().unwrap()
}

#[test]
fn the_last_golem_brings_the_corner_about() {
    let cases = [
        ("roll-west", "5x5 3E 3E"),
        ("roll-east", "5x5 2E 2E"),
        ("roll-above", "5x5 2E 2E"),
        ("roll-in-from-above", "5x5 2E 2E"),
        ("roll-in-from-start", "5x6 3E 2E 2E"),
        ("fall-between-rolls", "5x7 3E 2E 2E"),
        ("long-run-of-rolls", "5x9 5E 6E 7E 7E"),
        ("refused-by-side", "6x9 3E 2E 2E 7E 7E 2E"),
        ("refused-by-corner", "5x8 2E 7E 2E"),
        ("refused-by-below", "5x5 2E 2E 3E"),
        ("refused-by-west-wall", "5x5 2E 2E"),
        ("refused-by-east-wall", "5x5 2E 2E"),
        ("rest-in-row-2", "5x5 3E 2E"),
        ("rest-in-row-1", "5x5 2E 2E 2E"),
        ("rest-in-row-0", "5x6 2E 2E 2E 2E"),
        ("last-overflows", "5x5 2E 2E 2E"),
        ("two-overflows", "5x5 2E 2E 2E 2E 2E 2E"),
        ("exit-touches-one", "5x5 2E 2E"),
        ("exit-touches-several", "5x7 2E 6E 2N"),
        ("facing-exits", "5x5 2E 2E"),
        ("exit-cycle", "5x7 2E 2E 6W 5E"),
        ("path-goes-north", "6x7 2E 2E 5E 3W 6S"),
        ("late-link", "5x5 2E 2E"),
        ("late-link-deepens", "6x7 2E 2E 4N 4N 4E"),
        ("long-chain", "12x5 2E 2E 2E 4S 2S 2E 3E"),
    ];
    for (corner, short) in cases {
        assert_corners::<Forest>(&input(short), corner);
        assert_corners::<Forest>(&input(short.rsplit_once(' ').unwrap().0), &format!("!{corner}"));
    }
}

#[test]
fn a_lone_golem_hits_only_the_corners_of_its_forest() {
    for (short, expected) in [
        ("5x70 63N", "exit-touches-none fewest-rows most-columns one-golem"),
        ("70x5 2N", "exit-touches-none most-rows fewest-columns one-golem row-above-64"),
        ("64x69 64N", "exit-touches-none one-golem column-above-64"),
        ("65x6 3N", "exit-touches-none one-golem row-above-64"),
    ] {
        assert_eq!(corners::<Forest>(&input(short)).join(" "), expected);
    }
}

#[test]
fn golems_are_counted_to_the_limits() {
    let cases = [(199, "!crowded"), (200, "crowded"), (999, "!most-golems"), (1000, "most-golems")];
    for (count, expected) in cases {
        let golems: String = (0..count).map(|i| format!(" {}N", 2 + i % 23 * 3)).collect();
        assert_corners::<Forest>(&input(&format!("70x70{golems}")), expected);
    }
}

/// `4,2W 12`: the last golem rests at (4, 2) with its exit west, and the answer is 12.
fn fate(input: &Input, mistake: &str) -> String {
    let rules = Forest::rules(&named::<Forest>(mistake));
    let Ok(game) = attempt(|| reference::play(input, &rules, &mut |_, _| ())) else {
        return "crash".into();
    };
    let pose = game.last_rest().pose;
    let exit = attempt(|| (rules.exit_cell)(&rules, pose)).ok().flatten();
    let exit = exit.map_or("-".into(), |cell| compass(cell - pose.centre)[..1].to_uppercase());
    format!("{},{}{exit} {}", pose.centre.row, pose.centre.column, game.sum())
}

/// The file has paragraphs of an input, then its fate by the rules and under some mistakes.
#[test]
fn each_mistake_does_to_the_last_golem_what_it_says() {
    let lines: Vec<_> = include_str!("fates.txt").lines().map(str::trim).collect();
    for paragraph in lines.split(|line| line.is_empty()) {
        for (name, expected) in paragraph[1..].iter().map(|line| line.split_once(": ").unwrap()) {
            let fate = fate(&input(paragraph[0]), if name == "rules" { "" } else { name });
            assert_eq!(fate, expected, "{name} on {}", paragraph[0]);
        }
    }
}

#[test]
fn a_partly_cleared_array_keeps_the_rows_past_its_limit() {
    for last_cleared in 67..=69 {
        let rules = Forest::rules(&named::<Forest>(&format!("cleared-to-row-{last_cleared}")));
        let mut game = Game::new((70, 5), rules);
        (65..=70).for_each(|row| game.cells[at(row, 2)].golem = Some(1));
        reference::empty(&mut game);
        assert!((65..=70).all(|row| game.golem_at(at(row, 2)).is_none() == (row <= last_cleared)));
    }
}

#[test]
fn an_overflow_says_what_it_leaves() {
    let story = Forest::story(&input("5x5 2E 2E 2E"), &named::<Forest>("stale-exits"));
    assert!(story.steps[3].gist.contains("the forest is left with 2 exit marks."));
}

#[test]
fn a_crash_is_the_last_step() {
    let story = Forest::story(&input("5x5 3E 3N 2N"), &named::<Forest>("negative-exit-index"));
    let titles: Vec<_> = story.steps.iter().map(|step| step.title.as_str()).collect();
    assert_eq!(titles, ["Start", "Golem 1", "Golem 2", "Crash"]);
    assert!(matches!(story.ending, Ending::Crash(_)));
}
