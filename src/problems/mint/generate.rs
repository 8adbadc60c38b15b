//! Mint inputs from bytes. Faiths of any size seldom tie, and letters that are drawn one by one give
//! small groups. So most strategies keep the faiths close, and let the letters run together.

use super::format::{DAYS, FAITH, Input, LETTERS, SIDE};
use crate::Recipe;
use crate::kit::{Area, Dice, Grid, LEFT, UP, at};

crate::kit::wiring::strategies!(mint:
    Uniform "uniform",
    Ties "ties",
    Patches "patches",
    Zealots "zealots",
    Majority "majority",
    Winding "winding",
    Chequered "chequered",
);

/// So many letters come from one byte, or the largest class would need too many.
const LETTERS_IN_A_BYTE: u32 = 5;

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let side = match dice.dimension(recipe.size, SIDE, 4, 7) {
        // One student has nobody to preach to.
        1 if aim != Aim::Uniform => 3,
        side => side,
    };
    let days = dice.dimension(recipe.size, DAYS, 3, 8);
    let foods = foods(aim, Area::square(at(0, 0), side), dice);

    let band = match aim {
        Aim::Uniform => 1..=FAITH.max,
        Aim::Zealots => 1..=dice.pick(&[1, 3]),
        _ => [1..=2, 1..=5, 1..=12, FAITH.max - 3..=FAITH.max][dice.below(4)].clone(),
    };
    let faith = |dice: &mut Dice<'_>| match aim {
        // One byte settles both whether the student is a zealot, and the faith.
        Aim::Zealots => match dice.below(10 * FAITH.max / 4) {
            high if high < FAITH.max / 4 => FAITH.max - 3 * high,
            low => band.start() + low % band.end(),
        },
        _ => dice.range(band.clone()),
    };
    let faiths = (0..side * side).map(|_| faith(dice) as u8).collect();
    Input { side, days, foods: foods.values().to_vec(), faiths }
}

/// Numbers below `LETTERS.len()`.
fn digits(dice: &mut Dice<'_>, count: usize) -> Vec<u8> {
    let base = LETTERS.len();
    let byte =
        |drawn: usize| (0..LETTERS_IN_A_BYTE).map(move |it| (drawn / base.pow(it) % base) as u8);
    let bytes = count.div_ceil(LETTERS_IN_A_BYTE as usize);
    (0..bytes).flat_map(|_| byte(dice.below(base.pow(LETTERS_IN_A_BYTE)))).take(count).collect()
}

fn foods(aim: Aim, class: Area, dice: &mut Dice<'_>) -> Grid<u8> {
    let count = class.cells().count();
    let any = |dice: &mut Dice<'_>| Grid::<u8>::from_values(class, digits(dice, count));
    match aim {
        Aim::Patches => {
            let (mut foods, copies) = (any(dice), any(dice));
            for cell in class.cells().filter(|&cell| copies[cell] > 0) {
                foods[cell] =
                    foods[class.nearest(cell + [UP, LEFT][usize::from(copies[cell]) - 1])];
            }
            foods
        }
        Aim::Majority => {
            let mut foods = Grid::new(class, dice.below(3) as u8);
            for _ in 0..dice.below(count.min(900) / 3 + 1) {
                foods[dice.cell(class)] = dice.below(3) as u8;
            }
            foods
        }
        Aim::Winding => {
            let (first, dug) = (dice.below(3) as u8, dice.corridors(class));
            Grid::from_fn(class, |cell| (first + u8::from(dug[cell]) + 1) % 3)
        }
        Aim::Chequered => {
            let [first, down, right] = [dice.below(3), dice.range(1..=2), dice.range(0..=2)];
            Grid::from_fn(class, |it| {
                ((first + down * it.row as usize + right * it.column as usize) % 3) as u8
            })
        }
        _ => any(dice),
    }
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Mint>(|input, script| {
        script.dimension(SIDE, input.side);
        script.dimension(DAYS, input.days);
        for letters in input.foods.chunks(5) {
            script
                .below(243, letters.iter().rfold(0, |sum, &letter| 3 * sum + usize::from(letter)));
        }
        input.faiths.iter().for_each(|&faith| script.range(1..=FAITH.max, faith.into()));
    });
}
