//! Turret inputs from bytes. Powers of any size almost never tie, and on a full grid the laser
//! always has a path. So most strategies draw from a narrow band, and leave gaps.

use std::ops::RangeInclusive;

use super::format::{COLUMNS, Input, POWER, ROWS, TURNS};
use super::reference::{self, Event, STATEMENT};
use crate::kit::{Area, Dice, Grid, at};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(turret:
    Uniform "uniform",
    Ties "ties",
    Frail "frail",
    Islands "islands",
    Corridors "corridors",
    Rematches "rematches",
    Mighty "mighty",
);

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let rows = dice.dimension(recipe.size, ROWS, 5, 7);
    let columns = dice.dimension(recipe.size, COLUMNS, 5, 7);
    let turns = dice.dimension(recipe.size, TURNS, 4, 16);
    let (grid, gain) = (Area::new(at(0, 0), rows, columns), rows + columns);

    let stands = match aim {
        Aim::Uniform => Grid::from_fn(grid, |_| dice.chance(90)),
        Aim::Corridors => {
            // A broken row and a broken column keep most ways round the edges shut.
            let dug = dice.corridors(Area::new(at(0, 0), rows - 1, columns - 1));
            let shift = dice.cell(grid);
            Grid::from_fn(grid, |cell| dug.get(grid.wrapped(cell + shift)) == Some(&true))
        }
        _ => {
            let shares: &[usize] = match aim {
                Aim::Islands => &[15, 30, 45],
                Aim::Mighty => &[100, 60, 15],
                _ => &[100, 75, 45],
            };
            let share = dice.pick(shares);
            Grid::from_fn(grid, |_| dice.chance(share))
        }
    };
    let band = band(aim, gain, dice);
    let mut power = |&stands: &bool| if stands { dice.range(band.clone()) as u16 } else { 0 };
    let mut powers: Vec<_> = stands.values().iter().map(&mut power).collect();
    for _ in powers.iter().filter(|&&power| power > 0).count()..2 {
        let broken = Vec::from_iter((0..powers.len()).filter(|&cell| powers[cell] == 0));
        powers[dice.pick(&broken)] = *band.end() as u16;
    }

    let input = Input { rows, columns, turns, powers };
    if aim != Aim::Rematches || recipe.size > Size::Small {
        return input;
    }
    let change = |input: &mut Input, dice: &mut Dice<'_>| {
        let power = &mut input.powers[dice.below(rows * columns)];
        *power = if *power > 0 { dice.range(band.clone()) as u16 } else { 0 };
    };
    dice.climb(input, 24, change, |it| Some(rematches(it)))
}

/// The powers that the standing turrets have.
fn band(aim: Aim, gain: usize, dice: &mut Dice<'_>) -> RangeInclusive<usize> {
    let (least, widths): (_, &[_]) = match aim {
        Aim::Uniform => return 1..=POWER.max,
        Aim::Mighty => return POWER.max - dice.pick(&[0, 2, 20, 200])..=POWER.max,
        Aim::Frail => (1, &[2, gain, 3 * gain]),
        Aim::Rematches => (dice.range(1..=gain), &[gain + 1, 3 * gain]),
        Aim::Ties => (dice.pick(&[20, 5, 100, 1000]), &[2, 0, 1]),
        Aim::Islands | Aim::Corridors => (dice.pick(&[20, 1, 100]), &[2, 10, 100]),
    };
    least..=least + dice.pick(widths)
}

/// How many of the two choices a last attack ever decides, and then how often.
fn rematches(input: &Input) -> (usize, usize) {
    let mut counts = [0, 0];
    reference::play(input, &STATEMENT, &mut |_, event| {
        let (choice, key) = match &event {
            Event::ChoosesAttacker(turrets) => {
                (0, STATEMENT.weakest.decider(turrets).map(|it| it.name))
            }
            Event::ChoosesTarget(turrets) => {
                (1, STATEMENT.strongest.decider(turrets).map(|it| it.name))
            }
            _ => return,
        };
        counts[choice] += usize::from(key == Some("last-attack"));
    });
    (counts[0].min(1) + counts[1].min(1), counts[0] + counts[1])
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Turret>(|input, script| {
        script.dimension(ROWS, input.rows);
        script.dimension(COLUMNS, input.columns);
        script.dimension(TURNS, input.turns);
        input.powers.iter().for_each(|&power| script.chance(power > 0));
        let standing = input.powers.iter().filter(|&&power| power > 0);
        standing.for_each(|&power| script.range(1..=POWER.max, power.into()));
    });
}
