//! Microbe, rule by rule. A cell (x, y) is kept as the row x and the column y, both from 0.

use std::collections::BTreeSet;

use crate::kit::story::joined;
use crate::kit::{self, Area, Grid, Pos, Ranking, SIDES, Search, at, greatest, least};
use crate::microbe::format::{Experiment, Input, Outcome, Rectangle};

pub(crate) const STATEMENT: Rules = Rules {
    phases: [drop_colony, move_colonies, score],

    // A new colony takes its rectangle. An older one that is not in one piece then vanishes wholly.
    cells: |_, it| Area::new((it.x1, it.y1).into(), (it.x2 - it.x1).into(), (it.y2 - it.y1).into()),
    joins: &SIDES,
    remains: |_, pieces| if let [piece] = pieces { piece.clone() } else { Vec::new() },

    // The colonies move to an empty dish, the largest first, and then the oldest.
    movers: |game| game.colonies.clone(),
    order: Ranking([
        greatest("area", |colony| colony.cells.len() as i32),
        least("age", |colony| colony.number as i32),
    ]),

    // Each is shifted to the smallest x, then y, at which its own cells are free. Or it vanishes.
    corners: |dish| dish.cells().collect(),
    fits: |dish, cells| cells.iter().all(|&cell| dish.get(cell) == Some(&None)),
    place: |game, colony| place(&game.rules, &game.dish, &colony.cells),

    // Each pair of colonies that share a side scores the product of their areas, once.
    touches: &SIDES,
    pairs: |contacts| BTreeSet::from_iter(contacts).into_iter().collect(),
    worth: |one, other| one.cells.len() * other.cells.len(),
    printed: |_, score| score,
};

