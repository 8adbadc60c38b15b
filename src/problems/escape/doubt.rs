//! Valid inputs that the judge seems never to use: programs that it accepts break on them.

use super::format::{Input, World};
use super::geometry::{Landmarks, trail};
use crate::kit::Pos;

pub(super) const ONLY_IN_DOUBT: &[&str] = &[
    // Mistakes. `cube-time-printed` and `gap-time-printed` are not among them: they print a time
    // for a taken gap, where the answer is -1 whether or not the corners are closed.
    "over-gap-unchecked",
    "corner-taken-for-gap",
    "no-way-down-as-minus-one",
    "no-way-down-as-zero",
    "no-way-down-crashes",
    "stops-at-anomaly",
    "stops-at-first-cell",
    // Between closed corners the gap has one neighbour on the floor. An anomaly that takes the
    // gap, and did not start on it, has taken that neighbour, so the machine gets no further.
    "gap-unchecked",
    // Corners. `gap-taken` and the three races at the gap are not among them: between closed
    // corners an anomaly can still come at the gap from straight ahead.
    "crossed-trail-decides",
    "crossed-first-cell-decides",
    "starts-on-gap",
    "over-gap-blocked",
    "start-walled-in",
    "cube-cut",
    "cube-at-edge",
    "open-corner",
    // Unless such a cube touches the edge, only the four corner cells are left for the exit.
    "cube-fills-floor",
];

pub(super) fn doubts(input: &Input) -> Vec<&'static str> {
    let (world, marks) = (input.world(), Landmarks::of(input));
    let gap_turn = marks.turn_at_gap(world);
    let doubts = [
        ("edge", marks.cube.touches_edge()),
        ("open-corner", marks.cube.open_corners(world).next().is_some()),
        ("start-on-gap", world.anomalies.iter().any(|anomaly| anomaly.cell() == marks.gap)),
        ("no-way-down", gap_turn.is_none()),
        ("crossing", gap_turn.is_some_and(|turn| crossing_decides(world, &marks, turn))),
    ];
    doubts.into_iter().filter_map(|(name, is_present)| is_present.then_some(name)).collect()
}

/// Whether the answer changes if each anomaly ends on the first cell that another has by then.
///
/// However a program lets anomalies stop each other, they take at least these
/// cells and at most their whole trails. So if those two floors give one answer,
/// every such reading gives it.
fn crossing_decides(world: &World, marks: &Landmarks, gap_turn: usize) -> bool {
    let trails: Vec<Vec<_>> =
        world.anomalies.iter().map(|&it| trail(world, it).collect()).collect();
    let shortened = trails.iter().enumerate().flat_map(|(own, trail)| {
        let meets = |&(cell, turn): &(Pos, usize)| {
            let others = trails.iter().enumerate().filter(|&(other, _)| other != own);
            turn > 0 && others.flat_map(|(_, trail)| trail).any(|&(c, t)| c == cell && t <= turn)
        };
        &trail[..trail.iter().position(meets).map_or(trail.len(), |last| last + 1)]
    });
    let (least, most): (Vec<_>, _) = (shortened.copied().collect(), trails.concat());
    let steps =
        |taken: Vec<_>| marks.way_out(world, gap_turn, taken.into_iter()).map(|it| it.len());
    least.len() < most.len() && steps(least) != steps(most)
}

#[test]
fn each_open_corner_is_in_doubt() {
    use super::format::{EMPTY, EXIT};
    use crate::kit::{at, schema::Format};

    let plain: Input = include_str!("../../../corpus/escape/sample-1.in").parse().unwrap();
    assert!(doubts(&plain).is_empty());
    let marks = Landmarks::of(&plain);
    assert_eq!((marks.cube.corner, marks.cube.m), (at(2, 2), 3));
    for corner in [at(1, 1), at(1, 5), at(5, 1), at(5, 5)] {
        for (at_corner, at_exit) in [(EMPTY, EXIT), (EXIT, EMPTY)] {
            let mut world = plain.world().clone();
            (world[corner], world[marks.exit]) = (at_corner, at_exit);
            assert!(doubts(&Input(world).checked().unwrap()).contains(&"open-corner"), "{corner}");
        }
    }
}
