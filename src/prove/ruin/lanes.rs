//! The vector code's relics and values, against the scalar code that `relics` checks.

use super::boards::{CELLS, other_relics, painted, sets};
use crate::optimized::ruin::Path;
use crate::prove::Check;

pub(super) fn check(full: bool, paths: Vec<Path>) -> Check {
    // The three pairs of `full` differ in one plane each.
    let (colourings, which): (&[_], _) = match full {
        true => (&[[3, 5], [6, 7], [5, 7], [3, 7]], "3 and 5, 6 and 7, 5 and 7, and 3 and 7"),
        false => (&[[3, 5]], "3 and 5"),
    };
    let covers = format!(
        "The relics and the value in each vector lane, against the code that `relics` checks, on \
         all 2^25 boards of the pieces {which}."
    );
    let names = super::names(&paths);
    let parts = colourings.iter().flat_map(|&pieces| sets(CELLS).map(move |sets| (pieces, sets)));
    let check = Check::new(covers, parts, move |(pieces, sets)| {
        let mut boards = 0;
        for board in sets.clone().map(|set| painted(set, *pieces)) {
            for path in &paths {
                for (index, lane) in (path.probe.lanes)(&board).iter().enumerate() {
                    let expected = lane.board.relics();
                    require!(
                        lane.relics == expected,
                        "{}, lane {index}: {}",
                        path.name,
                        other_relics(&lane.board.unpack(), expected, lane.relics)
                    );
                    require!(
                        lane.value == expected.count_ones(),
                        "{}, lane {index}: the value of {:?} is {}, not {}",
                        path.name,
                        lane.board.unpack(),
                        expected.count_ones(),
                        lane.value
                    );
                }
            }
            boards += 1;
        }
        Ok(boards)
    });
    check.on(names)
}

#[test]
fn a_count_that_misses_the_last_cell_is_caught() {
    use crate::optimized::ruin::paths;
    let planted = super::planted(|probe| {
        probe.lanes = |board| {
            let mut lanes = (paths()[0].probe.lanes)(board);
            lanes[26].value = (lanes[26].relics << 8).count_ones();
            lanes
        }
    });
    check(false, paths()).catches(check(false, planted), 2, "portable, lane 26: the value");
}
