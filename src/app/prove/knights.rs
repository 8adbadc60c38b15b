//! Knights: who is pushed, what stops them, and what they land on.

use super::outcomes::{self, Solver};
use super::{Check, Named};
use crate::Problem;
use crate::kit::{Area, Pos, at};
use crate::knights::format::{EMPTY, MOST_SIDE, TRAP};
use crate::knights::{Input, Knight, Knights, Order};
use crate::text::msg;

pub(super) const CHECKS: &[Named] =
    &[Named { name: "pushes", build: |full| check(full, Knights::optimized) }];

/// Every knight within the last `window` rows and columns of a board.
fn knights(side: usize, window: usize) -> Vec<Knight> {
    let corner = Area::square(at(1, 1) * (side + 1 - window) as i32, window);
    let spans =
        corner.cells().flat_map(|first| corner.cells().map(move |last| (first, last - first)));
    let knight = |(first, span): (Pos, Pos)| {
        let ((row, column), (height, width)) = (first.pair(), (span + at(1, 1)).pair());
        (span.row >= 0 && span.column >= 0).then_some(Knight {
            row,
            column,
            height,
            width,
            health: 100,
        })
    };
    spans.filter_map(knight).collect()
}

fn check(full: bool, solve: Solver<Knights>) -> Check {
    let window = if full { 5 } else { 4 };
    let firsts = |side| knights(side, window).into_iter().map(move |first| (side, first));
    let inputs = move |&(side, first): &(usize, Knight)| {
        let board =
            Vec::from_iter((0..side * side).map(|it| if it % 3 == 0 { EMPTY } else { TRAP }));
        let mut others = knights(side, window);
        others.retain(|other| !other.area().overlaps(first.area()));
        let mut inputs = Vec::new();
        for (index, &second) in others.iter().enumerate() {
            for &third in others[..index].iter().filter(|it| !it.area().overlaps(second.area())) {
                inputs.extend((0..4).map(|direction| Input {
                    side,
                    board: board.clone(),
                    knights: vec![first, second, third],
                    orders: vec![Order { knight: 1, direction }],
                }));
            }
        }
        inputs
    };
    let parts = firsts(window).chain(firsts(MOST_SIDE));
    outcomes::check::<Knights, _>(msg!("prove-knights-pushes", window), parts, inputs, solve)
}

#[test]
fn a_third_knight_who_is_too_narrow_is_caught() {
    let planted = |input: &Input| {
        let mut narrowed = input.clone();
        narrowed.knights[2].width = 1;
        Knights::optimized(&narrowed)
    };
    check(false, Knights::optimized).catches(check(false, planted), 10, "not Outcome");
}
