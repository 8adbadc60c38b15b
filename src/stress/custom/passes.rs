//! Shrinks an input by changing the draws that its generator made.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fmt;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use xxhash_rust::xxh3::xxh3_64;

use super::draws::{Draw, Draws, Tape};
use crate::Shrinker;

/// An input, with the draws that gave it.
#[derive(Clone)]
pub(super) struct Drawn {
    pub input: String,
    pub draws: Draws,
}

impl fmt::Display for Drawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.input)
    }
}

/// Fewer tokens, then fewer characters, then smaller numbers and earlier letters.
fn weight(drawn: &Drawn) -> u64 {
    let size = |word: &str| match word.parse::<f64>() {
        Ok(number) if number.is_finite() => ((number.abs() + 1.0).log2() * 64.0) as u64,
        _ => word.bytes().map(u64::from).sum(),
    };
    let sizes: u64 = drawn.input.split_ascii_whitespace().map(size).sum();
    let tokens = drawn.input.split_ascii_whitespace().count() as u64;
    (drawn.input.len() as u64 + 4 * tokens) << 32 | sizes.min(u32::MAX.into())
}

/// A site with no more draws than this may set the size of something.
const FEW: usize = 4;
/// Random tapes to try when no other change helps.
const FRESH_TAPES: usize = 400;

struct Passes<'a> {
    replay: &'a dyn Fn(&str) -> Option<Drawn>,
    /// Hashes of the requests that were made already.
    asked: RefCell<HashSet<u64>>,
    random: RefCell<Xoshiro256PlusPlus>,
    /// The first input's draws, which reach sites that the best may have lost.
    original: Tape,
    rounds: Cell<usize>,
}

type Best<'a, 'b> = &'a mut Shrinker<'b, Drawn>;

pub(super) fn shrink(
    start: Drawn,
    seed: u64,
    replay: &dyn Fn(&str) -> Option<Drawn>,
    fails: &mut dyn FnMut(&Drawn) -> bool,
    spent: &dyn Fn() -> bool,
) {
    let passes = Passes {
        replay,
        asked: RefCell::default(),
        random: RefCell::new(Xoshiro256PlusPlus::seed_from_u64(seed)),
        original: start.draws.by_site(),
        rounds: Cell::new(0),
    };
    Shrinker::run(start, weight, |best| passes.round(best), fails, spent);
}

