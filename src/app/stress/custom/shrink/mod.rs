//! Shrinks an input by changing the draws that its generator made.

mod centres;
mod fresh;
mod items;
mod layout;
mod state;
mod values;

use super::draws::{Drawn, Request};
use crate::shrinker::{HeavyStarts, Tester, run_lengths};
use centres::Centres;
use fresh::FreshStarts;
use state::ShrinkState;
pub(super) use state::weight;
pub(super) use values::approach;

/// How many fresh starts are tried before any pass. One that fails saves most of the work.
const FIRST_TRIES: usize = 40;
const HEAVY_STARTS: HeavyStarts = HeavyStarts(2);

/// `replay` runs the generator on a request. The result is the lightest input that `fails`.
pub(super) fn shrink(
    start: Drawn,
    seed: u64,
    replay: &dyn Fn(&Request) -> Option<Drawn>,
    fails: &mut dyn FnMut(&str) -> bool,
    spent: &dyn Fn() -> bool,
) -> String {
    let centres = Centres::find(&start, replay, spent);
    let start = centres.centred(start);
    let replay =
        &|request: &Request| replay(&centres.uncentred(request)).map(|it| centres.centred(it));
    let mut fresh = FreshStarts::new(&start.draws, seed);
    let mut state = ShrinkState::new(start, replay, Tester::new(fails, spent));
    for scale in 0..FIRST_TRIES {
        let drawn = state.play(&fresh.small(&state.best, 3 + scale as u64 / 4));
        if drawn.is_some_and(|drawn| state.offer(drawn)) {
            break;
        }
    }
    descend(&mut state);

    // The best is now a local minimum. The more draws it has, the more fresh starts it is worth.
    let (mut tries, mut heavy_starts) = (0, HEAVY_STARTS);
    while tries < 12 * state.best.draws.len().min(100) && !spent() {
        tries += 1;
        let Some(drawn) = state.play(&fresh.near(&state.best, &state.sizes)) else { continue };
        let is_near = 2 * drawn.draws.len() <= 3 * state.best.draws.len();
        if state.offer(drawn.clone()) {
            descend(&mut state);
        } else if is_near
            && !state.tester.has_tried(&drawn.input)
            && heavy_starts.admit(false, || state.tester.fails(&drawn.input))
        {
            let before = std::mem::replace(&mut state.best, drawn);
            descend(&mut state);
            // Its failure is cached, so it can win again even if the budget is spent.
            state.offer(before);
        }
    }
    state.best.input
}

/// Runs the passes in order, the cheap ones first. If one of the three costly ones at the end makes
/// the input shorter, all run again.
fn descend(state: &mut ShrinkState<'_>) {
    let passes = [
        items::lower_sizes,
        items::halve,
        values::simplify_sites,
        items::cut,
        values::simplify_each,
        items::merge,
    ];
    let mut next = 0;
    while next < passes.len() && !state.is_spent() {
        let before = state.best.input.len();
        passes[next](state);
        next = if state.best.input.len() < before && next > 2 { 0 } else { next + 1 };
    }
}

/// Runs within `count` items: the long ones first, and the last first.
pub(super) fn runs(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    run_lengths(count.div_ceil(2)).flat_map(move |length| {
        (0..count.div_ceil(length)).rev().map(move |i| i * length..count.min((i + 1) * length))
    })
}
