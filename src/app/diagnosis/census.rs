//! How often generated inputs expose each mistake and hit each corner.

use rayon::prelude::*;

use super::{Item, Set, Study};
use crate::app::dyn_problem::generated;
use crate::engine::Stream;

/// The mistakes, of those in `among`, that change this input's answer.
pub(crate) fn exposed<P: Study>(input: &P::Input, among: Set) -> Set {
    let right = P::what_if(input, Set::EMPTY);
    among.places().filter(|&place| P::what_if(input, Set::EMPTY.with(place)) != right).collect()
}

/// For each mistake and corner, how many cases it took to come up, if it did.
pub(crate) struct Firsts {
    pub mistakes: Vec<Option<u64>>,
    pub corners: Vec<Option<u64>>,
}

/// Runs through `inputs` until everything has come up. An input in doubt counts
/// only for what no other input can show.
pub(crate) fn firsts<P: Study>(inputs: impl Iterator<Item = P::Input>) -> Firsts {
    let mut firsts =
        Firsts { mistakes: vec![None; P::MISTAKES.len()], corners: vec![None; P::CORNERS.len()] };
    let (mut mistakes, mut corners) = (Set::all(P::MISTAKES.len()), Set::all(P::CORNERS.len()));
    for (number, input) in (1..).zip(inputs) {
        let in_doubt = P::doubt(&input).is_some();
        let counted = |set: Set, doubtful: Set| if in_doubt { set.within(doubtful) } else { set };
        let shown = exposed::<P>(&input, counted(mistakes, P::DOUBTFUL_MISTAKES));
        let hit = counted(P::corners(&input).within(corners), P::DOUBTFUL_CORNERS);
        shown.places().for_each(|place| firsts.mistakes[place] = Some(number));
        hit.places().for_each(|place| firsts.corners[place] = Some(number));
        (mistakes, corners) = (mistakes.without(shown), corners.without(hit));
        if mistakes.union(corners) == Set::EMPTY {
            break;
        }
    }
    firsts
}

pub(crate) const SEEDS: u64 = 20;
pub(crate) const CASES: u64 = 2000;

pub(crate) struct Row {
    pub item: Item,
    /// Whether only inputs in doubt show it.
    pub doubtful: bool,
    /// The most cases that any seed took to show it, unless a seed did not.
    pub worst: Option<u64>,
    /// Of the first seed's cases, how many show it.
    pub hits: usize,
}

/// The mistakes, and the corners.
pub(crate) type Table = [Vec<Row>; 2];

pub(super) fn table<P: Study>() -> Table {
    let inputs = |seed| (0..CASES).map(move |index| generated::<P>(Stream::new(seed), index));
    let seeds: Vec<_> = (1..=SEEDS).into_par_iter().map(|seed| firsts::<P>(inputs(seed))).collect();
    let everything = Set::all(P::MISTAKES.len());
    let shown = |input: P::Input| {
        (P::doubt(&input).is_some(), [exposed::<P>(&input, everything), P::corners(&input)])
    };
    let shown: Vec<_> = inputs(1).par_bridge().map(shown).collect();
    [(0, P::MISTAKES, P::DOUBTFUL_MISTAKES), (1, P::CORNERS, P::DOUBTFUL_CORNERS)].map(
        |(kind, items, doubtful)| {
            let row = |(place, &item): (usize, &Item)| {
                let doubtful = doubtful.has(place);
                let mut firsts =
                    seeds.iter().map(|seed| [&seed.mistakes, &seed.corners][kind][place]);
                let hits =
                    shown.iter().filter(|case| case.1[kind].has(place) && (doubtful || !case.0));
                let worst = firsts.try_fold(0, |worst, first| Some(first?.max(worst)));
                Row { item, doubtful, worst, hits: hits.count() }
            };
            items.iter().enumerate().map(row).collect()
        },
    )
}
