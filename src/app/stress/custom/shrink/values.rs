//! Makes values simpler.

use super::runs;
use super::state::ShrinkState;
use crate::app::stress::custom::draws::{Draw, by_site};

/// Changes all the values of a site at once.
pub(super) fn simplify_sites(state: &mut ShrinkState<'_>) {
    for (site, places) in by_site(&state.best.draws) {
        let flat = |offset: i128| {
            move |draws: Vec<&mut Draw>| draws.into_iter().for_each(|draw| set(draw, offset))
        };
        let divided = |draws: Vec<&mut Draw>| {
            draws.into_iter().filter(|draw| !draw.is_float()).for_each(|d| set(d, d.offset() / 10));
        };
        if places.len() > 1 && !state.try_site(site, flat(0)) && !state.try_site(site, flat(1)) {
            state.try_site(site, rank);
            while state.try_site(site, divided) {}
        }
    }
}

fn set(draw: &mut Draw, offset: i128) {
    draw.value = draw.simplest() + offset;
}

/// Gives small values in the same order, with the same signs.
fn rank(draws: Vec<&mut Draw>) {
    let mut sizes: Vec<_> = draws.iter().map(|draw| draw.offset().abs()).chain([0]).collect();
    sizes.sort_unstable();
    sizes.dedup();
    for draw in draws.into_iter().filter(|draw| !draw.is_float()) {
        let rank = sizes.partition_point(|&size| size < draw.offset().abs());
        set(draw, draw.offset().signum() * rank as i128);
    }
}

/// Clears runs of values, and then lowers each one.
pub(super) fn simplify_each(state: &mut ShrinkState<'_>) {
    for (site, places) in by_site(&state.best.draws) {
        // A float often decides a cell, as in `random() < 0.3`, so both of its ends are tried.
        for (run, greatest) in
            runs(places.len()).flat_map(|run| [(run.clone(), false), (run, true)])
        {
            state.try_site(site, |draws| {
                for draw in draws.into_iter().take(run.end).skip(run.start) {
                    match greatest {
                        false => set(draw, 0),
                        true if draw.is_float() => draw.value = draw.high,
                        true => {}
                    }
                }
            });
        }
    }
    let mut at = 0;
    while at < state.best.draws.len() && !state.is_spent() {
        lower(state, at);
        at += 1;
    }
}

/// Moves a value toward its simplest: alone, and then with the values that equal it.
fn lower(state: &mut ShrinkState<'_>, at: usize) {
    for together in [false, true] {
        let Some(&draw) = state.best.draws.get(at) else { return };
        let mut now = draw.value;
        let mut attempt = |to: i128| {
            let taken = state.try_edit(|draws| {
                let twins = draws.iter_mut().enumerate().filter(|(place, twin)| {
                    *place == at || together && twin.value == now && twin.low == draw.low
                });
                twins.for_each(|(_, twin)| twin.value = to);
            });
            now = if taken { to } else { now };
            taken
        };
        if !draw.is_float() {
            let flipped = draw.value < 0 && -draw.value <= draw.high && attempt(-draw.value);
            approach(if flipped { -draw.value } else { draw.value }, draw.simplest(), attempt);
        } else if draw.value != 0 && draw.value != draw.high {
            let _ = [0, 2, 1, 3].into_iter().any(|quarters| attempt(quarters << 51));
        }
    }
}

/// Finds a value near `goal` that `attempt` takes. Growing steps from the goal find a small
/// one soon, and halving then closes in.
pub(in crate::app::stress::custom) fn approach(
    mut now: i128,
    goal: i128,
    mut attempt: impl FnMut(i128) -> bool,
) {
    let (mut refused, mut step) = (goal - (now - goal).signum(), 1_i128);
    // The last digits of a large number do not make an input easier to read.
    while (now - refused).abs() > ((now - goal).abs() / 16).max(1) {
        let gap = now - refused;
        let next = refused + gap.signum() * step.min(gap.abs() / 2);
        if attempt(next) {
            now = next;
        } else {
            refused = next;
            step = if (next - goal).abs() < 2 { 1 } else { step.saturating_mul(4) };
        }
    }
}
