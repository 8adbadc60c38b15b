//! The run in words: a step for each golem.

use std::collections::BTreeSet;

use super::boards::{self, Painter, golem_tile, repaint};
use super::fall::{Move, Mover, Pose};
use super::grid::{Cell, Grid, Spot, cross};
use super::mistakes::{Mistake::*, any};
use super::play::{Fall, Watcher, play};
use super::walk::Walker;
use crate::app::diagnosis::story::{Step, Tone};
use crate::app::diagnosis::{Ending, Set, Story};
use crate::forest::Input;

pub(super) fn story(input: &Input, mistakes: Set) -> Story {
    let count = input.golems().len();
    let painter = Painter::new(count);
    let grid = Grid::new(input, mistakes);
    let opening = Step {
        title: "Start".into(),
        gist: format!(
            "The forest has {} rows and {} columns, with {} to come.",
            grid.rows,
            grid.columns,
            counted(count, "golem")
        ),
        notes: vec![
            "Cells are (row, column). A golem's position is that of its centre.".into(),
            "A golem falls if it can, or else rolls west, or else rolls east.".into(),
        ],
        boards: vec![painter.board("The empty forest", &grid, &[])],
    };
    let mut teller = Teller { painter, steps: vec![opening], latest: Latest::default(), sum: 0 };
    let ending = play(input, mistakes, &mut teller);
    let mut steps = teller.steps;
    if let Ending::Crash(crash) = ending {
        let gist = format!("The program runs off an array: {}.", crash.reason);
        let boards = steps.last().map(|step| step.boards.clone()).unwrap_or_default();
        steps.push(Step { title: "Crash".into(), gist, notes: Vec::new(), boards });
    }

    let mut legend = boards::LEGEND.to_vec();
    legend.extend((count == 1000).then_some(boards::LEGEND_THOUSAND));
    legend.extend(mistakes.has(StaleExits).then_some(boards::LEGEND_STALE_EXIT));
    legend.extend(any(mistakes, [StaleIds, StaleIdsOneGrid]).then_some(boards::LEGEND_STALE_ID));
    Story { legend, steps, ending }
}

struct Teller {
    painter: Painter,
    steps: Vec<Step>,
    latest: Latest,
    /// Before the latest golem.
    sum: i32,
}

/// The golem whose step is being written.
#[derive(Default)]
struct Latest {
    golem: u16,
    overflows: bool,
    exit: Option<Spot>,
}

impl Watcher for Teller {
    fn fell(&mut self, grid: &Grid, mover: &Mover, fall: &Fall<'_>) {
        let again = if fall.golem == self.latest.golem { ", again" } else { "" };
        let exit = mover.exit_spot(fall.rest).ok().flatten();
        self.latest = Latest { golem: fall.golem, overflows: fall.overflows, exit };

        let mut notes = vec![format!("It starts at {}.", pose(mover, fall.route[0]))];
        notes.extend(moves(grid, mover, fall.route));
        let stops = [("South", Move::South), ("West", Move::West), ("East", Move::East)];
        if fall.rest.centre.0 + 1 >= grid.rows {
            notes.push("It has reached the floor.".into());
        } else {
            let reasons = stops.map(|(name, way)| {
                format!("{name} is {}.", refusal(grid, mover, fall.rest.centre, way))
            });
            notes.push(format!("It stops. {}", reasons.join(" ")));
        }
        if fall.overflows {
            let row = fall.rest.centre.0 - 1;
            let place = if row < 1 { "above the forest" } else { "which is taken to be outside" };
            notes.push(format!("Its north arm is in row {row}, {place}."));
        }

        let caption = if fall.overflows { "As it overflows" } else { "After it lands" };
        let passed: Vec<_> = fall.route.iter().map(|pose| grid.wrapped(pose.centre)).collect();
        let mut board = self.painter.board(caption, grid, &passed);
        for spot in cross(fall.rest.centre) {
            let is_exit = exit == Some(spot);
            let tone = if fall.overflows { Tone::Danger } else { Tone::Hue(fall.golem as u8) };
            let tile = golem_tile(fall.golem, is_exit, tone).marked(fall.overflows);
            repaint(&mut board, grid.wrapped(spot), |_| tile);
        }
        self.steps.push(Step {
            title: format!("Golem {}{again}", fall.golem),
            gist: format!("It rests at {}.", pose(mover, fall.rest)),
            notes,
            boards: vec![board],
        });
    }

    fn walked(&mut self, grid: &Grid, walker: &Walker, _: i32) {
        let Some(step) = self.steps.last_mut() else { return };
        step.notes.extend(self.latest.exit.map(|exit| contacts(grid, exit)));
        step.notes.extend(walk(walker));
        if self.latest.overflows {
            return;
        }
        let board = &mut step.boards[0];
        // Only the grid knows which marks of older exits the golem has taken over.
        for spot in cross(walker.trail[0].spot).map(|spot| grid.wrapped(spot)) {
            repaint(board, spot, |_| self.painter.golem(grid.at(spot)));
        }
        for visit in walker.way_back() {
            repaint(board, grid.wrapped(visit.spot), |tile| tile.marked(true));
        }
    }

