//! Every reachable state of a small forest, with every next golem.
//!
//! A state is a pile with an exit for each golem. Both solvers are brought into it by one order of
//! golems, and play each next golem. The optimized solver must then be, to the last byte, what it is
//! when it is brought into the new state. So the order never matters, and the result holds for any K.

use std::ops::Range;
use std::sync::Arc;

use super::piles::{Pile, piles};
use super::slow;
use crate::app::prove::{Check, check::Visited, debug};
use crate::forest::format::Landing;
use crate::forest::format::{COLUMNS, Golem, ROWS};
use crate::forest::optimized;
use crate::text::msg;

type AddGolem = fn(&mut optimized::Forest, Golem) -> Landing;

pub(super) fn with_every_exit(cells: usize, add_golem: AddGolem) -> Check {
    let covers = msg!("prove-forest-states", cells);
    let sizes = (ROWS.min..=ROWS.max).flat_map(|r| (COLUMNS.min..=cells / r).map(move |c| (r, c)));
    check(covers, sizes, 4, add_golem)
}

pub(super) fn with_one_exit(side: usize, add_golem: AddGolem) -> Check {
    let covers = msg!("prove-forest-piles", side);
    let sizes = (ROWS.min..=side).flat_map(|r| (COLUMNS.min..=side).map(move |c| (r, c)));
    check(covers, sizes, 1, add_golem)
}

/// The states of one forest.
struct Space {
    rows: usize,
    columns: usize,
    piles: Vec<Pile>,
    /// Golems rest with the exits below this.
    exits: u64,
    add_golem: AddGolem,
}

fn check(
    covers: String,
    sizes: impl Iterator<Item = (usize, usize)>,
    exits: u64,
    add_golem: AddGolem,
) -> Check {
    const PART: u64 = 256;
    let mut parts = Vec::new();
    for (rows, columns) in sizes {
        let space =
            Arc::new(Space { rows, columns, piles: piles(rows, columns), exits, add_golem });
        for (index, pile) in space.piles.iter().enumerate() {
            let states = exits.pow(pile.falls.len() as u32);
            let firsts = (0..states).step_by(PART as usize);
            parts.extend(
                firsts.map(|first| (space.clone(), index, first..states.min(first + PART))),
            );
        }
    }
    Check::new(covers, parts, |(space, index, numbers)| {
        space.visit(&space.piles[*index], numbers.clone())
    })
}

impl Space {
    /// Each number holds the exits of the pile's golems as its digits.
    fn visit(&self, pile: &Pile, numbers: Range<u64>) -> Visited {
        let cell = |(row, column): (i8, u8)| row as usize * self.columns + usize::from(column);
        // The exit of the golem that is centred on each cell.
        let mut exits = vec![0; (self.rows + 1) * self.columns];
        let mut visited = 0;
        for mut number in numbers {
            for fall in &pile.falls {
                exits[cell(fall.centre)] = (number % self.exits) as u8;
                number /= self.exits;
            }
            let golems: Vec<_> =
                pile.falls.iter().map(|fall| fall.ending_with(exits[cell(fall.centre)])).collect();
            let mut slow = slow::Forest::new(self.rows, self.columns);
            for &golem in &golems {
                slow.add_golem(golem);
            }
            let fast = self.after(golems.iter().copied());

            for &(fall, next) in &pile.next {
                for exit in 0..self.exits as u8 {
                    let (golem, mut fast) = (fall.ending_with(exit), fast.clone());
                    let expected = slow.clone().add_golem(golem);
                    let actual = (self.add_golem)(&mut fast, golem);
                    let input = || self.text(&[&golems, &[golem][..]].concat());
                    require!(
                        actual == expected,
                        msg!(
                            "prove-forest-wrong-landing",
                            expected = debug(expected),
                            actual = debug(actual),
                            input = input()
                        )
                    );
                    exits[cell(fall.centre)] = exit;
                    let falls = self.piles[next].falls.iter();
                    let same = falls.map(|fall| fall.ending_with(exits[cell(fall.centre)]));
                    require!(
                        fast == self.after(same),
                        msg!("prove-forest-order-matters", input = input())
                    );
                    visited += 1;
                }
            }
        }
        Ok(visited)
    }

    fn after(&self, golems: impl Iterator<Item = Golem>) -> optimized::Forest {
        let mut forest = optimized::Forest::new(self.rows, self.columns);
        for golem in golems {
            (self.add_golem)(&mut forest, golem);
        }
        forest
    }

    /// An input in the judge's format.
    fn text(&self, golems: &[Golem]) -> String {
        let lines = golems.iter().map(|golem| format!("\n{} {}", golem.column, golem.exit));
        format!("{} {} {}{}", self.rows, self.columns, golems.len(), lines.collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REAL: AddGolem = optimized::Forest::add_golem;

    #[test]
    fn a_spirit_that_goes_at_most_three_rows_down_is_caught() {
        let planted: AddGolem = |forest, golem| {
            let landing = forest.add_golem(golem);
            Landing { score: landing.score.min(landing.row as u8 + 3), ..landing }
        };
        with_every_exit(30, REAL).catches(with_every_exit(30, planted), 1000, "the last golem has");
    }

    /// Every single landing is right with this bug. Only the state that it leaves is wrong.
    #[test]
    fn an_overflow_that_empties_nothing_is_caught() {
        let planted: AddGolem = |forest, golem| match forest.rest(golem) {
            landing if landing.row < 2 => landing,
            _ => forest.add_golem(golem),
        };
        with_every_exit(25, REAL).catches(with_every_exit(25, planted), 1000, "another way");
    }

    #[test]
    fn a_third_roll_that_does_not_turn_the_exit_is_caught() {
        let planted: AddGolem = |forest, golem| {
            let landing = forest.add_golem(golem);
            let third = landing.column == golem.column + 3;
            Landing { exit: (landing.exit + 3 * u8::from(third)) % 4, ..landing }
        };
        with_one_exit(7, REAL).catches(with_one_exit(7, planted), 1000, "the last golem has");
    }
}
