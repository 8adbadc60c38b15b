//! How often generated inputs expose each mistake and hit each corner.

use super::{Set, Study};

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
