//! Rudolph, rule by rule. Rows and columns count from 1. A Santa's index is his number less 1.

use crate::kit::{self, Area, Grid, Pos, Ranking, SIDES, at, greatest, least};
use crate::rudolph::format::{self, Input, Outcome, Standing, Turn};

pub(crate) const STATEMENT: Rules = Rules {
    // The lines give the Santas in any order. The game ends after turn M, or when all are out.
    by_number: |lines| lines.sort_by_key(|santa| santa.number),
    is_over: |game| game.turn == game.input.turns || game.on_board().next().is_none(),
    // A distance is the square of the straight line.
    distance: |from, to| (from.row - to.row).pow(2) + (from.column - to.column).pow(2),

    // Rudolph takes one of eight steps towards the nearest Santa, stunned or not.
    targets,
    nearest: Ranking([
        least("distance", |target| target.distance),
        greatest("row", |target| target.cell.row),
        greatest("column", |target| target.cell.column),
    ]),
    rudolph_power: |input| input.rudolph_power,

    // Then each Santa who is awake steps to the free cell nearest to Rudolph, if that is nearer
    // than his own. Ties go north, east, south, west. If he meets Rudolph, he bounces back.
    order: |game| (0..game.santas.len()).collect(),
    steps: SIDES,
    best_step: |game, from| nearer_steps(game, from).find(|&step| game.is_free(from + step)),
    bounce: |step| step * -1,
    santa_power: |input| input.santa_power,

    // A Santa who collides scores the power, is stunned until the turn after next, and flies
    // that many cells from Rudolph. He pushes whoever is there one cell on, and so on.
    // Whoever leaves the board is out.
    reward: |_, flight| flight.power,
    wakes: |game, _| game.turn + 2,
    landing: |game, flight| game.rudolph + flight.direction * flight.power,
    land: |game, flight| push_chain(game, flight, flight.direction),

    // At the end of a turn, each Santa on the board scores 1.
    earns_a_point: |_, santa| !santa.is_out,
};

#[derive(Clone)]
pub(crate) struct Rules {
    pub by_number: fn(&mut [format::Santa]),
    pub is_over: fn(&Game) -> bool,
    pub distance: fn(Pos, Pos) -> i32,
    pub targets: fn(&Game) -> Vec<Target>,
    pub nearest: Ranking<Target, 3>,
    pub rudolph_power: fn(&Input) -> usize,
    pub order: fn(&Game) -> Vec<usize>,
    pub steps: [Pos; 4],
    pub best_step: fn(&Game, Pos) -> Option<Pos>,
    pub bounce: fn(Pos) -> Pos,
    pub santa_power: fn(&Input) -> usize,
    pub reward: fn(&Game, Flight) -> i32,
    pub wakes: fn(&Game, Flight) -> usize,
    pub landing: fn(&Game, Flight) -> Pos,
    /// Gives the Santas who are pushed.
    pub land: fn(&mut Game, Flight) -> Vec<usize>,
    pub earns_a_point: fn(&Game, Santa) -> bool,
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

pub(crate) struct Game {
    pub rules: Rules,
    pub input: Input,
    /// The number of this turn, from 1.
    pub turn: usize,
    pub rudolph: Pos,
    pub santas: Vec<Santa>,
    pub board: Grid<Option<usize>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Santa {
    pub cell: Pos,
    pub is_out: bool,
    pub score: i32,
    /// The first turn in which he may move.
    pub wakes: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub santa: usize,
    pub cell: Pos,
    pub distance: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Flight {
    pub santa: usize,
    /// Where he stood before the collision.
    pub from: Pos,
    pub direction: Pos,
    pub power: i32,
}

pub(crate) enum Event {
    /// Rudolph has stepped towards the best of these.
    RudolphMoved(Vec<Target>),
    /// A Santa who is awake is about to take this step, or to stay.
    SantaMoves(usize, Option<Pos>),
    /// The Santa has landed, and has pushed these.
    Collided(Flight, Vec<usize>),
    RudolphDone,
    TurnEnded,
}

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let (mut lines, (row, column)) = (input.santas.clone(), input.rudolph);
        (rules.by_number)(&mut lines);
        let mut board = Grid::new(Area::square(at(1, 1), input.side), None);
        let mut santas = Vec::new();
        for cell in lines.iter().map(|line| at(line.row.into(), line.column.into())) {
            board[cell] = Some(santas.len());
            santas.push(Santa { cell, is_out: false, score: 0, wakes: 0 });
        }
        let rudolph = at(row.into(), column.into());
        Self { rules: rules.clone(), input: input.clone(), turn: 0, rudolph, santas, board }
    }

    pub fn on_board(&self) -> impl Iterator<Item = usize> {
        (0..self.santas.len()).filter(|&santa| !self.santas[santa].is_out)
    }

