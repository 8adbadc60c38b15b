//! A run in words and boards: the input, the cube, each anomaly, the step down, the floor, and the
//! answer.

use super::format::*;
use super::geometry::rim;
use super::record::{Link, Record};
use super::reference::{DIRECTIONS, Game, Rules, STATEMENT};
use crate::kit::story::{Board, Step, Tile, Tone, direction, joined};
use crate::kit::{Ending, Pos, Story, Visit, at};
use crate::text::msg;

/// How many of the cells that anomalies closed are named.
const NAMED_REFUSALS: usize = 6;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let run = Record::of(input, rules);
    let (descent, cube) = descent(&run);
    let mut steps = vec![opening(&Record::of(input, &STATEMENT)), descent];
    if !run.crashed_on_cube {
        steps.extend((0..run.heard.trails.len()).map(|index| anomaly(&run, index, &cube)));
        steps.extend(step_down(&run, &cube));
        steps.extend(run.game.arrivals[run.game.gap].map(|_| crossing(&run, &cube)));
    }
    let gist = match &run.ending {
        Ending::Answer(answer) => msg!("escape-answer-is", answer),
        Ending::Crash(crash) => msg!("escape-no-answer", reason = crash.reason()),
    };
    let boards = steps[steps.len() - 1].boards.clone();
    steps.push(Step::new(msg!("escape-the-answer"), &run.ending, gist).boards(boards));
    Story::new(&msg!("escape-legend"), steps, run.ending)
}

fn name(Spot { face, cell }: Spot) -> String {
    msg!("escape-spot", face = msg!(&format!("escape-{}", FACE_NAMES[face])), cell)
}

fn opening(run: &Record) -> Step {
    let game = &run.game;
    let gist = msg!("escape-start", start = name(game.start), exit = game.exit);
    let way_off = msg!("escape-way-off", spot = name(game.over_gap()), gap = game.gap);
    Step::new(msg!("escape-the-input"), (), gist)
        .notes(vec![way_off, msg!("escape-cells"), msg!("escape-picture"), msg!("escape-joined")])
        .boards(vec![cube_board(game, &[], false), floor_board(run, 0, &[], &[])])
}

/// The step, and the cube as the later steps show it.
fn descent(run: &Record) -> (Step, Board) {
    let (game, search) = (&run.game, &run.heard.cube);
    let crashed_at = search.visits.last().copied().filter(|_| run.crashed_on_cube);
    let end = game.way_down.or(crashed_at);
    let visit = |(node, distance)| Visit { node, distance, from: 0 };
    let way = end.map(|end| search.way_to(end).into_iter().zip(0..).map(visit).collect());
    let shown: Vec<_> = way.unwrap_or_else(|| search.visits.clone());
    let gist = match end {
        Some(end) if crashed_at.is_some() => msg!("escape-off-the-face", spot = name(end.node)),
        Some(end) => msg!("escape-reaches-foot", spot = name(end.node), turn = end.distance),
        None => msg!("escape-misses-foot", spot = name(game.over_gap())),
    };
    let notes = if end.is_some() {
        let seams = shown.array_windows().filter(|[from, to]| from.node.face != to.node.face);
        let note = |[from, to]: &[Visit<Spot>; 2]| {
            msg!("escape-seam", turn = to.distance, from = name(from.node), to = name(to.node))
        };
        seams.map(note).collect()
    } else if game.content(game.over_gap()) == OBSTACLE {
        vec![msg!("escape-foot-is-obstacle")]
    } else {
        vec![msg!("escape-reaches-only", count = shown.len())]
    };
    let facts = (
        end.map_or(game.over_gap(), |end| end.node),
        game.way_down.map(|end| end.distance),
        crashed_at.is_some(),
    );
    let boards = vec![cube_board(game, &shown, true), floor_board(run, 0, &[], &[])];
    let step = Step::new(msg!("escape-on-the-cube"), facts, gist).notes(notes).boards(boards);
    (step, cube_board(game, &shown, false))
}

