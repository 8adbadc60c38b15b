//! Searches for the hard set: a few small inputs that expose every mistake and hit every corner.

use std::cell::Cell;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::census::exposed;
use super::{Set, Study};
use crate::app::dyn_problem::generated;
use crate::engine::Stream;
use crate::text::msg;
use crate::{Example, Shrinker, Size};

const SEED: u64 = 1;
/// So many inputs expose each mistake, and so many hit each corner.
const WITNESSES: [usize; 2] = [5, 2];
/// Candidates are screened by their corners, in lots of this many. Trying every mistake
/// costs far more, and is done only for each lot's best.
const LOT: u64 = 25_000;
/// Of a lot, so many are also taken unseen, for the mistakes that go with no corner.
const UNSEEN: usize = 30;

/// Large inputs are only for what needs them, and are slow to try.
const LOTS_WITH_LARGE: u64 = 8;
/// Shrinking one input stops when the candidates add up to so many bytes.
const SHRINK_BYTES: usize = 1 << 20;

/// Mistakes and corners.
#[derive(Clone, Copy, Default)]
struct Merits([Set; 2]);

/// Those of `wanted` that an input shows. An input in doubt counts only for what no other
/// can show.
fn merits<P: Study>(input: &P::Input, wanted: Merits) -> Merits {
    let [mut mistakes, mut corners] = wanted.0;
    if P::doubt(input).is_some() {
        (mistakes, corners) =
            (mistakes.within(P::DOUBTFUL_MISTAKES), corners.within(P::DOUBTFUL_CORNERS));
    }
    Merits([exposes::<P>(input, mistakes), P::corners(input).within(corners)])
}

/// A crash for want of room does not count.
fn exposes<P: Study>(input: &P::Input, among: Set) -> Set {
    let mistakes = exposed::<P>(input, among);
    P::roomier(input).map_or(mistakes, |roomy| exposed::<P>(&roomy, mistakes))
}

fn best_of_lot<P: Study>(lot: u64) -> Vec<P::Input> {
    let size = |index: u64| match index % 1000 {
        0 if lot < LOTS_WITH_LARGE => Size::Max,
        1..=3 if lot < LOTS_WITH_LARGE => Size::Large,
        0..500 => Size::Small,
        _ => Size::Tiny,
    };
    let candidate = |index| {
        let input = generated::<P>(Stream::new(SEED).sized(size(index)), index);
        (P::corners(&input), P::doubt(&input).is_some(), input)
    };
    let all: Vec<_> = (lot * LOT..(lot + 1) * LOT).map(candidate).collect();
    let best_for = |corner: usize| {
        let counts =
            |i: &usize| all[*i].0.has(corner) && all[*i].1 == P::DOUBTFUL_CORNERS.has(corner);
        (0..all.len())
            .filter(counts)
            .max_by_key(|&i| (size(i as u64) <= Size::Small, all[i].0.len()))
    };
    let mut chosen: Vec<_> = (0..P::CORNERS.len()).filter_map(best_for).collect();
    chosen.extend((0..all.len()).step_by(all.len() / UNSEEN + 1));
    chosen.sort_unstable();
    chosen.dedup();
    chosen.into_iter().map(|i| all[i].2.clone()).collect()
}

pub(super) fn search<P: Study>(candidates: u64) -> Result<Vec<Example>> {
    let items = [P::MISTAKES, P::CORNERS];
    let everything = Merits(items.map(|items| Set::all(items.len())));
    let lots = (0..candidates.div_ceil(LOT)).into_par_iter();
    let mut pool: Vec<(Merits, usize, P::Input)> = lots
        .flat_map_iter(best_of_lot::<P>)
        .map(|input| (merits::<P>(&input, everything), input.to_string().len(), input))
        .collect();

    // What few inputs show is worth the most.
    let worth = [0, 1].map(|kind| {
        let shown_by = |place| pool.iter().filter(|entry| entry.0.0[kind].has(place)).count();
        (0..items[kind].len())
            .map(|place| 1e6 / (shown_by(place) as f64 + 1.0).sqrt())
            .collect::<Vec<_>>()
    });
    let mut lacking = [0, 1].map(|kind| vec![WITNESSES[kind]; items[kind].len()]);
    let mut set: Vec<P::Input> = Vec::new();
    loop {
        let open = |kind: usize| (0..items[kind].len()).filter(|&i| lacking[kind][i] > 0).collect();
        let wanted = Merits([open(0), open(1)]);
        let gain = |(merits, length, _): &(Merits, usize, P::Input)| {
            let of_kind = |kind: usize| -> f64 {
                let places = merits.0[kind].within(wanted.0[kind]).places();
                places.map(|place| worth[kind][place] * lacking[kind][place] as f64).sum()
            };
            ((of_kind(0) + of_kind(1)) / (1.0 + *length as f64 / 1000.0)) as u64
        };
        let Some(best) =
            (0..pool.len()).max_by_key(|&i| gain(&pool[i])).filter(|&i| gain(&pool[i]) > 0)
        else {
            let names =
                |kind: usize| wanted.0[kind].places().map(move |place| items[kind][place].name);
            let missing: Vec<_> = names(0).chain(names(1)).collect();
            ensure!(missing.is_empty(), msg!("dev-too-few-candidates", names = missing.join(", ")));
            break;
        };
        let (_, _, input) = pool.swap_remove(best);
        let duty = merits::<P>(&input, wanted);
        let in_doubt = P::doubt(&input).is_some();
        let tried = Cell::new(0);
        let serves = &mut |other: &P::Input| {
            tried.set(tried.get() + other.to_string().len());
            let exposes = |place| exposes::<P>(other, Set::EMPTY.with(place)) != Set::EMPTY;
            P::doubt(other).is_some() == in_doubt
                && P::corners(other).within(duty.0[1]) == duty.0[1]
                && duty.0[0].places().all(exposes)
                && set.iter().all(|taken| taken.to_string() != other.to_string())
        };
        if !serves(&input) {
            continue;
        }
        let input =
            Shrinker::run(input, P::weight, P::shrink, serves, &|| tried.get() > SHRINK_BYTES);
        for (kind, shown) in merits::<P>(&input, wanted).0.into_iter().enumerate() {
            shown.places().for_each(|place| lacking[kind][place] -= 1);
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

#[cfg(test)]
pub(super) fn assert_is_shipped<P: Study>() {
    let corpus =
        P::corpus().into_iter().take(50).filter(|example| example.name.starts_with("hard-"));
    let everything = Merits([P::MISTAKES, P::CORNERS].map(|items| Set::all(items.len())));
    let inputs: std::collections::BTreeSet<_> = corpus.map(|example| example.input).collect();
    let shown: Vec<_> =
        inputs.iter().map(|text| merits::<P>(&text.parse().ok().unwrap(), everything)).collect();
    for (kind, items) in [P::MISTAKES, P::CORNERS].into_iter().enumerate() {
        for (place, item) in items.iter().enumerate() {
            let witnesses = shown.iter().filter(|merits| merits.0[kind].has(place)).count();
            assert!(witnesses >= WITNESSES[kind], "{}: run `banrye dev hard-set`", item.name);
        }
    }
}
