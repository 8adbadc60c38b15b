//! The game, turn by turn. The answer, the corners and the story all come from this run.

use std::fmt::Write;

use arrayvec::ArrayVec;

use super::choice::{Choice, choose};
use super::clearing::{Clearing, Fault, Table};
use super::grid::{Grid, flat};
use super::mistakes::Mistake::{self, *};
use crate::app::diagnosis::{Ending, Set};
use crate::problems::ruin::Input;
use crate::problems::ruin::input::TURNS;

/// The numbers that a program prints. It may play one turn too many.
pub(super) type Printed = ArrayVec<u32, { TURNS.max + 1 }>;

/// Follows a run. Turns count from 1.
pub(super) trait Observer {
    /// `played` is false if the square is not turned, because the game ends.
    fn chose(&mut self, _turn: usize, _before: &Grid, _choice: &Choice, _played: bool) {}
    fn cleared(&mut self, _clearing: &Clearing<'_>) {}
    fn turn_over(&mut self, _table: &Table<'_>, _printed: &[u32], _ends_early: bool) {}
}

impl Observer for () {}

pub(super) fn play(
    input: &Input,
    mistakes: Set,
    observer: &mut impl Observer,
) -> Result<Printed, Fault> {
    let turns = input.turns() + usize::from(mistakes.has(TurnTooMany))
        - usize::from(mistakes.has(TurnTooFew));
    let plays_on = Mistake::any(mistakes, [PlaysOn, PlaysOnWithZero]);
    let prints_zero = Mistake::any(mistakes, [PrintZero, ZerosToTheEnd, PlaysOnWithZero]);
    let mut table = Table { grid: flat(input.board()), wall: input.wall(), used: 0, mistakes };
    let mut printed = Printed::new();
    let mut carried = 0;
    for turn in 1..=turns {
        if turn == 1 || mistakes.has(WallRestarts) {
            table.rewind();
        }
        if mistakes.has(BoardRestarts) {
            table.grid = flat(input.board());
        }
        let before = table.grid;
        let choice = choose(&mut table)?;
        let played = choice.best.value > 0 || plays_on;
        observer.chose(turn, &before, &choice, played);
        let mut total = 0;
        if played {
            table.grid = choice.after;
            total = table.cascade(observer)?;
        }

        // After a shallow copy, the board may lack the relic that the choice promised.
        let barren = total == 0 && (choice.best.value == 0 || mistakes.has(ShallowCopyEndsEarly));
        let ends_early = barren && !plays_on;
        let earlier = printed.len();
        if !barren {
            carried = if mistakes.has(RunningTotal) { carried + total } else { total };
            printed.push(carried);
        } else if ends_early && mistakes.has(ZerosToTheEnd) {
            printed.extend((turn..=turns).map(|_| 0));
        } else if prints_zero {
            printed.push(0);
        }
        observer.turn_over(&table, &printed[earlier..], ends_early);
        if ends_early {
            break;
        }
    }
    Ok(printed)
}

pub(super) fn ending(run: Result<Printed, Fault>) -> Ending {
    match run {
        Ok(printed) => Ending::Answer(spaced(printed)),
        Err(fault) => Ending::Crash(fault.breakdown()),
    }
}

pub(super) fn spaced(numbers: impl IntoIterator<Item = impl Into<u32>>) -> String {
    let mut text = String::new();
    for number in numbers {
        let gap = if text.is_empty() { "" } else { " " };
        write!(text, "{gap}{}", number.into()).expect("a string takes any text");
    }
    text
}
