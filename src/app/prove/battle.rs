//! Battle: every game on the smallest grids, where all moves are near an edge or a fight.

use super::outcomes::{self, Solver, arrangements, cell, tuples};
use super::{Check, Named};
use crate::Problem;
use crate::battle::{Battle, Input, Player};
use crate::text::msg;

pub(super) const CHECKS: &[Named] =
    &[Named { name: "games", build: |full| check(full, Battle::optimized) }];

const ROUNDS: usize = 8;

fn check(full: bool, solve: Solver<Battle>) -> Check {
    let strongest = if full { 2 } else { 1 };
    // The side, the number of players, and the strongest gun.
    let shapes = [(2, 1, 3), (2, 2, 3), (2, 3, 3), (2, 4, 0), (3, 2, strongest)];
    let parts = shapes.into_iter().flat_map(|(side, count, strongest)| {
        arrangements(side * side, count).map(move |places| (side, places, strongest))
    });
    let inputs = |(side, places, strongest): &(usize, Vec<usize>, usize)| {
        let (side, count, mut inputs) = (*side, places.len(), Vec::new());
        for (directions, order) in tuples(4, count)
            .flat_map(|it| arrangements(count, count).map(move |order| (it.clone(), order)))
        {
            let player = |index: usize| {
                let (row, column) = cell(places[index], side, 1);
                Player {
                    row,
                    column,
                    direction: directions[index] as u8,
                    ability: order[index] as u8 + 1,
                }
            };
            for mut powers in tuples(strongest + 1, side * side - count) {
                let gun =
                    |at| if places.contains(&at) { 0 } else { powers.pop().unwrap_or(0) as u32 };
                let (guns, players) =
                    ((0..side * side).map(gun).collect(), (0..count).map(player).collect());
                inputs.push(Input { side, rounds: ROUNDS, guns, players });
            }
        }
        inputs
    };
    outcomes::check::<Battle, _>(
        msg!("prove-battle-games", rounds = ROUNDS, strongest),
        parts,
        inputs,
        solve,
    )
}

#[test]
fn a_gun_that_is_one_too_strong_is_caught() {
    let planted = |input: &Input| {
        let guns = input.guns.iter().map(|&gun| gun + u32::from(gun == 1)).collect();
        Battle::optimized(&Input { guns, ..input.clone() })
    };
    check(false, Battle::optimized).catches(check(false, planted), 3, "not Outcome");
}
