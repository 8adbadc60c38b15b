//! Forest: whole small forests, and the fall in a forest of any size.

mod moves;
mod piles;
mod slopes;
mod slow;
mod states;

use super::Named;
use crate::forest::optimized::{Forest, probe::Skyline};

pub(super) const CHECKS: &[Named] = &[
    Named {
        name: "states",
        build: |full| states::with_every_exit(if full { 63 } else { 50 }, Forest::add_golem),
    },
    Named { name: "piles", build: |_| states::with_one_exit(11, Forest::add_golem) },
    Named { name: "moves", build: |full| moves::check(full, Skyline::put) },
    Named { name: "slopes", build: |_| slopes::check(Skyline::fall) },
];