impl Passes<'_> {
    /// The passes that make an input shorter come first, and the fine work only when they fail.
    fn round(&self, best: Best<'_, '_>) {
        let (before, is_first) = (weight(best.best()), self.rounds.replace(1) == 0);
        let sizes = |best: &Shrinker<'_, Drawn>| {
            let tape = best.best().draws.by_site();
            let mut sites: Vec<_> = best.best().draws.0.iter().map(|draw| draw.site).collect();
            sites.retain(|site| tape[site].len() <= FEW);
            sites.dedup();
            sites
                .into_iter()
                .flat_map(move |site| (0..tape[&site].len()).map(move |place| (site, place)))
        };
        if is_first {
            self.fresh_tapes(best, FRESH_TAPES / 8);
        }
        sizes(best).for_each(|at| self.lower(best, at));
        self.clear_sites(best);
        sizes(best).for_each(|at| self.cut_items(best, at));
        self.drop_draws(best);
        if weight(best.best()) >> 32 < before >> 32 && best.best().draws.0.len() > 40 {
            return;
        }
        self.clear_runs(best);
        self.rank_values(best);
        for (site, draws) in best.best().draws.by_site() {
            (0..draws.len()).for_each(|place| self.lower(best, (site, place)));
        }
        if weight(best.best()) == before {
            self.fresh_tapes(best, FRESH_TAPES);
        }
    }

    fn play(&self, best: &Shrinker<'_, Drawn>, tape: &Tape) -> Option<Drawn> {
        (!best.is_spent()).then(|| (self.replay)(&best.best().draws.request(tape)))?
    }

    /// Offers the best with a change to its tape. `edit` gives `None` if it does not apply.
    fn try_edit(&self, best: Best<'_, '_>, edit: impl FnOnce(&mut Tape) -> Option<()>) -> bool {
        if best.is_spent() {
            return false;
        }
        let old = best.best().draws.by_site();
        let mut tape = old.clone();
        edit(&mut tape).is_some()
            && tape != old
            && self.asked.borrow_mut().insert(xxh3_64(best.best().draws.request(&tape).as_bytes()))
            && self.play(best, &tape).is_some_and(|drawn| best.offer(drawn))
    }

    /// Moves a value toward its simplest, with the values that equal it if it cannot go alone.
    fn lower(&self, best: Best<'_, '_>, (site, place): (u64, usize)) {
        for together in [false, true] {
            let tape = best.best().draws.by_site();
            let Some(&draw) = tape.get(&site).and_then(|draws| draws.get(place)) else { return };
            let (goal, mut now) = (draw.simplest(), draw.value);
            let mut set = |from: i128, to: i128| {
                self.try_edit(best, |tape| {
                    let twins =
                        tape.values_mut().flatten().filter(|twin| together && twin.value == from);
                    twins.for_each(|twin| twin.value = to);
                    tape.get_mut(&site)?.get_mut(place)?.value = to;
                    Some(())
                })
            };
            // Doubling steps from the goal find a small value soon, and halving then closes in.
            let (mut refused, mut step) = (goal - (now - goal).signum(), 1);
            for _ in 0..24 {
                let gap = now - refused;
                if gap.abs() <= 1 {
                    break;
                }
                let next = refused + gap.signum() * step.min(gap.abs() / 2);
                if set(now, next) {
                    now = next;
                } else {
                    (refused, step) =
                        (next, if (next - goal).abs() < 2 { 1 } else { step.saturating_mul(8) });
                }
            }
        }
    }

    fn clear_sites(&self, best: Best<'_, '_>) {
        for site in best.best().draws.by_site().into_keys() {
            self.try_edit(best, |tape| tape.remove(&site).map(drop));
        }
    }

    /// Makes runs of a site's values the simplest, or the greatest: a float often picks a cell.
    fn clear_runs(&self, best: Best<'_, '_>) {
        for (site, draws) in best.best().draws.by_site() {
            for (start, length) in runs(draws.len()).filter(|_| draws.len() > 1) {
                for greatest in [false, true] {
                    self.try_edit(best, |tape| {
                        let run = tape.get_mut(&site)?.iter_mut().skip(start).take(length);
                        let run = run.filter(|draw| !greatest || draw.high == (1 << 53) - 1);
                        run.for_each(|draw| {
                            draw.value = if greatest { draw.high } else { draw.simplest() }
                        });
                        Some(())
                    });
                }
            }
        }
    }

    /// Replaces a site's values by small ones in the same order, with the same signs.
    fn rank_values(&self, best: Best<'_, '_>) {
        for site in best.best().draws.by_site().into_keys() {
            self.try_edit(best, |tape| {
                let draws = tape.get_mut(&site)?;
                let mut sizes: Vec<_> =
                    draws.iter().map(|draw| (draw.value - draw.simplest()).abs()).collect();
                sizes.sort_unstable();
                sizes.dedup();
                for draw in draws {
                    let offset = draw.value - draw.simplest();
                    let rank = sizes.partition_point(|&size| size < offset.abs())
                        + usize::from(sizes[0] > 0);
                    draw.value = draw.simplest() + offset.signum() * rank as i128;
                }
                Some(())
            });
        }
    }

    /// For a loop that ends by chance, or that tries again.
    fn drop_draws(&self, best: Best<'_, '_>) {
        for (site, draws) in best.best().draws.by_site() {
            for (start, length) in runs(draws.len()).filter(|_| (2..=30).contains(&draws.len())) {
                self.try_edit(best, |tape| {
                    let draws =
                        tape.get_mut(&site).filter(|draws| start + length <= draws.len())?;
                    draws.drain(start..start + length);
                    Some(())
                });
            }
        }
    }

    /// Lowers a size, and takes the items that go from anywhere, not only from the end.
    fn cut_items(&self, best: Best<'_, '_>, (site, place): (u64, usize)) {
        let size = |best: &Shrinker<'_, Drawn>| {
            best.best().draws.by_site().get(&site)?.get(place).copied()
        };
        let lowered = |tape: &mut Tape, by: usize| {
            let draw = tape.get_mut(&site)?.get_mut(place)?;
            draw.value -= by as i128;
            (draw.value >= draw.low).then_some(())
        };
        // How many draws each site loses with one item tells how its draws are laid out.
        let losses = |best: &Shrinker<'_, Drawn>| {
            let mut tape = best.best().draws.by_site();
            let before = tape.clone();
            lowered(&mut tape, 1)?;
            let after = self.play(best, &tape)?.draws.by_site();
            let loss = |(site, draws): (&u64, &Vec<Draw>)| {
                Some((
                    *site,
                    draws
                        .len()
                        .checked_sub(after.get(site).map_or(0, Vec::len))
                        .filter(|&n| n > 0)?,
                ))
            };
            Some(before.iter().filter_map(loss).collect::<Vec<_>>())
                .filter(|losses| !losses.is_empty())
        };
        let Some(mut lost) = losses(best) else { return };
        let Some(count) = size(best).and_then(|draw| usize::try_from(draw.value).ok()) else {
            return;
        };
        for (start, length) in runs(count.min(1 << 20)) {
            for layout in [Layout::Rows, Layout::Columns, Layout::Square] {
                let taken = self.try_edit(best, |tape| {
                    let count = usize::try_from(tape.get(&site)?.get(place)?.value).ok()?;
                    lowered(tape, length)?;
                    for (site, loss) in &lost {
                        layout.cut(tape.get_mut(site)?, *loss, count, start..start + length);
                    }
                    Some(())
                });
                if taken {
                    let Some(now) = losses(best) else { return };
                    lost = now;
                    break;
                }
            }
            if best.is_spent() {
                return;
            }
        }
    }

    /// Small random values find failures that lie far from the first one.
    fn fresh_tapes(&self, best: Best<'_, '_>, count: usize) {
        let below = |bound: u128| u128::from(self.random.borrow_mut().next_u64()) % bound.max(1);
        for _ in 0..count {
            let taken = self.try_edit(best, |tape| {
                let keeps_sizes = below(2) == 0;
                for (site, draws) in &self.original {
                    let spread = [2, 3, 4, 6, 10][below(5) as usize];
                    let old = tape.get(site).filter(|_| draws.len() <= FEW && keeps_sizes).cloned();
                    let value = |place: usize| {
                        let mut draw = draws[place % draws.len()];
                        let width = (draw.high - draw.low) as u128 + 1;
                        draw.value = match old.as_ref().and_then(|old| old.get(place)) {
                            Some(old) => old.value - below(2) as i128,
                            // A float, or a choice among few.
                            None if draws.len() > FEW && (width == 1 << 53 || width <= 4) => {
                                draw.low + below(width) as i128
                            }
                            None if draw.low < 0 && below(2) == 0 => {
                                draw.simplest() - below(spread) as i128
                            }
                            None => draw.simplest() + below(spread) as i128,
                        };
                        draw
                    };
                    tape.insert(*site, (0..64).map(value).collect());
                }
                Some(())
            });
            if taken && count == FRESH_TAPES {
                return;
            }
        }
    }
}

