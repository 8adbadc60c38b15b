//! A parallel map and search for code that is generic over the problem.

use std::ops::Range;
use std::sync::OnceLock;

use rayon::prelude::*;

/// `work` on each number, in their order. Rayon's part is not generic: compiled for each problem
/// and each call, it would be a fifth of the crate's code.
pub(super) fn map<T: Send + Sync>(numbers: Range<u64>, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    fn for_each(numbers: Range<u64>, work: &(dyn Fn(u64) + Sync)) {
        numbers.into_par_iter().for_each(work);
    }
    let (first, results) =
        (numbers.start, Vec::from_iter(numbers.clone().map(|_| OnceLock::new())));
    for_each(numbers, &|number| _ = results[(number - first) as usize].set(work(number)));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// The first of the numbers that is `wanted`. The early ones are tried first.
pub(super) fn find(numbers: Range<u64>, wanted: &(dyn Fn(u64) -> bool + Sync)) -> Option<u64> {
    let offsets = (0..(numbers.end - numbers.start) as usize).into_par_iter();
    let numbers = offsets.map(|offset| numbers.start + offset as u64);
    numbers.by_exponential_blocks().find_first(|&number| wanted(number))
}

#[test]
fn the_results_keep_the_order_of_the_numbers() {
    assert!(map(5..1000, |number| 2 * number).into_iter().eq((10..2000).step_by(2)));
}
