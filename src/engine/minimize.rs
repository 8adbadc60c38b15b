//! From one failing input to the simplest that can be found.

use super::panics::catch;
use super::{Stream, bytes};
use crate::shrinker::HeavyStarts;
use crate::{Problem, Shrinker, Size};

/// The budget for shrinking.
pub(crate) struct Effort<'a> {
    /// How many tiny inputs to draw as fresh starts.
    pub fresh_starts: u64,
    /// Whether the budget for fresh starts is spent.
    pub enough: &'a dyn Fn() -> bool,
    /// Whether the whole budget is spent.
    pub spent: &'a dyn Fn() -> bool,
}

impl Effort<'_> {
    /// The numbers of the fresh starts, for as long as the budget lasts.
    pub(super) fn starts(&self) -> impl Iterator<Item = u64> {
        (0..self.fresh_starts).take_while(|_| !(self.enough)() && !(self.spent)())
    }
}

pub(super) const HEAVY_STARTS: HeavyStarts = HeavyStarts(6);

/// The stream that fresh starts are drawn from.
pub(super) fn tiny_cases(stream: Stream) -> Stream {
    stream.branch(0).sized(Size::Tiny)
}

/// An input that makes [`Problem::weight`] panic counts as the heaviest.
pub(super) fn weight<P: Problem>(input: &P::Input) -> u64 {
    catch(|| P::weight(input)).unwrap_or(u64::MAX)
}

/// Shrinks `start` with the problem's shrinker, or else through its bytes. Those are known if it
/// is case `index` of the stream.
pub(super) fn simplest<P: Problem>(
    start: P::Input,
    index: Option<u64>,
    stream: Stream,
    effort: &Effort<'_>,
    fails: &mut dyn FnMut(&P::Input) -> bool,
) -> P::Input {
    match catch(|| Shrinker::makes_offer(start.clone(), P::shrink)) {
        Ok(false) => bytes::minimize::<P>(start, index, stream, effort, fails),
        _ => minimize::<P>(start, stream.seed, effort, fails),
    }
}

/// Shrinks `start`. A shrinker ends in a local minimum, so tiny generated inputs
/// that fail too are shrunk as well, and the lightest result wins.
pub(crate) fn minimize<P: Problem>(
    start: P::Input,
    seed: u64,
    effort: &Effort<'_>,
    fails: &mut dyn FnMut(&P::Input) -> bool,
) -> P::Input {
    let mut best = shrink::<P>(start, fails, effort.spent);
    let tiny = tiny_cases(Stream::new(seed));
    let (mut heavy_starts, mut to_beat) = (HEAVY_STARTS, weight::<P>(&best));
    for index in effort.starts() {
        let Ok(Ok(input)) = catch(|| tiny.case::<P>(index)) else { continue };
        let is_lighter = weight::<P>(&input) < to_beat;
        if heavy_starts.admit(is_lighter, || fails(&input)) {
            let spent = if is_lighter { effort.spent } else { effort.enough };
            best = std::cmp::min_by_key(best, shrink::<P>(input, fails, spent), weight::<P>);
            to_beat = weight::<P>(&best);
        }
    }
    best
}

/// Runs [`Problem::shrink`]. That may call the very solver whose panic is being shrunk, so if it
/// panics, the last candidate that failed is the result.
fn shrink<P: Problem>(
    start: P::Input,
    fails: &mut dyn FnMut(&P::Input) -> bool,
    spent: &dyn Fn() -> bool,
) -> P::Input {
    let mut last_failure = start.clone();
    let mut remember = |candidate: &P::Input| {
        let failed = fails(candidate);
        if failed {
            last_failure = candidate.clone();
        }
        failed
    };
    let shrunk = catch(|| Shrinker::run(start, P::weight, P::shrink, &mut remember, spent));
    shrunk.unwrap_or(last_failure)
}
