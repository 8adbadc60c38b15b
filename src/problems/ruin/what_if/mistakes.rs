//! The mistakes of rule that programs for ruin make.
//!
//! These have no switch of their own:
//! - The largest angle wins a tie. Anticlockwise turns of 90°, 180° and 270° are clockwise
//!   turns of 270°, 180° and 90°, so this picks the same board as `anticlockwise`.
//! - Not turning is an option, or relics are sought only from cells of the turned square. A turn
//!   starts without relics, so not turning is worth 0 and every relic has a cell in the square.
//! - Only pieces inside the turned square count. No relic fits there (see `OutsideSquare`), so
//!   such a program prints nothing for any input, as do countless other broken ones.
//! - The wall wraps round at its end. A right game never reads past the end.
//! - Totals on separate lines, deep recursion and slowness, which are not faults of rule.

use crate::app::diagnosis::{Set, catalogue};

catalogue! {
    /// One way to depart from the rules.
    Mistake {
        RowFirst "row-first"
            "ties went to the smaller row before the smaller column",
        PositionFirst "position-first"
            "ties went to the square's position before the smaller angle",
        PositionFirstByRow "position-first-by-row"
            "ties went to the smaller row, then the smaller column, and only then the smaller angle",
        ColumnAngleRow "column-angle-row"
            "ties went to the smaller column, then the smaller angle, then the smaller row",
        LargestColumn "largest-column"
            "ties went to the larger column, not the smaller",
        LargestRow "largest-row"
            "ties went to the larger row, not the smaller",
        LastTieWins "last-tie-wins"
            "the last of the tied choices won, not the first (>= where > belongs)",
        Anticlockwise "anticlockwise"
            "squares turned anticlockwise, or ties went to the larger angle",
        AnglesAddUp "angles-add-up"
            "a square were not put back between its three angles, so that 180 and 270 degrees swap",
        Transposed "transposed"
            "each quarter turn only swapped the square's rows and columns, which mirrors it",
        OverwritesBySource "overwrites-by-source"
            "a turn wrote into the board that it was reading, sending each piece to its new cell (a missing or shallow copy)",
        OverwritesByTarget "overwrites-by-target"
            "a turn wrote into the board that it was reading, fetching each cell's new piece (a missing or shallow copy)",
        Only90 "only-90"
            "squares could be turned by 90 degrees only",
        No270 "no-270"
            "squares could not be turned by 270 degrees",
        MissesLastSquares "misses-last-squares"
            "the squares that touch the bottom or the right edge were never tried",

        ShallowCopy "shallow-copy"
            "all 27 choices were turned on top of each other on the real board (a shallow copy)",
        ShallowCopyByRow "shallow-copy-by-row"
            "the choices were turned on top of each other, square by square along the rows (a shallow copy)",
        ShallowCopyByColumn "shallow-copy-by-column"
            "the choices were turned on top of each other, square by square down the columns (a shallow copy)",
        ShallowCopyStepwise "shallow-copy-stepwise"
            "each square were turned 90 degrees three times on the real board, and never put back (a shallow copy)",
        ShallowCopyBestKept "shallow-copy-best-kept"
            "the choices were turned on top of each other, and the best board on the way were kept (a shallow copy)",
        ShallowCopyTurnedAgain "shallow-copy-turned-again"
            "the choices were turned on top of each other, and the best one were then turned once more (a shallow copy)",
        ShallowCopyEndsEarly "shallow-copy-ends-early"
            "the choices were turned on top of each other, and the game ended if that left no relic (a shallow copy)",
        BestNotCopied "best-not-copied"
            "the best board were not copied, so that its square always went on to 270 degrees",

        ChooseByTotal "choose-by-total"
            "the square were chosen by its total after all refills, not by its first relics",
        ChooseByLargest "choose-by-largest"
            "the square were chosen by its largest relic, not by all its relics together",
        ChooseByRelics "choose-by-relics"
            "the square were chosen by the number of relics, not of pieces",
        LargestOnly "largest-only"
            "all relics vanished but only the largest one counted",
        ClearLargestOnly "clear-largest-only"
            "only the largest relic counted and vanished, and the others waited on the board",
        OneRelicAtATime "one-relic-at-a-time"
            "the board were refilled after each single relic, not after all of them",
        CountRelics "count-relics"
            "each relic were worth 1, not its number of pieces",
        ScoreRelics "score-relics"
            "the square were chosen correctly but the total counted relics, not pieces",

        GroupsOf2 "groups-of-2"
            "2 joined pieces were enough for a relic",
        GroupsOf4 "groups-of-4"
            "a relic needed 4 or more pieces",
        StartCountedTwice "start-counted-twice"
            "the first piece of a group were counted twice (it is not marked as visited)",
        Diagonals "diagonals"
            "pieces that touch only at a corner were joined",

        RefillTopDown "refill-top-down"
            "holes were filled from the top down, not from the bottom up",
        RefillByRow "refill-by-row"
            "holes were filled row by row from the bottom, not column by column",
        RefillReadingOrder "refill-reading-order"
            "holes were filled row by row from the top, not column by column from the bottom",
        RefillRightToLeft "refill-right-to-left"
            "holes were filled from the right, not from the left",
        RefillByRelic "refill-by-relic"
            "the holes of one relic were all filled before those of the next",
        PiecesFall "pieces-fall"
            "pieces fell into the holes below them before the refill",
        WallRestarts "wall-restarts"
            "the wall started again from its first number in every turn",
        WallRestartsEachRefill "wall-restarts-each-refill"
            "the wall started again from its first number at every refill",
        WallSkipsFirst "wall-skips-first"
            "the wall began at its second number",
        WallBackwards "wall-backwards"
            "the wall were used from its last number backwards",

        NoCascade "no-cascade"
            "relics formed by a refill stayed on the board",
        OneCascade "one-cascade"
            "a turn cleared the board at most twice, even if relics were left",
        FirstClearingOnly "first-clearing-only"
            "relics formed by a refill vanished but added nothing to the total",
        LastClearingOnly "last-clearing-only"
            "each clearing replaced the turn's total instead of adding to it",
        RunningTotal "running-total"
            "the total were not reset between turns",

        PrintZero "print-zero"
            "the turn that finds no relic printed 0",
        ZerosToTheEnd "zeros-to-the-end"
            "every turn that is left after an early end printed 0",
        PlaysOn "plays-on"
            "a turn that finds no relic still turned a square, and the game went on",
        PlaysOnWithZero "plays-on-with-zero"
            "a turn that finds no relic still turned a square and printed 0, and the game went on",
        BoardRestarts "board-restarts"
            "every turn began with the starting board",
        TurnTooFew "turn-too-few"
            "there were only K - 1 turns",
        TurnTooMany "turn-too-many"
            "there were K + 1 turns",
    }
}

impl Mistake {
    /// Whether any of `these` is switched on.
    pub(super) fn any<const N: usize>(mistakes: Set, these: [Self; N]) -> bool {
        these.into_iter().any(|mistake| mistakes.has(mistake))
    }
}
