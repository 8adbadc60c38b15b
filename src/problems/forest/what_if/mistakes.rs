//! The ways in which programs get the rules wrong.
//!
//! Some faults have no switch:
//! - Deep recursion, running out of time, and sliding to and fro for ever give no answer to match.
//! - A roll that leaves (r−1, c±1) or (r+1, c±1) unchecked. A golem that covers one of these,
//!   and none of the falling golem's cells, also covers another of the roll's cells or lies
//!   right over the way that the falling golem came.
//! - Checking all five cells and then stepping only sideways. The next move is the missing drop.
//! - Starting in row 0, which is `no-roll-from-start`: if (1, c) is taken, so is all that lies
//!   under the golem, and it overflows either way.
//! - Leaving row 1 out of the collision tests, which is `no-roll-from-start` again. Row 1 holds
//!   only north arms. From the start such an arm forces a roll; ignored, it lets the golem drop
//!   to row 0, where the rest of that older golem stops it. From any later place, a move that the
//!   arm refuses is also refused by that golem's cells in row 2.
//! - Clearing the visited marks only with the forest, which is `no-hop`: each older golem is
//!   covered with the marks of its own spirit.
//! - Following one neighbour with whole golems marked as visited, in place of cells. Breadth
//!   first, all of a golem's cells are marked before the spirit leaves the next golem.
//! - Scoring rows counted from 0, which is `scores-centre-row`.
//!
//! Where a mistake lets golems overlap, it matters how the program stores exits. In a grid of
//! their own, a covered exit passes to the golem on top. In the golems' grid it is lost: those
//! are the `-one-grid` forms.

use crate::app::diagnosis::{Set, catalogue};

