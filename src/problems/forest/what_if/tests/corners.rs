//! Where each corner begins.

use super::super::corners::Corner::*;
use super::*;

fn hits(short: &str, corner: Corner) -> bool {
    Forest::corners(&input(short)).has(corner)
}

#[test]
fn the_last_golem_brings_the_corner_about() {
    let cases = [
        (RollWest, "5x5 3E 3E"),
        (RollEast, "5x5 2E 2E"),
        (RollAbove, "5x5 2E 2E"),
        (RollInFromAbove, "5x5 2E 2E"),
        (RollInFromStart, "5x6 3E 2E 2E"),
        (FallBetweenRolls, "5x7 3E 2E 2E"),
        (LongRunOfRolls, "5x9 5E 6E 7E 7E"),
        (RefusedBySide, "6x9 3E 2E 2E 7E 7E 2E"),
        (RefusedByOuterArm, "5x8 2E 7E 2E"),
        (RefusedByBelow, "5x5 2E 2E 3E"),
        (RefusedByWestWall, "5x5 2E 2E"),
        (RefusedByEastWall, "5x5 2E 2E"),
        (RestInRow2, "5x5 3E 2E"),
        (RestInRow1, "5x5 2E 2E 2E"),
        (RestInRow0, "5x6 2E 2E 2E 2E"),
        (LastOverflows, "5x5 2E 2E 2E"),
        (TwoOverflows, "5x5 2E 2E 2E 2E 2E 2E"),
        (ExitTouchesOne, "5x5 2E 2E"),
        (ExitTouchesSeveral, "5x7 2E 6E 2N"),
        (FacingExits, "5x5 2E 2E"),
        (ExitCycle, "5x7 2E 2E 6W 5E"),
        (PathGoesNorth, "6x7 2E 2E 5E 3W 6S"),
        (LateLink, "5x5 2E 2E"),
        (LateLinkDeepens, "6x7 2E 2E 4N 4N 4E"),
        (LongChain, "12x5 2E 2E 2E 4S 2S 2E 3E"),
    ];
    for (corner, short) in cases {
        assert!(hits(short, corner), "{corner:?}");
        let (before, _) = short.rsplit_once(' ').unwrap();
        assert!(!hits(before, corner), "{corner:?} comes too soon");
    }
}

#[test]
fn a_lone_golem_hits_only_the_corners_of_its_forest() {
    let cases: [(_, &[Corner]); 4] = [
        ("5x70 63N", &[FewestRows, MostColumns]),
        ("70x5 2N", &[MostRows, FewestColumns, RowAbove64]),
        ("64x69 64N", &[ColumnAbove64]),
        ("65x6 3N", &[RowAbove64]),
    ];
    for (short, corners) in cases {
        let all = corners.iter().chain(&[OneGolem, ExitTouchesNone]);
        let expected: Set = all.map(|&corner| corner.into()).collect();
        assert_eq!(Forest::corners(&input(short)), expected, "{short}");
    }
}

#[test]
fn golems_are_counted_to_the_limits() {
    let spread = |count: usize| {
        let golems: String = (0..count).map(|i| format!(" {}N", 2 + i % 23 * 3)).collect();
        format!("70x70{golems}")
    };
    assert!(hits(&spread(200), Crowded) && !hits(&spread(199), Crowded));
    assert!(hits(&spread(1000), MostGolems) && !hits(&spread(999), MostGolems));
}
