//! Bread, rule by rule. Rows and columns count from 1. A person's index is their number less 1.

use crate::bread::format::{Input, Minute, Outcome, Trip};
use crate::kit::{self, Area, DOWN, Grid, LEFT, Pos, RIGHT, Ranking, Search, UP, at, least};

pub(crate) const STATEMENT: Rules = Rules {
    // Each minute has three phases. The answer is the minute in which the last person arrives.
    phases: [walk, arrive, enter],
    is_over: |game| game.people.iter().all(|person| person.arrival.is_some()),
    answer: |game| game.minute,

    // A distance is the fewest steps to a person's store over open cells.
    is_open: |game, _, cell| !game.closed[cell],
    distances,

    // Everyone on the way steps to the open neighbour that is nearest to their store.
    steps: [UP, LEFT, RIGHT, DOWN],
    next_cell: |game, person| best_cells(game, person).first().copied(),

    // Whoever stands on their own store has arrived, and that cell closes.
    has_arrived: |_, person| person.cell() == Some(person.store),
    close_store: |game, store| game.closed[store] = true,

    // Person t is put on the nearest open camp in minute t, and that camp closes.
    camps,
    nearest: Ranking([
        least("distance", |camp| camp.distance),
        least("row", |camp| camp.cell.row),
        least("column", |camp| camp.cell.column),
    ]),
    close_camp: |game, camp| game.closed[camp] = true,
};

/// The rules that get a `usize` get the index of a person.
#[derive(Clone)]
pub(crate) struct Rules {
    pub phases: [Phase; 3],
    pub is_over: fn(&Game) -> bool,
    pub answer: fn(&Game) -> usize,
    pub is_open: fn(&Game, usize, Pos) -> bool,
    pub distances: fn(&Game, usize) -> Grid<Option<i32>>,
    pub steps: [Pos; 4],
    pub next_cell: fn(&Game, usize) -> Option<Pos>,
    pub has_arrived: fn(&Game, &Person) -> bool,
    pub close_store: fn(&mut Game, Pos),
    pub camps: fn(&Game, usize) -> Vec<Camp>,
    pub nearest: Ranking<Camp, 3>,
    pub close_camp: fn(&mut Game, Pos),
}

