use std::cmp::Reverse;

use banrye::Check;
use banrye::ruin::{Input, Ruin};

use crate::caught;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    RowFirst,
    NoCascade,
    WallRestarts,
}

type Board = [[u8; 5]; 5];

/// The cells of all relics, in refill order.
fn holes(board: &Board) -> Vec<(usize, usize)> {
    let equal = |(r, c): (usize, usize)| {
        let around = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
        around.into_iter().filter(move |&(i, j)| i < 5 && j < 5 && board[i][j] == board[r][c])
    };
    let cells = (0..25).map(|index| (4 - index % 5, index / 5));
    cells.filter(|&cell| equal(cell).map(|next| equal(next).count()).sum::<usize>() > 1).collect()
}

fn turned(mut board: Board, (quarters, column, row): (usize, usize, usize)) -> Board {
    for _ in 0..quarters {
        let before = board;
        for (i, j) in (0..9).map(|index| (index / 3, index % 3)) {
            board[row + i][column + j] = before[row + 2 - j][column + i];
        }
    }
    board
}

fn solve(input: &Input, bug: Bug) -> String {
    let (mut board, mut used, mut totals) = (*input.board(), 0, Vec::new());
    for _ in 0..input.turns() {
        let turns = (0..27).map(|i| match bug {
            Bug::RowFirst => (1 + i / 9, i % 3, i / 3 % 3),
            _ => (1 + i / 9, i / 3 % 3, i % 3),
        });
        let boards = turns.map(|turn| turned(board, turn));
        board = boards.min_by_key(|board| Reverse(holes(board).len())).unwrap();
        used = if bug == Bug::WallRestarts { 0 } else { used };
        let before = used;
        while used < 1000 && (bug != Bug::NoCascade || used == before) {
            let holes = holes(&board);
            if holes.is_empty() {
                break;
            }
            for (row, column) in holes {
                board[row][column] = input.wall()[used % input.wall().len()];
                used += 1;
            }
        }
        if used == before {
            break;
        }
        totals.push((used - before).to_string());
    }
    totals.join(" ")
}

#[test]
fn the_solver_without_a_bug_passes() {
    Check::<Ruin>::new().seed(1).cases(1000).solver(|i| solve(i, Bug::None)).assert_agreed();
}

#[test]
fn each_bug_is_shrunk_to_the_fewest_turns() {
    for (bug, turns) in [(Bug::RowFirst, 1), (Bug::NoCascade, 1), (Bug::WallRestarts, 2)] {
        let input = caught::<Ruin>(|input| solve(input, bug));
        assert_eq!((input.turns(), input.wall().len()), (turns, 10), "{input}");
    }
}
