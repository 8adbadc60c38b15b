//! Which corners small inputs hit, and which they only come near.

use super::worlds::{corridor, cube};
use crate::Problem;
use crate::escape::Escape;
use crate::escape::format::*;
use crate::kit::schema::Format;
use crate::kit::testing::{answer, assert_corners, example};

fn check(input: &Input, expected: &str) {
    assert_corners::<Escape>(input, expected);
}

#[test]
fn a_seam_counts_only_if_every_shortest_way_crosses_it() {
    let sample = example::<Escape>("sample-1");
    check(&sample, "gap-east gap-east-first-column !gap-east-last-column");
    check(&sample, "top-to-south south-to-east !top-to-east !east-to-south detour");
    // Round the shut east edge of the top, north and south are equally far from top (1, 0).
    let mut world = cube(EAST, 1, |face, cell| face != TOP || cell.1 < 2).world().clone();
    check(&Input(world.clone()).checked().unwrap(), "top-to-north north-to-east");
    (world.faces[TOP][0][0], world.faces[TOP][1][0]) = (EMPTY, START);
    check(&Input(world).checked().unwrap(), "!top-to-north !top-to-south !north-to-east");
}

#[test]
fn races_are_counted_to_the_turn() {
    let at_gap = |period| corridor(5, &[((0, 3), SOUTH, period)]);
    check(&at_gap(2), "gap-taken-just-before !gap-taken-on-arrival gap-taken");
    check(&at_gap(3), "gap-taken-on-arrival !gap-taken-just-after gap-taken");
    check(&at_gap(4), "gap-taken-just-after !way-taken-just-after !gap-taken");
    let on_way = |period| corridor(5, &[((2, 5), NORTH, period)]);
    check(&on_way(3), "!way-taken-just-before cut-by-anomalies !floor-cut");
    check(&on_way(4), "way-taken-just-before !way-taken-on-arrival");
    check(&on_way(5), "way-taken-on-arrival !way-taken-just-after");
    check(&on_way(6), "way-taken-just-after !cut-by-anomalies !detour");
}

#[test]
fn between_closed_corners_the_gap_is_taken_only_after_the_way_is_cut() {
    for (period, corner) in [(1, "gap-taken-just-before"), (2, "gap-taken-just-after")] {
        let open = corridor(5, &[((1, 5), WEST, period)]);
        check(&open, "open-corner");
        let mut world = open.world().clone();
        world.floor[0][3] = OBSTACLE;
        let closed = Input(world).checked().unwrap();
        check(&closed, &format!("!open-corner {corner}"));
        assert_eq!(Escape::doubt(&closed), None);
        assert_eq!(answer::<Escape>(&closed, "gap-unchecked"), "-1");
    }
}

#[test]
fn stops_and_crossings_are_told_apart() {
    let one = |cell, direction, period| corridor(5, &[(cell, direction, period)]);
    check(&one((2, 7), NORTH, 1), "stopped-by-exit !stopped-by-obstacle");
    check(&one((2, 7), NORTH, 99), "!stopped-by-exit");
    check(&one((2, 7), SOUTH, 1), "stopped-by-obstacle !stopped-by-edge");
    check(&one((7, 5), SOUTH, 1), "stopped-by-edge !stopped-by-cube");
    check(&one((1, 3), WEST, 1), "stopped-by-cube starts-on-gap");
    let across = |other| corridor(5, &[((3, 5), NORTH, 2), other]);
    check(
        &across(((2, 5), EAST, 99)),
        "crosses-first-cell crossed-first-cell-decides !crosses-trail",
    );
    check(&across(((2, 4), EAST, 1)), "crosses-trail crossed-trail-decides !crosses-first-cell");
}

#[test]
fn each_way_to_be_stuck_on_the_cube_has_its_corner() {
    let over_gap = cube(EAST, 0, |face, cell| (face, cell) != (EAST, (2, 0)));
    check(&over_gap, "over-gap-blocked !cube-cut !start-walled-in");
    check(&cube(EAST, 0, |face, _| face == EAST), "start-walled-in !cube-cut !over-gap-blocked");
    check(&cube(EAST, 0, |face, cell| face == TOP || cell.0 == 2), "cube-cut !start-walled-in");
}
