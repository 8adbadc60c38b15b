//! Makes an input shorter: lowers its sizes, and takes items out of its lists.

use std::ops::Range;

use super::layout::{Layout, Shape};
use super::runs;
use super::state::ShrinkState;
use super::values::approach;
use crate::app::stress::custom::draws::{by_site, request};

/// A site with no more draws than this may set the size of something.
pub(super) const FEW: usize = 4;

/// Calls `pass` with the place of each draw that may be a size, the outer ones first.
fn each_size(state: &mut ShrinkState<'_>, pass: impl Fn(&mut ShrinkState<'_>, usize)) {
    let mut from = 0;
    while !state.is_spent() {
        let (draws, sites) = (&state.best.draws, by_site(&state.best.draws));
        let may_be = |at: &usize| {
            let site = draws[*at].site;
            let is_few = sites[&site].len() <= if state.sizes.contains(&site) { 30 } else { FEW };
            is_few && draws[*at].offset() > 0
        };
        let Some(at) = (from..draws.len()).find(may_be) else { return };
        pass(state, at);
        from = at + 1;
    }
}

/// Runs the generator with the size at `at` lowered by one, to see which draws that size counts.
fn layout(state: &mut ShrinkState<'_>, at: usize) -> Option<Layout> {
    let mut lowered = state.best.draws.clone();
    let size = lowered.get_mut(at).filter(|draw| draw.offset() > 0 && !draw.is_float())?;
    size.value -= 1;
    let site = size.site;
    let after = state.play(&request(&lowered));
    let layout = Layout::of(&state.best.draws, at, &after?.draws)?;
    state.sizes.insert(site);
    Some(layout)
}

/// Lowers each size, which drops the last items of its lists.
pub(super) fn lower_sizes(state: &mut ShrinkState<'_>) {
    each_size(state, |state, at| {
        let (draws, layout) = (state.best.draws.clone(), layout(state, at));
        let Some(&size) = draws.get(at) else { return };
        // Sizes can come of any draw, as in `choice([5, 500])` or `int(10 ** uniform(0, 3))`.
        let (unit, now) =
            if size.is_float() { (1 << 42, size.value >> 42) } else { (1, size.value) };
        if layout.is_none() && !size.is_float() && by_site(&draws)[&size.site].len() > 1 {
            return;
        }
        approach(now, size.simplest(), |to| {
            state.try_edit(|edited| match &layout {
                Some(layout) => *edited = layout.shortened((size.value - to) as usize),
                None => edited.iter_mut().skip(at).take(1).for_each(|draw| draw.value = to * unit),
            })
        });
    });
}

/// Takes large parts out of every list, before any time is spent on the single items of one.
pub(super) fn halve(state: &mut ShrinkState<'_>) {
    each_size(state, |state, at| {
        while let Some(now) = layout(state, at).filter(|now| now.count > FEW)
            && runs(now.count).take(6).any(|run| try_without(state, &now, run))
        {}
    });
}

fn try_without(state: &mut ShrinkState<'_>, layout: &Layout, items: Range<usize>) -> bool {
    [Shape::Rows, Shape::Columns].into_iter().any(|shape| {
        let cut = (!state.is_spent()).then(|| layout.without(items.clone(), shape)).flatten();
        cut.is_some_and(|cut| state.try_edit(|draws| *draws = cut))
    })
}

/// Takes items from anywhere, not only from the end.
pub(super) fn cut(state: &mut ShrinkState<'_>) {
    each_size(state, |state, at| {
        let Some(mut now) = layout(state, at) else { return };
        for run in runs(now.count) {
            if run.end <= now.count && try_without(state, &now, run) {
                let Some(next) = layout(state, at) else { return };
                now = next;
            }
        }
    });
    drop_turns(state);
}

/// Takes an item out of a short list and adds its value to the next, for a failure that needs a total.
pub(super) fn merge(state: &mut ShrinkState<'_>) {
    each_size(state, |state, at| {
        while let Some(now) = layout(state, at).filter(|now| (2..=2 * FEW).contains(&now.count))
            && (0..now.count).any(|item| try_merged(state, &now, item))
        {}
    });
}

fn try_merged(state: &mut ShrinkState<'_>, layout: &Layout, item: usize) -> bool {
    let Some(cut) = layout.without(item..item + 1, Shape::Rows) else { return false };
    let (old, kept) = (state.best.draws.clone(), by_site(&cut));
    by_site(&old).iter().filter(|it| it.1.len() == layout.count).any(|(site, places)| {
        let (gone, next) = (old[places[item]], kept.get(site).map(|it| it[item % it.len()]));
        // What `rand() % 50 + 1` prints is 1 more than its draw.
        (0..=(gone.low == 0).into()).any(|more: i128| {
            let mut merged = cut.clone();
            next.filter(|_| !gone.is_float() && gone.high > 1).is_some_and(|next| {
                merged[next].value += gone.value + more;
                merged[next].value <= merged[next].high && state.try_edit(|draws| *draws = merged)
            })
        })
    })
}

/// For a loop that ends by chance, or that tries again: drops the draws of runs of its turns.
fn drop_turns(state: &mut ShrinkState<'_>) {
    for (site, places) in by_site(&state.best.draws) {
        let sizes = state.best.draws.iter().filter(|draw| state.sizes.contains(&draw.site));
        let is_counted = sizes.map(|size| size.value).any(|size| size == places.len() as i128);
        for run in runs(places.len()).filter(|_| places.len() > 1 && !is_counted) {
            if state.is_spent() {
                return;
            }
            let (draws, sites) = (&state.best.draws, by_site(&state.best.draws));
            let Some(places) = sites.get(&site) else { break };
            let (Some(&start), Some(&end)) = (places.get(run.start), places.get(run.end)) else {
                continue;
            };
            let mut kept = draws.clone();
            kept.drain(start..end);
            // If the generator asks for more, the loop is a counted one, and `cut` has tried it.
            let drawn = state.play(&request(&kept));
            if let Some(drawn) = drawn.filter(|it| it.draws.len() < state.best.draws.len()) {
                state.offer(drawn);
            }
        }
    }
}
