//! Mint: the groups and their leaders, for every way in which foods can lie in a small class.

use super::outcomes::{self, Solver, tuples};
use super::{Check, Named};
use crate::Problem;
use crate::mint::{Input, Mint};
use crate::text::msg;

pub(super) const CHECKS: &[Named] =
    &[Named { name: "groups", build: |full| check(full, Mint::optimized) }];

fn check(full: bool, solve: Solver<Mint>) -> Check {
    // The side, the number of letters, and the first row.
    let parts = [(1, 3), (2, 3), (3, 3), (4, 2)].into_iter().flat_map(|(side, letters)| {
        tuples(letters, side).map(move |first_row| (side, letters, first_row))
    });
    let inputs = move |(side, letters, first_row): &(usize, usize, Vec<usize>)| {
        let (side, count) = (*side, side * side);
        // The place of the one student with more faith, which may be past the last.
        let zealots = if full || side < 4 { 0..=count } else { count..=count };
        let input = |rest: &[usize], zealot| {
            let foods = first_row.iter().chain(rest).map(|&letter| letter as u8).collect();
            let faiths = (0..count).map(|place| if place == zealot { 7 } else { 2 }).collect();
            Input { side, days: 2, foods, faiths }
        };
        let of_rest = |rest: Vec<_>| zealots.clone().map(move |zealot| input(&rest, zealot));
        tuples(*letters, count - side).flat_map(of_rest).collect()
    };
    let covers = if full { msg!("prove-mint-groups-full") } else { msg!("prove-mint-groups") };
    outcomes::check::<Mint, _>(covers, parts, inputs, solve)
}

#[test]
fn a_last_student_who_always_joins_the_one_before_is_caught() {
    let planted = |input: &Input| {
        let mut joined = input.clone();
        if let [.., before, last] = &mut joined.foods[..] {
            *last = *before;
        }
        Mint::optimized(&joined)
    };
    check(false, Mint::optimized).catches(check(false, planted), 2, "not Outcome");
}
