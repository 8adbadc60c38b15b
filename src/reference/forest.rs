//! Forest, rule by rule. Rows and columns count from 1, so the rows above the forest are 0, -1
//! and -2. Golems are numbered from 1.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use crate::forest::format::{Golem, Input, Landing, Outcome};
use crate::kit::{self, Area, Grid, Pos, SIDES, Search, Visit, at};

pub(crate) const STATEMENT: Rules = Rules {
    // The golems come one by one to a forest of R rows and C columns. Each starts wholly outside.
    size: |input| (input.rows, input.columns),
    add_golems: |game, golems, trace| golems.iter().for_each(|&it| add_golem(game, it, trace)),
    start: |_, golem| Pose { centre: at(-1, golem.column.into()), exit: golem.exit.into() },

    // Until it is on the floor, a golem makes the first of these moves whose cells are all free.
    is_on_floor: |game, centre| centre.row + 1 >= game.rows,
    next_pose: |game, route| first_possible(game, route, moves_to_try(game, route)),
    order: |_, _| &[0, 1, 2],
    moves: [
        // South.
        Move::new(at(1, 0), 0, &[at(2, 0), at(1, -1), at(1, 1)]),
        // West and down, turning anticlockwise.
        Move::new(at(1, -1), -1, &[at(0, -2), at(1, -1), at(-1, -1), at(1, -2), at(2, -1)]),
        // East and down, turning clockwise.
        Move::new(at(1, 1), 1, &[at(0, 2), at(1, 1), at(-1, 1), at(1, 2), at(2, 1)]),
    ],
    obstacle,
    golem_in_the_way: |game, cell| game.golem_at(cell).map(|golem| Obstacle::Golem(golem, cell)),

    // A roll turns the exit a quarter. The exits 0 to 3 are north, east, south and west.
    turned: |exit, quarters| (exit + quarters).rem_euclid(4),
    arms: SIDES,
    exit_cell: |rules, pose| Some(pose.centre + rules.arms[pose.exit as usize]),

    // If a cell of the golem is above row 1, the forest is emptied, and the golem scores nothing.
    overflows: |centre| cross(centre).iter().any(|cell| cell.row < 1),
    on_overflow: |game, _| empty(game),
    area_to_empty: |game| game.cells.area(),
    cleared_cell: |_| Cell::default(),

    // Otherwise it stays.
    stay: |game| cover(game, Some),
    mark: |old, new| Cell { golem: new.golem, is_exit: old.is_exit || new.is_exit },

    // Its spirit walks freely inside a golem, and from an exit into any cell of another.
    walk,
    steps,
    crossings,
    may_leave: |game, from, _| game.cells[from].is_exit,
    may_enter: |_, _, _| true,

    // The spirit scores the greatest row that it can reach.
    deepest: |_, walk| deepest(walk.visits.iter()),
    score: |cell| cell.row,
};

