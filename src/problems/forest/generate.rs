//! Forest inputs from bytes. Some strategies watch the golems land, and steer.

use arrayvec::ArrayVec;

use super::input::{COLUMNS, GOLEMS, Golem, Input, ROWS};
use super::outcome::Landing;
use crate::optimized::forest::Forest;
use crate::problems::dice::Dice;
use crate::{Recipe, Size, Strategy};

pub(super) const STRATEGIES: &[Strategy] = &[
    Strategy::new("uniform", "any valid input; no solver steers it"),
    Strategy::new("towers", "golems from a few columns: long runs of rolls, and overflows"),
    Strategy::new("walls", "golems beside the walls, where rolls are refused"),
    Strategy::new("packed", "each golem aimed at a low place: hundreds in the forest at once"),
    Strategy::new("brim", "a forest filled to its top: rolls above it, and rests in rows 0 to 2"),
    Strategy::new("chains", "each exit touches the golem before: long paths that wind and climb"),
    Strategy::new("late-links", "exits that face open cells, for newer golems to touch"),
];

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Uniform,
    Towers,
    Walls,
    Packed,
    Brim,
    Chains,
    LateLinks,
}

const AIMS: [Aim; STRATEGIES.len()] =
    [Aim::Uniform, Aim::Towers, Aim::Walls, Aim::Packed, Aim::Brim, Aim::Chains, Aim::LateLinks];

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = AIMS[recipe.strategy % AIMS.len()];
    let rows = dice.dimension(recipe.size, ROWS, 8, 16);
    let columns = dice.dimension(recipe.size, COLUMNS, 9, 16);
    let mut count = dice.dimension(recipe.size, GOLEMS, 8, 60);
    if aim != Aim::Uniform && recipe.size <= Size::Small {
        // A golem or two decide nothing.
        count += 2;
    }
    let last = columns - 1;
    let golem = |column: usize, dice: &mut Dice<'_>| Golem {
        column: column.clamp(2, last) as u8,
        exit: dice.below(4) as u8,
    };
    let golems = match aim {
        Aim::Uniform => (0..count).map(|_| golem(dice.range(2..=last), dice)).collect(),
        Aim::Towers => {
            let towers: ArrayVec<usize, 3> =
                (0..dice.range(1..=3)).map(|_| dice.range(2..=last)).collect();
            let spread = dice.below(3);
            (0..count)
                .map(|_| golem(dice.pick(&towers) + dice.range(0..=2 * spread) - spread, dice))
                .collect()
        }
        Aim::Walls => {
            let (east, reach) = (dice.pick(&[50, 0, 100]), dice.range(2..=4));
            let column = |dice: &mut Dice<'_>| {
                if dice.chance(east) { last - dice.below(reach) } else { 2 + dice.below(reach) }
            };
            (0..count).map(|_| golem(column(dice), dice)).collect()
        }
        _ => {
            let mut steering = Steering::new(aim, rows, columns, dice);
            (0..count).map(|_| steering.next(dice)).collect()
        }
    };
    Input::new(rows, columns, golems).expect("the generator keeps the limits")
}

/// Plays the golems as they are chosen.
struct Steering {
    aim: Aim,
    forest: Forest,
    last_column: usize,
    /// How many columns are tried for each golem.
    tries: usize,
    /// The newest golem in the forest.
    previous: Option<Landing>,
}

/// An arm's step from its centre, as (row, column), by exit number.
const ARMS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

impl Steering {
    fn new(aim: Aim, rows: usize, columns: usize, dice: &mut Dice<'_>) -> Self {
        let tries = dice.range(2..=6);
        Self {
            aim,
            forest: Forest::new(rows, columns),
            last_column: columns - 1,
            tries,
            previous: None,
        }
    }

    fn next(&mut self, dice: &mut Dice<'_>) -> Golem {
        let (column, rest) = self.column(dice);
        let exit = self.final_exit(rest, dice.below(4));
        // `rest` began with exit 0, so its exit is how far the rolls turn it.
        let golem = Golem { column, exit: (exit + 4 - rest.exit) % 4 };
        self.previous = Some(self.forest.add_golem(golem)).filter(|landing| landing.score > 0);
        golem
    }

    /// The best of a few columns, and where a golem from there comes to rest.
    fn column(&self, dice: &mut Dice<'_>) -> (u8, Landing) {
        let span = self.last_column - 1;
        let (first, stride) = (dice.below(span), 1 + dice.below(span));
        let near = self.previous.filter(|_| matches!(self.aim, Aim::Chains | Aim::LateLinks));
        let columns = (0..self.tries).map(|i| match near {
            Some(previous) if i > 0 => (usize::from(previous.column) + (first + i * 3) % 7)
                .saturating_sub(3)
                .clamp(2, self.last_column),
            _ => 2 + (first + i * stride) % span,
        });
        let rests = columns.map(|column| {
            (column as u8, self.forest.rest(Golem { column: column as u8, exit: 0 }))
        });
        let best = rests.max_by_key(|&(column, rest)| {
            let inside = rest.row >= 2;
            match self.aim {
                // High, inside if it can be, and better still after a roll.
                Aim::Brim => (
                    rest.row > i8::from(first % 4 > 0),
                    i32::from(column != rest.column) * 2 - i32::from(rest.row),
                ),
                _ => (
                    inside && near.is_some_and(|previous| arm_towards(rest, previous).is_some()),
                    i32::from(rest.row),
                ),
            }
        });
        best.expect("at least one column is tried")
    }

    fn final_exit(&self, rest: Landing, any: usize) -> u8 {
        match self.aim {
            Aim::Chains => {
                self.previous.and_then(|previous| arm_towards(rest, previous)).unwrap_or(any as u8)
            }
            // South is the one arm that no later golem is likely to touch.
            Aim::LateLinks => match any {
                2 => self.previous.and_then(|previous| arm_towards(rest, previous)).unwrap_or(0),
                _ => any as u8,
            },
            _ => any as u8,
        }
    }
}

/// An arm of `golem` that touches `other`.
fn arm_towards(golem: Landing, other: Landing) -> Option<u8> {
    let (rows, columns) = (
        i32::from(golem.row) - i32::from(other.row),
        i32::from(golem.column) - i32::from(other.column),
    );
    // The cells that touch a cross are those two steps from its centre.
    ARMS.iter()
        .position(|(row, column)| (rows + row).abs() + (columns + column).abs() == 2)
        .map(|arm| arm as u8)
}

#[test]
fn every_input_can_come_out() {
    crate::problems::assert_every_input_can_come_out::<super::Forest>(|input, script| {
        script.dimension(ROWS, input.rows());
        script.dimension(COLUMNS, input.columns());
        script.dimension(GOLEMS, input.golems().len());
        for golem in input.golems() {
            script.range(2..=input.columns() - 1, golem.column.into());
            script.below(4, golem.exit.into());
        }
    });
}
