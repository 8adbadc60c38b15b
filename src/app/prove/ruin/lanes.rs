//! The vector code's relics and values, against the scalar code that `relics` checks.

use super::boards::{CELLS, other_relics, painted, sets};
use crate::app::prove::{Check, debug};
use crate::ruin::optimized::probe::{Lanes, Path};
use crate::text::msg;

pub(super) fn check(full: bool, paths: Vec<Path>) -> Check {
    // The last three pairs differ in one plane each.
    let (colourings, covers): (&[_], _) = match full {
        true => (&[[3, 5], [6, 7], [5, 7], [3, 7]], msg!("prove-ruin-lanes-full")),
        false => (&[[3, 5]], msg!("prove-ruin-lanes")),
    };
    let names = super::names(&paths);
    let parts = colourings.iter().flat_map(|&pieces| sets(CELLS).map(move |sets| (pieces, sets)));
    let check = Check::new(covers, parts, move |(pieces, sets)| {
        let mut boards = 0;
        for board in sets.clone().map(|set| painted(set, *pieces)) {
            for path in &paths {
                let lanes = (path.probe.lanes)(&board);
                let is_wrong = |lane| {
                    let expected = lanes.board(lane).relics();
                    (lanes.relics[lane] != expected) | (lanes.values[lane] != expected.count_ones())
                };
                // Counting has no early way out, so it compiles to vector code.
                let all = 0..lanes.relics.len();
                if all.clone().map(|lane| u32::from(is_wrong(lane))).sum::<u32>() > 0 {
                    let lane = all.clone().find(|&lane| is_wrong(lane)).expect("one was counted");
                    let flaw = flaw(&lanes, lane);
                    return Err(msg!("prove-ruin-in-lane", path = path.name, lane, flaw));
                }
            }
            boards += 1;
        }
        Ok(boards)
    });
    check.on(names)
}

fn flaw(lanes: &Lanes, lane: usize) -> String {
    let (board, expected) = (lanes.board(lane).unpack(), lanes.board(lane).relics());
    if lanes.relics[lane] != expected {
        return other_relics(&board, expected, lanes.relics[lane]);
    }
    let (expected, actual) = (expected.count_ones(), lanes.values[lane]);
    msg!("prove-ruin-wrong-value", board = debug(board), expected, actual)
}

#[test]
fn a_count_that_misses_the_last_cell_is_caught() {
    use crate::ruin::optimized::probe::paths;
    let planted = super::planted(|probe| {
        probe.lanes = |board| {
            let mut lanes = (paths()[0].probe.lanes)(board);
            lanes.values[26] = (lanes.relics[26] << 8).count_ones();
            lanes
        }
    });
    check(false, paths()).catches(check(false, planted), 2, "portable, lane 26: the value");
}
