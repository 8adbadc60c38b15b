//! The mistakes that `what_if` can make. The table is full: a `Set` holds 127.
//!
//! A seam has a switch for each direction, and one for both. `seam-shifted` adds 1
//! from the first face of its name to the second, and undoes that on the way back.
//! The opposite shift is a pair of switches.
//!
//! A position that is off by one leaves the face at one end of the seam. That is a
//! crash, which also stands for programs that clamp or wrap it. Only `M-i` for
//! `M-1-i`, the likeliest slip, has a second form behind a bounds check.
//!
//! These have no switch of their own:
//! - Marking cells as visited too late changes the running time, not the answer.
//! - An anomaly that passes under the cube can enter only from the gap, and meets
//!   an obstacle or the edge on the far side. It takes nothing more.
//! - An anomaly that stops at a visited cell, because the two share an array, would
//!   have trailed the search as far as the next cell that another anomaly holds.
//!   What it misses beyond that, `stops-at-anomaly` misses too, on inputs in doubt.
//! - One that wipes out a distance still in the queue is `spreads-a-turn-early`.
//! - Counting the start as turn 1 is `step-down-twice`.
//! - The order in which a search tries the four directions changes no distance.

use crate::app::diagnosis::{Set, catalogue};
use crate::problems::escape::input::{EAST, NORTH, SOUTH, WEST};

