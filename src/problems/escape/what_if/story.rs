//! A run in words: the input, the cube, each anomaly, the step down, the floor, the answer.

use super::anomalies::{Link, Stop, Trail};
use super::mistakes::Mistake::*;
use super::play::Run;
use super::{NEVER, Turn, boards};
use crate::app::diagnosis::story::{Board, Step};
use crate::app::diagnosis::{Ending, Set, Story};
use crate::problems::escape::geometry::{Cell, Spot, cells, spots};
use crate::problems::escape::input::*;

/// How many of the cells that anomalies closed are named.
const NAMED_REFUSALS: usize = 6;

pub(super) fn story(input: &Input, mistakes: Set) -> Story {
    let mut run = Run::play(input, mistakes);
    // A clock that the search drives has no future once the search is over.
    if !mistakes.has(ClockPerCell) {
        run.spread.finish();
    }
    let mut steps = vec![opening(&Run::play(input, Set::EMPTY))];
    let (descent, cube) = descent(&run);
    steps.push(descent);
    if run.cube.crash.is_none() {
        steps.extend((0..run.spread.trails.len()).map(|index| anomaly(&run, index, &cube)));
        steps.extend(step_down(&run, &cube));
        if run.floor.turns[run.marks.gap] != NEVER {
            steps.push(crossing(&run, &cube));
        }
    }
    let ending = run.ending();
    let gist = match &ending {
        Ending::Answer(answer) => format!("The answer is {answer}."),
        Ending::Crash(crash) => format!("There is no answer: {}.", crash.reason),
    };
    let boards = steps[steps.len() - 1].boards.clone();
    steps.push(Step { title: "The answer".to_owned(), gist, notes: Vec::new(), boards });
    Story { legend: boards::LEGEND.to_vec(), steps, ending }
}

fn name(spot: Spot) -> String {
    format!("{} ({}, {})", FACE_NAMES[spot.face], spot.row, spot.column)
}

fn opening(run: &Run<'_>) -> Step {
    let marks = run.marks;
    Step {
        title: "The input".to_owned(),
        gist: format!(
            "The machine starts on {}, and the exit is floor {:?}.",
            name(marks.start),
            marks.exit
        ),
        notes: vec![
            format!(
                "The only way off the cube is from {} down to the gap, floor {:?}.",
                name(marks.over_gap),
                marks.gap
            ),
            "Cells are (row, column) from 0, on each face as the input lists it.".to_owned(),
            "In the picture, row 0 of each side face lies against the top.".to_owned(),
            "Side faces that meet at a corner of the top are joined, row to row.".to_owned(),
        ],
        boards: vec![boards::cube(run, &[], false), boards::floor(run, 0, &[], &[])],
    }
}

/// The step, and the cube as the later steps show it.
fn descent(run: &Run<'_>) -> (Step, Board) {
    let (cube, m) = (&run.cube, run.world.m);
    let end = cube.last.or(cube.crash);
    let mut shown: Vec<_> = match end {
        Some(end) => cube.back_from(end).collect(),
        None => spots(m).filter(|&spot| cube.turn(spot) != NEVER).collect(),
    };
    shown.reverse();
    let gist = match (cube.last, cube.crash) {
        (Some(last), _) => format!(
            "The machine reaches {}, to step down from, at turn {}.",
            name(last),
            cube.turn(last)
        ),
        (_, Some(from)) => format!("A step from {} lands outside a face.", name(from)),
        _ => format!("The machine cannot reach {}, to step down from.", name(cube.goal)),
    };
    let notes = if end.is_some() {
        let seams = shown.windows(2).filter(|pair| pair[0].face != pair[1].face);
        let note = |pair: &[Spot]| {
            format!("Turn {}: from {} to {}.", cube.turn(pair[1]), name(pair[0]), name(pair[1]))
        };
        seams.map(note).collect()
    } else if cube.is_obstacle(run.world, cube.goal) {
        vec!["That cell is an obstacle.".to_owned()]
    } else if shown.len() == 1 {
        vec!["It cannot leave the start.".to_owned()]
    } else {
        vec![format!("It can reach only the {} cells that are marked.", shown.len())]
    };
    let boards = vec![boards::cube(run, &shown, true), boards::floor(run, 0, &[], &[])];
    (
        Step { title: "On the cube".to_owned(), gist, notes, boards },
        boards::cube(run, &shown, false),
    )
}

fn anomaly(run: &Run<'_>, index: usize, cube: &Board) -> Step {
    let trail = &run.spread.trails[index];
    let taken = || trail.links.iter().filter(|link| link.takes && link.turn != NEVER);
    let gist = match listed(&taken().copied().collect::<Vec<_>>()) {
        list if list.is_empty() => "It takes no cell.".to_owned(),
        list if run.mistakes.has(NoTrailThenGone) => format!("It visits {list}, and keeps none."),
        list if run.mistakes.has(NoTrail) && trail.links.len() > 1 => {
            format!("It visits {list}, and keeps only the last.")
        }
        list => format!("It takes {list}."),
    };
    let marked: Vec<_> = taken().map(|link| link.cell()).collect();
    Step {
        title: format!("Anomaly {}", index + 1),
        gist,
        notes: reasons(trail),
        boards: vec![cube.clone(), boards::floor(run, index + 1, &[], &marked)],
    }
}

