//! Maze, rule by rule. Rows and columns count from 1.

use crate::kit::{self, Area, DOWN, Grid, LEFT, Pos, RIGHT, Ranking, UP, at, least};
use crate::maze::format::{Input, Outcome, Second};

pub(crate) const STATEMENT: Rules = Rules {
    // Each runner steps to a cell that is no wall and is nearer to the exit, vertically if he can.
    steps: [UP, DOWN, LEFT, RIGHT],
    is_wall: |strength| strength > 0,
    next_cell: |game, from| nearer_cells(game, from).find(|&cell| game.is_open(cell)),
    // Each step counts, and whoever steps onto the exit leaves.
    count_steps: |game| game.runners.iter().filter(|it| it.cell != it.from).count(),
    leave: |game| game.runners.retain(|runner| runner.cell != game.exit),

    // If a runner is left, the smallest square with the exit and a runner turns clockwise.
    turns: |game| !game.runners.is_empty(),
    holds_runner: |game, square| game.runners.iter().any(|it| square.contains(it.cell)),
    squares,
    smallest: Ranking([
        least("side", |square| square.rows),
        least("row", |square| square.first.row),
        least("column", |square| square.first.column),
    ]),
    turned,
    turn_walls: |game, square| move_walls(game, square, game.rules.turned),
    turn_runners,
    turn_exit: |game, square| game.exit = (game.rules.turned)(square, game.exit),

    // Every wall in the square loses 1.
    is_worn: |square, cell| square.contains(cell),
    worn: |strength| (strength - 1).max(0),

    // The answer is the total of the steps, and then the exit.
    answer: |game| (game.total, game.exit),
};

