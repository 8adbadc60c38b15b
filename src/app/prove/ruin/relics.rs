//! Relic finding, on every board of two colours.

use super::boards::{CELLS, other_relics, painted, pairs, relics, sets};
use crate::app::prove::Check;
use crate::ruin::format::Board;
use crate::text::msg;

pub(super) fn check(full: bool, relic_cells: fn(&Board) -> u32) -> Check {
    let (colourings, covers): (Vec<_>, _) = match full {
        true => (pairs().collect(), msg!("prove-ruin-relics-full")),
        false => (vec![[3, 5], [5, 3]], msg!("prove-ruin-relics")),
    };
    // The last cell is never in the set. Swapping the two pieces gives the other half.
    Check::new(covers, sets(CELLS - 1), move |sets| {
        let mut boards = 0;
        for set in sets.clone() {
            let expected = relics(&painted(set, colourings[0]));
            for &pieces in &colourings {
                let board = painted(set, pieces);
                let actual = relic_cells(&board);
                require!(actual == expected, other_relics(&board, expected, actual));
                boards += 1;
            }
        }
        Ok(boards)
    })
}

#[test]
fn a_relic_that_wraps_round_the_edge_is_caught() {
    use crate::ruin::optimized::probe::relic_cells;
    let wrapping = |board: &Board| {
        let cells = relic_cells(board);
        cells | if board[0][0] == board[4][1] { (cells & 1 << 4) << 1 } else { 0 }
    };
    check(true, relic_cells).catches(check(false, wrapping), 2, "the relics of");
}
