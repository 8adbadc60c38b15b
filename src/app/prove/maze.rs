//! Maze: the square, which the fast solver works out with no search, and its turn.

use super::outcomes::{self, Solver, cell, subsets};
use super::{Check, Named};
use crate::Problem;
use crate::maze::format::SIDE;
use crate::maze::{Input, Maze};
use crate::text::msg;

pub(super) const CHECKS: &[Named] =
    &[Named { name: "squares", build: |full| check(full, Maze::optimized) }];

fn check(full: bool, solve: Solver<Maze>) -> Check {
    let side_for_pairs = if full { SIDE.max } else { 8 };
    let parts =
        (SIDE.min..=SIDE.max).flat_map(|side| (0..side * side).map(move |exit| (side, exit)));
    let inputs = move |&(side, exit): &(usize, usize)| {
        let input = |places: Vec<usize>| {
            let is_wall = |place| place != exit && !places.contains(&place);
            let walls =
                (0..side * side).map(|it| u8::from(is_wall(it)) * (1 + it as u8 % 9)).collect();
            let runners = places.iter().map(|&place| cell(place, side, 1)).collect();
            Input { side, seconds: 2, walls, runners, exit: cell(exit, side, 1) }
        };
        let most = if side <= side_for_pairs { 2 } else { 1 };
        let sets = (1..=most).flat_map(|count| subsets(side * side, count));
        sets.filter(|places| !places.contains(&exit)).map(input).collect()
    };
    outcomes::check::<Maze, _>(
        msg!("prove-maze-squares", side = side_for_pairs),
        parts,
        inputs,
        solve,
    )
}

#[test]
fn a_square_that_is_one_row_too_low_is_caught() {
    let planted = |input: &Input| {
        let mut outcome = Maze::optimized(input);
        outcome.seconds[0].corner.0 += u8::from(outcome.seconds[0].side == 5);
        outcome
    };
    check(false, Maze::optimized).catches(check(false, planted), 5, "not Outcome");
}
