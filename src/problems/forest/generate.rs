//! Forest inputs from bytes. Some strategies watch the golems land, and steer.

use arrayvec::ArrayVec;

use super::format::{COLUMNS, GOLEMS, Golem, Input, ROWS};
use super::reference::{self, Cell, Game, Pose, Rules, STATEMENT};
use crate::kit::{Dice, Pos, Search, at};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(forest:
    Uniform "uniform",
    Towers "towers",
    Walls "walls",
    Packed "packed",
    Brim "brim",
    Chains "chains",
    LateLinks "late-links",
    Winding "winding",
);

/// The statement's rules as far as they decide where golems rest. The spirits stay at home, and a
/// golem starts as low as nothing can be in its way.
pub(super) const FALLS_ONLY: Rules = {
    let mut rules = STATEMENT;
    rules.start = |game, golem| {
        let start = (STATEMENT.start)(game, golem);
        let is_clear =
            |row| (-1..=1).all(|it| game.golem_at(at(row, start.centre.column + it)).is_none());
        let clear_rows = (1..=game.rows).take_while(|&row| is_clear(row)).count();
        Pose { centre: start.centre + Pos::of(clear_rows, 0), ..start }
    };
    rules.on_overflow = |game, _| game.cells.fill(Cell::default());
    rules.walk = |game| Search::at(game.last_rest().pose.centre);
    rules
};

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    match Aim::of(recipe) {
        Aim::Winding => {
            let mut input = aimed(dice.pick(&[Aim::Towers, Aim::Packed]), recipe.size, dice);
            super::winding::wind(&mut input, dice);
            input
        }
        aim => aimed(aim, recipe.size, dice),
    }
}

fn aimed(aim: Aim, size: Size, dice: &mut Dice<'_>) -> Input {
    let rows = dice.dimension(size, ROWS, 8, 16);
    let columns = dice.dimension(size, COLUMNS, 9, 16);
    let mut count = dice.dimension(size, GOLEMS, 8, 60);
    if aim != Aim::Uniform && size <= Size::Small {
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
    Input { rows, columns, golems }
}

/// Plays the golems as they are chosen.
struct Steering {
    aim: Aim,
    forest: Game,
    last_column: usize,
    /// How many columns are tried for each golem.
    tries: usize,
    /// The newest golem in the forest.
    previous: Option<Pose>,
}

impl Steering {
    fn new(aim: Aim, rows: usize, columns: usize, dice: &mut Dice<'_>) -> Self {
        let tries = dice.range(2..=6);
        Self {
            aim,
            forest: Game::new((rows, columns), FALLS_ONLY),
            last_column: columns - 1,
            tries,
            previous: None,
        }
    }

    fn next(&mut self, dice: &mut Dice<'_>) -> Golem {
        let (column, rest) = self.column(dice);
        let exit = self.final_exit(rest, dice.below(4));
        // `rest` began with exit 0, so its exit is how far the rolls turn it.
        let golem = Golem { column, exit: (exit + 4 - rest.exit as u8) % 4 };
        reference::add_golem(&mut self.forest, golem, &mut |_, _| ());
        self.previous = Some(self.forest.last_rest()).filter(|it| !it.overflows).map(|it| it.pose);
        golem
    }

    /// The best of a few columns, and where a golem from there comes to rest.
    fn column(&self, dice: &mut Dice<'_>) -> (u8, Pose) {
        let span = self.last_column - 1;
        let (first, stride) = (dice.below(span), 1 + dice.below(span));
        let near = self.previous.filter(|_| matches!(self.aim, Aim::Chains | Aim::LateLinks));
        let columns = (0..self.tries).map(|i| match near {
            Some(previous) if i > 0 => (previous.centre.column as usize + (first + i * 3) % 7)
                .saturating_sub(3)
                .clamp(2, self.last_column),
            _ => 2 + (first + i * stride) % span,
        });
        let rests = columns.map(|column| {
            let route = reference::fall(&self.forest, Golem { column: column as u8, exit: 0 });
            (column as u8, route[route.len() - 1])
        });
        let best = rests.max_by_key(|&(column, rest)| {
            let centre = rest.centre;
            match self.aim {
                // High, inside if it can be, and better still after a roll.
                Aim::Brim => (
                    centre.row > i32::from(first % 4 > 0),
                    i32::from(i32::from(column) != centre.column) * 2 - centre.row,
                ),
                _ => (
                    centre.row >= 2
                        && near.is_some_and(|previous| arm_towards(rest, previous).is_some()),
                    centre.row,
                ),
            }
        });
        best.expect("at least one column is tried")
    }

    fn final_exit(&self, rest: Pose, any: usize) -> u8 {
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
fn arm_towards(golem: Pose, other: Pose) -> Option<u8> {
    // The cells that touch a cross are those two steps from its centre.
    let mut arms = golem.centre.sides().into_iter();
    arms.position(|arm| arm.manhattan(other.centre) == 2).map(|arm| arm as u8)
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Forest>(|input, script| {
        script.dimension(ROWS, input.rows());
        script.dimension(COLUMNS, input.columns());
        script.dimension(GOLEMS, input.golems().len());
        for golem in input.golems() {
            script.range(2..=input.columns() - 1, golem.column.into());
            script.below(4, golem.exit.into());
        }
    });
}
