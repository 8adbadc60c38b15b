//! Knights, rule by rule. Rows and columns count from 1. A knight's index is his number less 1.

use crate::kit::{self, Area, Grid, Pos, SIDES, at};
use crate::knights::format::{self, Input, Order, Outcome, Survivor, TRAP, WALL};

pub(crate) const STATEMENT: Rules = Rules {
    // The directions are north, east, south, west. A knight who is gone does nothing.
    area: format::Knight::area,
    directions: SIDES,
    obeys: |game, knight| game.is_alive(knight),

    // Any living knight who covers a cell that a member of the group would cover joins it.
    is_on_board: |game, knight| game.is_alive(knight),
    meets: |moved, other| moved.cells().any(|cell| other.contains(cell)),
    pushed_by,

    // If any member would cover a wall, or the outside, nothing happens. Otherwise all move.
    hits_wall: |game, area| area.cells().any(|it| game.board.get(it).is_none_or(|&it| it == WALL)),
    is_refused: |game, push| push.group.iter().any(|&it| game.is_walled(it, push.step)),
    movers: |_, push| if push.is_refused { Vec::new() } else { push.group.clone() },
    advance: |game, knight, step| game.knights[knight].area = game.ahead(knight, step),

    // Each who is pushed takes one damage for each trap under his whole new rectangle.
    hurt: |_, push| push.movers.iter().copied().filter(|&knight| knight != push.ordered).collect(),
    damage: |game, area, _| game.traps(area.cells()),
    is_gone: |knight| knight.damage >= knight.health,

    // The answer is the sum of the damage of those who are still alive.
    share: |game, knight| if game.is_alive(knight) { game.knights[knight].damage } else { 0 },
};

/// The rules that get a `usize` get the index of a knight.
#[derive(Clone)]
pub(crate) struct Rules {
    pub area: fn(format::Knight) -> Area,
    pub directions: [Pos; 4],
    pub obeys: fn(&Game, usize) -> bool,
    pub is_on_board: fn(&Game, usize) -> bool,
    pub meets: fn(Area, Area) -> bool,
    pub pushed_by: fn(&Game, &Push, usize) -> Vec<usize>,
    pub hits_wall: fn(&Game, Area) -> bool,
    pub is_refused: fn(&Game, &Push) -> bool,
    pub movers: fn(&Game, &Push) -> Vec<usize>,
    pub advance: fn(&mut Game, usize, Pos),
    pub hurt: fn(&Game, &Push) -> Vec<usize>,
    /// Gets a knight's new rectangle, and the step that he has taken.
    pub damage: fn(&Game, Area, Pos) -> i32,
    pub is_gone: fn(Knight) -> bool,
    pub share: fn(&Game, usize) -> i32,
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

#[derive(Clone)]
pub(crate) struct Game {
    pub rules: Rules,
    pub board: Grid<u8>,
    pub knights: Vec<Knight>,
}

#[derive(Clone, Copy)]
pub(crate) struct Knight {
    pub area: Area,
    pub health: i32,
    pub damage: i32,
}

/// An order, as far as it has been worked out.
#[derive(Clone, Default)]
pub(crate) struct Push {
    pub ordered: usize,
    pub step: Pos,
    /// In the order in which they join. It is empty if the ordered knight is gone.
    pub group: Vec<usize>,
    pub is_refused: bool,
    pub movers: Vec<usize>,
}

pub(crate) enum Event {
    /// Nobody has moved yet.
    Planned(Push),
    Hurt {
        knight: usize,
        damage: i32,
    },
    Done(Push),
}

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let knight = |&line: &format::Knight| Knight {
            area: (rules.area)(line),
            health: line.health.into(),
            damage: 0,
        };
        let board = Grid::from_values(Area::square(at(1, 1), input.side), input.board.clone());
        Self { rules: rules.clone(), board, knights: input.knights.iter().map(knight).collect() }
    }

    pub fn is_alive(&self, knight: usize) -> bool {
        !(self.rules.is_gone)(self.knights[knight])
    }

    pub fn living(&self) -> impl Iterator<Item = usize> {
        (0..self.knights.len()).filter(|&knight| self.is_alive(knight))
    }

    /// What a knight would cover after a step.
    pub fn ahead(&self, knight: usize, step: Pos) -> Area {
        self.knights[knight].area.shifted(step)
    }

    pub fn is_walled(&self, knight: usize, step: Pos) -> bool {
        (self.rules.hits_wall)(self, self.ahead(knight, step))
    }

    pub fn traps(&self, cells: impl Iterator<Item = Pos>) -> i32 {
        cells.filter(|&cell| self.board.get(cell) == Some(&TRAP)).count() as i32
    }

    pub fn answer(&self) -> String {
        (0..self.knights.len()).map(|it| (self.rules.share)(self, it)).sum::<i32>().to_string()
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let (mut outcome, mut all_damage) = (Outcome::default(), 0);
    let game = play(input, &STATEMENT, &mut |game, event| match event {
        Event::Planned(_) => all_damage = 0,
        Event::Hurt { damage, .. } => all_damage += damage,
        Event::Done(push) => outcome.orders.push(format::Push {
            moved: push.movers.iter().map(|knight| 1 << knight).sum(),
            damage: all_damage as u16,
            living: game.living().map(|knight| 1 << knight).sum(),
        }),
    });
    for (index, knight) in game.knights.iter().enumerate() {
        let survivor = Survivor { cell: knight.area.first.pair(), damage: knight.damage as u8 };
        outcome.knights.push(game.is_alive(index).then_some(survivor));
    }
    outcome
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Game {
    let mut game = Game::new(input, rules);
    input.orders.iter().for_each(|&order| carry_out(&mut game, order, trace));
    game
}

/// The knights who are in the way of a member of the group.
pub(crate) fn pushed_by(game: &Game, push: &Push, member: usize) -> Vec<usize> {
    let others =
        (0..game.knights.len()).filter(|&it| it != member && (game.rules.is_on_board)(game, it));
    let moved = game.ahead(member, push.step);
    others.filter(|&other| (game.rules.meets)(moved, game.knights[other].area)).collect()
}

pub(crate) fn plan(game: &Game, order: Order) -> Push {
    let ordered = usize::from(order.knight) - 1;
    let step = game.rules.directions[usize::from(order.direction)];
    let mut push = Push { ordered, step, ..Push::default() };
    push.group.extend((game.rules.obeys)(game, ordered).then_some(ordered));
    let mut asked = 0;
    while let Some(&member) = push.group.get(asked) {
        let mut joining = (game.rules.pushed_by)(game, &push, member);
        joining.retain(|knight| !push.group.contains(knight));
        push.group.extend(joining);
        asked += 1;
    }
    push.is_refused = (game.rules.is_refused)(game, &push);
    push.movers = (game.rules.movers)(game, &push);
    push
}

pub(crate) fn carry_out(game: &mut Game, order: Order, trace: &mut Trace<'_>) {
    let push = plan(game, order);
    trace(game, Event::Planned(push.clone()));
    for &knight in &push.movers {
        (game.rules.advance)(game, knight, push.step);
    }
    for knight in (game.rules.hurt)(game, &push) {
        let damage = (game.rules.damage)(game, game.knights[knight].area, push.step);
        game.knights[knight].damage += damage;
        trace(game, Event::Hurt { knight, damage });
    }
    trace(game, Event::Done(push));
}