/// Starts and lengths of runs within `count` items: the long ones first, and the last first.
fn runs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    let halves = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = std::iter::successors(halves(&count).or(Some(1)), halves);
    lengths.flat_map(move |length| (0..count / length).rev().map(move |i| (i * length, length)))
}

/// How the draws of a site belong to the items that a size counts.
#[derive(Clone, Copy)]
enum Layout {
    /// An item's draws follow each other.
    Rows,
    /// Each of several rounds draws once for every item.
    Columns,
    /// One draw for each pair of items.
    Square,
}

impl Layout {
    /// Removes the draws of `items`, of `count` items that make `each` draws apiece.
    fn cut(self, draws: &mut Vec<Draw>, each: usize, count: usize, items: std::ops::Range<usize>) {
        let all = draws.len();
        // A tree of n nodes draws n - 1 parents, and it is the first node that has none.
        let absent = count.saturating_sub(all / each);
        let goes = |place: usize| match self {
            Self::Columns if all == each * count => items.contains(&(place % count)),
            Self::Square if all == count * count => {
                items.contains(&(place / count)) || items.contains(&(place % count))
            }
            _ => items.contains(&(place / each + absent)),
        };
        for place in (0..all).rev().filter(|&place| goes(place)) {
            let gone = draws.remove(place);
            // Where the range grows from draw to draw, values name earlier items.
            for later in draws[place..].iter_mut().filter(|later| later.value > gone.high) {
                later.value =
                    if later.value == gone.high + 1 { gone.value } else { later.value - 1 };
            }
        }
    }
}