/// Cells with their turns. An even run is given by its ends.
fn listed(links: &[Link]) -> String {
    let one = |link: &Link| format!("{:?} at turn {}", link.cell(), link.turn);
    if let [first, second, _, .., last] = links {
        let pause = second.turn - first.turn;
        let (from, to) = (first.cell(), last.cell());
        let unbroken = from.0.abs_diff(to.0) + from.1.abs_diff(to.1) + 1 == links.len();
        if unbroken && links.windows(2).all(|pair| pair[1].turn - pair[0].turn == pause) {
            let pace = if pause == 0 { "all at once".to_owned() } else { pace(pause) };
            return format!("the cells from {} to {}, {pace}", one(first), one(last));
        }
    }
    links.iter().map(one).collect::<Vec<_>>().join(", ")
}

fn pace(period: Turn) -> String {
    match period {
        1 => "one every turn".to_owned(),
        _ => format!("one every {period} turns"),
    }
}

fn reasons(trail: &Trail) -> Vec<String> {
    let (first, last) = (trail.links[0], trail.links[trail.links.len() - 1]);
    let (heading, period) = (FACE_NAMES[trail.direction], trail.period);
    let mut notes =
        vec![format!("It starts on {:?} and spreads {heading}, with v = {period}.", first.cell())];
    let passed = trail.links.iter().filter(|link| !link.takes && link.turn != NEVER);
    let passed: Vec<_> = passed.map(|link| format!("{:?}", link.cell())).collect();
    if !passed.is_empty() {
        notes.push(format!("It leaves {} untaken.", passed.join(", ")));
    }
    let stopper = match trail.stop {
        Stop::Edge => "The edge",
        Stop::Obstacle => "An obstacle",
        Stop::Cube => "The cube",
        Stop::Exit => "The exit",
        Stop::Anomaly => "Another anomaly",
        Stop::Nothing => return vec![format!("It never spreads from {:?}.", first.cell())],
    };
    notes.push(format!("{stopper} stops it: {:?} is its last cell.", last.cell()));
    notes
}

fn step_down(run: &Run<'_>, cube: &Board) -> Option<Step> {
    let (gap, turn) = (run.marks.gap, run.gap_turn?);
    let entered = run.floor.turns[gap] != NEVER;
    let verb = if entered { "steps" } else { "cannot step" };
    let mut notes = Vec::new();
    if run.cube.last.is_none() {
        notes.push("The run goes on although it found no way down.".to_owned());
    }
    match run.spread.first_turns()[gap] {
        NEVER => notes.push("No anomaly takes the gap.".to_owned()),
        taken => notes.push(format!("An anomaly takes the gap at turn {taken}.")),
    }
    let visited: &[Cell] = if entered { &[gap] } else { &[] };
    Some(Step {
        title: "The step down".to_owned(),
        gist: format!("The machine {verb} onto the gap {gap:?} at turn {turn}."),
        notes,
        boards: vec![cube.clone(), boards::floor(run, run.spread.trails.len(), visited, &[gap])],
    })
}

fn crossing(run: &Run<'_>, cube: &Board) -> Step {
    let (floor, exit, n) = (&run.floor, run.marks.exit, run.world.n);
    let taken = run.spread.first_turns();
    let escapes = floor.turns[exit] != NEVER;
    let (gist, shown): (_, Vec<_>) = if escapes {
        let gist = format!("The machine reaches the exit {exit:?} at turn {}.", floor.turns[exit]);
        (gist, floor.back_from(exit).collect())
    } else {
        let reached = cells(n).filter(|&cell| floor.turns[cell] != NEVER);
        (format!("The machine cannot reach the exit {exit:?}."), reached.collect())
    };

    let mut notes = Vec::new();
    let mut refused: Vec<_> = cells(n).filter(|&cell| floor.refused[cell] != NEVER).collect();
    if !escapes {
        notes.push("It can reach only the marked cells.".to_owned());
        if refused.is_empty() {
            notes.push("No anomaly is in its way.".to_owned());
        }
    }
    // The closest calls are the ones that programs get wrong.
    refused.sort_by_key(|&cell| (floor.refused[cell] - taken[cell], floor.refused[cell]));
    for &cell in refused.iter().take(NAMED_REFUSALS) {
        let (turn, since) = (floor.refused[cell], taken[cell]);
        notes.push(if turn == since {
            format!("It cannot enter {cell:?} at turn {turn}: an anomaly gets there first in that same turn.")
        } else {
            format!("It cannot enter {cell:?} at turn {turn}: an anomaly took it at turn {since}.")
        });
    }
    if refused.len() > NAMED_REFUSALS {
        notes.push(format!("In all, anomalies keep it off {} cells.", refused.len()));
    }
    for &cell in shown.iter().rev().filter(|&&cell| escapes && taken[cell] == floor.turns[cell] + 1)
    {
        notes.push(format!(
            "It enters {cell:?} at turn {}, one turn before an anomaly takes it.",
            floor.turns[cell]
        ));
    }
    let boards = vec![cube.clone(), boards::floor(run, run.spread.trails.len(), &shown, &shown)];
    Step { title: "On the floor".to_owned(), gist, notes, boards }
}
