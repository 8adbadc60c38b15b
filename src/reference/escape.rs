//! Escape, rule by rule. Rows and columns count from 0, on the floor and on each face.
//!
//! No anomaly gets onto the cube, so the way down is a plain search. The floor is played turn by
//! turn, with every cell on which the machine can be in that turn, however it got there.

use std::borrow::Cow;
use std::ops::{Index, IndexMut};

use crate::escape::format::*;
use crate::kit::Direction::{self, East, North, South, West};
use crate::kit::{self, Area, Grid, Pos, Search, Visit, at};

pub(crate) const STATEMENT: Rules = Rules {
    // The input lists the faces, and numbers the directions, in this order.
    faces: [EAST, WEST, SOUTH, NORTH, TOP],
    directions: DIRECTIONS,

    // Each turn the machine moves one cell, across seams too, and never onto an obstacle.
    seams: Cow::Borrowed(SEAMS),
    step: |game, spot, to| Some(step(&game.rules.seams, game.world.m, spot, to)?.0),
    is_open: |game, spot| game.content(spot) != OBSTACLE,

    // It leaves the cube from the cell over the gap, in one turn. Seen from outside, the columns of
    // the east and the north face run opposite to the floor's rows and columns.
    column_over_gap: [reversed, same, same, reversed],
    way_down: |game, cube| cube.find(|spot| spot == game.over_gap()),
    time_on_cube: |game| game.way_down.map(|last| last.distance),
    turns_to_step_down: 1,
    may_step_down: |game| !(game.rules.is_taken)(game, game.gap),

    // An anomaly takes its first cell at turn 0, and spreads at each multiple of its period.
    appear,
    spread,
    clock_starts: |_| 0,
    clock: |game| game.turn,
    is_due,

    // It takes only empty cells, and keeps them. An obstacle, the cube, the exit or the edge
    // stops it for good. Another anomaly does not.
    takes: |game, _, cell| game.world[cell] == EMPTY,
    is_taken: |game, cell| game.taken[cell],
    barriers: Cow::Borrowed(&[OBSTACLE, CUBE, EXIT]),
    is_blocked: |game, _, cell| game.rules.barriers.contains(&game.world[cell]),
    is_past_edge: |game, cell| !square(game.world.n).contains(cell),

    // In a turn, the anomalies spread before the machine moves: see `next_turn`.
    cross_floor,
    is_open_floor,

    // The answer is the first turn on the exit, or -1.
    answer: |game| game.arrivals[game.exit].unwrap_or(-1),
};

pub(crate) const DIRECTIONS: [Direction; 4] = [East, West, South, North];

/// A side face is drawn as seen from outside, so its north edge is its top row.
pub(crate) const SEAMS: &[Seam] = &[
    seam((TOP, East), (EAST, North), reversed),
    seam((TOP, West), (WEST, North), same),
    seam((TOP, South), (SOUTH, North), same),
    seam((TOP, North), (NORTH, North), reversed),
    seam((EAST, North), (TOP, East), reversed),
    seam((WEST, North), (TOP, West), same),
    seam((SOUTH, North), (TOP, South), same),
    seam((NORTH, North), (TOP, North), reversed),
    seam((EAST, East), (NORTH, West), same),
    seam((WEST, East), (SOUTH, West), same),
    seam((SOUTH, East), (EAST, West), same),
    seam((NORTH, East), (WEST, West), same),
    seam((EAST, West), (SOUTH, East), same),
    seam((WEST, West), (NORTH, East), same),
    seam((SOUTH, West), (WEST, East), same),
    seam((NORTH, West), (EAST, East), same),
];

