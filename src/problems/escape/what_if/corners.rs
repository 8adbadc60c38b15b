//! The corners that an input hits. What an anomaly does after the search has ended
//! tests nothing, so it is not counted.

use super::anomalies::{Spread, Stop};
use super::floor::Search;
use super::mistakes::{Mistake, set_of};
use super::play::{Run, cross_floor};
use super::{NEVER, Turn};
use crate::app::diagnosis::{Set, catalogue};
use crate::problems::escape::geometry::{DIRECTIONS, cells};
use crate::problems::escape::input::*;

catalogue! {
    /// Sides are in the input's order, and seams in the order of `Seam`'s numbers.
    #[allow(dead_code, reason = "a block's variants are reached by counting from its first")]
    Corner {
        GapEast "gap-east" "the gap is on the east side",
        GapWest "gap-west" "the gap is on the west side",
        GapSouth "gap-south" "the gap is on the south side",
        GapNorth "gap-north" "the gap is on the north side",
        GapEastFirstColumn "gap-east-first-column" "the gap is under the first column of the east face",
        GapWestFirstColumn "gap-west-first-column" "the gap is under the first column of the west face",
        GapSouthFirstColumn "gap-south-first-column" "the gap is under the first column of the south face",
        GapNorthFirstColumn "gap-north-first-column" "the gap is under the first column of the north face",
        GapEastLastColumn "gap-east-last-column" "the gap is under the last column of the east face",
        GapWestLastColumn "gap-west-last-column" "the gap is under the last column of the west face",
        GapSouthLastColumn "gap-south-last-column" "the gap is under the last column of the south face",
        GapNorthLastColumn "gap-north-last-column" "the gap is under the last column of the north face",

        TopToEast "top-to-east" "every shortest way out steps from the top to the east face",
        TopToWest "top-to-west" "every shortest way out steps from the top to the west face",
        TopToSouth "top-to-south" "every shortest way out steps from the top to the south face",
        TopToNorth "top-to-north" "every shortest way out steps from the top to the north face",
        EastToTop "east-to-top" "every shortest way out steps from the east face to the top",
        WestToTop "west-to-top" "every shortest way out steps from the west face to the top",
        SouthToTop "south-to-top" "every shortest way out steps from the south face to the top",
        NorthToTop "north-to-top" "every shortest way out steps from the north face to the top",
        EastToNorth "east-to-north" "every shortest way out steps from the east face to the north face",
        WestToSouth "west-to-south" "every shortest way out steps from the west face to the south face",
        SouthToEast "south-to-east" "every shortest way out steps from the south face to the east face",
        NorthToWest "north-to-west" "every shortest way out steps from the north face to the west face",
        EastToSouth "east-to-south" "every shortest way out steps from the east face to the south face",
        WestToNorth "west-to-north" "every shortest way out steps from the west face to the north face",
        SouthToWest "south-to-west" "every shortest way out steps from the south face to the west face",
        NorthToEast "north-to-east" "every shortest way out steps from the north face to the east face",

        GapTakenJustBefore "gap-taken-just-before" "an anomaly takes the gap one turn before the machine comes",
        GapTakenOnArrival "gap-taken-on-arrival" "an anomaly takes the gap in the turn that the machine comes",
        GapTakenJustAfter "gap-taken-just-after" "an anomaly takes the gap one turn after the machine comes",
        WayTakenJustBefore "way-taken-just-before" "an anomaly takes a cell of a quicker way one turn before the machine comes",
        WayTakenOnArrival "way-taken-on-arrival" "an anomaly takes a cell of a quicker way in the turn that the machine comes",
        WayTakenJustAfter "way-taken-just-after" "an anomaly takes a cell of the way one turn after the machine comes",
        Detour "detour" "anomalies force a longer way",

        StoppedByExit "stopped-by-exit" "the exit stops an anomaly",
        StoppedByCube "stopped-by-cube" "the cube stops an anomaly",
        StoppedByObstacle "stopped-by-obstacle" "an obstacle stops an anomaly",
        StoppedByEdge "stopped-by-edge" "the floor's edge stops an anomaly",
        CrossesTrail "crosses-trail" "an anomaly spreads onto another's trail",
        CrossesFirstCell "crosses-first-cell" "an anomaly spreads onto another's first cell",
        CrossedTrailDecides "crossed-trail-decides" "the answer depends on an anomaly passing through another's trail",
        CrossedFirstCellDecides "crossed-first-cell-decides" "the answer depends on an anomaly passing through another's first cell",
        TwoArrivals "two-arrivals" "two anomalies reach one cell at different turns",
        StartsOnGap "starts-on-gap" "an anomaly starts on the gap",
        ShortestPeriod "shortest-period" "an anomaly spreads every turn",
        LongestPeriod "longest-period" "an anomaly has the longest period allowed",

        OverGapBlocked "over-gap-blocked" "the face cell over the gap is an obstacle",
        StartWalledIn "start-walled-in" "the start has obstacles on all four sides",
        CubeCut "cube-cut" "obstacles further along cut every way down the cube",
        GapTaken "gap-taken" "there is no way out because an anomaly has the gap",
        FloorCut "floor-cut" "obstacles cut every way from the gap to the exit",
        CutByAnomalies "cut-by-anomalies" "anomalies cut every way from the gap to the exit",

        CubeAtEdge "cube-at-edge" "the cube touches the floor's edge",
        OpenDiagonal "open-corner" "a floor cell diagonal to a corner of the cube is not an obstacle",
        SmallestFloor "smallest-floor" "N is at its lower limit",
        LargestFloor "largest-floor" "N is at its upper limit",
        SmallestCube "smallest-cube" "M is at its lower limit",
        LargestCube "largest-cube" "M is at its upper limit",
        CubeFillsFloor "cube-fills-floor" "M is N-2",
        FewestAnomalies "fewest-anomalies" "F is at its lower limit",
        MostAnomalies "most-anomalies" "F is at its upper limit",
    }
}

