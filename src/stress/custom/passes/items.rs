//! Makes an input shorter: lowers its sizes, and takes items out of its lists.

use std::ops::Range;

use super::bench::Bench;
use super::layout::{Layout, Shape};
use super::runs;
use super::values::approach;
use crate::stress::custom::draws::{by_site, request};

/// A site with no more draws than this may set the size of something.
pub(super) const FEW: usize = 4;

/// Calls `pass` with the place of each draw that may be a size, the outer ones first.
fn each_size(bench: &mut Bench<'_>, pass: impl Fn(&mut Bench<'_>, usize)) {
    let mut from = 0;
    while !bench.is_spent() {
        let (draws, sites) = (&bench.best.draws, by_site(&bench.best.draws));
        let may_be = |at: &usize| {
            let site = draws[*at].site;
            let is_few = sites[&site].len() <= if bench.sizes.contains(&site) { 30 } else { FEW };
            is_few && draws[*at].offset() > 0
        };
        let Some(at) = (from..draws.len()).find(may_be) else { return };
        pass(bench, at);
        from = at + 1;
    }
}

/// Lowers the size by one, to see what it counts.
fn layout(bench: &mut Bench<'_>, at: usize) -> Option<Layout> {
    let mut lowered = bench.best.draws.clone();
    let size = lowered.get_mut(at).filter(|draw| draw.offset() > 0 && !draw.is_float())?;
    size.value -= 1;
    let site = size.site;
    let after = bench.play(&request(&lowered));
    let layout = Layout::of(&bench.best.draws, at, &after?.draws)?;
    bench.sizes.insert(site);
    Some(layout)
}

/// Keeps only the first items.
pub(super) fn lower_sizes(bench: &mut Bench<'_>) {
    each_size(bench, |bench, at| {
        let (draws, layout) = (bench.best.draws.clone(), layout(bench, at));
        let Some(&size) = draws.get(at) else { return };
        // Sizes can come of any draw, as in `choice([5, 500])` or `int(10 ** uniform(0, 3))`.
        let (unit, now) =
            if size.is_float() { (1 << 49, size.value >> 49) } else { (1, size.value) };
        if layout.is_none() && by_site(&draws)[&size.site].len() > 1 {
            return;
        }
        approach(now, size.simplest(), |to| {
            bench.try_edit(|edited| match &layout {
                Some(layout) => *edited = layout.shortened((size.value - to) as usize),
                None => edited.iter_mut().skip(at).take(1).for_each(|draw| draw.value = to * unit),
            })
        });
    });
}

/// Takes large parts out of every list, before any time is spent on the single items of one.
pub(super) fn halve(bench: &mut Bench<'_>) {
    each_size(bench, |bench, at| {
        while let Some(now) = layout(bench, at).filter(|now| now.count > FEW)
            && runs(now.count).take(6).any(|run| try_without(bench, &now, run))
        {}
    });
}

fn try_without(bench: &mut Bench<'_>, layout: &Layout, items: Range<usize>) -> bool {
    [Shape::Rows, Shape::Columns].into_iter().any(|shape| {
        let cut = (!bench.is_spent()).then(|| layout.without(items.clone(), shape)).flatten();
        cut.is_some_and(|cut| bench.try_edit(|draws| *draws = cut))
    })
}

/// Takes items from anywhere, not only from the end.
pub(super) fn cut(bench: &mut Bench<'_>) {
    each_size(bench, |bench, at| {
        let Some(mut now) = layout(bench, at) else { return };
        for run in runs(now.count) {
            if run.end <= now.count && try_without(bench, &now, run) {
                let Some(next) = layout(bench, at) else { return };
                now = next;
            }
        }
    });
    drop_turns(bench);
}

/// For a loop that ends by chance, or that tries again: drops all that some of its turns drew.
fn drop_turns(bench: &mut Bench<'_>) {
    for (site, places) in by_site(&bench.best.draws) {
        let sizes = bench.best.draws.iter().filter(|draw| bench.sizes.contains(&draw.site));
        let is_counted = sizes.map(|size| size.value).any(|size| size == places.len() as i128);
        for run in runs(places.len()).filter(|_| places.len() > 1 && !is_counted) {
            if bench.is_spent() {
                return;
            }
            let (draws, sites) = (&bench.best.draws, by_site(&bench.best.draws));
            let Some(places) = sites.get(&site) else { break };
            let (Some(&start), Some(&end)) = (places.get(run.start), places.get(run.end)) else {
                continue;
            };
            let mut kept = draws.clone();
            kept.drain(start..end);
            // If the generator asks for more, the loop is a counted one, and `cut` has tried it.
            let drawn = bench.play(&request(&kept));
            if let Some(drawn) = drawn.filter(|it| it.draws.len() < bench.best.draws.len()) {
                bench.offer(drawn);
            }
        }
    }
}
