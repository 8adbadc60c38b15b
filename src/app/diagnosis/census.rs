//! How often generated inputs expose each mistake and hit each corner.

use super::parallel;
use crate::app::dyn_problem::generated;
use crate::engine::Stream;
use crate::kit::{GridProblem, Item, Set, doubtful};

/// Something for the mistakes, and something for the corners.
pub(crate) type Both<T> = [T; 2];

pub(crate) fn items<P: GridProblem>() -> Both<&'static [Item]> {
    [&P::catalogue().mistakes, &P::catalogue().corners]
}

pub(crate) fn everything<P: GridProblem>() -> Both<Set> {
    items::<P>().map(|items| (0..items.len()).collect())
}

/// The mistakes, of those in `among`, that change this input's answer.
pub(crate) fn exposed<P: GridProblem>(input: &P::Input, among: &Set) -> Set {
    let right = std::cell::LazyCell::new(|| P::ending(input, &Set::new()));
    among.iter().copied().filter(|&index| P::ending(input, &[index].into()) != *right).collect()
}

/// Those of `wanted` that an input shows. An input in doubt counts only for what no other input
/// can show.
pub(crate) fn shown<P: GridProblem>(input: &P::Input, wanted: &Both<Set>) -> Both<Set> {
    let [mistakes, corners] = match P::doubt(input) {
        Some(_) => [0, 1].map(|kind| &wanted[kind] & &doubtful(items::<P>()[kind])),
        None => wanted.clone(),
    };
    let hit = if corners.is_empty() { corners } else { &P::corners(input) & &corners };
    [exposed::<P>(input, &mistakes), hit]
}

/// For each mistake and corner, how many of `inputs` it took to show it, if they did.
pub(crate) fn firsts<P: GridProblem>(
    inputs: impl Iterator<Item = P::Input>,
) -> Both<Vec<Option<u64>>> {
    let (mut firsts, mut wanted) = (items::<P>().map(|it| vec![None; it.len()]), everything::<P>());
    for (number, input) in (1..).zip(inputs) {
        for (kind, shown) in shown::<P>(&input, &wanted).iter().enumerate() {
            shown.iter().for_each(|&index| firsts[kind][index] = Some(number));
            wanted[kind] = &wanted[kind] - shown;
        }
        if wanted.iter().all(Set::is_empty) {
            break;
        }
    }
    firsts
}

pub(crate) const SEEDS: u64 = 20;
pub(crate) const CASES: u64 = 2000;

pub(crate) struct Row {
    pub item: &'static Item,
    /// The most cases that any seed took to show it, unless a seed did not.
    pub worst: Option<u64>,
    /// Of the first seed's cases, how many show it.
    pub hits: usize,
}

pub(super) fn table<P: GridProblem>() -> Both<Vec<Row>> {
    let input = |seed, index| generated::<P>(Stream::new(seed), index);
    let seeds =
        parallel::map(1..SEEDS + 1, |seed| firsts::<P>((0..CASES).map(|it| input(seed, it))));
    let wanted = everything::<P>();
    let cases = parallel::map(0..CASES, |index| shown::<P>(&input(1, index), &wanted));
    [0, 1].map(|kind| {
        let row = |(index, item): (usize, &'static Item)| {
            let mut firsts = seeds.iter().map(|seed| seed[kind][index]);
            let worst = firsts.try_fold(0, |worst, first| Some(first?.max(worst)));
            Row { item, worst, hits: cases.iter().filter(|it| it[kind].contains(&index)).count() }
        };
        items::<P>()[kind].iter().enumerate().map(row).collect()
    })
}
