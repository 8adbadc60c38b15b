//! Medusa, rule by rule. Rows and columns count from 0.

use std::collections::BTreeSet;

use crate::kit::story::joined;
use crate::kit::{self, Area, DOWN, Grid, LEFT, Pos, RIGHT, Search, UP, at};
use crate::medusa::format::{Input, Outcome, Turn};

pub(crate) const USUAL_ORDER: [Pos; 4] = [UP, DOWN, LEFT, RIGHT];

pub(crate) const STATEMENT: Rules = Rules {
    // Medusa takes the first step that is one nearer to the park by road. The warriors on her new
    // cell vanish.
    route_steps: USUAL_ORDER,
    route,
    trample: |game| game.warriors.retain(|warrior| warrior.cell != game.medusa),

    // She sees a cone, but for the shadows that warriors cast away from her.
    is_in_cone: |spot| spot.depth >= 1 && spot.offset.abs() <= spot.depth,
    blockers: |game| game.warriors.iter().map(|warrior| warrior.cell).collect(),
    hides,

    // She looks the first way in which she sees the most warriors. They are stone for this turn.
    gazes: USUAL_ORDER,
    appeal: |game, gaze| game.seen(gaze).len(),
    is_stone: |game, warrior| game.gaze.sees(warrior.cell),
    count_stone: |game| game.seen(&game.gaze).len(),

    // Each other warrior takes up to two steps that bring him nearer, and stays out of her sight.
    walks: [USUAL_ORDER, [LEFT, RIGHT, UP, DOWN]],
    next_cell: |game, from, steps| nearer_cells(game, from, steps).find(|&it| game.may_enter(it)),
    may_enter: |game, cell| !game.gaze.sees(cell),
    count_steps: |trail| trail.len() - 1,

    // Those who reach her attack, and vanish.
    attack: |game| game.warriors.retain(|warrior| warrior.cell != game.medusa),

    // A line for each turn but the last, and then 0. Without a road to the park, only -1.
    last_lines: |game| if game.route.is_some() { "0" } else { "-1" }.to_owned(),
    is_printed: |_| true,
};

#[derive(Clone)]
pub(crate) struct Rules {
    pub route_steps: [Pos; 4],
    /// From her first step to the park.
    pub route: fn(&Game) -> Option<Vec<Pos>>,
    pub trample: fn(&mut Game),
    pub is_in_cone: fn(Spot) -> bool,
    pub blockers: fn(&Game) -> Vec<Pos>,
    /// Gets a warrior in the cone, and another cell of it.
    pub hides: fn(&Gaze, Spot, Spot) -> bool,
    pub gazes: [Pos; 4],
    pub appeal: fn(&Game, &Gaze) -> usize,
    pub is_stone: fn(&Game, Warrior) -> bool,
    pub count_stone: fn(&Game) -> usize,
    /// The order of the directions for a warrior's first step, and for his second.
    pub walks: [[Pos; 4]; 2],
    pub next_cell: fn(&Game, Pos, [Pos; 4]) -> Option<Pos>,
    pub may_enter: fn(&Game, Pos) -> bool,
    pub count_steps: fn(&[Pos]) -> usize,
    pub attack: fn(&mut Game),
    pub last_lines: fn(&Game) -> String,
    /// Whether the turn that is ending gets a line.
    pub is_printed: fn(&Game) -> bool,
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

pub(crate) struct Game {
    pub rules: Rules,
    pub roads: Grid<bool>,
    pub park: Pos,
    pub route: Option<Vec<Pos>>,
    /// The number of this turn, from 1.
    pub turn: usize,
    pub medusa: Pos,
    pub gaze: Gaze,
    pub warriors: Vec<Warrior>,
    /// The steps, the stone and the attackers of each turn.
    pub lines: Vec<[usize; 3]>,
}

#[derive(Clone, Copy)]
pub(crate) struct Warrior {
    pub cell: Pos,
    /// In the last gaze.
    pub is_stone: bool,
}

/// A cell as Medusa faces it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    /// How far ahead of her it is.
    pub depth: i32,
    /// How far to one side: to greater rows or columns if it is above 0.
    pub offset: i32,
}

/// What Medusa sees from one cell in one direction.
#[derive(Clone)]
pub(crate) struct Gaze {
    pub town: Area,
    pub from: Pos,
    pub way: Pos,
    /// The cells of the cone that hold a warrior, the nearest first.
    pub blockers: Vec<Spot>,
    is_in_cone: fn(Spot) -> bool,
    hides: fn(&Gaze, Spot, Spot) -> bool,
}

pub(crate) enum Event {
    /// Medusa has come from this cell, and so many warriors have vanished under her.
    Stepped(Pos, usize),
    /// She has chosen one of these, and the stone is marked.
    Looked(Vec<Gaze>),
    /// A warrior who is not stone has taken this trail, which begins with his old cell.
    Walked(Vec<Pos>),
    TurnEnded([usize; 3]),
}

impl Gaze {
    pub fn new(rules: &Rules, town: Area, from: Pos, way: Pos, blockers: &[Pos]) -> Self {
        let (is_in_cone, hides) = (rules.is_in_cone, rules.hides);
        let open = Self { town, from, way, blockers: Vec::new(), is_in_cone, hides };
        let spots = BTreeSet::from_iter(blockers.iter().filter_map(|&cell| open.spot(cell)));
        Self { blockers: spots.into_iter().collect(), ..open }
    }

    /// `None` outside the cone.
    pub fn spot(&self, cell: Pos) -> Option<Spot> {
        let Pos { row, column } = cell - self.from;
        let depth = row * self.way.row + column * self.way.column;
        let spot = Spot { depth, offset: if self.way.row == 0 { row } else { column } };
        (self.is_in_cone)(spot).then_some(spot)
    }