fn anomaly(run: &Record, index: usize, cube: &Board) -> Step {
    let (trail, anomaly) = (&run.heard.trails[index], run.game.anomalies[index]);
    let (taken, passed): (Vec<Link>, Vec<Link>) = trail.links.iter().partition(|link| link.takes);
    let cells: Vec<_> = taken.iter().map(|link| link.cell).collect();
    let alone = Game { anomalies: vec![anomaly], ..run.game.clone() };
    let kept = cells.iter().filter(|&&cell| (alone.rules.is_taken)(&alone, cell)).count();
    let gist = match kept {
        _ if taken.is_empty() => msg!("escape-takes-nothing"),
        _ if kept == taken.len() => msg!("escape-takes", cells = listed(&taken)),
        _ => msg!("escape-visits", cells = listed(&taken), kept),
    };

    let (first, heading) = (trail.links[0].cell, direction(anomaly.direction.step()));
    let mut notes = Vec::new();
    if let Some(stop) = trail.stop {
        notes.push(msg!("escape-spreads", first, heading, period = anomaly.period));
        let cells = joined(passed.iter().map(|link| link.cell), ", ");
        notes.extend((!passed.is_empty()).then(|| msg!("escape-leaves-untaken", cells)));
        notes.push(msg!("escape-stopped", stop, last = anomaly.head));
    } else {
        notes.push(msg!("escape-never-spreads", first));
    }
    let boards = vec![cube.clone(), floor_board(run, index + 1, &[], &cells)];
    Step::new(msg!("escape-anomaly", number = index + 1), (taken, kept), gist)
        .notes(notes)
        .boards(boards)
}

/// Cells with their turns. An even run is given by its ends.
fn listed(links: &[Link]) -> String {
    let one = |link: &Link| msg!("escape-cell-at-turn", cell = link.cell, turn = link.turn);
    if let [first, second, _, .., last] = links {
        let pause = second.turn - first.turn;
        let is_unbroken = first.cell.manhattan(last.cell) as usize + 1 == links.len();
        if is_unbroken && links.array_windows().all(|[one, next]| next.turn - one.turn == pause) {
            return msg!("escape-even-run", first = one(first), last = one(last), pause);
        }
    }
    joined(links.iter().map(one), ", ")
}

fn step_down(run: &Record, cube: &Board) -> Option<Step> {
    let (gap, turn) = (run.game.gap, run.game.gap_turn()?);
    let entered = run.game.arrivals[gap].map(|_| gap);
    let gist = match entered {
        Some(_) => msg!("escape-steps-down", gap, turn),
        None => msg!("escape-cannot-step-down", gap, turn),
    };
    let mut notes = Vec::from_iter(run.game.way_down.is_none().then(|| msg!("escape-goes-on")));
    notes.push(match run.heard.taken()[gap] {
        Some(turn) => msg!("escape-gap-is-taken", turn),
        None => msg!("escape-gap-is-free"),
    });
    let boards =
        vec![cube.clone(), floor_board(run, run.heard.trails.len(), entered.as_slice(), &[gap])];
    Some(Step::new(msg!("escape-the-step-down"), (entered, turn), gist).notes(notes).boards(boards))
}

