//! Shrinks an input by changing the draws that its generator made.

mod fresh;
mod items;
mod layout;
mod state;
mod values;

use super::draws::Drawn;
use fresh::Fresh;
use state::ShrinkState;

/// Fresh inputs to try before any other change. One that fails saves most of the work.
const FIRST_TRIES: usize = 40;
/// So many fresh inputs that fail are shrunk, even if they begin heavier than the best.
const HEAVY_STARTS: usize = 2;

/// `replay` runs the generator on a request. The result is the lightest input that `fails`.
pub(super) fn shrink(
    start: Drawn,
    seed: u64,
    replay: &dyn Fn(&str) -> Option<Drawn>,
    fails: &mut dyn FnMut(&str) -> bool,
    spent: &dyn Fn() -> bool,
) -> String {
    let mut fresh = Fresh::new(&start.draws, seed);
    let mut state = ShrinkState::new(start, replay, fails, spent);
    for scale in 0..FIRST_TRIES {
        let drawn = state.play(&fresh.small(&state.best, 3 + scale as u64 / 4));
        if drawn.is_some_and(|drawn| state.offer(drawn)) {
            break;
        }
    }
    descend(&mut state);

    // That is a local minimum. The larger it is, the more is to be gained elsewhere.
    let (mut tries, mut heavy_starts) = (0, 0);
    while tries < 12 * state.best.draws.len().min(100) && !spent() {
        tries += 1;
        let Some(drawn) = state.play(&fresh.near(&state.best, &state.sizes)) else { continue };
        let is_near = 2 * drawn.draws.len() <= 3 * state.best.draws.len();
        if state.offer(drawn.clone()) {
            descend(&mut state);
        } else if heavy_starts < HEAVY_STARTS
            && is_near
            && state.is_new(&drawn.input)
            && state.fails(&drawn.input)
        {
            heavy_starts += 1;
            let before = std::mem::replace(&mut state.best, drawn);
            descend(&mut state);
            state.offer(before);
        }
    }
    state.lightest()
}

/// The passes that make an input shorter come first, and the fine work only when they fail.
fn descend(state: &mut ShrinkState<'_>) {
    let passes = [
        items::lower_sizes,
        items::halve,
        values::simplify_sites,
        items::cut,
        values::simplify_each,
    ];
    let mut next = 0;
    while next < passes.len() && !state.is_spent() {
        let before = state.best.input.len();
        passes[next](state);
        next = if state.best.input.len() < before && next > 2 { 0 } else { next + 1 };
    }
}

/// Runs within `count` items: the long ones first, and the last first.
fn runs(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let halves = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = std::iter::successors(halves(&count).or(Some(1)), halves);
    lengths.flat_map(move |length| {
        (0..count.div_ceil(length)).rev().map(move |i| i * length..count.min((i + 1) * length))
    })
}
