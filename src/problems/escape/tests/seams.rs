//! The table of seams, and what each mistake of a seam does to it.

use crate::escape::Escape;
use crate::escape::format::*;
use crate::escape::reference::{DIRECTIONS, SEAMS, step};
use crate::kit::Direction::East;
use crate::kit::testing::named;
use crate::kit::{GridProblem, at, attempt};

const M: usize = 6;

/// The middle of a cell, in half cells south, east and up from the middle of the cube.
fn in_space(Spot { face, cell }: Spot) -> [i32; 3] {
    let m = M as i32;
    let (down, right) = (2 * cell.row + 1 - m, 2 * cell.column + 1 - m);
    match face {
        EAST => [-right, m, -down],
        WEST => [right, -m, -down],
        SOUTH => [m, right, -down],
        NORTH => [-m, -right, -down],
        _ => [down, right, m],
    }
}

#[test]
fn a_step_leads_to_just_those_cells_that_share_an_edge_in_space() {
    for from in spots(M) {
        let touches = |&to: &Spot| {
            let squares = (0..3).map(|axis| (in_space(from)[axis] - in_space(to)[axis]).pow(2));
            squares.sum::<i32>() == if from.face == to.face { 4 } else { 2 }
        };
        let mut steps: Vec<_> =
            DIRECTIONS.iter().filter_map(|&to| Some(step(SEAMS, M, from, to)?.0)).collect();
        steps.sort();
        assert_eq!(steps, spots(M).filter(touches).collect::<Vec<_>>(), "{from:?}");
    }
}

/// What a mistake's name says of this position, on a step from `from` to `to`.
fn by_name(name: &str, from: &str, to: &str, position: i32) -> i32 {
    let form = |prefix: String| name.strip_prefix(&prefix);
    let forth = form(format!("{from}-to-{to}-")).or(form(format!("{from}-{to}-seam-")));
    match (forth, form(format!("{to}-{from}-seam-"))) {
        (Some("mirrored"), _) | (_, Some("mirrored")) => M as i32 - 1 - position,
        (Some("plus-one" | "plus-one-checked" | "shifted"), _) => position + 1,
        (_, Some("shifted")) if to == "top" && matches!(from, "east" | "north") => position + 1,
        (Some("minus-one"), _) | (_, Some("shifted")) => position - 1,
        _ => position,
    }
}

#[test]
fn a_mistake_of_a_seam_moves_the_steps_that_it_names() {
    let mistakes = Escape::catalogue().mistakes.iter().map(|mistake| &*mistake.name);
    for name in mistakes.take_while(|&name| name != "no-side-seams") {
        let (rules, mut moved) = (Escape::rules(&named::<Escape>(name)), 0);
        for (seam, right) in rules.seams.iter().zip(SEAMS) {
            let ([from, to], right) = ([seam.from.0, seam.to.0], (right.along)(1, M as i32));
            let expected = by_name(name, FACE_NAMES[from], FACE_NAMES[to], right);
            assert_eq!((seam.along)(1, M as i32), expected, "{name}");
            moved += usize::from(expected != right);
        }
        assert_eq!(moved, if name.contains("-seam-") { 2 } else { 1 }, "{name}");
    }
}

#[test]
fn a_step_past_the_end_of_a_seam_crashes_unless_it_is_checked() {
    let east = |row, name| {
        let (rules, from) =
            (Escape::rules(&named::<Escape>(name)), Spot { face: TOP, cell: at(row, 5) });
        attempt(|| step(&rules.seams, M, from, East)).ok()
    };
    assert_eq!(east(0, "top-to-east-plus-one"), None);
    assert_eq!(east(0, "top-east-seam-shifted"), None);
    assert_eq!(east(5, "top-to-east-minus-one"), None);
    assert_eq!(east(0, "top-to-east-plus-one-checked"), Some(None));
}