    pub fn sees(&self, cell: Pos) -> bool {
        let is_hidden = |spot| self.blockers.iter().any(|&it| (self.hides)(self, it, spot));
        self.spot(cell).is_some_and(|spot| !is_hidden(spot))
    }
}

/// A shadow is straight behind a warrior on the axis, and otherwise also widens away from it.
pub(crate) fn hides(_: &Gaze, warrior: Spot, spot: Spot) -> bool {
    let behind = spot.depth - warrior.depth;
    let edge = warrior.offset + behind * warrior.offset.signum();
    behind >= 1 && (warrior.offset.min(edge)..=warrior.offset.max(edge)).contains(&spot.offset)
}

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let warrior = |&cell| Warrior { cell: Pos::from(cell), is_stone: false };
        let town = Area::square(at(0, 0), input.side);
        Self {
            rules: rules.clone(),
            roads: Grid::from_values(town, input.roads.clone()),
            park: input.park.into(),
            route: None,
            turn: 0,
            medusa: input.home.into(),
            gaze: Gaze::new(rules, town, input.home.into(), UP, &[]),
            warriors: input.warriors.iter().map(warrior).collect(),
            lines: Vec::new(),
        }
    }

    /// The cell of each warrior in sight.
    pub fn seen(&self, gaze: &Gaze) -> Vec<Pos> {
        self.warriors.iter().map(|warrior| warrior.cell).filter(|&cell| gaze.sees(cell)).collect()
    }

    pub fn may_enter(&self, cell: Pos) -> bool {
        (self.rules.may_enter)(self, cell)
    }

    pub fn search_from_park(&self) -> Search<Pos> {
        Search::over(self.roads.area(), self.park, &self.rules.route_steps, |it| self.roads[it])
    }

    pub fn answer(&self) -> String {
        let lines = self.lines.iter().map(|line| joined(line, " "));
        joined(lines.chain([(self.rules.last_lines)(self)]), "\n")
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut outcome = Outcome::default();
    let game = play(input, &STATEMENT, &mut |game, event| {
        if let Event::TurnEnded(line) = event {
            let [steps, stone, attackers] = line.map(|number| number as u16);
            let gaze = USUAL_ORDER.iter().take_while(|&&way| way != game.gaze.way).count() as u8;
            outcome.turns.push(Turn { medusa: game.medusa.pair(), gaze, steps, stone, attackers });
        }
    });
    outcome.reaches_park = game.route.is_some();
    outcome
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Game {
    let mut game = Game::new(input, rules);
    game.route = (rules.route)(&game);
    let park = game.park;
    for cell in game.route.clone().into_iter().flatten().take_while(|&cell| cell != park) {
        game.turn += 1;
        let (from, before) = (std::mem::replace(&mut game.medusa, cell), game.warriors.len());
        (rules.trample)(&mut game);
        trace(&game, Event::Stepped(from, before - game.warriors.len()));

        look(&mut game, trace);
        let stone = (rules.count_stone)(&game);
        let steps = (0..game.warriors.len()).map(|it| walk(&mut game, it, trace)).sum();
        let attackers = game.warriors.iter().filter(|warrior| warrior.cell == cell).count();
        game.lines.extend((rules.is_printed)(&game).then_some([steps, stone, attackers]));
        (rules.attack)(&mut game);
        trace(&game, Event::TurnEnded([steps, stone, attackers]));
    }
    game
}

pub(crate) fn route(game: &Game) -> Option<Vec<Pos>> {
    let distances = game.search_from_park().distances(game.roads.area());
    let mut route = vec![game.medusa];
    for left in (0..distances[game.medusa]?).rev() {
        let cells = game.rules.route_steps.map(|step| route[route.len() - 1] + step);
        route.extend(cells.into_iter().find(|&cell| distances.get(cell) == Some(&Some(left))));
    }
    Some(route.split_off(1))
}

fn look(game: &mut Game, trace: &mut Trace<'_>) {
    let (town, blockers) = (game.roads.area(), (game.rules.blockers)(game));
    let gazes =
        game.rules.gazes.map(|way| Gaze::new(&game.rules, town, game.medusa, way, &blockers));
    let best = gazes.iter().min_by_key(|gaze| std::cmp::Reverse((game.rules.appeal)(game, gaze)));
    game.gaze = best.expect("there are four ways").clone();
    for index in 0..game.warriors.len() {
        game.warriors[index].is_stone = (game.rules.is_stone)(game, game.warriors[index]);
    }
    trace(game, Event::Looked(gazes.into()));
}

/// The cells beside a warrior that are nearer to Medusa, in sight or not, the preferred first.
pub(crate) fn nearer_cells(game: &Game, from: Pos, steps: [Pos; 4]) -> impl Iterator<Item = Pos> {
    let cells = steps.map(|step| from + step).into_iter();
    cells.filter(move |cell| cell.manhattan(game.medusa) < from.manhattan(game.medusa))
}

/// Gives the steps that count.
fn walk(game: &mut Game, warrior: usize, trace: &mut Trace<'_>) -> usize {
    if game.warriors[warrior].is_stone {
        return 0;
    }
    let mut trail = vec![game.warriors[warrior].cell];
    for steps in game.rules.walks {
        trail.extend((game.rules.next_cell)(game, trail[trail.len() - 1], steps));
    }
    game.warriors[warrior].cell = trail[trail.len() - 1];
    let count = (game.rules.count_steps)(&trail);
    trace(game, Event::Walked(trail));
    count
}