catalogue! {
    /// Each block of sixteen is in the order of `Seam`'s numbers, and each block of
    /// eight in the order of `Seam::both_ways`.
    #[allow(dead_code, reason = "a block's variants are reached by counting from its first")]
    Mistake {
        TopToEastMirrored "top-to-east-mirrored" "a step from the top to the east face landed in the mirrored column",
        TopToWestMirrored "top-to-west-mirrored" "a step from the top to the west face landed in the mirrored column",
        TopToSouthMirrored "top-to-south-mirrored" "a step from the top to the south face landed in the mirrored column",
        TopToNorthMirrored "top-to-north-mirrored" "a step from the top to the north face landed in the mirrored column",
        EastToTopMirrored "east-to-top-mirrored" "a step from the east face to the top landed in the mirrored row",
        WestToTopMirrored "west-to-top-mirrored" "a step from the west face to the top landed in the mirrored row",
        SouthToTopMirrored "south-to-top-mirrored" "a step from the south face to the top landed in the mirrored column",
        NorthToTopMirrored "north-to-top-mirrored" "a step from the north face to the top landed in the mirrored column",
        EastToNorthMirrored "east-to-north-mirrored" "a step from the east face to the north face landed in the mirrored row",
        WestToSouthMirrored "west-to-south-mirrored" "a step from the west face to the south face landed in the mirrored row",
        SouthToEastMirrored "south-to-east-mirrored" "a step from the south face to the east face landed in the mirrored row",
        NorthToWestMirrored "north-to-west-mirrored" "a step from the north face to the west face landed in the mirrored row",
        EastToSouthMirrored "east-to-south-mirrored" "a step from the east face to the south face landed in the mirrored row",
        WestToNorthMirrored "west-to-north-mirrored" "a step from the west face to the north face landed in the mirrored row",
        SouthToWestMirrored "south-to-west-mirrored" "a step from the south face to the west face landed in the mirrored row",
        NorthToEastMirrored "north-to-east-mirrored" "a step from the north face to the east face landed in the mirrored row",

        TopToEastPlusOne "top-to-east-plus-one" "a step from the top to the east face landed in a column whose number is 1 too large",
        TopToWestPlusOne "top-to-west-plus-one" "a step from the top to the west face landed in a column whose number is 1 too large",
        TopToSouthPlusOne "top-to-south-plus-one" "a step from the top to the south face landed in a column whose number is 1 too large",
        TopToNorthPlusOne "top-to-north-plus-one" "a step from the top to the north face landed in a column whose number is 1 too large",
        EastToTopPlusOne "east-to-top-plus-one" "a step from the east face to the top landed in a row whose number is 1 too large",
        WestToTopPlusOne "west-to-top-plus-one" "a step from the west face to the top landed in a row whose number is 1 too large",
        SouthToTopPlusOne "south-to-top-plus-one" "a step from the south face to the top landed in a column whose number is 1 too large",
        NorthToTopPlusOne "north-to-top-plus-one" "a step from the north face to the top landed in a column whose number is 1 too large",
        EastToNorthPlusOne "east-to-north-plus-one" "a step from the east face to the north face landed in a row whose number is 1 too large",
        WestToSouthPlusOne "west-to-south-plus-one" "a step from the west face to the south face landed in a row whose number is 1 too large",
        SouthToEastPlusOne "south-to-east-plus-one" "a step from the south face to the east face landed in a row whose number is 1 too large",
        NorthToWestPlusOne "north-to-west-plus-one" "a step from the north face to the west face landed in a row whose number is 1 too large",
        EastToSouthPlusOne "east-to-south-plus-one" "a step from the east face to the south face landed in a row whose number is 1 too large",
        WestToNorthPlusOne "west-to-north-plus-one" "a step from the west face to the north face landed in a row whose number is 1 too large",
        SouthToWestPlusOne "south-to-west-plus-one" "a step from the south face to the west face landed in a row whose number is 1 too large",
        NorthToEastPlusOne "north-to-east-plus-one" "a step from the north face to the east face landed in a row whose number is 1 too large",

        TopToEastMinusOne "top-to-east-minus-one" "a step from the top to the east face landed in a column whose number is 1 too small",
        TopToWestMinusOne "top-to-west-minus-one" "a step from the top to the west face landed in a column whose number is 1 too small",
        TopToSouthMinusOne "top-to-south-minus-one" "a step from the top to the south face landed in a column whose number is 1 too small",
        TopToNorthMinusOne "top-to-north-minus-one" "a step from the top to the north face landed in a column whose number is 1 too small",
        EastToTopMinusOne "east-to-top-minus-one" "a step from the east face to the top landed in a row whose number is 1 too small",
        WestToTopMinusOne "west-to-top-minus-one" "a step from the west face to the top landed in a row whose number is 1 too small",
        SouthToTopMinusOne "south-to-top-minus-one" "a step from the south face to the top landed in a column whose number is 1 too small",
        NorthToTopMinusOne "north-to-top-minus-one" "a step from the north face to the top landed in a column whose number is 1 too small",
        EastToNorthMinusOne "east-to-north-minus-one" "a step from the east face to the north face landed in a row whose number is 1 too small",
        WestToSouthMinusOne "west-to-south-minus-one" "a step from the west face to the south face landed in a row whose number is 1 too small",
        SouthToEastMinusOne "south-to-east-minus-one" "a step from the south face to the east face landed in a row whose number is 1 too small",
        NorthToWestMinusOne "north-to-west-minus-one" "a step from the north face to the west face landed in a row whose number is 1 too small",
        EastToSouthMinusOne "east-to-south-minus-one" "a step from the east face to the south face landed in a row whose number is 1 too small",
        WestToNorthMinusOne "west-to-north-minus-one" "a step from the west face to the north face landed in a row whose number is 1 too small",
        SouthToWestMinusOne "south-to-west-minus-one" "a step from the south face to the west face landed in a row whose number is 1 too small",
        NorthToEastMinusOne "north-to-east-minus-one" "a step from the north face to the east face landed in a row whose number is 1 too small",

        TopEastSeamMirrored "top-east-seam-mirrored" "the seam between the top and the east face were mirrored, in both directions",
        TopWestSeamMirrored "top-west-seam-mirrored" "the seam between the top and the west face were mirrored, in both directions",
        TopSouthSeamMirrored "top-south-seam-mirrored" "the seam between the top and the south face were mirrored, in both directions",
        TopNorthSeamMirrored "top-north-seam-mirrored" "the seam between the top and the north face were mirrored, in both directions",
        EastNorthSeamMirrored "east-north-seam-mirrored" "the seam between the east face and the north face were mirrored, in both directions",
        WestSouthSeamMirrored "west-south-seam-mirrored" "the seam between the west face and the south face were mirrored, in both directions",
        SouthEastSeamMirrored "south-east-seam-mirrored" "the seam between the south face and the east face were mirrored, in both directions",
        NorthWestSeamMirrored "north-west-seam-mirrored" "the seam between the north face and the west face were mirrored, in both directions",

        TopEastSeamShifted "top-east-seam-shifted" "the seam between the top and the east face were off by one cell, in both directions",
        TopWestSeamShifted "top-west-seam-shifted" "the seam between the top and the west face were off by one cell, in both directions",
        TopSouthSeamShifted "top-south-seam-shifted" "the seam between the top and the south face were off by one cell, in both directions",
        TopNorthSeamShifted "top-north-seam-shifted" "the seam between the top and the north face were off by one cell, in both directions",
        EastNorthSeamShifted "east-north-seam-shifted" "the seam between the east face and the north face were off by one cell, in both directions",
        WestSouthSeamShifted "west-south-seam-shifted" "the seam between the west face and the south face were off by one cell, in both directions",
        SouthEastSeamShifted "south-east-seam-shifted" "the seam between the south face and the east face were off by one cell, in both directions",
        NorthWestSeamShifted "north-west-seam-shifted" "the seam between the north face and the west face were off by one cell, in both directions",

        TopToEastPlusOneChecked "top-to-east-plus-one-checked" "a step from the top to the east face used M-i for M-1-i, and was dropped when that left the face",
        TopToNorthPlusOneChecked "top-to-north-plus-one-checked" "a step from the top to the north face used M-i for M-1-i, and was dropped when that left the face",
        EastToTopPlusOneChecked "east-to-top-plus-one-checked" "a step from the east face to the top used M-i for M-1-i, and was dropped when that left the face",
        NorthToTopPlusOneChecked "north-to-top-plus-one-checked" "a step from the north face to the top used M-i for M-1-i, and was dropped when that left the face",

        NoSideSeams "no-side-seams" "the machine could not step from one side face to the next",
        NoWayUp "no-way-up" "the machine could not climb from a side face back to the top",
        SidesReversed "sides-reversed" "each side face had its left and right neighbours swapped",
        BottomLeadsToTop "bottom-leads-to-top" "a step off the bottom of a side face led to the top",
        BottomLeadsAcross "bottom-leads-across" "a step off the bottom of a side face led under the cube to the opposite face",
        FaceBoundN "face-bound-n" "rows and columns of a face were checked against N, not M",
        FacesWestFirst "faces-west-first" "the faces came in the order west, east, south, north",
        FacesNorthBeforeSouth "faces-north-before-south" "the faces came in the order east, west, north, south",
        FacesClockwiseFromEast "faces-clockwise-from-east" "the faces came in the order east, south, west, north",
        FacesClockwiseFromNorth "faces-clockwise-from-north" "the faces came in the order north, east, south, west",

        EastMirrored "east-mirrored" "the column over the gap were counted from the wrong end of the east face",
        WestMirrored "west-mirrored" "the column over the gap were counted from the wrong end of the west face",
        SouthMirrored "south-mirrored" "the column over the gap were counted from the wrong end of the south face",
        NorthMirrored "north-mirrored" "the column over the gap were counted from the wrong end of the north face",
        OverGapUnchecked "over-gap-unchecked" "the face cell over the gap could be entered even when it is an obstacle",
        DownRoundTheCorner "down-round-the-corner" "a gap at the end of a side could also be entered from the face round the corner",
        NoWayDownAsMinusOne "no-way-down-as-minus-one" "with no way down the cube, the search went on from the gap with -1 as the time on the cube",
        NoWayDownAsZero "no-way-down-as-zero" "with no way down the cube, the search went on from the gap with 0 as the time on the cube",
        NoWayDownCrashes "no-way-down-crashes" "there were always a way down the cube, so that a missing result gets used",
        StepDownFree "step-down-free" "the step from the cube down to the floor took no turn",
        StepDownNotPrinted "step-down-not-printed" "the step down to the floor counted for the anomalies but not in the answer",
        StepDownTwice "step-down-twice" "one turn too many had passed on reaching the floor",
        GapUnchecked "gap-unchecked" "the machine could step down onto the gap even when an anomaly has taken it",
        CubeTimePrinted "cube-time-printed" "the time on the cube were the answer when an anomaly has taken the gap",
        GapTimePrinted "gap-time-printed" "the time on the cube plus the step down were the answer when an anomaly has taken the gap",
        FloorFailureAdded "floor-failure-added" "the -1 of a failed search of the floor were added to the time so far",
        FloorBoundM "floor-bound-m" "the machine's row and column on the floor were checked against M, not N",

        FloorClockRestarted "floor-clock-restarted" "the anomalies' clock started from 0 when the machine reached the floor",
        MoveFirst "move-first" "the machine moved before the anomalies spread, so it could enter a cell in the turn it is taken",
        SpreadsATurnEarly "spreads-a-turn-early" "anomalies took each cell one turn early",
        SpreadsAtTurnZero "spreads-at-turn-zero" "anomalies also spread at turn 0",
        NoSpreadOnCube "no-spread-on-cube" "anomalies did not spread until the machine was on the floor",
        StepDownTurnLost "step-down-turn-lost" "anomalies did not spread in the turn of the step down to the floor",
        StepDownTurnRepeated "step-down-turn-repeated" "anomalies spread twice for the turn of the step down to the floor",
        SpreadsPerCell "spreads-per-cell" "an anomaly due in a turn spread once for every cell searched in that turn",
        ClockPerCell "clock-per-cell" "the anomalies' clock gained a turn for every floor cell searched",
        TrailsAsVisited "trails-as-visited" "every cell that an anomaly will ever take were closed from the start, as when its marks and the distances share an array",
        NeverSpreads "never-spreads" "anomalies stayed on their first cells",
        NoAnomalies "no-anomalies" "there were no anomalies",

        CoversExit "covers-exit" "anomalies spread onto the exit as onto an empty cell",
        JumpsExit "jumps-exit" "anomalies passed over the exit and went on behind it",
        JumpsObstacles "jumps-obstacles" "anomalies passed over obstacles, the cube and the exit, and stopped only at the edge",
        JumpsObstaclesAndCube "jumps-obstacles-and-cube" "anomalies passed over obstacles and the cube, though the exit stopped them",
        JumpsObstaclesOnly "jumps-obstacles-only" "anomalies passed over obstacles, though the cube and the exit stopped them",
        AnomalyBoundM "anomaly-bound-m" "an anomaly's row and column were checked against M, not N",
        NoTrail "no-trail" "an anomaly moved instead of growing, and freed the cell it left",
        NoTrailThenGone "no-trail-then-gone" "an anomaly moved instead of growing, and vanished when it was stopped",
        FirstCellFree "first-cell-free" "an anomaly did not hold the cell it starts on",
        StopsAtAnomaly "stops-at-anomaly" "an anomaly stopped at a cell that another had already taken",
        StopsAtFirstCell "stops-at-first-cell" "an anomaly stopped at the cell that another starts on",
        StopsAtListedTrail "stops-at-listed-trail" "an anomaly stopped at any cell that one listed before it will ever take",
        LaterArrival "later-arrival" "a cell that two anomalies reach were taken only when the later one arrives",
        LastListedArrival "last-listed-arrival" "a cell that two anomalies reach were taken only when the one listed last arrives",
        FirstListedArrival "first-listed-arrival" "a cell that two anomalies reach were taken only when the one listed first arrives",
        DirectionsWestFirst "directions-west-first" "directions 0 to 3 meant west, east, south, north",
        DirectionsNorthBeforeSouth "directions-north-before-south" "directions 0 to 3 meant east, west, north, south",
        DirectionsClockwiseFromEast "directions-clockwise-from-east" "directions 0 to 3 meant east, south, west, north",
        DirectionsClockwiseFromNorth "directions-clockwise-from-north" "directions 0 to 3 meant north, east, south, west",
        DirectionsUpDownLeftRight "directions-up-down-left-right" "directions 0 to 3 meant north, south, west, east",
    }
}

