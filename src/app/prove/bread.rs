//! Bread: the floods and their ties, in every small town and on every walk through the largest.

use super::outcomes::{self, Solver, arrangements, cell, subsets};
use super::{Check, Named};
use crate::Problem;
use crate::bread::format::MOST_SIDE;
use crate::bread::{Bread, Input};
use crate::kit::schema::Format;
use crate::text::msg;

pub(super) const CHECKS: &[Named] =
    &[Named { name: "towns", build: |full| check(full, Bread::optimized) }];

fn check(full: bool, solve: Solver<Bread>) -> Check {
    let people = if full { 3 } else { 2 };
    // The side, the most people, and how many camps there may be beyond one for each.
    let shapes = [(2, 2, 4), (3, 4, 9), (4, people, 0), (MOST_SIDE, 1, 0)];
    let parts = shapes.into_iter().flat_map(|(side, most, spare)| {
        let stores = (1..=most).flat_map(move |count| arrangements(side * side, count));
        stores.map(move |stores| (side, stores, spare))
    });
    let inputs = |(side, places, spare): &(usize, Vec<usize>, usize)| {
        let (side, count) = (*side, places.len());
        let stores = Vec::from_iter(places.iter().map(|&place| cell(place, side, 1)));
        let sets = (count..=count + spare).flat_map(|camps| subsets(side * side, camps));
        let input = |set: Vec<usize>| {
            let camps = (0..side * side).map(|place| set.contains(&place)).collect();
            Input { side, camps, stores: stores.clone() }.checked()
        };
        sets.filter(|set| !set.iter().any(|it| places.contains(it))).filter_map(input).collect()
    };
    outcomes::check::<Bread, _>(msg!("prove-bread-towns", people), parts, inputs, solve)
}

#[test]
fn people_in_the_wrong_order_are_caught() {
    let planted = |input: &Input| {
        let stores = input.stores.iter().rev().copied().collect();
        Bread::optimized(&Input { stores, ..input.clone() }.checked().unwrap_or(input.clone()))
    };
    check(false, Bread::optimized).catches(check(false, planted), 20, "not Outcome");
}