#[derive(Clone)]
pub(crate) struct Rules {
    pub phases: [fn(&mut Game, &mut Trace<'_>); 3],
    pub cells: fn(&Game, Rectangle) -> Area,
    pub joins: &'static [Pos],
    /// What stays of a colony whose remaining cells are in these pieces.
    pub remains: fn(&Game, &[Vec<Pos>]) -> Vec<Pos>,
    pub movers: fn(&Game) -> Vec<Colony>,
    pub order: Ranking<Colony, 2>,
    /// Where the corner of a colony's bounding box is tried, in that order.
    pub corners: fn(Area) -> Vec<Pos>,
    pub fits: fn(&Dish, &[Pos]) -> bool,
    pub place: fn(&Game, &Colony) -> Option<Vec<Pos>>,
    pub touches: &'static [Pos],
    /// From each contact of two cells to the pairs that score.
    pub pairs: fn(Vec<Pair>) -> Vec<Pair>,
    pub worth: fn(&Colony, &Colony) -> usize,
    pub printed: fn(&Game, usize) -> usize,
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;
/// The number of the colony on each cell.
pub(crate) type Dish = Grid<Option<usize>>;
/// The numbers of two colonies, the older first.
pub(crate) type Pair = [usize; 2];

pub(crate) struct Game {
    pub rules: Rules,
    /// Those so far. The last is this experiment's.
    pub drops: Vec<Rectangle>,
    pub dish: Dish,
    pub colonies: Vec<Colony>,
    /// Those that have found no place in the latest move.
    pub misfits: Vec<Colony>,
    pub scores: Vec<usize>,
}

#[derive(Clone)]
pub(crate) struct Colony {
    /// That of its drop, from 1.
    pub number: usize,
    /// By x, then y.
    pub cells: Vec<Pos>,
    /// Its area when it was dropped.
    pub first_area: usize,
}

pub(crate) enum Event {
    /// A colony has lost cells to the drop, and what is left of it is in these pieces.
    Bitten(Colony, Vec<Vec<Pos>>),
    Dropped(Area),
    /// A colony is about to take these cells of the new dish, or to vanish.
    Moves(Colony, Option<Vec<Pos>>),
    Moved,
    Scored(Vec<Pair>),
}

impl Game {
    pub fn new(side: usize, rules: &Rules) -> Self {
        let dish = Grid::new(Area::square(at(0, 0), side), None);
        let (drops, colonies, misfits, scores) = Default::default();
        Self { rules: rules.clone(), drops, dish, colonies, misfits, scores }
    }

    pub fn colony(&self, number: usize) -> &Colony {
        self.colonies.iter().find(|colony| colony.number == number).expect("it is in the dish")
    }

    fn clear(&mut self) -> Vec<Colony> {
        self.dish.fill(None);
        std::mem::take(&mut self.colonies)
    }

    fn put(&mut self, colony: Colony) {
        colony.cells.iter().for_each(|&cell| self.dish[cell] = Some(colony.number));
        self.colonies.push(colony);
    }

    pub fn answer(&self) -> String {
        joined(&self.scores, "\n")
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut outcome = Outcome::default();
    play(input, &STATEMENT, &mut |game, event| {
        if let Event::Scored(_) = event {
            let place =
                |it: &Colony| it.number as i32 * (16 * it.cells[0].row + it.cells[0].column);
            outcome.experiments.push(Experiment {
                colonies: game.colonies.iter().map(|colony| 1 << (colony.number - 1)).sum(),
                places: game.colonies.iter().map(place).sum::<i32>() as u32,
                score: game.scores[game.scores.len() - 1] as u32,
            });
        }
    });
    outcome
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Game {
    let mut game = Game::new(input.side, rules);
    input.drops.iter().for_each(|&rectangle| experiment(&mut game, rectangle, trace));
    game
}

pub(crate) fn experiment(game: &mut Game, rectangle: Rectangle, trace: &mut Trace<'_>) {
    game.drops.push(rectangle);
    game.rules.phases.into_iter().for_each(|phase| phase(game, trace));
}

/// The parts of some cells that `joins` hold together.
pub(crate) fn pieces(game: &Game, cells: &[Pos]) -> Vec<Vec<Pos>> {
    let (mut pieces, mut left) = (Vec::new(), cells.to_vec());
    while let Some(&first) = left.first() {
        let search =
            Search::over(game.dish.area(), first, game.rules.joins, |it| left.contains(&it));
        let piece: Vec<_>;
        (piece, left) = left.iter().partition(|&&cell| search.find(|it| it == cell).is_some());
        pieces.push(piece);
    }
    pieces
}

pub(crate) fn drop_colony(game: &mut Game, trace: &mut Trace<'_>) {
    let number = game.drops.len();
    let area = (game.rules.cells)(game, game.drops[number - 1]);
    for mut colony in game.clear() {
        let left = Vec::from_iter(colony.cells.iter().copied().filter(|&it| !area.contains(it)));
        if left.len() < colony.cells.len() {
            let pieces = pieces(game, &left);
            let cells = (game.rules.remains)(game, &pieces);
            trace(game, Event::Bitten(colony.clone(), pieces));
            colony.cells = cells;
        }
        if !colony.cells.is_empty() {
            game.put(colony);
        }
    }
    let cells = Vec::from_iter(area.cells());
    game.put(Colony { number, first_area: cells.len(), cells });
    trace(game, Event::Dropped(area));
}

/// The cells that a colony takes in a dish, if it has a place.
pub(crate) fn place(rules: &Rules, dish: &Dish, cells: &[Pos]) -> Option<Vec<Pos>> {
    let own = Area::around(cells)?.first;
    let shifted = |corner: Pos| Vec::from_iter(cells.iter().map(|&cell| cell - own + corner));
    (rules.corners)(dish.area()).into_iter().map(shifted).find(|cells| (rules.fits)(dish, cells))
}

pub(crate) fn move_colonies(game: &mut Game, trace: &mut Trace<'_>) {
    let mut movers = (game.rules.movers)(game);
    movers.sort_by_key(|colony| game.rules.order.rank(colony));
    game.clear();
    game.misfits.clear();
    for colony in movers {
        let cells = (game.rules.place)(game, &colony);
        trace(game, Event::Moves(colony.clone(), cells.clone()));
        match cells {
            Some(cells) => game.put(Colony { cells, ..colony }),
            None => game.misfits.push(colony),
        }
    }
    trace(game, Event::Moved);
}

/// A pair for every two cells of different colonies that `steps` join.
pub(crate) fn contacts(dish: &Dish, steps: &[Pos]) -> Vec<Pair> {
    let neighbours =
        dish.area().cells().flat_map(|cell| steps.iter().map(move |&it| (cell, cell + it)));
    let pairs = neighbours.filter_map(|(cell, other)| Some([dish[cell]?, (*dish.get(other)?)?]));
    pairs.filter(|[one, other]| one < other).collect()
}

pub(crate) fn score(game: &mut Game, trace: &mut Trace<'_>) {
    let pairs = (game.rules.pairs)(contacts(&game.dish, game.rules.touches));
    let worth = |&[one, other]: &Pair| (game.rules.worth)(game.colony(one), game.colony(other));
    game.scores.push((game.rules.printed)(game, pairs.iter().map(worth).sum()));
    trace(game, Event::Scored(pairs));
}