use Corner::*;

/// `gap-taken` and the three races at the gap are not among them. Between closed corners an
/// anomaly can still come at the gap from straight ahead, though the answer is then always -1.
pub(super) const DOUBTFUL: Set = Set::EMPTY
    .with(CrossedTrailDecides as usize)
    .with(CrossedFirstCellDecides as usize)
    .with(StartsOnGap as usize)
    .with(OverGapBlocked as usize)
    .with(StartWalledIn as usize)
    .with(CubeCut as usize)
    .with(CubeAtEdge as usize)
    .with(OpenDiagonal as usize)
    // Unless such a cube touches the edge, only the four corner cells are left for the exit.
    .with(CubeFillsFloor as usize);

pub(super) fn corners(input: &Input) -> Set {
    let mut run = Run::play(input, Set::EMPTY);
    run.spread.finish();
    let mut hit = of_layout(&run);
    match run.gap_turn {
        Some(gap_turn) => hit.union(of_way(&run, gap_turn)).union(of_anomalies(&run, gap_turn)),
        None => {
            let (world, marks) = (run.world, run.marks);
            let mut around = DIRECTIONS.into_iter().filter_map(|to| marks.start.step(world.m, to));
            let walled_in = around.all(|(spot, _)| world[spot] == OBSTACLE);
            let blocked = world[marks.over_gap] == OBSTACLE;
            hit.add_if(walled_in, StartWalledIn);
            hit.add_if(blocked, OverGapBlocked);
            hit.add_if(!walled_in && !blocked, CubeCut);
            hit
        }
    }
}

fn of_layout(run: &Run<'_>) -> Set {
    let (World { n, m, anomalies, .. }, marks) = (run.world, run.marks);
    let (side, column) = (marks.over_gap.face, marks.over_gap.column);
    let mut hit = Set::EMPTY.with(GapEast as usize + side);
    hit.add_if(column == 0, GapEastFirstColumn as usize + side);
    hit.add_if(column == m - 1, GapEastLastColumn as usize + side);
    hit.add_if(marks.cube.touches_edge(), CubeAtEdge);
    hit.add_if(marks.cube.open_corners(run.world).next().is_some(), OpenDiagonal);
    hit.add_if(m + 2 == *n, CubeFillsFloor);
    for (value, limit, least, most) in [
        (*n, FLOOR_SIDE, SmallestFloor, LargestFloor),
        (*m, CUBE_SIDE, SmallestCube, LargestCube),
        (anomalies.len(), ANOMALIES, FewestAnomalies, MostAnomalies),
    ] {
        hit.add_if(value == limit.min, least);
        hit.add_if(value == limit.max, most);
    }
    for anomaly in anomalies {
        hit.add_if(anomaly.cell() == marks.gap, StartsOnGap);
        hit.add_if(usize::from(anomaly.period) == PERIOD.min, ShortestPeriod);
        hit.add_if(usize::from(anomaly.period) == PERIOD.max, LongestPeriod);
    }
    hit
}

