//! From one failing input to the simplest that can be found.

use super::Stream;
use super::panics::catch;
use crate::{Problem, Shrinker, Size};

/// How hard to look.
pub(crate) struct Effort<'a> {
    /// How many tiny inputs to draw as fresh starts.
    pub fresh_starts: u64,
    /// Whether the time for fresh starts is over.
    pub enough: &'a dyn Fn() -> bool,
    /// Whether all the time is over.
    pub spent: &'a dyn Fn() -> bool,
}

/// So many failing fresh starts are shrunk, even if they begin heavier than the best.
pub(super) const HEAVY_STARTS: usize = 6;

/// Shrinks `start`. A shrinker ends in a local minimum, so tiny generated inputs
/// that fail too are shrunk as well, and the lightest result wins.
pub(crate) fn minimize<P: Problem>(
    start: P::Input,
    seed: u64,
    effort: &Effort<'_>,
    fails: &mut dyn FnMut(&P::Input) -> bool,
) -> P::Input {
    let shrink = |input: P::Input, fails: &mut dyn FnMut(&P::Input) -> bool, spent| {
        // A shrinker may play with the very solver that panics.
        let mut best = input.clone();
        let mut remember = |candidate: &P::Input| {
            let failed = fails(candidate);
            if failed {
                best = candidate.clone();
            }
            failed
        };
        let run = catch(|| Shrinker::run(input, P::weight, P::shrink, &mut remember, spent));
        run.unwrap_or(best)
    };
    let weight = |input: &P::Input| catch(|| P::weight(input)).unwrap_or(u64::MAX);

    let mut best = shrink(start, fails, effort.spent);
    let tiny = Stream::new(seed).branch(0).sized(Size::Tiny);
    let (mut heavy_starts, mut to_beat) = (0, weight(&best));
    for index in (0..effort.fresh_starts).take_while(|_| !(effort.enough)() && !(effort.spent)()) {
        let Ok(Ok(input)) = catch(|| tiny.case::<P>(index)) else { continue };
        let lighter = weight(&input) < to_beat;
        if (lighter || heavy_starts < HEAVY_STARTS) && fails(&input) {
            heavy_starts += usize::from(!lighter);
            let shrunk = shrink(input, fails, if lighter { effort.spent } else { effort.enough });
            best = std::cmp::min_by_key(best, shrunk, weight);
            to_beat = weight(&best);
        }
    }
    best
}
