//! Where each seam switch sends a step, and that it leaves the other seams alone.

use super::super::cube::{Move, next};
use super::super::mistakes::Mistake;
use crate::app::diagnosis::Set;
use crate::problems::escape::geometry::{Cell, Spot};
use crate::problems::escape::input::*;

const M: usize = 6;

/// A face, a cell and a direction, then the face and the cell that the rules lead to.
const STEPS: [(usize, Cell, usize, usize, Cell); 16] = [
    (TOP, (1, 5), EAST, EAST, (0, 4)),
    (TOP, (1, 0), WEST, WEST, (0, 1)),
    (TOP, (5, 1), SOUTH, SOUTH, (0, 1)),
    (TOP, (0, 1), NORTH, NORTH, (0, 4)),
    (EAST, (0, 1), NORTH, TOP, (4, 5)),
    (WEST, (0, 1), NORTH, TOP, (1, 0)),
    (SOUTH, (0, 1), NORTH, TOP, (5, 1)),
    (NORTH, (0, 1), NORTH, TOP, (0, 4)),
    (SOUTH, (1, 5), EAST, EAST, (1, 0)),
    (EAST, (1, 5), EAST, NORTH, (1, 0)),
    (NORTH, (1, 5), EAST, WEST, (1, 0)),
    (WEST, (1, 5), EAST, SOUTH, (1, 0)),
    (EAST, (1, 0), WEST, SOUTH, (1, 5)),
    (NORTH, (1, 0), WEST, EAST, (1, 5)),
    (WEST, (1, 0), WEST, NORTH, (1, 5)),
    (SOUTH, (1, 0), WEST, WEST, (1, 5)),
];

/// What a switch's name says of this position, on a step from `from` to `to`.
fn by_name(name: &str, from: &str, to: &str, position: usize) -> usize {
    let form = |prefix: String| name.strip_prefix(&prefix);
    let forth = form(format!("{from}-to-{to}-")).or(form(format!("{from}-{to}-seam-")));
    match (forth, form(format!("{to}-{from}-seam-"))) {
        (Some("mirrored"), _) | (_, Some("mirrored")) => M - 1 - position,
        (Some("plus-one" | "plus-one-checked" | "shifted"), _) => position + 1,
        (_, Some("shifted")) if to == "top" && matches!(from, "east" | "north") => position + 1,
        (Some("minus-one"), _) | (_, Some("shifted")) => position - 1,
        _ => position,
    }
}

#[test]
fn a_seam_switch_moves_the_steps_that_it_names() {
    for (place, item) in Mistake::ITEMS[..Mistake::NoSideSeams as usize].iter().enumerate() {
        let mut moved = 0;
        for (face, cell, direction, to, right) in STEPS {
            // The position along the seam is the one that is not at an edge.
            let slip = |at: usize| match at {
                0 | 5 => at,
                _ => by_name(item.name, FACE_NAMES[face], FACE_NAMES[to], at),
            };
            let expected = (slip(right.0), slip(right.1));
            let found = next(M, Spot::on(face, cell), direction, Set::EMPTY.with(place));
            assert!(
                matches!(found, Move::To(spot, _) if spot == Spot::on(to, expected)),
                "{}",
                item.name
            );
            moved += usize::from(expected != right);
        }
        assert_eq!(moved, if item.name.contains("-seam-") { 2 } else { 1 }, "{}", item.name);
    }
}

#[test]
fn a_step_past_the_end_of_a_seam_crashes_unless_it_is_checked() {
    let east = |row, name| next(M, Spot::on(TOP, (row, 5)), EAST, super::only(name));
    assert!(matches!(east(0, "top-to-east-plus-one"), Move::OutOfRange));
    assert!(matches!(east(0, "top-east-seam-shifted"), Move::OutOfRange));
    assert!(matches!(east(5, "top-to-east-minus-one"), Move::OutOfRange));
    assert!(matches!(east(0, "top-to-east-plus-one-checked"), Move::Nowhere));
}