fn of_way(run: &Run<'_>, gap_turn: Turn) -> Set {
    let (world, marks, floor) = (run.world, run.marks, &run.floor);
    let mut hit = Set::EMPTY;
    let taken = run.spread.first_turns();
    let gap_taken = taken[marks.gap];
    hit.add_if(gap_taken == gap_turn - 1, GapTakenJustBefore);
    hit.add_if(gap_taken == gap_turn, GapTakenOnArrival);
    hit.add_if(gap_taken == gap_turn + 1, GapTakenJustAfter);
    if gap_taken <= gap_turn {
        return hit.with(GapTaken.into());
    }

    let mut to_exit = Search::new();
    to_exit.run(world, (marks.exit, 0), None, &mut Spread::none(), Set::EMPTY);
    let shortest = to_exit.turns[marks.gap];
    if shortest == NEVER {
        return hit.with(FloorCut.into());
    }
    let answer = floor.turns[marks.exit];
    for cell in cells(world.n) {
        let turn = floor.refused[cell];
        if turn != NEVER && turn + to_exit.turns[cell] < answer {
            hit.add_if(taken[cell] == turn - 1, WayTakenJustBefore);
            hit.add_if(taken[cell] == turn, WayTakenOnArrival);
        }
    }
    if answer == NEVER {
        return hit.with(CutByAnomalies.into());
    }
    hit.add_if(answer > gap_turn + shortest, Detour);
    let close = |cell| cell != marks.gap && taken[cell] == floor.turns[cell] + 1;
    hit.add_if(floor.back_from(marks.exit).any(close), WayTakenJustAfter);
    let seams = run.cube.unavoidable_seams();
    (0..16).for_each(|seam| hit.add_if(seams >> seam & 1 == 1, TopToEast as usize + seam));
    hit
}

fn of_anomalies(run: &Run<'_>, gap_turn: Turn) -> Set {
    let (world, marks) = (run.world, run.marks);
    let reached = cells(world.n).map(|cell| run.floor.turns[cell]).filter(|&turn| turn != NEVER);
    let end = reached.max().unwrap_or(gap_turn);
    let taken = run.spread.first_turns();
    let mut hit = Set::EMPTY;
    for trail in &run.spread.trails {
        if trail.links.len() as Turn * trail.period <= end {
            hit.add(match trail.stop {
                Stop::Exit => StoppedByExit,
                Stop::Cube => StoppedByCube,
                Stop::Obstacle => StoppedByObstacle,
                _ => StoppedByEdge,
            });
        }
        for link in &trail.links {
            let first = taken[link.cell()];
            if first < link.turn && first <= end {
                hit.add(TwoArrivals);
                hit.add_if(
                    link.turn <= end,
                    if first == 0 { CrossesFirstCell } else { CrossesTrail },
                );
            }
        }
    }
    if hit.has(TwoArrivals) {
        let answer_if = |mistake| {
            let mistakes = set_of(&[mistake]);
            let mut spread = Spread::new(world, gap_turn, mistakes);
            cross_floor(world, &marks, gap_turn, &mut spread, mistakes).turns[marks.exit]
        };
        let first_cells_stop = answer_if(Mistake::StopsAtFirstCell);
        hit.add_if(first_cells_stop != run.floor.turns[marks.exit], CrossedFirstCellDecides);
        hit.add_if(first_cells_stop != answer_if(Mistake::StopsAtAnomaly), CrossedTrailDecides);
    }
    hit
}