catalogue! {
    /// A switch of `what_if`. In the texts, (r, c) is the centre before the move.
    Mistake {
        // The top of the forest.
        NoRollAbove "no-roll-above"
            "a golem could not roll until all of it was inside the forest",
        NoRollUntilCentreIn "no-roll-until-centre-in"
            "a golem could not roll until its centre was inside the forest",
        NoRollFromStart "no-roll-from-start"
            "a golem could not roll while wholly above the forest, or row 1 never blocked it",
        StartsInRowOne "starts-in-row-one"
            "a golem started with its centre in row 1, whatever was already there",
        RowsWrap "rows-wrap"
            "the rows above the forest were its bottom rows, as with a negative index in Python",
        RowsWrapPastOne "rows-wrap-past-one"
            "there were one row above the forest, and a negative index then read the bottom rows",
        RowsWrapPastTwo "rows-wrap-past-two"
            "there were two rows above the forest, and a negative index then read the bottom row",

        // The order of moves.
        EastBeforeWest "east-before-west" "a blocked golem tried to roll east before west",
        OneRoll "one-roll" "a golem could roll only once, and after that only fall",
        StopsAfterRoll "stops-after-roll" "a golem stopped for good after its first roll",
        NoFallAfterRoll "no-fall-after-roll" "a golem that had rolled never fell straight again",
        NoFallBetweenRolls "no-fall-between-rolls"
            "a golem fell, made all its rolls, fell once more, and never rolled again",
        KeepsRolling "keeps-rolling"
            "a golem went on rolling the same way even when it could fall straight",
        RollsBeforeFalling "rolls-before-falling"
            "a golem rolled west all it could, then east all it could, before it fell again",
        MovesInTurn "moves-in-turn"
            "a golem tried south, west and east in turn, rolling even when it could fall",
        NoEastAfterHalfWest "no-east-after-half-west"
            "east were not tried when a golem could step west but not drop there",
        SideStepStays "side-step-stays"
            "a golem that could step sideways but not drop took the step and stopped there",
        SideStepStaysAboveFloor "side-step-stays-above-floor"
            "a golem above the floor that could step aside but not drop did so, and stopped",
        SlidesSideways "slides-sideways"
            "a golem that could not drop went on stepping sideways in search of a hole",

        // The cells that a move needs.
        RollSkipsSide "roll-skips-side"
            "a roll did not check the cell two columns from the centre, (r, c-2) or (r, c+2)",
        WestSkipsSide "west-skips-side" "a roll west did not check the cell (r, c-2)",
        EastSkipsSide "east-skips-side" "a roll east did not check the cell (r, c+2)",
        RollSkipsCorner "roll-skips-corner"
            "a roll did not check where the outer arm lands, (r+1, c-2) or (r+1, c+2)",
        WestSkipsCorner "west-skips-corner" "a roll west did not check the cell (r+1, c-2)",
        EastSkipsCorner "east-skips-corner" "a roll east did not check the cell (r+1, c+2)",
        RollSkipsBelow "roll-skips-below"
            "a roll did not check where the south arm lands, (r+2, c-1) or (r+2, c+1)",
        WestSkipsBelow "west-skips-below" "a roll west did not check the cell (r+2, c-1)",
        EastSkipsBelow "east-skips-below" "a roll east did not check the cell (r+2, c+1)",
        RollSkipsCornerOneGrid "roll-skips-corner-one-grid"
            "a roll did not check (r+1, c-2) or (r+1, c+2), and wiped out any exit there",
        WestSkipsCornerOneGrid "west-skips-corner-one-grid"
            "a roll west did not check (r+1, c-2), and wiped out any exit there",
        EastSkipsCornerOneGrid "east-skips-corner-one-grid"
            "a roll east did not check (r+1, c+2), and wiped out any exit there",
        RollSkipsBelowOneGrid "roll-skips-below-one-grid"
            "a roll did not check (r+2, c-1) or (r+2, c+1), and wiped out any exit there",
        WestSkipsBelowOneGrid "west-skips-below-one-grid"
            "a roll west did not check (r+2, c-1), and wiped out any exit there",
        EastSkipsBelowOneGrid "east-skips-below-one-grid"
            "a roll east did not check (r+2, c+1), and wiped out any exit there",
        RollIntoFloor "roll-into-floor"
            "a roll did not check (r+2, c-1) or (r+2, c+1), so a golem could roll into the floor",
        RollSkipsDrop "roll-skips-drop"
            "a roll checked the cells of its sideways step, but not those of its drop",
        FallSkipsArms "fall-skips-arms"
            "a falling golem checked only the cell under its south arm",
        WestWallTooNear "west-wall-too-near" "a golem could not roll into column 1",
        EastWallTooNear "east-wall-too-near" "a golem could not roll into the last column",
        ColumnsWrap "columns-wrap"
            "there were no west wall, and a negative index led round to the east side",
        LowWalls "low-walls"
            "the side walls ended at row 1, so an arm above the forest could hang outside them",
        RowsColumnsSwapped "rows-columns-swapped" "R and C were swapped",
        RowsColumnsSwappedUnchecked "rows-columns-swapped-unchecked"
            "R and C were swapped, and a golem could start beyond the end of the array",

        // The exit.
        ExitTurn "exit-turn"
            "a roll turned the exit the wrong way: clockwise for west, anticlockwise for east",
        ExitNeverTurns "exit-never-turns" "a roll did not turn the exit",
        WestKeepsExit "west-keeps-exit" "a roll west did not turn the exit",
        EastKeepsExit "east-keeps-exit" "a roll east did not turn the exit",
        ExitAlwaysClockwise "exit-always-clockwise"
            "a roll west turned the exit clockwise, like a roll east",
        ExitAlwaysAnticlockwise "exit-always-anticlockwise"
            "a roll east turned the exit anticlockwise, like a roll west",
        ExitsMirrored "exits-mirrored" "exit 1 were west and exit 3 were east",
        NegativeExitIndex "negative-exit-index"
            "(d - 1) % 4 went negative, and was then used as an index",
        NegativeExitLost "negative-exit-lost"
            "(d - 1) % 4 went negative, and left the golem with no exit",
        NegativeExitWest "negative-exit-west"
            "(d - 1) % 4 went negative, and every negative exit counted as west",

        // Overflow.
        OverflowOffByOne "overflow-off-by-one"
            "a golem could stay with its centre in row 1 and its north arm outside the forest",
        OverflowOffByTwo "overflow-off-by-two"
            "a golem could stay as long as any cell of it was inside the forest",
        OverflowTooEarly "overflow-too-early"
            "a golem with its north arm in row 1 were outside the forest",
        OverflowKept "overflow-kept" "a golem that overflowed stayed in the emptied forest",
        OverflowKeptAndScored "overflow-kept-and-scored"
            "a golem that overflowed stayed in the emptied forest, and scored",
        OverflowScored "overflow-scored"
            "the spirit of a golem that overflowed walked and scored before the forest was emptied",
        OverflowScoredAlone "overflow-scored-alone"
            "a golem that overflowed scored the row of its own south arm",
        OverflowDroppedAgain "overflow-dropped-again"
            "a golem that overflowed were dropped again into the emptied forest",
        OverflowNotEmptied "overflow-not-emptied" "an overflow did not empty the forest",
        OverflowResetsSum "overflow-resets-sum" "an overflow set the sum back to 0",
        OverflowEndsRun "overflow-ends-run" "no golem came after the first overflow",

        // Emptying the forest.
        StaleExits "stale-exits" "the exits stayed marked when the forest was emptied",
        StaleIds "stale-ids"
            "the golems' numbers stayed in the emptied forest, for spirits to walk on",
        StaleIdsOneGrid "stale-ids-one-grid"
            "the golems' numbers and exits stayed in the emptied forest until others covered them",
        LastRowNotCleared "last-row-not-cleared" "emptying the forest missed its last row",
        LastTwoRowsNotCleared "last-two-rows-not-cleared"
            "emptying the forest missed its last two rows",
        LastThreeRowsNotCleared "last-three-rows-not-cleared"
            "emptying the forest missed its last three rows",
        LastColumnNotCleared "last-column-not-cleared" "emptying the forest missed its last column",
        ClearedToRow69 "cleared-to-row-69" "emptying the forest stopped after row 69",
        ClearedToRow68 "cleared-to-row-68" "emptying the forest stopped after row 68",
        ClearedToRow67 "cleared-to-row-67" "emptying the forest stopped after row 67",

        // The spirit.
        AnyArm "any-arm" "a spirit could leave a golem from any arm, not only from its exit",
        OlderGolemsShareMark "older-golems-share-mark"
            "all older golems were one, so that a spirit needed an exit only to leave its own",
        ExitToExit "exit-to-exit" "a spirit could step from an exit only onto another exit",
        EntersAtExit "enters-at-exit"
            "a spirit needed the exit of the golem that it enters, not of the one that it leaves",
        ExitsWorkBothWays "exits-work-both-ways"
            "a spirit could also go backwards through an exit, from any arm that it touches",
        CachedDepth "cached-depth"
            "a golem's deepest row were fixed when it landed, though newer golems can deepen it",
        MergedGroups "merged-groups"
            "golems joined by an exit shared one deepest row, whichever way the exit leads",
        FirstNeighbourOnly "first-neighbour-only"
            "a spirit tried only the first golem at an exit, looking north, east, south, west",
        FirstNeighbourUpDown "first-neighbour-up-down"
            "a spirit tried only the first golem at an exit, looking north, south, west, east",
        FirstNeighbourDownUp "first-neighbour-down-up"
            "a spirit tried only the first golem at an exit, looking south, north, east, west",
        FirstNeighbourSideways "first-neighbour-sideways"
            "a spirit tried only the first golem at an exit, looking east, west, south, north",
        FirstGolemOrStop "first-golem-or-stop"
            "a spirit took the first golem at an exit, and stopped if it had been in that one",
        LastNeighbourOnly "last-neighbour-only"
            "a spirit tried only the last golem at an exit, looking north, east, south, west",
        LowestNeighbourOnly "lowest-neighbour-only"
            "a spirit tried only the lowest of the golems at an exit",
        StraightAheadOnly "straight-ahead-only"
            "a spirit could leave an exit only straight ahead, not to its sides",
        OneHop "one-hop" "a spirit could change golems only once",
        NoHop "no-hop"
            "a spirit never left its own golem, as when the visited marks of earlier spirits stay",
        NeverNorth "never-north" "a spirit could never step north",
        NeverHigherGolem "never-higher-golem"
            "a spirit could not enter a golem that lies higher than the one that it is in",
        OnlyLowerGolem "only-lower-golem"
            "a spirit could enter only a golem that lies lower than the one that it is in",
        StaleVisited "stale-visited"
            "a spirit could not go where an earlier spirit had been, even before an overflow",
        WalkBoundsSwapped "walk-bounds-swapped" "R and C were swapped in the spirit's range check",

        // The score.
        ScoresCentreRow "scores-centre-row"
            "every score were one too small: the row of a golem's centre, or rows counted from 0",
        ScoresOneTooMany "scores-one-too-many" "every score were one too great",
        ExitNotCounted "exit-not-counted" "an exit's cell did not count towards the deepest row",
    }
}

/// Whether any of these mistakes is made.
pub(super) fn any<const N: usize>(made: Set, mistakes: [Mistake; N]) -> bool {
    mistakes.into_iter().any(|mistake| made.has(mistake))
}

/// The value that goes with the first of these mistakes that is made.
pub(super) fn first<T, const N: usize>(made: Set, table: [(Mistake, T); N]) -> Option<T> {
    table.into_iter().find(|&(mistake, _)| made.has(mistake)).map(|(_, value)| value)
}
