//! Which turn wins, given the value of each.

use super::boards::CELLS;
use crate::app::prove::{Check, debug};
use crate::optimized::ruin::{Path, probe};
use crate::reference::ruin::{Choice, best};
use crate::text::msg;

const TURNS: usize = 27;

/// The reference's winner, among turns that are listed without the optimized solver's help.
fn winner(values: &[u32; TURNS], lanes: &[usize; TURNS]) -> (usize, usize, usize) {
    let choice = |(turn, &lane): (usize, &usize)| {
        let (row, column, quarters) = listed(turn);
        Choice { row, column, quarters, value: values[lane] as usize, board: Default::default() }
    };
    let winner = best(lanes.iter().enumerate().map(choice).collect());
    (winner.row, winner.column, winner.quarters)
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
    use crate::optimized::ruin::paths;
    let planted = super::planted(|probe| {
        probe.winner = |values| (0..TURNS).max_by_key(|&lane| values[lane]).unwrap();
    });
    check(paths()).catches(check(planted), 5, "are (1, 1, 1), not lane 26's (3, 3, 3)");
}
