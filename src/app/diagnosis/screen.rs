//! The generated cases of `stress`. A person's program is slow beside our solvers,
//! so it pays to choose its inputs.

use crate::Size;
use crate::app::dyn_problem::generated;
use crate::engine::Stream;
use crate::kit::{GridProblem, Set};

/// Every fourth case is the best of ten candidates.
const SCREENED: u64 = 4;
const CANDIDATES: u64 = 10;
/// A program that gets this far is so fast that a run costs no more than a candidate does. From
/// then on, only one case in this many is screened.
const LATER: (u64, u64) = (1000, 32);

/// Each round goes from tiny to the largest. The first rounds are short, so that even a
/// slow program meets large cases. Their lengths are prime, so that every shard does.
pub(crate) fn size_of_case(stream: Stream, index: u64) -> Size {
    if let Some(size) = stream.size {
        return size;
    }
    let length = if index < 8 * 37 { 37 } else { 251 };
    match length - index % length {
        1 => Size::Max,
        2..=4 => Size::Large,
        left if left < length * 6 / 10 => Size::Small,
        _ => Size::Tiny,
    }
}

/// Case `index`, with the corners that it hits.
pub(super) fn screened<P: GridProblem>(stream: Stream, index: u64) -> (P::Input, Set) {
    let size = size_of_case(stream, index);
    let candidate = |stream: Stream| {
        let input = generated::<P>(stream.sized(size), index);
        let corners = P::corners(&input);
        (input, corners)
    };
    let mut best = candidate(stream);
    let period = if index < LATER.0 { SCREENED } else { LATER.1 };
    if index.is_multiple_of(period) && size <= Size::Small {
        // The corners take turns as the aim. Failing that, the most eventful input wins.
        let aim = (index / period) as usize % P::catalogue().corners.len();
        for number in 1..CANDIDATES {
            if best.1.contains(&aim) {
                break;
            }
            let other = candidate(stream.branch(number));
            let is_better = other.1.contains(&aim) || other.1.len() > best.1.len();
            if is_better && P::doubt(&other.0).is_none() {
                best = other;
            }
        }
    }
    best
}
