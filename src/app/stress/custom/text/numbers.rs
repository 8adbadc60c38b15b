//! Lowers numbers, and makes words plainer.

use super::State;
use super::counted::seems_a_count;
use super::document::{Document, Place};
use crate::app::stress::custom::shrink::{approach, runs};

/// Changes the numbers at some places, but for those that a lenient validator would not miss as counts.
fn try_numbers(state: &mut State<'_>, places: &[Place], new: impl Fn(i128) -> i128) -> bool {
    let is_lenient = state.is_lenient;
    state.try_edit(|document| {
        let is_free = |it: &&Place| !is_lenient || !seems_a_count(document, **it);
        let old = |it: &Place| Some((*it, document.number(*it)?));
        for (place, old) in Vec::from_iter(places.iter().filter(is_free).filter_map(old)) {
            document.set(place, new(old));
        }
    })
}

/// Changes many numbers that mean the same at once.
pub(super) fn lower_groups(state: &mut State<'_>) {
    let document = state.document();
    let from = usize::from(document.lines.len() > 1);
    let blocks = document.blocks(from).into_iter().map(|block| document.places(block).collect());
    let groups: Vec<Vec<_>> = blocks.chain(document.groups(from)).collect();
    for group in groups.iter().filter(|it| it.len() > 1) {
        if try_numbers(state, group, |_| 0) || try_numbers(state, group, |_| 1) {
            continue;
        }
        // Small numbers in the same order, with the same signs.
        let sizes = group.iter().filter_map(|it| state.document().number(*it)).map(i128::abs);
        let mut sizes: Vec<_> = sizes.chain([0]).collect();
        sizes.sort_unstable();
        sizes.dedup();
        try_numbers(state, group, |old| {
            old.signum() * sizes.partition_point(|&it| it < old.abs()) as i128
        });
        while try_numbers(state, group, |old| (old + 9 * old.signum()) / 10) {}
    }
}

pub(super) fn lower_each(state: &mut State<'_>) {
    let document = state.document();
    let places: Vec<_> = document.places(0..document.lines.len()).collect();
    for &place in &places {
        if state.is_spent() {
            return;
        }
        let Some(number) = state.document().number(place) else {
            simplify_word(state, place);
            continue;
        };
        let is_flipped = number < 0 && try_numbers(state, &[place], i128::abs);
        let number = if is_flipped { -number } else { number };
        approach(number, 0, |to| try_numbers(state, &[place], |_| to));
        // Then with the numbers that equal it.
        let Some(number) = state.document().number(place).filter(|it| it.abs() > 1) else {
            continue;
        };
        let is_twin = |it: &Place| *it >= place && state.document().number(*it) == Some(number);
        let twins: Vec<_> = places.iter().copied().filter(is_twin).collect();
        approach(number, 0, |to| try_numbers(state, &twins, |_| to));
    }
}

/// Rounds a decimal, or gives runs of a word's letters its earliest one.
fn simplify_word(state: &mut State<'_>, (line, index): Place) {
    let word = state.document().lines[line][index].clone();
    let put = |new: String| move |document: &mut Document| document.lines[line][index] = new;
    if let Some((whole, fraction)) = word.split_once('.').filter(|_| word.parse::<f64>().is_ok()) {
        let zeros = "0".repeat(fraction.len());
        let shorter =
            ["0", "1", whole].map(|it| [it.to_owned(), format!("{it}.0"), format!("{it}.{zeros}")]);
        let _ = shorter.into_iter().flatten().any(|new| state.try_edit(put(new)));
        return;
    }
    let mut letters: Vec<_> = word.chars().collect();
    let Some(&earliest) = letters.iter().min() else { return };
    for run in runs(letters.len()) {
        for plain in ['a'.min(earliest), earliest] {
            let mut new = letters.clone();
            new[run.clone()].fill(plain);
            if new != letters && state.try_edit(put(String::from_iter(&new))) {
                letters = new;
            }
        }
    }
}
