//! That two neighbours count as joined exactly if their pieces are equal, for all seven pieces.

use super::boards::turned;
use super::boards::{CELLS, bit, cells, other_relics, painted, pairs, relics};
use crate::app::prove::Check;
use crate::ruin::format::Board;
use crate::ruin::optimized::probe::{self, Path};
use crate::text::msg;

/// Every other cell, like the white squares of a chessboard.
const CHEQUERED: u32 = 0x155_5555;

/// Every three cells that are joined by their sides, as a middle and its two ends.
fn triples() -> Vec<[(usize, usize); 3]> {
    let mut triples = Vec::new();
    for middle in cells((1 << CELLS) - 1) {
        let beside = |&(row, column): &(usize, usize)| {
            row.abs_diff(middle.0) + column.abs_diff(middle.1) == 1
        };
        let ends: Vec<_> = cells((1 << CELLS) - 1).filter(beside).collect();
        for &first in &ends {
            let later = ends.iter().filter(|&&second| bit(first) < bit(second));
            triples.extend(later.map(|&second| [middle, first, second]));
        }
    }
    triples
}

pub(super) fn check(relic_cells: fn(&Board) -> u32, paths: Vec<Path>) -> Check {
    let covers = msg!("prove-ruin-colours");
    let names = super::names(&paths);
    let check = Check::new(covers, triples(), move |triple| {
        let mut boards = 0;
        for number in 0..7 * 7 * 7_u16 {
            let pieces = [1, 7, 49].map(|unit| (1 + number / unit % 7) as u8);
            let others = pairs().find(|pair| pair.iter().all(|piece| !pieces.contains(piece)));
            let mut board = painted(CHEQUERED, others.expect("four pieces are left"));
            for (&(row, column), piece) in triple.iter().zip(pieces) {
                board[row][column] = piece;
            }
            let (expected, actual) = (relics(&board), relic_cells(&board));
            require!(actual == expected, other_relics(&board, expected, actual));
            for path in &paths {
                for lane in 0..(path.probe.lanes)(&board).relics.len() {
                    let (row, column, quarters) = probe::rotation(lane);
                    let before = turned(&board, row, column, 4 - quarters);
                    let actual = (path.probe.lanes)(&before).relics[lane];
                    require!(
                        actual == expected,
                        msg!(
                            "prove-ruin-in-lane",
                            path = path.name,
                            lane,
                            flaw = other_relics(&board, expected, actual)
                        )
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
fn a_forgotten_plane_is_caught() {
    use crate::ruin::optimized::probe::{paths, relic_cells};
    fn two_planes(board: &Board) -> Board {
        board.map(|row| row.map(|piece| piece % 4))
    }
    let in_a_refill = check(|board| relic_cells(&two_planes(board)), paths());
    check(relic_cells, paths()).catches(in_a_refill, 2, "the relics of");
    let in_lanes =
        super::planted(|probe| probe.lanes = |board| (paths()[0].probe.lanes)(&two_planes(board)));
    check(relic_cells, paths()).catches(check(relic_cells, in_lanes), 2, "portable, lane 0");
}