#[derive(Clone)]
pub(crate) struct Rules {
    pub steps: [Pos; 4],
    pub is_wall: fn(i32) -> bool,
    pub next_cell: fn(&Game, Pos) -> Option<Pos>,
    pub count_steps: fn(&Game) -> usize,
    pub leave: fn(&mut Game),
    pub turns: fn(&Game) -> bool,
    pub holds_runner: fn(&Game, Area) -> bool,
    pub squares: fn(&Game) -> Vec<Area>,
    pub smallest: Ranking<Area, 3>,
    pub turned: fn(Area, Pos) -> Pos,
    pub turn_walls: fn(&mut Game, Area),
    pub turn_runners: fn(&mut Game, Area),
    pub turn_exit: fn(&mut Game, Area),
    pub is_worn: fn(Area, Pos) -> bool,
    pub worn: fn(i32) -> i32,
    pub answer: fn(&Game) -> (usize, Pos),
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

pub(crate) struct Game {
    pub rules: Rules,
    pub input: Input,
    /// The number of this second, from 1.
    pub second: usize,
    pub walls: Grid<i32>,
    /// Those who have not left.
    pub runners: Vec<Runner>,
    pub exit: Pos,
    pub total: usize,
    /// The square that turned last.
    pub square: Option<Area>,
}

#[derive(Clone, Copy)]
pub(crate) struct Runner {
    /// From 1.
    pub number: usize,
    pub cell: Pos,
    /// Where he stood at the start of this second.
    pub from: Pos,
}

pub(crate) enum Event {
    /// All have stepped or stayed. Those on the exit have yet to leave.
    Moved,
    Left,
    /// The best of these squares is about to turn.
    Turns(Vec<Area>),
    Turned(Area),
}

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let runner = |(number, cell)| Runner { number, cell, from: cell };
        let maze = Area::square(at(1, 1), input.side);
        Self {
            rules: rules.clone(),
            input: input.clone(),
            second: 0,
            walls: Grid::from_values(maze, input.walls.iter().copied()),
            runners: (1..).zip(input.runners.iter().copied().map(Pos::from)).map(runner).collect(),
            exit: input.exit.into(),
            total: 0,
            square: None,
        }
    }

    pub fn is_open(&self, cell: Pos) -> bool {
        self.walls.get(cell).is_some_and(|&strength| !(self.rules.is_wall)(strength))
    }

    pub fn answer(&self) -> String {
        let (total, exit) = (self.rules.answer)(self);
        format!("{total}\n{} {}", exit.row, exit.column)
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let (mut seconds, mut earlier_total) = (Vec::<Second>::new(), 0);
    let game = play(input, &STATEMENT, &mut |game, event| match (event, seconds.last_mut()) {
        (Event::Left, _) => {
            let (steps, runners) = ((game.total - earlier_total) as u8, game.runners.len() as u8);
            seconds.push(Second { steps, runners, ..Second::default() });
            earlier_total = game.total;
        }
        (Event::Turned(square), Some(second)) => {
            (second.corner, second.side) = (square.first.pair(), square.rows as u8);
        }
        _ => {}
    });
    let walls = game.walls.values().iter().sum::<i32>() as u16;
    Outcome { seconds: seconds.into_iter().collect(), exit: game.exit.pair(), walls }
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Game {
    let mut game = Game::new(input, rules);
    while game.second < input.seconds && !game.runners.is_empty() {
        game.second += 1;
        move_runners(&mut game, trace);
        if (rules.turns)(&game) {
            turn_square(&mut game, trace);
        }
    }
    game
}

/// The cells beside a runner that are nearer to the exit, walls or not, the preferred first.
pub(crate) fn nearer_cells(game: &Game, from: Pos) -> impl Iterator<Item = Pos> {
    let cells = game.rules.steps.map(|step| from + step).into_iter();
    cells.filter(move |cell| cell.manhattan(game.exit) < from.manhattan(game.exit))
}

fn move_runners(game: &mut Game, trace: &mut Trace<'_>) {
    for index in 0..game.runners.len() {
        let Runner { number, cell: from, .. } = game.runners[index];
        let cell = (game.rules.next_cell)(game, from).unwrap_or(from);
        game.runners[index] = Runner { number, cell, from };
    }
    game.total += (game.rules.count_steps)(game);
    trace(game, Event::Moved);
    (game.rules.leave)(game);
    trace(game, Event::Left);
}

/// Every square in the maze that holds the exit and a runner.
pub(crate) fn squares(game: &Game) -> Vec<Area> {
    let maze = game.walls.area();
    let of_side = |side| maze.cells().map(move |corner| Area::square(corner, side));
    let all = (2..=game.input.side).flat_map(of_side).filter(|it| maze.contains(it.last()));
    all.filter(|&it| it.contains(game.exit) && (game.rules.holds_runner)(game, it)).collect()
}

fn turn_square(game: &mut Game, trace: &mut Trace<'_>) {
    let squares = (game.rules.squares)(game);
    let Some(&square) = game.rules.smallest.best(&squares) else { return };
    trace(game, Event::Turns(squares));
    (game.rules.turn_walls)(game, square);
    (game.rules.turn_runners)(game, square);
    (game.rules.turn_exit)(game, square);
    for cell in game.walls.area().cells().filter(|&cell| (game.rules.is_worn)(square, cell)) {
        game.walls[cell] = (game.rules.worn)(game.walls[cell]);
    }
    game.square = Some(square);
    trace(game, Event::Turned(square));
}

/// Where a cell goes when a square turns. One outside it stays.
pub(crate) fn turned(square: Area, cell: Pos) -> Pos {
    let Pos { row, column } = cell - square.first;
    if square.contains(cell) { square.first + at(column, square.rows - 1 - row) } else { cell }
}

pub(crate) fn move_walls(game: &mut Game, square: Area, moved: fn(Area, Pos) -> Pos) {
    let before = game.walls.clone();
    square.cells().for_each(|cell| game.walls[moved(square, cell)] = before[cell]);
}

fn turn_runners(game: &mut Game, square: Area) {
    game.runners.iter_mut().for_each(|it| it.cell = (game.rules.turned)(square, it.cell));
}
