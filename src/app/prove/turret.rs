//! Turret: the laser's path, and the shell that is fired for want of one.

use super::outcomes::{self, Solver, tuples};
use super::{Check, Named};
use crate::Problem;
use crate::text::msg;
use crate::turret::format::{COLUMNS, ROWS};
use crate::turret::{Input, Turret};

pub(super) const CHECKS: &[Named] =
    &[Named { name: "paths", build: |full| check(full, Turret::optimized) }];

/// The powers of the attacker, the target and any other turret. Nobody breaks, so the powers after
/// the shot tell just who was grazed.
const POWERS: [u16; 3] = [1, 200, 100];

/// The rows, the columns, the attacker's place, and whether every pattern of the rest is taken.
type Part = (usize, usize, usize, bool);

fn check(full: bool, solve: Solver<Turret>) -> Check {
    let attackers = (0..16).step_by(if full { 1 } else { 5 });
    let sizes =
        (ROWS.min..=ROWS.max).flat_map(|n| (COLUMNS.min..=COLUMNS.max).map(move |m| (n, m)));
    let plain = sizes.flat_map(|(n, m)| (0..n * m).map(move |attacker| (n, m, attacker, false)));
    let inputs = |&(rows, columns, attacker, is_every_pattern): &Part| {
        let others = rows * columns - 2;
        let patterns = match is_every_pattern {
            true => tuples(2, others).collect(),
            false => vec![vec![0; others], vec![1; others]],
        };
        let input = |target: usize, pattern: &[usize]| {
            let mut rest = pattern.iter().map(|&stands| POWERS[2] * stands as u16);
            let power = |place| match place {
                _ if place == attacker => POWERS[0],
                _ if place == target => POWERS[1],
                _ => rest.next().unwrap_or(0),
            };
            Input { rows, columns, turns: 1, powers: (0..rows * columns).map(power).collect() }
        };
        let targets = (0..rows * columns).filter(|&target| target != attacker);
        targets.flat_map(|target| patterns.iter().map(move |it| input(target, it))).collect()
    };
    let covers = if full { msg!("prove-turret-paths-full") } else { msg!("prove-turret-paths") };
    outcomes::check::<Turret, _>(
        covers,
        attackers.map(|it| (4, 4, it, true)).chain(plain),
        inputs,
        solve,
    )
}

#[test]
fn a_laser_that_cannot_cross_the_first_cell_is_caught() {
    let planted = |input: &Input| {
        let mut walled = input.clone();
        walled.powers[0] *= u16::from(input.powers[0] != POWERS[2]);
        let mut outcome = Turret::optimized(&walled);
        outcome.powers[0] = Turret::optimized(input).powers[0];
        outcome.turns = Turret::optimized(input).turns;
        outcome
    };
    check(false, Turret::optimized).catches(check(false, planted), 10, "not Outcome");
}
