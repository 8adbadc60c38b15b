//! The refill, for every set of holes.

use std::array;

use super::boards::{CELLS, cells, from_0, from_1, sets};
use crate::app::prove::{Check, debug};
use crate::ruin::format::{Board, SIDE};
use crate::ruin::optimized::probe::{Packed, Path};
use crate::ruin::reference::{STATEMENT, in_refill_order};
use crate::text::msg;

/// Labels from 0 stand for wall numbers, and labels from here for the pieces that stay.
const STAYS: u8 = 32;

/// Two ways to turn labels into pieces. No two wall numbers are equal in both.
fn colourings() -> [[u8; 64]; 2] {
    [1, 5].map(|unit| array::from_fn(|label| (1 + label / unit % 7) as u8))
}

pub(super) fn check(paths: Vec<Path>) -> Check {
    let covers = msg!("prove-ruin-refill");
    let names = super::names(&paths);
    let labelled: Board =
        array::from_fn(|row| array::from_fn(|column| STAYS + (row * SIDE + column) as u8));
    let check = Check::new(covers, sets(CELLS), move |sets| {
        let paint = |labels: &Board, pieces: &[u8; 64]| {
            labels.map(|row| row.map(|label| pieces[usize::from(label)]))
        };
        let colourings = colourings();
        let before = colourings.map(|pieces| Packed::of(&paint(&labelled, &pieces)));
        let (mut holes, mut states) = (Vec::new(), 0);
        for set in sets.clone() {
            holes.clear();
            holes.extend(cells(set));
            let mut after = labelled;
            let order = in_refill_order(&STATEMENT, holes.iter().copied().map(from_1).collect());
            for ((row, column), label) in order.into_iter().map(from_0).zip(0..) {
                after[row][column] = label;
            }
            for (index, pieces) in colourings.iter().enumerate() {
                let expected = paint(&after, pieces);
                let packed = Packed::of(&expected);
                let wall = if index == 0 { &pieces[..holes.len()] } else { pieces };
                for path in &paths {
                    let actual = (path.probe.refill)(before[index], set, wall);
                    require!(
                        actual == packed,
                        msg!(
                            "prove-ruin-wrong-refill",
                            path = path.name,
                            holes = debug(&holes),
                            wall = debug(wall),
                            expected = debug(expected),
                            actual = debug(actual.unpack())
                        )
                    );
                }
            }
            states += 1;
        }
        Ok(states)
    });
    check.on(names)
}

#[test]
fn two_wall_numbers_in_the_wrong_order_are_caught() {
    use crate::ruin::optimized::probe::paths;
    // These two are equal in the first wall.
    let planted = super::planted(|probe| {
        probe.refill = |board, holes, wall| {
            let mut wall = wall.to_vec();
            if wall.len() > 7 {
                wall.swap(0, 7);
            }
            (paths()[0].probe.refill)(board, holes, &wall)
        }
    });
    check(paths()).catches(check(planted), 2, "portable: the holes");
}
