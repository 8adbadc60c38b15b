//! The 27 rotations, on every entry of their table.

use super::boards::turned;
use crate::app::prove::{Check, debug};
use crate::ruin::format::SIDE;
use crate::ruin::optimized::probe::{self, Path};
use crate::text::msg;

pub(super) fn check(paths: Vec<Path>) -> Check {
    let covers = msg!("prove-ruin-turns");
    let names = super::names(&paths);
    // Between them, 1 and 6 leave each plane both empty and full.
    let columns = (0..SIDE).flat_map(|column| [1, 6].map(|rest| (column, rest)));
    let parts = columns.flat_map(|(column, rest)| (1..=7).map(move |top| (column, rest, top)));
    let check = Check::new(covers, parts, move |&(filled, rest, top)| {
        let mut boards = 0;
        for number in 0..7_u16.pow(4) {
            let mut board = [[rest; SIDE]; SIDE];
            board[0][filled] = top;
            for (row, unit) in board[1..].iter_mut().zip([1, 7, 49, 343]) {
                row[filled] = (1 + number / unit % 7) as u8;
            }
            for path in &paths {
                let lanes = (path.probe.lanes)(&board);
                for lane in 0..lanes.relics.len() {
                    let (row, column, quarters) = probe::rotation(lane);
                    let expected = turned(&board, row, column, quarters);
                    let actual = lanes.board(lane).unpack();
                    require!(
                        actual == expected,
                        msg!(
                            "prove-ruin-wrong-turn",
                            path = path.name,
                            board = debug(board),
                            degrees = 90 * quarters,
                            row,
                            column,
                            expected = debug(expected),
                            actual = debug(actual)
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
fn an_anticlockwise_turn_is_caught() {
    use crate::ruin::optimized::probe::paths;
    // A half turn and then a quarter turn make a quarter turn the other way.
    let planted = super::planted(|probe| {
        probe.lanes = |board| (paths()[0].probe.lanes)(&turned(board, 1, 1, 2));
    });
    check(paths()).catches(check(planted), 1, "turned by 90° round (1, 1)");
}