#[derive(Clone)]
pub(crate) struct Rules {
    pub size: fn(&Input) -> (usize, usize),
    pub add_golems: fn(&mut Game, &[Golem], &mut Trace<'_>),
    pub start: fn(&Game, Golem) -> Pose,
    pub is_on_floor: fn(&Game, Pos) -> bool,
    /// This and `order` get the golem's poses so far.
    pub next_pose: fn(&Game, &[Pose]) -> Option<Pose>,
    /// Indexes into `moves`.
    pub order: fn(&Game, &[Pose]) -> &'static [usize],
    pub moves: [Move; 3],
    pub obstacle: fn(&Game, Pos) -> Option<Obstacle>,
    pub golem_in_the_way: fn(&Game, Pos) -> Option<Obstacle>,
    pub turned: fn(i32, i32) -> i32,
    pub arms: [Pos; 4],
    pub exit_cell: fn(&Rules, Pose) -> Option<Pos>,
    pub overflows: fn(Pos) -> bool,
    pub on_overflow: fn(&mut Game, &mut Trace<'_>),
    pub area_to_empty: fn(&Game) -> Area,
    pub cleared_cell: fn(Cell) -> Cell,
    pub stay: fn(&mut Game),
    /// From a cell as it was, and as a golem covers it. Only a mistake lets golems overlap.
    pub mark: fn(Cell, Cell) -> Cell,
    pub walk: fn(&mut Game) -> Search<Pos>,
    /// This and `crossings` also get the cells that the spirit has visited.
    pub steps: fn(&Game, Pos, &Grid<bool>) -> Steps,
    pub crossings: fn(&Game, Pos, &Grid<bool>) -> Steps,
    pub may_leave: fn(&Game, Pos, Pos) -> bool,
    pub may_enter: fn(&Game, Pos, Pos) -> bool,
    pub deepest: fn(&Game, &Search<Pos>) -> Visit<Pos>,
    pub score: fn(Pos) -> i32,
}

#[derive(Clone)]
pub(crate) struct Move {
    pub step: Pos,
    /// How far the exit turns, in clockwise quarters.
    pub quarters: i32,
    /// The cells that must be free, as seen from the centre.
    pub needs: Cow<'static, [Pos]>,
    pub is_possible: fn(&Game, Pos, &Move) -> bool,
}

impl Move {
    const fn new(step: Pos, quarters: i32, needs: &'static [Pos]) -> Self {
        Self { step, quarters, needs: Cow::Borrowed(needs), is_possible: is_free }
    }
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;
pub(crate) type Steps = ArrayVec<Pos, 4>;

#[derive(Clone)]
pub(crate) struct Game {
    pub rules: Rules,
    pub rows: i32,
    pub columns: i32,
    /// With the three rows above the forest.
    pub cells: Grid<Cell>,
    /// Where the last spirit has been.
    pub visited: Grid<bool>,
    /// Every golem that has come to rest, in order.
    pub rests: Vec<Rest>,
}

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub(crate) struct Cell {
    pub golem: Option<u16>,
    pub is_exit: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Pose {
    pub centre: Pos,
    pub exit: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Rest {
    pub pose: Pose,
    pub overflows: bool,
    pub score: i32,
}

pub(crate) enum Obstacle {
    Floor,
    Wall,
    Golem(u16, Pos),
}

pub(crate) enum Event {
    /// The newest golem has come to rest by these poses. It is not on the grid yet.
    Fell(Vec<Pose>),
    /// Its spirit has gone wherever it can, and this visit is the deepest.
    Walked(Search<Pos>, Visit<Pos>),
    /// The golem has scored, or the forest is emptied.
    Settled,
}

impl Game {
    pub fn new((rows, columns): (usize, usize), rules: Rules) -> Self {
        let area = Area::new(at(-2, 1), rows + 3, columns);
        let (cells, visited) = (Grid::new(area, Cell::default()), Grid::new(area, false));
        Self {
            rules,
            rows: rows as i32,
            columns: columns as i32,
            cells,
            visited,
            rests: Vec::new(),
        }
    }

    pub fn golem_at(&self, cell: Pos) -> Option<u16> {
        self.cells.get(cell)?.golem
    }

    /// The number of the golem that came to rest last.
    pub fn newest(&self) -> u16 {
        self.rests.len() as u16
    }

    pub fn rest_of(&self, golem: u16) -> Rest {
        self.rests[usize::from(golem) - 1]
    }

    pub fn last_rest(&self) -> Rest {
        self.rest_of(self.newest())
    }

    pub fn sum(&self) -> i32 {
        self.rests.iter().map(|rest| rest.score).sum()
    }
}

impl Rest {
    pub fn landing(&self) -> Landing {
        let Self { pose: Pose { centre, exit }, score, .. } = *self;
        let (row, column) = (centre.row as i8, centre.column as u8);
        Landing { row, column, exit: exit as u8, score: score as u8 }
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let game = play(input, &STATEMENT, &mut |_, _| ());
    Outcome { landings: game.rests.iter().map(Rest::landing).collect() }
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Game {
    let mut game = Game::new((rules.size)(input), rules.clone());
    (rules.add_golems)(&mut game, &input.golems, trace);
    game
}

pub(crate) fn add_golem(game: &mut Game, golem: Golem, trace: &mut Trace<'_>) {
    let route = fall(game, golem);
    let pose = route[route.len() - 1];
    let overflows = (game.rules.overflows)(pose.centre);
    game.rests.push(Rest { pose, overflows, score: 0 });
    trace(game, Event::Fell(route));
    if overflows {
        (game.rules.on_overflow)(game, trace);
    } else {
        stay_and_score(game, trace);
    }
    trace(game, Event::Settled);
}

/// Every pose of a golem, from its start to its rest.
pub(crate) fn fall(game: &Game, golem: Golem) -> Vec<Pose> {
    let mut route = Vec::with_capacity(game.rows as usize + 1);
    route.push((game.rules.start)(game, golem));
    while !(game.rules.is_on_floor)(game, route[route.len() - 1].centre)
        && let Some(pose) = (game.rules.next_pose)(game, &route)
    {
        route.push(pose);
    }
    route
}

pub(crate) fn moves_to_try<'a>(game: &'a Game, route: &[Pose]) -> impl Iterator<Item = &'a Move> {
    (game.rules.order)(game, route).iter().map(|&index| &game.rules.moves[index])
}

/// The pose after the first of `moves` that is possible from the end of `route`.
pub(crate) fn first_possible<'a>(
    game: &Game,
    route: &[Pose],
    moves: impl IntoIterator<Item = &'a Move>,
) -> Option<Pose> {
    let Pose { centre, exit } = route[route.len() - 1];
    let way = moves.into_iter().find(|way| (way.is_possible)(game, centre, way))?;
    Some(Pose { centre: centre + way.step, exit: (game.rules.turned)(exit, way.quarters) })
}

pub(crate) fn is_free(game: &Game, centre: Pos, way: &Move) -> bool {
    way.needs.iter().all(|&step| (game.rules.obstacle)(game, centre + step).is_none())
}

/// Nothing bounds the row from above, and the side walls have no top.
pub(crate) fn obstacle(game: &Game, cell: Pos) -> Option<Obstacle> {
    if cell.row > game.rows {
        Some(Obstacle::Floor)
    } else if !(1..=game.columns).contains(&cell.column) {
        Some(Obstacle::Wall)
    } else {
        (game.rules.golem_in_the_way)(game, cell)
    }
}

/// The cells that a golem covers.
pub(crate) fn cross(centre: Pos) -> [Pos; 5] {
    let [north, east, south, west] = centre.sides();
    [centre, north, east, south, west]
}

pub(crate) fn empty(game: &mut Game) {
    for cell in (game.rules.area_to_empty)(game).cells() {
        game.cells[cell] = (game.rules.cleared_cell)(game.cells[cell]);
    }
}

pub(crate) fn stay_and_score(game: &mut Game, trace: &mut Trace<'_>) {
    (game.rules.stay)(game);
    let walk = (game.rules.walk)(game);
    let (deepest, newest) = ((game.rules.deepest)(game, &walk), game.rests.len() - 1);
    game.rests[newest].score += (game.rules.score)(deepest.node);
    trace(game, Event::Walked(walk, deepest));
}

/// Marks the cells of the newest golem, each where `locate` finds it on the grid.
pub(crate) fn cover(game: &mut Game, locate: impl Fn(Pos) -> Option<Pos>) {
    let pose = game.last_rest().pose;
    let exit = (game.rules.exit_cell)(&game.rules, pose);
    for cell in cross(pose.centre) {
        let new = Cell { golem: Some(game.newest()), is_exit: exit == Some(cell) };
        if let Some(cell) = locate(cell) {
            game.cells[cell] = (game.rules.mark)(game.cells[cell], new);
        }
    }
}

fn walk(game: &mut Game) -> Search<Pos> {
    game.visited.fill(false);
    walk_from(game, game.last_rest().pose.centre)
}

pub(crate) fn walk_from(game: &mut Game, start: Pos) -> Search<Pos> {
    let mut visited = std::mem::take(&mut game.visited);
    let walk = Search::run(start, &mut visited, |it, seen| (game.rules.steps)(game, it.node, seen));
    game.visited = visited;
    walk
}

pub(crate) fn steps(game: &Game, from: Pos, visited: &Grid<bool>) -> Steps {
    let (own, mut steps) = (game.golem_at(from), Steps::new());
    let mut touches_another = false;
    for to in from.sides() {
        match game.golem_at(to) {
            None => {}
            golem if golem == own => steps.push(to),
            Some(_) => touches_another = true,
        }
    }
    if touches_another {
        steps.extend((game.rules.crossings)(game, from, visited));
    }
    steps
}

/// The steps from a cell into other golems.
pub(crate) fn crossings(game: &Game, from: Pos, _: &Grid<bool>) -> Steps {
    let Rules { may_leave, may_enter, .. } = game.rules;
    let mut crossings = Steps::new();
    for to in touching(game, from) {
        if may_leave(game, from, to) && may_enter(game, from, to) {
            crossings.push(to);
        }
    }
    crossings
}

/// The cells of other golems that share a side with this one.
pub(crate) fn touching(game: &Game, cell: Pos) -> impl Iterator<Item = Pos> {
    let own = game.golem_at(cell);
    cell.sides().into_iter().filter(move |&it| game.golem_at(it).is_some_and(|it| Some(it) != own))
}

/// The first of the visits in the greatest row.
pub(crate) fn deepest<'a>(visits: impl Iterator<Item = &'a Visit<Pos>>) -> Visit<Pos> {
    *visits.min_by_key(|visit| -visit.node.row).expect("a spirit is somewhere")
}