use Mistake::*;

/// `cube-time-printed` and `gap-time-printed` are not among them: they print a time for a taken
/// gap, where the answer is -1 whether or not the corners are closed.
pub(super) const DOUBTFUL: Set = set_of(&[
    OverGapUnchecked,
    NoWayDownAsMinusOne,
    NoWayDownAsZero,
    NoWayDownCrashes,
    // Between closed corners the gap has one neighbour on the floor. An anomaly that takes the
    // gap, and did not start on it, has taken that neighbour, so the machine gets no further.
    GapUnchecked,
    StopsAtAnomaly,
    StopsAtFirstCell,
]);

pub(super) const fn set_of(mistakes: &[Mistake]) -> Set {
    match mistakes {
        [] => Set::EMPTY,
        [first, rest @ ..] => set_of(rest).with(*first as usize),
    }
}

/// What the program takes the input's first four faces to be.
pub(super) fn face_order(mistakes: Set) -> [usize; 4] {
    reordered(
        mistakes,
        &[FacesWestFirst, FacesNorthBeforeSouth, FacesClockwiseFromEast, FacesClockwiseFromNorth],
    )
}

/// What the program takes the directions 0 to 3 to be.
pub(super) fn direction_order(mistakes: Set) -> [usize; 4] {
    reordered(
        mistakes,
        &[
            DirectionsWestFirst,
            DirectionsNorthBeforeSouth,
            DirectionsClockwiseFromEast,
            DirectionsClockwiseFromNorth,
            DirectionsUpDownLeftRight,
        ],
    )
}

/// Applies the orders whose switches are on, one after another.
fn reordered(mistakes: Set, switches: &[Mistake]) -> [usize; 4] {
    const ORDERS: [[usize; 4]; 5] = [
        [WEST, EAST, SOUTH, NORTH],
        [EAST, WEST, NORTH, SOUTH],
        [EAST, SOUTH, WEST, NORTH],
        [NORTH, EAST, SOUTH, WEST],
        [NORTH, SOUTH, WEST, EAST],
    ];
    let chosen = switches.iter().zip(ORDERS).filter(|&(&switch, _)| mistakes.has(switch));
    chosen.fold([EAST, WEST, SOUTH, NORTH], |order, (_, next)| order.map(|item| next[item]))
}
