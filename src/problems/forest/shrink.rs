//! Smaller forest inputs: fewer golems, then a smaller forest, then plainer numbers.

use super::format::{COLUMNS, Golem, Input, ROWS};
use super::generate::FALLS_ONLY;
use super::reference;
use crate::Shrinker;
use crate::kit::schema::{Format, weigh};

pub(super) fn weight(input: &Input) -> u64 {
    let turned = input.golems().iter().filter(|golem| golem.exit != 0).count();
    weigh([(input.golems().len(), 10), (input.rows() * input.columns(), 13), (turned, 10)])
}

/// Passes that cost a run for each golem wait until there are this few.
const FEW: usize = 24;

pub(super) fn shrink(shrinker: &mut Shrinker<'_, Input>) {
    keep_one_filling(shrinker);
    shrink_forest(shrinker);
    shrinker.remove_runs(|input| input.golems().to_vec(), with_golems);
    shrink_forest(shrinker);
    if shrinker.best().golems().len() <= FEW {
        remove_with_rows(shrinker);
        remove_inner_columns(shrinker);
        turn_exits_north(shrinker);
    }
}

fn with_golems(input: &Input, golems: Vec<Golem>) -> Option<Input> {
    Input { golems, ..*input }.checked()
}

/// An overflow empties the forest, so the golems between two overflows are a case of their own.
fn keep_one_filling(shrinker: &mut Shrinker<'_, Input>) {
    let input = shrinker.best().clone();
    let game = reference::play(&input, &FALLS_ONLY, &mut |_, _| ());
    let mut start = 0;
    for filling in game.rests.split_inclusive(|rest| rest.overflows).take(8) {
        let golems = input.golems()[start..start + filling.len()].to_vec();
        if shrinker.offer_some(with_golems(&input, golems)) {
            return;
        }
        start += filling.len();
    }
}

/// The input less the `count` columns from `first` on. Golems over them move to the cut.
fn without_columns(input: &Input, first: usize, count: usize) -> Option<Input> {
    let columns = input.columns().checked_sub(count).filter(|&columns| columns >= COLUMNS.min)?;
    let moved = input.golems().iter().map(|&golem| {
        let column = usize::from(golem.column);
        let column = column - column.saturating_sub(first).min(count);
        Golem { column: column.clamp(2, columns - 1) as u8, ..golem }
    });
    Input { rows: input.rows, columns, golems: moved.collect() }.checked()
}

fn shrink_forest(shrinker: &mut Shrinker<'_, Input>) {
    let spare_rows = |input: &Input| input.rows() - ROWS.min;
    let spare_columns = |input: &Input| input.columns() - COLUMNS.min;
    shrinker
        .reduce(spare_rows, |input, by| Input { rows: input.rows - by, ..input.clone() }.checked());
    shrinker.reduce(spare_columns, |input, by| without_columns(input, input.columns() - by, by));
    shrinker.reduce(spare_columns, |input, by| without_columns(input, 1, by));
}

/// A golem that only makes a pile higher can go if the floor rises to match.
fn remove_with_rows(shrinker: &mut Shrinker<'_, Input>) {
    let input = shrinker.best().clone();
    let mut removals = (1..input.golems().len().min(4))
        .flat_map(|count| (1..=3 * count).map(move |rows| (count, rows)));
    removals.any(|(count, rows)| {
        let (rows, golems) = (input.rows.saturating_sub(rows), input.golems[count..].to_vec());
        shrinker.offer_some(Input { rows, golems, ..input }.checked())
    });
}

fn remove_inner_columns(shrinker: &mut Shrinker<'_, Input>) {
    let mut columns: Vec<_> =
        shrinker.best().golems().iter().map(|golem| usize::from(golem.column)).collect();
    columns.sort_unstable();
    columns.dedup();
    for &column in columns.iter().rev().skip(1) {
        while shrinker.offer_some(without_columns(shrinker.best(), column, 1)) {}
    }
}

/// The exits that are left unlike the rest are those that matter.
fn turn_exits_north(shrinker: &mut Shrinker<'_, Input>) {
    for index in 0..shrinker.best().golems().len() {
        let mut golems = shrinker.best().golems().to_vec();
        golems[index].exit = 0;
        shrinker.offer_some(with_golems(shrinker.best(), golems));
    }
}
