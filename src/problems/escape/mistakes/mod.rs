//! The mistakes of rule that programs for escape make.
//!
//! These are not listed:
//! - Marking cells as visited too late changes the running time, not the answer.
//! - An anomaly that passes under the cube can enter only from the gap, and meets
//!   an obstacle or the edge on the far side. It takes nothing more.
//! - An anomaly that stops at a visited cell, because the two share an array, would
//!   have trailed the search as far as the next cell that another anomaly holds.
//!   What it misses beyond that, `stops-at-anomaly` misses too, on inputs in doubt.
//! - One that wipes out a distance still in the queue is `spreads-a-turn-early`.
//! - Counting the start as turn 1 is `step-down-twice`.
//! - The order in which a search tries the four directions changes no distance.

mod anomalies;
mod cube;

pub(super) use anomalies::{stops_at_anomaly, stops_at_first_cell};

use super::format::{EAST, NORTH, SOUTH, WEST};
use super::reference::{DIRECTIONS, Rules};
use crate::kit::{Direction, Mistakes};

pub(super) fn list(list: &mut Mistakes<Rules>) {
    cube::of_seams(list);
    cube::of_faces(list);
    cube::of_the_step_down(list);
    anomalies::of_timing(list);
    anomalies::of_spreading(list);
}

/// A direction's number in the input, which is also that of the side face that looks that way.
fn number(direction: Direction) -> usize {
    DIRECTIONS.iter().position(|&it| it == direction).expect("every direction has a number")
}

/// What programs take the input's east, west, south and north to be.
const ORDERS: [(&str, [usize; 4]); 5] = [
    ("west-first", [WEST, EAST, SOUTH, NORTH]),
    ("north-before-south", [EAST, WEST, NORTH, SOUTH]),
    ("clockwise-from-east", [EAST, SOUTH, WEST, NORTH]),
    ("clockwise-from-north", [NORTH, EAST, SOUTH, WEST]),
    ("up-down-left-right", [NORTH, SOUTH, WEST, EAST]),
];
