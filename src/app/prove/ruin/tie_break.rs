//! Which turn wins, given the value of each.

use super::boards::{CELLS, from_0, from_1};
use crate::app::prove::{Check, debug};
use crate::ruin::optimized::probe::{self, Path};
use crate::ruin::reference::{Choice, STATEMENT};
use crate::text::msg;

const TURNS: usize = 27;

/// The reference's winner, among turns that are listed without the optimized solver's help.
fn winner(values: &[u32; TURNS], lanes: &[usize; TURNS]) -> (usize, usize, usize) {
    let choice = |(turn, &lane): (usize, &usize)| {
        let (row, column, quarters) = listed(turn);
        let (centre, quarters) = (from_1((row, column)), quarters as i32);
        Choice { centre, quarters, value: values[lane] as usize, ..Choice::default() }
    };
    let choices: Vec<_> = lanes.iter().enumerate().map(choice).collect();
    let winner = STATEMENT.best.best(&choices).expect("there are choices");
    let (row, column) = from_0(winner.centre);
    (row, column, winner.quarters as usize)
}

fn listed(turn: usize) -> (usize, usize, usize) {
    (1 + turn / 9, 1 + turn / 3 % 3, 1 + turn % 3)
}

pub(super) fn check(paths: Vec<Path>) -> Check {
    let covers = msg!("prove-ruin-tie-break");
    let names = super::names(&paths);
    let pairs = (0..TURNS).flat_map(|second| (0..second).map(move |first| (first, second)));
    let check = Check::new(covers, pairs, move |&(first, second)| {
        let mut lanes = [0; TURNS];
        for (turn, lane) in lanes.iter_mut().enumerate() {
            let found = (0..TURNS).find(|&lane| probe::rotation(lane) == listed(turn));
            *lane = found.ok_or_else(|| msg!("prove-ruin-no-lane", turn = debug(listed(turn))))?;
        }
        let mut states = 0;
        for (a, b) in (0..=CELLS).flat_map(|a| (0..=CELLS).map(move |b| (a, b))) {
            for rest in 0..=a.min(b) {
                let mut values = [rest; TURNS];
                (values[first], values[second]) = (a, b);
                let expected = winner(&values, &lanes);
                for path in &paths {
                    let lane = (path.probe.winner)(&values);
                    require!(
                        lane < TURNS && probe::rotation(lane) == expected,
                        msg!(
                            "prove-ruin-wrong-winner",
                            path = path.name,
                            values = debug(values),
                            expected = debug(expected),
                            lane,
                            actual = debug(probe::rotation(lane))
                        )
                    );
                }
                states += 1;
            }
        }
        Ok(states)
    });
    check.on(names)
}

#[test]
fn the_last_of_equal_turns_is_caught() {
    use crate::ruin::optimized::probe::paths;
    let planted = super::planted(|probe| {
        probe.winner = |values| (0..TURNS).max_by_key(|&lane| values[lane]).unwrap();
    });
    check(paths()).catches(check(planted), 5, "are (1, 1, 1), not lane 26's (3, 3, 3)");
}