    pub fn is_stunned(&self, santa: usize) -> bool {
        self.turn < self.santas[santa].wakes
    }

    /// Whether a cell is on the board and holds no Santa.
    pub fn is_free(&self, cell: Pos) -> bool {
        self.board.get(cell) == Some(&None)
    }

    /// Sets a Santa down, or out if the cell is off the board. Gives the one who was there.
    pub fn put(&mut self, santa: usize, cell: Pos) -> Option<usize> {
        let is_out = !self.board.area().contains(cell);
        self.santas[santa] = Santa { cell, is_out, ..self.santas[santa] };
        if is_out { None } else { self.board[cell].replace(santa) }
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let pair = |cell: Pos| (cell.row as u8, cell.column as u8);
    let (mut outcome, mut collisions) = (Outcome::default(), 0);
    let game = play(input, &STATEMENT, &mut |game, event| match event {
        Event::Collided(..) => collisions += 1,
        Event::TurnEnded => outcome.turns.push(Turn {
            rudolph: pair(game.rudolph),
            collisions: std::mem::take(&mut collisions),
            on_board: game.on_board().map(|santa| 1 << santa).sum(),
        }),
        _ => {}
    });
    for Santa { cell, is_out, score, .. } in game.santas {
        outcome.santas.push(Standing { score: score as u32, cell: (!is_out).then(|| pair(cell)) });
    }
    outcome
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Game {
    let mut game = Game::new(input, rules);
    while !(rules.is_over)(&game) {
        game.turn += 1;
        move_rudolph(&mut game, trace);
        trace(&game, Event::RudolphDone);
        for santa in (rules.order)(&game) {
            if !game.santas[santa].is_out && !game.is_stunned(santa) {
                move_santa(&mut game, santa, trace);
            }
        }
        for santa in 0..game.santas.len() {
            game.santas[santa].score += i32::from((rules.earns_a_point)(&game, game.santas[santa]));
        }
        trace(&game, Event::TurnEnded);
    }
    game
}

pub(crate) fn targets(game: &Game) -> Vec<Target> {
    let target = |santa: usize| {
        let cell = game.santas[santa].cell;
        Target { santa, cell, distance: (game.rules.distance)(game.rudolph, cell) }
    };
    game.on_board().map(target).collect()
}

fn move_rudolph(game: &mut Game, trace: &mut Trace<'_>) {
    let targets = (game.rules.targets)(game);
    let Some(&Target { santa, cell, .. }) = game.rules.nearest.best(&targets) else { return };
    let gap = cell - game.rudolph;
    let direction = at(gap.row.signum(), gap.column.signum());
    game.rudolph = game.rudolph + direction;
    trace(game, Event::RudolphMoved(targets));
    if game.rudolph == cell {
        let power = (game.rules.rudolph_power)(&game.input) as i32;
        collide(game, Flight { santa, from: cell, direction, power }, trace);
    }
}

/// The steps that bring a Santa nearer to Rudolph, the best first, free or not.
pub(crate) fn nearer_steps(game: &Game, from: Pos) -> impl Iterator<Item = Pos> {
    let distance = move |cell| (game.rules.distance)(cell, game.rudolph);
    let mut steps = game.rules.steps;
    steps.sort_by_key(|&step| distance(from + step));
    steps.into_iter().filter(move |&step| distance(from + step) < distance(from))
}

fn move_santa(game: &mut Game, santa: usize, trace: &mut Trace<'_>) {
    let from = game.santas[santa].cell;
    let step = (game.rules.best_step)(game, from);
    trace(game, Event::SantaMoves(santa, step));
    let Some(step) = step else { return };
    if from + step == game.rudolph {
        let (direction, power) = ((game.rules.bounce)(step), (game.rules.santa_power)(&game.input));
        collide(game, Flight { santa, from, direction, power: power as i32 }, trace);
    } else {
        game.board[from] = None;
        game.put(santa, from + step);
    }
}

fn collide(game: &mut Game, flight: Flight, trace: &mut Trace<'_>) {
    game.santas[flight.santa].score += (game.rules.reward)(game, flight);
    game.santas[flight.santa].wakes = (game.rules.wakes)(game, flight);
    game.board[flight.from] = None;
    let pushed = (game.rules.land)(game, flight);
    trace(game, Event::Collided(flight, pushed));
}

/// Lands a Santa. Each who is in the way goes on by `push`.
pub(crate) fn push_chain(game: &mut Game, flight: Flight, push: Pos) -> Vec<usize> {
    let (mut santa, mut cell) = (flight.santa, (game.rules.landing)(game, flight));
    let mut pushed = Vec::new();
    while let Some(next) = game.put(santa, cell) {
        (santa, cell) = (next, cell + push);
        pushed.push(next);
    }
    pushed
}