fn crossing(run @ Record { game, heard, .. }: &Record, cube: &Board) -> Step {
    let (exit, taken, floor) = (game.exit, heard.taken(), square(game.world.n));
    let mut refused: Vec<_> =
        floor.cells().filter_map(|it| Some((it, heard.refused[it]?, taken[it]?))).collect();
    let mut notes = Vec::new();
    let (gist, shown): (_, Vec<_>) = if let Some(turn) = game.arrivals[exit] {
        (msg!("escape-reaches-exit", exit, turn), heard.back_from(exit).collect())
    } else {
        notes.push(msg!("escape-only-marked"));
        notes.extend(refused.is_empty().then(|| msg!("escape-no-anomaly-in-way")));
        let reached = floor.cells().filter(|&cell| game.arrivals[cell].is_some());
        (msg!("escape-misses-exit", exit), reached.collect())
    };
    // The closest calls are the ones that programs get wrong.
    refused.sort_by_key(|&(_, turn, since)| (turn - since, turn));
    notes.extend(refused.iter().take(NAMED_REFUSALS).map(|&(cell, turn, since)| {
        match turn == since {
            true => msg!("escape-taken-same-turn", cell, turn),
            false => msg!("escape-taken-before", cell, turn, since),
        }
    }));
    let count = refused.len();
    notes.extend((count > NAMED_REFUSALS).then(|| msg!("escape-refused-in-all", count)));
    for &cell in shown.iter().rev().filter(|_| game.arrivals[exit].is_some()) {
        let turn = game.arrivals[cell].filter(|turn| taken[cell] == Some(turn + 1));
        notes.extend(turn.map(|turn| msg!("escape-just-in-time", cell, turn)));
    }
    let boards = vec![cube.clone(), floor_board(run, heard.trails.len(), &shown, &shown)];
    Step::new(msg!("escape-on-the-floor"), game.arrivals[exit], gist).notes(notes).boards(boards)
}

fn machine(turn: i32) -> Tile {
    Tile::new(turn.to_string(), Tone::Path)
}

/// The cube with its side faces folded up level with the top, and the machine's turns on `shown`.
fn cube_board(game: &Game, shown: &[Visit<Spot>], marked: bool) -> Board {
    let m = game.world.m;
    let mut board = Board::new(msg!("escape-cube-caption"), square(3 * m), |_| Tile::VOID);
    let mut put = |Spot { face, cell }, tile| {
        let from_top = match face {
            TOP => cell,
            _ => rim(m, face, cell.column) + DIRECTIONS[face].step() * (cell.row + 1),
        };
        board.repaint(at(1, 1) * m as i32 + from_top, |_| tile);
    };
    for spot in spots(m) {
        put(
            spot,
            match game.content(spot) {
                OBSTACLE => Tile::new("#", Tone::Solid),
                _ if spot == game.over_gap() => Tile::new("g", Tone::Goal),
                _ => Tile::EMPTY,
            },
        );
    }
    shown.iter().for_each(|visit| put(visit.node, machine(visit.distance).marked(marked)));
    put(game.start, Tile::new("S", Tone::Path).marked(marked));
    Board { origin: None, ..board }
}

/// The floor with the trails of the first `trails` anomalies, then the machine's turns on `shown`.
fn floor_board(
    Record { game, heard, .. }: &Record,
    trails: usize,
    shown: &[Pos],
    marked: &[Pos],
) -> Board {
    let ground = |cell| match game.world[cell] {
        OBSTACLE => Tile::new("#", Tone::Solid),
        CUBE => Tile::new("=", Tone::Faint),
        EXIT => Tile::new("E", Tone::Goal),
        _ if cell == game.gap => Tile::new("G", Tone::Goal),
        _ => Tile::EMPTY,
    };
    let mut board = Board::new(msg!("escape-floor-caption"), square(game.world.n), ground);
    let mut spread: Vec<_> = heard.trails[..trails].iter().flat_map(|it| &it.links[1..]).collect();
    // The earliest arrival is drawn last, since it is the one that counts.
    spread.sort_by_key(|link| -link.turn);
    for link in spread.into_iter().filter(|link| link.takes) {
        let text = if link.turn > 999 { "x+".to_owned() } else { format!("x{}", link.turn) };
        board.repaint(link.cell, |_| Tile::new(text, Tone::Danger));
    }
    for (index, (listed, anomaly)) in game.world.anomalies.iter().zip(&game.anomalies).enumerate() {
        if index >= trails || heard.trails[index].links[0].takes {
            let arrow = ["x^", "x>", "xv", "x<"][anomaly.direction as usize];
            board.repaint(listed.cell(), |_| Tile::new(arrow, Tone::Danger));
        }
    }
    shown.iter().for_each(|&it| board.repaint(it, |old| game.arrivals[it].map_or(old, machine)));
    marked.iter().for_each(|&cell| board.repaint(cell, |tile| tile.marked(true)));
    board
}
