//! Corners and depths as coverage, so that libFuzzer keeps the inputs that reach new ones.
//!
//! Each mark is a function of its own, which the compiler instruments like any other. That works
//! on every system, where libFuzzer's extra counters need a linker section and `unsafe`.

use std::hint::black_box;

const ROW: usize = 32;
pub(super) const COUNT: usize = ROW * ROW;
/// Corners beyond this many share marks, and so do depths beyond the rest.
const CORNERS: usize = 128;
const LEVELS: usize = 56;

/// A level for each depth up to 8, and then four for each doubling.
fn level(depth: usize) -> usize {
    let doublings = (depth.max(4).ilog2() - 2) as usize;
    (4 * doublings + (depth >> doublings)).min(LEVELS - 1)
}

pub(super) fn of_corner(corner: usize) -> usize {
    corner % CORNERS
}

/// `kind` numbers the problem's depths from 0.
pub(super) fn of_depth(kind: usize, depth: usize) -> usize {
    CORNERS + (kind * LEVELS + level(depth)) % (COUNT - CORNERS)
}

/// `[f::<A, 0>, f::<A, 1>, ...]`, a row of them.
macro_rules! each {
    ($function:ident::<$($first:ty),*>) => {
        each!($function [$($first),*]
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
    };
    ($function:ident $firsts:tt $($number:literal)*) => { [$(each!(@one $function $firsts $number)),*] };
    (@one $function:ident [$($first:ty),*] $number:literal) => { $function::<$($first,)* $number> };
}

/// Generic, so that only a fuzz target pays for compiling the marks.
pub(super) fn show<Target>(marks: &[usize]) {
    struct Row<Target, const NUMBER: usize>(Target);

    fn mark<Row, const COLUMN: usize>() {
        // Unlike bodies keep the linker from merging the functions.
        black_box((std::any::type_name::<Row>(), COLUMN));
    }

    fn in_row<Target, const NUMBER: usize>(column: usize) {
        let row: &[fn(); ROW] = &each!(mark::<Row<Target, NUMBER>>);
        row[column]();
    }

    let rows: &[fn(usize); ROW] = &each!(in_row::<Target>);
    marks.iter().for_each(|mark| rows[mark / ROW](mark % ROW));
}

#[test]
fn levels_rise_one_by_one_and_ever_more_slowly() {
    assert_eq!(
        [0, 1, 7, 8, 9, 10, 15, 16, 20, 1000].map(level),
        [0, 1, 7, 8, 8, 9, 11, 12, 13, 35]
    );
    assert!((0..100_000).all(|depth| level(depth + 1) - level(depth) <= 1));
}