    fn settled(&mut self, grid: &Grid, sum: i32) {
        let Some(step) = self.steps.last_mut() else { return };
        if self.latest.overflows {
            step.gist += &format!(" It overflows, and {}.", leftovers(grid));
        }
        step.gist += &match sum - self.sum {
            0 => format!(" It scores nothing, so the sum stays {sum}."),
            score @ 1.. => format!(" It scores {score}, so the sum is {sum}."),
            _ => format!(" The sum drops to {sum}."),
        };
        self.sum = sum;
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn cell((row, column): Spot) -> String {
    format!("({row}, {column})")
}

fn pose(mover: &Mover, pose: Pose) -> String {
    let exit = match mover.exit_arm(pose) {
        Ok(Some(arm)) => format!("its exit {}", ["north", "east", "south", "west"][arm]),
        Ok(None) => "no exit".into(),
        Err(_) => format!("the exit number {}", pose.exit),
    };
    format!("{} with {exit}", cell(pose.centre))
}

/// Why a move is not made, to follow "South is".
fn refusal(grid: &Grid, mover: &Mover, centre: Spot, way: Move) -> String {
    let Some(spot) = mover.blockers(grid, centre, way).next() else {
        return "free but not taken".into();
    };
    let read = grid.wrapped(spot);
    match grid.at(read) {
        _ if spot.0 > grid.rows => "blocked by the floor".into(),
        Cell { solid: true, golem, .. } => format!("blocked by golem {golem} at {}", cell(read)),
        _ => "blocked by the wall".into(),
    }
}

/// A line for each roll, and for each run of falls.
fn moves(grid: &Grid, mover: &Mover, route: &[Pose]) -> Vec<String> {
    let moves: Vec<_> =
        route.windows(2).map(|pair| (pair[0], Move::between(pair[0], pair[1]), pair[1])).collect();
    let runs = moves.chunk_by(|one, next| one.1 == Move::South && next.1 == Move::South);
    let line = |run: &[(Pose, Move, Pose)]| {
        let (from, way, to) = run[run.len() - 1];
        let why = |way| refusal(grid, mover, from.centre, way);
        let verb = if to.centre.0 > from.centre.0 { "rolls" } else { "steps" };
        let (south, west) = (Move::South, Move::West);
        match way {
            Move::South => {
                format!("It falls {} to {}.", counted(run.len(), "row"), cell(to.centre))
            }
            Move::West => {
                format!("South is {}. It {verb} west to {}.", why(south), pose(mover, to))
            }
            Move::East => format!(
                "South is {}. West is {}. It {verb} east to {}.",
                why(south),
                why(west),
                pose(mover, to)
            ),
        }
    };
    runs.map(line).collect()
}

fn contacts(grid: &Grid, exit: Spot) -> String {
    let golems: BTreeSet<_> = grid.touching(grid.wrapped(exit)).map(|cell| cell.golem).collect();
    let golems: Vec<_> = golems.iter().map(|golem| format!("golem {golem}")).collect();
    let touched = if golems.is_empty() { "no other golem".into() } else { golems.join(" and ") };
    format!("Its exit, at {}, touches {touched}.", cell(exit))
}

/// The spirit's way to its deepest row.
fn walk(walker: &Walker) -> Vec<String> {
    let mut path: Vec<_> = walker.way_back().collect();
    path.reverse();
    let mut golems: Vec<_> = path.iter().map(|visit| visit.golem.to_string()).collect();
    golems.dedup();
    let end = path[path.len() - 1];
    let mut notes = Vec::new();
    if golems.len() > 1 {
        let through = golems.join(" > ");
        notes.push(format!("The spirit goes through golems {through} to {}.", cell(end.spot)));
    } else {
        let others = walker.trail.iter().any(|visit| visit.golem != end.golem);
        let why = if others { "gets no deeper in other golems" } else { "reaches no other golem" };
        notes.push(format!("The spirit {why}, and ends at {}.", cell(end.spot)));
    }
    if walker.depth != end.spot.0 {
        notes.push(format!("It takes row {}, as stored for golem {}.", walker.depth, end.golem));
    }
    notes
}

/// What an overflow leaves. It is part of the result, since later golems can meet it.
fn leftovers(grid: &Grid) -> String {
    let count = |wanted: fn(&Cell) -> bool| grid.cells().iter().filter(|cell| wanted(cell)).count();
    let kinds = [
        (count(|cell| cell.solid), "filled cell"),
        (count(|cell| !cell.solid && cell.golem != 0), "numbered cell"),
        (count(|cell| !cell.solid && cell.exit), "exit mark"),
    ];
    let left: Vec<_> =
        kinds.iter().filter(|kind| kind.0 > 0).map(|&(count, noun)| counted(count, noun)).collect();
    if left.is_empty() {
        "the forest is emptied".into()
    } else {
        format!("the forest is left with {}", left.join(" and "))
    }
}
