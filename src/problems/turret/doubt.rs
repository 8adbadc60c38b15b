//! The statement's bound of 5000 on a power can be read as holding all through the game.
//!
//! We read it as a bound on the input. The readings part for a program that starts its search for
//! the weakest turret at that bound, and so only when even the weakest is above it.

use super::Input;
use super::format::POWER;
use super::reference::{self, Event, STATEMENT};

pub(super) fn doubts(input: &Input) -> Vec<&'static str> {
    let mut is_above = false;
    reference::play(input, &STATEMENT, &mut |_, event| {
        if let Event::ChoosesAttacker(turrets) = event {
            is_above |= turrets.iter().all(|turret| turret.power > POWER.max as i32);
        }
    });
    if is_above { vec!["above-5000"] } else { Vec::new() }
}

#[test]
fn only_a_weakest_turret_above_5000_is_in_doubt() {
    let game = |turns| format!("4 4 {turns}\n{}", "5000 0 5000 0\n0 0 0 0\n".repeat(2));
    assert_eq!(doubts(&game(3).parse().unwrap()), ["above-5000"]);
    assert!(doubts(&game(1).parse().unwrap()).is_empty());
}