pub(crate) type Phase = fn(&mut Game, &mut Trace<'_>) -> Result<(), Stuck>;
pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

#[derive(Clone)]
pub(crate) struct Game {
    pub rules: Rules,
    /// From 1.
    pub minute: usize,
    pub is_camp: Grid<bool>,
    pub closed: Grid<bool>,
    pub people: Vec<Person>,
}

#[derive(Clone)]
pub(crate) struct Person {
    pub store: Pos,
    /// Their camp, and each cell that they have stepped to.
    pub trail: Vec<Pos>,
    pub arrival: Option<usize>,
}

impl Person {
    /// `None` while they wait outside.
    pub fn cell(&self) -> Option<Pos> {
        self.trail.last().copied()
    }

    pub fn is_walking(&self) -> bool {
        !self.trail.is_empty() && self.arrival.is_none()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Camp {
    pub cell: Pos,
    pub distance: i32,
}

/// Someone has no path, which a valid input rules out.
#[derive(Debug)]
pub(crate) struct Stuck {
    pub person: usize,
    pub minute: usize,
    /// `None` if they find no camp.
    pub cell: Option<Pos>,
}

pub(crate) enum Event {
    /// A person is about to step to this cell.
    Steps(usize, Pos),
    Arrived(usize),
    /// A person is about to be put on the best of these camps.
    Enters(usize, Vec<Camp>),
    MinuteEnded,
}

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let grid = Area::square(at(1, 1), input.side);
        let person = |&store| Person { store: Pos::from(store), trail: Vec::new(), arrival: None };
        Self {
            rules: rules.clone(),
            minute: 0,
            is_camp: Grid::from_values(grid, input.camps.iter().copied()),
            closed: Grid::new(grid, false),
            people: input.stores.iter().map(person).collect(),
        }
    }

    pub fn is_free_camp(&self, cell: Pos) -> bool {
        self.is_camp[cell] && !self.closed[cell]
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let (mut outcome, mut minute) = (Outcome::default(), Minute::default());
    let game = play(input, &STATEMENT, &mut |_, event| match event {
        Event::Steps(_, cell) => {
            minute.rows += cell.row as u16;
            minute.columns += cell.column as u16;
        }
        Event::MinuteEnded => outcome.minutes.push(std::mem::take(&mut minute)),
        _ => {}
    });
    for person in game.expect("everybody arrives").people {
        let arrival = person.arrival.unwrap_or_default() as u16;
        outcome.people.push(Trip { camp: person.trail[0].pair(), arrival });
    }
    outcome
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Result<Game, Stuck> {
    let mut game = Game::new(input, rules);
    while !(rules.is_over)(&game) {
        game.minute += 1;
        rules.phases.iter().try_for_each(|phase| phase(&mut game, trace))?;
        trace(&game, Event::MinuteEnded);
    }
    Ok(game)
}

pub(crate) fn search_from_store(game: &Game, person: usize) -> Search<Pos> {
    let is_open = |cell| (game.rules.is_open)(game, person, cell);
    Search::over(game.closed.area(), game.people[person].store, &game.rules.steps, is_open)
}

pub(crate) fn distances(game: &Game, person: usize) -> Grid<Option<i32>> {
    search_from_store(game, person).distances(game.closed.area())
}

/// The neighbours of a person that are nearest to their store, in the order that breaks the tie.
pub(crate) fn best_cells(game: &Game, person: usize) -> Vec<Pos> {
    let distances = (game.rules.distances)(game, person);
    let distance = |cell: &Pos| distances.get(*cell).copied().flatten();
    let from = game.people[person].cell().expect("the person has entered");
    let cells = game.rules.steps.map(|step| from + step);
    let least = cells.iter().filter_map(distance).min();
    cells.into_iter().filter(|cell| least.is_some() && distance(cell) == least).collect()
}

pub(crate) fn walk(game: &mut Game, trace: &mut Trace<'_>) -> Result<(), Stuck> {
    (0..game.people.len()).try_for_each(|person| step(game, person, trace))
}

pub(crate) fn step(game: &mut Game, person: usize, trace: &mut Trace<'_>) -> Result<(), Stuck> {
    if game.people[person].is_walking() {
        let stuck = Stuck { person, minute: game.minute, cell: game.people[person].cell() };
        let cell = (game.rules.next_cell)(game, person).ok_or(stuck)?;
        trace(game, Event::Steps(person, cell));
        game.people[person].trail.push(cell);
    }
    Ok(())
}

pub(crate) fn arrive(game: &mut Game, trace: &mut Trace<'_>) -> Result<(), Stuck> {
    for index in 0..game.people.len() {
        let person = &game.people[index];
        if person.arrival.is_none() && (game.rules.has_arrived)(game, person) {
            (game.rules.close_store)(game, person.store);
            game.people[index].arrival = Some(game.minute);
            trace(game, Event::Arrived(index));
        }
    }
    Ok(())
}

/// The open camps from which a person has a path.
pub(crate) fn camps(game: &Game, person: usize) -> Vec<Camp> {
    let distances = (game.rules.distances)(game, person);
    let cells = game.closed.area().cells().filter(|&cell| game.is_free_camp(cell));
    cells.filter_map(|cell| Some(Camp { cell, distance: distances[cell]? })).collect()
}

pub(crate) fn enter(game: &mut Game, trace: &mut Trace<'_>) -> Result<(), Stuck> {
    let (person, minute) = (game.minute - 1, game.minute);
    if person < game.people.len() {
        let camps = (game.rules.camps)(game, person);
        let camp =
            game.rules.nearest.best(&camps).ok_or(Stuck { person, minute, cell: None })?.cell;
        trace(game, Event::Enters(person, camps));
        game.people[person].trail.push(camp);
        (game.rules.close_camp)(game, camp);
    }
    Ok(())
}
