//! A solver for ruin on bit masks, with planted bugs.

use banrye::ruin::Input;

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    None,
    /// A turn's total is a `u8`.
    ByteTotal,
    /// The list of the relics on one board has room for 6.
    FewRelics,
    /// A group grows for at most 14 steps from its first piece.
    ShortFlood,
    /// A turn stops after 48 refills.
    ShortCascade,
    /// The wall is packed 21 numbers to a word, and a refill that needs a third word reads zeros.
    TwoWallWords,
    /// The output has room for 30 bytes: two digits and a separator for each turn.
    ShortLine,
}

pub const BUGS: &[(&str, Bug)] = &[
    ("none", Bug::None),
    ("u8-total", Bug::ByteTotal),
    ("relics-6", Bug::FewRelics),
    ("flood-14", Bug::ShortFlood),
    ("cascade-48", Bug::ShortCascade),
    ("wall-words-2", Bug::TwoWallWords),
    ("line-30", Bug::ShortLine),
];

type Board = [[u8; 5]; 5];

/// Each row takes six bits, so that a shift by one cannot carry a piece into the next row.
fn bit(row: usize, column: usize) -> u32 {
    1 << (row * 6 + column)
}

/// The board after clockwise quarter turns of the square whose first cell is (`top`, `left`).
fn turned(mut board: Board, top: usize, left: usize, quarters: usize) -> Board {
    for _ in 0..quarters {
        let old = board;
        for row in 0..3 {
            for column in 0..3 {
                board[top + row][left + column] = old[top + 2 - column][left + row];
            }
        }
    }
    board
}

/// The group of the first of `pieces`.
fn first_group(pieces: u32, bug: Bug) -> u32 {
    let steps = if bug == Bug::ShortFlood { 14 } else { 25 };
    let mut group = 1 << pieces.trailing_zeros();
    for _ in 0..steps {
        let grown = (group | group << 1 | group >> 1 | group << 6 | group >> 6) & pieces;
        if grown == group {
            break;
        }
        group = grown;
    }
    group
}

/// The cells of all the relics.
fn relics(board: &Board, bug: Bug) -> u32 {
    let mut kinds = [0; 8];
    for (index, &piece) in board.as_flattened().iter().enumerate() {
        kinds[usize::from(piece)] |= bit(index / 5, index % 5);
    }
    let room = if bug == Bug::FewRelics { 6 } else { 8 };
    let (mut found, mut count) = ([0; 8], 0);
    for mut pieces in kinds {
        while pieces.count_ones() >= 3 {
            let group = first_group(pieces, bug);
            pieces ^= group;
            if group.count_ones() >= 3 && count < room {
                found[count] = group;
                count += 1;
            }
        }
    }
    found.iter().fold(0, |all, relic| all | relic)
}

/// The board after the best choice. The loops run in the order that breaks ties.
fn choose(board: Board, bug: Bug) -> Board {
    let (mut best, mut chosen) = (0, board);
    for quarters in 1..4 {
        for left in 0..3 {
            for top in 0..3 {
                let next = turned(board, top, left, quarters);
                let value = relics(&next, bug).count_ones();
                if value > best {
                    (best, chosen) = (value, next);
                }
            }
        }
    }
    chosen
}

pub fn solve(input: &Input, bug: Bug) -> String {
    let most_refills = if bug == Bug::ShortCascade { 48 } else { usize::MAX };
    let (mut board, mut used, mut totals) = (*input.board(), 0, vec![]);
    for _ in 0..input.turns() {
        board = choose(board, bug);
        let mut total = 0;
        for _ in 0..most_refills {
            let holes = relics(&board, bug);
            if holes == 0 {
                break;
            }
            total += holes.count_ones();
            let loaded = if bug == Bug::TwoWallWords { (used / 21 + 2) * 21 } else { usize::MAX };
            for (row, column) in (0..25).map(|index| (4 - index % 5, index / 5)) {
                if holes & bit(row, column) != 0 {
                    board[row][column] = if used < loaded { input.wall()[used] } else { 0 };
                    used += 1;
                }
            }
        }
        if total == 0 {
            break;
        }
        totals.push(if bug == Bug::ByteTotal { total & 0xff } else { total }.to_string());
    }
    let mut line = totals.join(" ");
    if bug == Bug::ShortLine {
        line.truncate(29);
    }
    line
}
