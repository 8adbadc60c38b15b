//! Valid inputs that the judge seems never to use: programs that it accepts break on them.

use std::sync::LazyLock;

use super::geometry::{Cell, Landmarks};
use super::input::{Input, World};
use super::route::Closing;
use crate::optimized::escape::solve;

const DOUBTS: [&str; 5] = [
    "the cube touches the floor's edge",
    "a floor cell diagonal to a corner of the cube is not an obstacle",
    "an anomaly starts on the gap",
    "obstacles leave no way from the start down to the gap",
    "the answer depends on an anomaly passing through another's first cell or trail",
];

/// The text for each set of doubts, by its bits. It names them all, since any of them may be
/// what a program fails on.
static TEXTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let text = |bits: usize| {
        let present = (0..DOUBTS.len()).filter(|place| bits >> place & 1 == 1);
        present.map(|place| DOUBTS[place]).collect::<Vec<_>>().join(", and ")
    };
    (0..1 << DOUBTS.len()).map(text).collect()
});

pub(super) fn doubt(input: &Input) -> Option<&'static str> {
    let (world, marks, outcome) = (input.world(), Landmarks::of(input), solve(input));
    let crossing_decides = |over_gap: u16| {
        let first_turn = usize::from(over_gap) + 1;
        closing_without_crossings(world).is_some_and(|closing| {
            let turns = closing.way_out(&marks, first_turn).map(|way| first_turn + way.len() - 1);
            turns != outcome.exit.map(usize::from)
        })
    };
    let present: [bool; DOUBTS.len()] = [
        marks.cube.touches_edge(),
        marks.cube.open_corners(world).next().is_some(),
        world.anomalies.iter().any(|anomaly| anomaly.cell() == marks.gap),
        outcome.over_gap.is_none(),
        outcome.over_gap.is_some_and(crossing_decides),
    ];
    let bits = present.iter().rfold(0, |bits, &is_present| 2 * bits + usize::from(is_present));
    (bits != 0).then(|| TEXTS[bits].as_str())
}

/// The floor if each anomaly ends on the first cell that another has by then, or
/// `None` if that never happens.
///
/// However a program lets anomalies stop each other, they take at least these
/// cells and at most their whole trails. So if those two floors give one answer,
/// every such reading gives it.
fn closing_without_crossings(world: &World) -> Option<Closing> {
    let trails: Vec<Vec<(Cell, usize)>> =
        world.anomalies.iter().map(|anomaly| anomaly.trail(world).collect()).collect();
    let mut closing = Closing::new(world);
    let mut crossed = false;
    for (own, trail) in trails.iter().enumerate() {
        let meets = |&(cell, turn): &(Cell, usize)| {
            let others = trails.iter().enumerate().filter(|&(other, _)| other != own);
            turn > 0 && others.flat_map(|(_, trail)| trail).any(|&(c, t)| c == cell && t <= turn)
        };
        let kept = trail.iter().position(meets).map_or(trail.len(), |last| last + 1);
        crossed |= kept < trail.len();
        closing.take(trail[..kept].iter().copied());
    }
    crossed.then_some(closing)
}

#[test]
fn each_open_corner_is_in_doubt() {
    use super::input::{EMPTY, EXIT};

    let plain: Input = include_str!("../../../corpus/escape/sample-1.in").parse().unwrap();
    assert_eq!(doubt(&plain), None);
    let marks = Landmarks::of(&plain);
    assert_eq!((marks.cube.corner, marks.cube.m), ((2, 2), 3));
    for corner in [(1, 1), (1, 5), (5, 1), (5, 5)] {
        for (at_corner, at_exit) in [(EMPTY, EXIT), (EXIT, EMPTY)] {
            let mut world = plain.world().clone();
            (world[corner], world[marks.exit]) = (at_corner, at_exit);
            let doubt = doubt(&Input::new(world).unwrap());
            assert!(doubt.is_some_and(|doubt| doubt.contains("corner")), "{corner:?}: {doubt:?}");
        }
    }
}
