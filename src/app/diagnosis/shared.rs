//! The corners that set a program's failing runs apart from its passing ones.

use super::evidence::LEAST_EVIDENCE;
use crate::kit::Set;

const MOST_NAMED: usize = 2;
/// The least share of the failing runs that must hit a corner.
const LEAST_SHARE: f64 = 0.8;
/// That share must be above the share of the passing runs by this much.
const LEAST_LEAD: f64 = 0.55;

/// A corner, with the numbers of the failing and of the passing runs that hit it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Shared {
    pub corner: usize,
    pub failing: usize,
    pub passing: usize,
}

/// `failed` and `passed` have the corners of each run. The `candidates` should be those of a shrunk
/// counterexample: a large input both fails more often and hits more corners, whatever the bug.
pub(crate) fn shared(candidates: &Set, failed: &[Set], passed: &[Set]) -> Vec<Shared> {
    if failed.len().min(passed.len()) < LEAST_EVIDENCE {
        return Vec::new();
    }
    let hits = |runs: &[Set], corner| runs.iter().filter(|it| it.contains(&corner)).count();
    let share = |it: &Shared| it.failing as f64 / failed.len() as f64;
    let lead = |it: &Shared| share(it) - it.passing as f64 / passed.len() as f64;
    let mut shared: Vec<_> = (candidates.iter())
        .map(|&corner| Shared {
            corner,
            failing: hits(failed, corner),
            passing: hits(passed, corner),
        })
        .filter(|it| share(it) >= LEAST_SHARE && lead(it) >= LEAST_LEAD)
        .collect();
    shared.sort_by(|one, other| lead(other).total_cmp(&lead(one)));
    shared.truncate(MOST_NAMED);
    shared
}

#[test]
fn only_a_corner_of_the_counterexample_that_passes_lack_is_named() {
    // Every run hits 0. Only failures hit 1 and 2, and half of them 3.
    let failed: Vec<Set> = (0..10).map(|run| (0..3 + run % 2).collect()).collect();
    let passed = vec![Set::from([0]); 10];
    let named = shared(&[0, 1, 3].into(), &failed, &passed);
    assert_eq!(named, [Shared { corner: 1, failing: 10, passing: 0 }]);
    assert_eq!(shared(&[0, 1, 3].into(), &failed[..7], &passed), []);
}
