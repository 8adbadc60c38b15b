//! Valid inputs that the judge seems never to use: programs that it accepts break on them.

use super::geometry::{Cell, Landmarks};
use super::input::{Input, World};
use super::route::Closing;
use crate::optimized::escape::solve;

pub(super) fn doubt(input: &Input) -> Option<&'static str> {
    let (world, marks) = (input.world(), Landmarks::of(input));
    if marks.cube.touches_edge() {
        return Some("the cube touches the floor's edge");
    }
    if marks.cube.open_corners(world).next().is_some() {
        return Some("a floor cell diagonal to a corner of the cube is not an obstacle");
    }
    if world.anomalies.iter().any(|anomaly| anomaly.cell() == marks.gap) {
        return Some("an anomaly starts on the gap");
    }
    let outcome = solve(input);
    let Some(over_gap) = outcome.over_gap else {
        return Some("obstacles leave no way from the start down to the gap");
    };
    let first_turn = usize::from(over_gap) + 1;
    let way = closing_without_crossings(world)?.way_out(&marks, first_turn);
    (way.map(|way| first_turn + way.len() - 1) != outcome.exit.map(usize::from))
        .then_some("the answer depends on an anomaly passing through another's first cell or trail")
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
