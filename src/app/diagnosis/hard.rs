//! Searches for the hard set: a few small inputs that expose every mistake and hit every corner.

use std::cell::Cell;

use anyhow::{Result, ensure};

use super::census::{self, Both, everything, exposed, items};
use super::parallel;
use crate::app::dyn_problem::generated;
use crate::engine::Stream;
use crate::kit::{GridProblem, Set};
use crate::text::msg;
use crate::{Example, Shrinker, Size};

const SEED: u64 = 1;
/// How many inputs of the set must expose each mistake, and how many must hit each corner.
pub(crate) const WITNESSES: Both<usize> = [5, 2];
/// Candidates are screened by their corners, in lots of this size. Trying every mistake
/// costs far more, and is done only for each lot's best.
const LOT: u64 = 25_000;
/// How many candidates of a lot are also taken blindly, for the mistakes that go with no corner.
const UNSEEN: usize = 30;
/// What those leave scarce is sought among all candidates, so many at a time.
const BATCH: usize = 500;

/// Large inputs are slow to try, so only the first lots have any.
const LOTS_WITH_LARGE: u64 = 8;
/// The budget for shrinking one input, as the total length of the candidates.
const SHRINK_BYTES: usize = 1 << 20;

/// Those of `wanted` that an input shows. A crash for want of room does not count.
pub(crate) fn merits<P: GridProblem>(input: &P::Input, wanted: &Both<Set>) -> Both<Set> {
    let [mistakes, corners] = census::shown::<P>(input, wanted);
    match (P::PARTS.roomier)(input) {
        Some(roomy) => [exposed::<P>(&roomy, &mistakes), corners],
        None => [mistakes, corners],
    }
}

fn size(index: u64) -> Size {
    let has_large = index / LOT < LOTS_WITH_LARGE;
    match index % 1000 {
        0 if has_large => Size::Max,
        1..=3 if has_large => Size::Large,
        0..500 => Size::Small,
        _ => Size::Tiny,
    }
}

fn candidate<P: GridProblem>(index: u64) -> P::Input {
    generated::<P>(Stream::new(SEED).sized(size(index)), index)
}

fn best_of_lot<P: GridProblem>(lot: u64) -> Vec<P::Input> {
    let screened = |input| (P::corners(&input), P::doubt(&input).is_some(), input);
    let all: Vec<_> = (lot * LOT..(lot + 1) * LOT).map(candidate::<P>).map(screened).collect();
    let best_for = |(corner, item): (usize, &crate::kit::Item)| {
        let counts = |&i: &usize| all[i].0.contains(&corner) && all[i].1 == item.doubtful;
        (0..all.len())
            .filter(counts)
            .max_by_key(|&i| (size(i as u64) <= Size::Small, all[i].0.len()))
    };
    let corners = P::catalogue().corners.iter().enumerate();
    let mut chosen: Vec<_> = corners.filter_map(best_for).collect();
    chosen.extend((0..all.len()).step_by(all.len() / UNSEEN + 1));
    chosen.sort_unstable();
    chosen.dedup();
    chosen.into_iter().map(|i| all[i].2.clone()).collect()
}

/// An input, with all that it shows and the length of its text.
type Entry<P> = (Both<Set>, usize, <P as crate::Problem>::Input);

/// The best of each lot, and then more inputs for whatever too few of those show.
fn pool<P: GridProblem>(candidates: u64) -> Vec<Entry<P>> {
    let everything = everything::<P>();
    let entry =
        |input| (merits::<P>(&input, &everything), ToString::to_string(&input).len(), input);
    let best = |lot| Vec::from_iter(best_of_lot::<P>(lot).into_iter().map(entry));
    let lots = parallel::map(0..candidates.div_ceil(LOT), best);
    let mut pool: Vec<Entry<P>> = lots.into_iter().flatten().collect();
    for first in (0..candidates).step_by(BATCH) {
        let scarce = [0, 1].map(|kind| {
            let shown_by = |index| pool.iter().filter(|it| it.0[kind].contains(index)).count();
            everything[kind]
                .iter()
                .filter(|it| shown_by(it) < 4 * WITNESSES[kind])
                .copied()
                .collect()
        });
        if scarce.iter().all(Set::is_empty) {
            break;
        }
        let helps = |input: &P::Input| !merits::<P>(input, &scarce).iter().all(Set::is_empty);
        let helpful = |index| Some(candidate::<P>(index)).filter(helps).map(entry);
        pool.extend(parallel::map(first..first + BATCH as u64, helpful).into_iter().flatten());
    }
    pool
}

pub(super) fn search<P: GridProblem>(candidates: u64) -> Result<Vec<Example>> {
    let (items, mut pool) = (items::<P>(), pool::<P>(candidates));

    // What few inputs show is worth the most.
    let worth = [0, 1].map(|kind| {
        let shown_by = |index| pool.iter().filter(|entry| entry.0[kind].contains(&index)).count();
        (0..items[kind].len())
            .map(|index| 1e6 / (shown_by(index) as f64 + 1.0).sqrt())
            .collect::<Vec<_>>()
    });
    let mut lacking = [0, 1].map(|kind| vec![WITNESSES[kind]; items[kind].len()]);
    let mut set: Vec<P::Input> = Vec::new();
    loop {
        let open = |kind: usize| (0..items[kind].len()).filter(|&i| lacking[kind][i] > 0).collect();
        let wanted: Both<Set> = [0, 1].map(open);
        let gain = |(merits, length, _): &Entry<P>| {
            let of_kind = |kind: usize| -> f64 {
                merits[kind].iter().map(|&i| worth[kind][i] * lacking[kind][i] as f64).sum()
            };
            ((of_kind(0) + of_kind(1)) / (1.0 + *length as f64 / 1000.0)) as u64
        };
        let Some(best) =
            (0..pool.len()).max_by_key(|&i| gain(&pool[i])).filter(|&i| gain(&pool[i]) > 0)
        else {
            let names = |kind: usize| wanted[kind].iter().map(move |&i| &*items[kind][i].name);
            let missing: Vec<_> = names(0).chain(names(1)).collect();
            ensure!(missing.is_empty(), msg!("dev-too-few-candidates", names = missing.join(", ")));
            break;
        };
        let (_, _, input) = pool.swap_remove(best);
        let [mistakes, corners] = merits::<P>(&input, &wanted);
        let in_doubt = P::doubt(&input).is_some();
        let tried = Cell::new(0);
        let serves = &mut |other: &P::Input| {
            tried.set(tried.get() + other.to_string().len());
            let exposes = |&index| !merits::<P>(other, &[[index].into(), Set::new()])[0].is_empty();
            P::doubt(other).is_some() == in_doubt
                && P::corners(other).is_superset(&corners)
                && mistakes.iter().all(exposes)
                && set.iter().all(|taken| taken.to_string() != other.to_string())
        };
        if !serves(&input) {
            continue;
        }
        let input =
            Shrinker::run(input, P::weight, P::shrink, serves, &|| tried.get() > SHRINK_BYTES);
        for (kind, shown) in merits::<P>(&input, &wanted).into_iter().enumerate() {
            shown.into_iter().for_each(|index| lacking[kind][index] -= 1);
        }
        set.push(input);
    }
    let example = |(number, input): (usize, P::Input)| {
        Example::new(
            format!("hard-{number:02}"),
            input.to_string(),
            P::reference(&input).to_string(),
        )
    };
    Ok((1..).zip(set).map(example).collect())
}