/// The rules that get a `usize` get the index of an anomaly.
#[derive(Clone)]
pub(crate) struct Rules {
    pub faces: [usize; 5],
    pub directions: [Direction; 4],
    pub seams: Cow<'static, [Seam]>,
    pub step: fn(&Game, Spot, Direction) -> Option<Spot>,
    pub is_open: fn(&Game, Spot) -> bool,
    /// For each side face, from a place along the cube's foot to the column over it.
    pub column_over_gap: [Along; 4],
    pub way_down: fn(&Game, &Search<Spot>) -> Option<Visit<Spot>>,
    pub time_on_cube: fn(&Game) -> Option<i32>,
    pub turns_to_step_down: i32,
    pub may_step_down: fn(&Game) -> bool,
    pub appear: fn(&mut Game, &mut Trace<'_>),
    pub spread: fn(&mut Game, &mut Trace<'_>),
    pub clock_starts: fn(&Game) -> i32,
    pub clock: fn(&Game) -> i32,
    pub is_due: fn(&Game, usize) -> bool,
    pub takes: fn(&Game, usize, Pos) -> bool,
    pub is_taken: fn(&Game, Pos) -> bool,
    pub barriers: Cow<'static, [u8]>,
    pub is_blocked: fn(&Game, usize, Pos) -> bool,
    pub is_past_edge: fn(&Game, Pos) -> bool,
    pub cross_floor: fn(&mut Game, &mut Trace<'_>),
    pub is_open_floor: fn(&Game, Pos) -> bool,
    pub answer: fn(&Game) -> i32,
}

/// A step off an edge of one face, onto an edge of another.
#[derive(Clone, Copy)]
pub(crate) struct Seam {
    pub from: (usize, Direction),
    pub to: (usize, Direction),
    pub along: Along,
}

const fn seam(from: (usize, Direction), to: (usize, Direction), along: Along) -> Seam {
    Seam { from, to, along }
}

/// From a place along one edge, and M, to the place along the edge that it touches.
pub(crate) type Along = fn(i32, i32) -> i32;

pub(crate) fn same(place: i32, _: i32) -> i32 {
    place
}

pub(crate) fn reversed(place: i32, m: i32) -> i32 {
    m - 1 - place
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

#[derive(Clone)]
pub(crate) struct Game {
    pub rules: Rules,
    pub world: World,
    pub start: Spot,
    /// The floor under the cube.
    pub footprint: Area,
    pub gap: Pos,
    pub exit: Pos,
    /// The cell of the cube from which the machine steps down, as it first gets there.
    pub way_down: Option<Visit<Spot>>,
    pub turn: i32,
    pub anomalies: Vec<Spreading>,
    pub taken: Grid<bool>,
    /// The floor cells on which the machine can be in this turn.
    pub machine: Vec<Pos>,
    /// The first turn at which it can be on each floor cell.
    pub arrivals: Grid<Option<i32>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Spreading {
    pub head: Pos,
    pub direction: Direction,
    pub period: i32,
    pub is_stopped: bool,
}

pub(crate) enum Event {
    /// The search of the cube goes on from here.
    OnCube(Visit<Spot>),
    /// The head of an anomaly has come to a cell.
    Spread {
        anomaly: usize,
        takes: bool,
    },
    Stopped {
        anomaly: usize,
        at_edge: bool,
    },
    /// The machine is on a floor cell for the first time.
    Entered {
        cell: Pos,
        from: Option<Pos>,
    },
    /// An anomaly keeps the machine off a cell on which it has never been.
    Refused(Pos),
}

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let (world, floor) = (input.world(), square(input.floor_side()));
        let footprint = Area::square(world.find(CUBE).expect("there is a cube"), world.m);
        let spreading = |anomaly: &Anomaly| Spreading {
            head: anomaly.cell(),
            direction: rules.directions[usize::from(anomaly.direction)],
            period: anomaly.period.into(),
            is_stopped: false,
        };
        Self {
            rules: rules.clone(),
            world: world.clone(),
            start: spots(world.m).find(|&spot| world[spot] == START).expect("there is a start"),
            footprint,
            gap: world.beside(footprint).find(|&it| world[it] == EMPTY).expect("there is a gap"),
            exit: world.find(EXIT).expect("there is an exit"),
            way_down: None,
            turn: 0,
            anomalies: world.anomalies.iter().map(spreading).collect(),
            taken: Grid::new(floor, false),
            machine: Vec::new(),
            arrivals: Grid::new(floor, None),
        }
    }

    pub fn content(&self, spot: Spot) -> u8 {
        let listed = self.rules.faces.iter().position(|&face| face == spot.face);
        self.world[Spot { face: listed.expect("every face is listed"), ..spot }]
    }

    /// The cell in the bottom row of a side face that stands over the gap.
    pub fn over_gap(&self) -> Spot {
        let (Pos { row, column }, m) = (self.gap - self.footprint.first, self.world.m as i32);
        let (face, place) = match (row, column) {
            (-1, _) => (NORTH, column),
            (_, -1) => (WEST, row),
            _ if row == m => (SOUTH, column),
            _ => (EAST, row),
        };
        Spot { face, cell: at(m - 1, self.rules.column_over_gap[face](place, m)) }
    }

    /// The turns that have passed, as the anomalies count them.
    pub fn clock(&self) -> i32 {
        (self.rules.clock)(self) - (self.rules.clock_starts)(self)
    }

    /// The first turn at which the machine can step down onto the gap, anomalies aside.
    pub fn gap_turn(&self) -> Option<i32> {
        (self.rules.time_on_cube)(self).map(|time| time + self.rules.turns_to_step_down)
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut game = Game::new(input, &STATEMENT);
    play(&mut game, &mut |_, _| ());
    Outcome {
        over_gap: game.way_down.map(|last| last.distance as u16),
        gap: game.arrivals[game.gap].map(|turn| turn as u16),
        exit: game.arrivals[game.exit].map(|turn| turn as u16),
    }
}

/// Gives the answer.
pub(crate) fn play(game: &mut Game, trace: &mut Trace<'_>) -> i32 {
    game.way_down = (game.rules.way_down)(game, &search_cube(game, trace));
    (game.rules.appear)(game, trace);
    if let Some(gap_turn) = game.gap_turn() {
        while game.turn < gap_turn {
            next_turn(game, trace);
        }
        (game.rules.cross_floor)(game, trace);
    }
    (game.rules.answer)(game)
}

/// The next cell of the cube, and the direction that goes straight on from there.
pub(crate) fn step(
    seams: &[Seam],
    m: usize,
    from: Spot,
    to: Direction,
) -> Option<(Spot, Direction)> {
    if square(m).contains(from.cell + to) {
        return Some((Spot { cell: from.cell + to, ..from }, to));
    }
    let seam = seams.iter().find(|seam| seam.from == (from.face, to))?;
    let place = if matches!(to, East | West) { from.cell.row } else { from.cell.column };
    let (place, last, (face, edge)) = ((seam.along)(place, m as i32), m as i32 - 1, seam.to);
    let cell = match edge {
        North => at(0, place),
        South => at(last, place),
        West => at(place, 0),
        East => at(place, last),
    };
    square(m).contains(cell).then_some((Spot { face, cell }, edge.opposite()))
}

/// A value for each cell of the cube.
pub(crate) fn on_each_face<T: Clone>(m: usize, value: T) -> [Grid<T>; 5] {
    std::array::from_fn(|_| Grid::new(square(m), value.clone()))
}

impl<T> Index<Spot> for [Grid<T>; 5] {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self[spot.face][spot.cell]
    }
}

impl<T> IndexMut<Spot> for [Grid<T>; 5] {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self[spot.face][spot.cell]
    }
}

pub(crate) fn search_cube(game: &Game, trace: &mut Trace<'_>) -> Search<Spot> {
    Search::run(game.start, &mut on_each_face(game.world.m, false), |visit, _| {
        trace(game, Event::OnCube(visit));
        moves_on_cube(game, visit.node)
    })
}

pub(crate) fn moves_on_cube(game: &Game, from: Spot) -> impl Iterator<Item = Spot> {
    let steps = DIRECTIONS.into_iter().filter_map(move |to| (game.rules.step)(game, from, to));
    steps.filter(|&spot| (game.rules.is_open)(game, spot))
}

pub(crate) fn next_turn(game: &mut Game, trace: &mut Trace<'_>) {
    game.turn += 1;
    (game.rules.spread)(game, trace);
}

pub(crate) fn appear(game: &mut Game, trace: &mut Trace<'_>) {
    (0..game.anomalies.len()).for_each(|anomaly| take_head(game, anomaly, trace));
}

fn take_head(game: &mut Game, anomaly: usize, trace: &mut Trace<'_>) {
    let head = game.anomalies[anomaly].head;
    let takes = (game.rules.takes)(game, anomaly, head);
    game.taken[head] |= takes;
    trace(game, Event::Spread { anomaly, takes });
}

pub(crate) fn is_due(game: &Game, anomaly: usize) -> bool {
    game.clock() > 0 && game.clock() % game.anomalies[anomaly].period == 0
}

pub(crate) fn spread(game: &mut Game, trace: &mut Trace<'_>) {
    for anomaly in 0..game.anomalies.len() {
        if !game.anomalies[anomaly].is_stopped && (game.rules.is_due)(game, anomaly) {
            advance(game, anomaly, trace);
        }
    }
}

pub(crate) fn advance(game: &mut Game, anomaly: usize, trace: &mut Trace<'_>) {
    let next = game.anomalies[anomaly].head + game.anomalies[anomaly].direction;
    let at_edge = (game.rules.is_past_edge)(game, next);
    if at_edge || (game.rules.is_blocked)(game, anomaly, next) {
        game.anomalies[anomaly].is_stopped = true;
        trace(game, Event::Stopped { anomaly, at_edge });
    } else {
        game.anomalies[anomaly].head = next;
        take_head(game, anomaly, trace);
    }
}

pub(crate) fn is_open_floor(game: &Game, cell: Pos) -> bool {
    square(game.world.n).contains(cell) && matches!(game.world[cell], EMPTY | EXIT)
}

/// Plays on until the machine is out, or a turn brings it to no new cell. No later turn would:
/// anomalies only ever close cells.
fn cross_floor(game: &mut Game, trace: &mut Trace<'_>) {
    loop {
        let (before, mut listed) =
            (std::mem::take(&mut game.machine), Grid::new(game.taken.area(), false));
        // The machine may have lingered on the cube, so it can step down in any turn.
        let down = (game.rules.may_step_down)(game).then_some((None, game.gap));
        let steps = before.iter().flat_map(|&from| DIRECTIONS.map(|to| (Some(from), from + to)));
        let mut is_further = false;
        for (from, cell) in steps.chain(down) {
            let is_new = listed.get(cell) != Some(&true);
            if is_new && (from.is_none() || may_enter(game, cell, trace)) {
                listed[cell] = true;
                game.machine.push(cell);
                is_further |= arrive(game, cell, from, trace);
                if cell == game.exit {
                    return;
                }
            }
        }
        if !is_further {
            return;
        }
        next_turn(game, trace);
    }
}

pub(crate) fn may_enter(game: &Game, cell: Pos, trace: &mut Trace<'_>) -> bool {
    let is_open = (game.rules.is_open_floor)(game, cell);
    let is_held = is_open && (game.rules.is_taken)(game, cell);
    if is_held && game.arrivals[cell].is_none() {
        trace(game, Event::Refused(cell));
    }
    is_open && !is_held
}

/// Notes the machine's first turn on a cell. Tells whether this is it.
pub(crate) fn arrive(game: &mut Game, cell: Pos, from: Option<Pos>, trace: &mut Trace<'_>) -> bool {
    let is_first = game.arrivals[cell].is_none();
    if is_first {
        game.arrivals[cell] = Some(game.turn);
        trace(game, Event::Entered { cell, from });
    }
    is_first
}
