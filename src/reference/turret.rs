//! Turret, rule by rule. Rows and columns count from 1.

use crate::kit::{self, AROUND, Area, Grid, Pos, Ranking, Search, at, greatest, least};
use crate::kit::{DOWN, LEFT, RIGHT, UP};
use crate::turret::format::{Input, Outcome, Turn};

pub(crate) const STATEMENT: Rules = Rules {
    // The game ends after turn K, or when one turret stands. The answer is the greatest power.
    is_standing: |power| power > 0,
    is_over: |game| game.turn == game.input.turns || game.standing().len() < 2,
    new_turn: |game| game.took_part.fill(false),

    // The attacker is the weakest turret. It gains N + M, and remembers the turn.
    attackers: Game::standing,
    weakest: Ranking([
        least("power", |it| it.power),
        greatest("last-attack", |it| it.last_attack),
        greatest("sum", |it| it.cell.row + it.cell.column),
        greatest("column", |it| it.cell.column),
    ]),
    gain: |input| input.rows + input.columns,
    remember: |game, shot| game.turrets[shot.attacker].last_attack = game.turn as i32,

    // The target is the strongest of the others.
    may_be_target: |attacker, cell| cell != attacker,
    strongest: Ranking([
        greatest("power", |it| it.power),
        least("last-attack", |it| it.last_attack),
        least("sum", |it| it.cell.row + it.cell.column),
        least("column", |it| it.cell.column),
    ]),

    // The laser takes a shortest path over standing turrets, round the edges too.
    steps: [RIGHT, DOWN, LEFT, UP],
    laser_reaches: |game, cell| Some(game.wrapped(cell)).filter(|&cell| game.stands(cell)),
    laser,

    // Failing that, a shell grazes the turrets round the target, but never the attacker.
    shell_reaches: |game, cell| Some(game.wrapped(cell)),
    is_spared: |game, attacker, cell| game.wrapped(cell) == attacker,

    // The target loses the attacker's power, and each grazed turret half of it.
    force: |game, shot| game.turrets[shot.attacker].power,
    half: |force| force / 2,
    wounded: |power, loss| (power - loss).max(0),

    // Every standing turret that took no part gains 1.
    is_repaired: |game, _, cell| game.stands(cell) && !game.took_part[cell],
};

#[derive(Clone)]
pub(crate) struct Rules {
    pub is_standing: fn(i32) -> bool,
    pub is_over: fn(&Game) -> bool,
    pub new_turn: fn(&mut Game),
    pub attackers: fn(&Game) -> Vec<Turret>,
    pub weakest: Ranking<Turret, 4>,
    pub gain: fn(&Input) -> usize,
    pub remember: fn(&mut Game, &Shot),
    /// Gets the attacker's cell, and then another's.
    pub may_be_target: fn(Pos, Pos) -> bool,
    pub strongest: Ranking<Turret, 4>,
    pub steps: [Pos; 4],
    /// The rules for the two weapons get a cell that may be just off the grid.
    pub laser_reaches: fn(&Game, Pos) -> Option<Pos>,
    /// From the attacker and the target to the cells between them, if there is a path.
    pub laser: fn(&Game, Pos, Pos) -> Option<Vec<Pos>>,
    pub shell_reaches: fn(&Game, Pos) -> Option<Pos>,
    pub is_spared: fn(&Game, Pos, Pos) -> bool,
    pub force: fn(&Game, &Shot) -> i32,
    pub half: fn(i32) -> i32,
    pub wounded: fn(i32, i32) -> i32,
    pub is_repaired: fn(&Game, &Shot, Pos) -> bool,
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

pub(crate) struct Game {
    pub rules: Rules,
    pub input: Input,
    /// The number of this turn, from 1.
    pub turn: usize,
    pub turrets: Grid<Turret>,
    pub took_part: Grid<bool>,
}

#[derive(Clone, Copy)]
pub(crate) struct Turret {
    pub cell: Pos,
    pub power: i32,
    /// 0 if it has never attacked.
    pub last_attack: i32,
}

#[derive(Clone)]
pub(crate) struct Shot {
    pub attacker: Pos,
    pub target: Pos,
    pub is_laser: bool,
    pub grazed: Vec<Pos>,
}

pub(crate) enum Event {
    /// The best of these is about to become the attacker.
    ChoosesAttacker(Vec<Turret>),
    /// The attacker has gained, and the best of these is about to become the target.
    ChoosesTarget(Vec<Turret>),
    /// Nothing is damaged yet.
    Fires(Shot),
    /// With the shot, unless there was no target.
    TurnEnded(Option<Shot>),
}

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let grid = Area::new(at(1, 1), input.rows, input.columns);
        let turret = |(cell, &power)| Turret { cell, power: i32::from(power), last_attack: 0 };
        let turrets = Grid::from_values(grid, grid.cells().zip(&input.powers).map(turret));
        let took_part = Grid::new(grid, false);
        Self { rules: rules.clone(), input: input.clone(), turn: 0, turrets, took_part }
    }

    pub fn wrapped(&self, cell: Pos) -> Pos {
        self.turrets.area().wrapped(cell)
    }

    pub fn stands(&self, cell: Pos) -> bool {
        (self.rules.is_standing)(self.turrets[cell].power)
    }

    pub fn standing(&self) -> Vec<Turret> {
        self.turrets.values().iter().copied().filter(|turret| self.stands(turret.cell)).collect()
    }

    pub fn answer(&self) -> String {
        self.turrets.values().iter().fold(0, |most, turret| turret.power.max(most)).to_string()
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut outcome = Outcome::default();
    let game = play(input, &STATEMENT, &mut |game, event| {
        if let Event::TurnEnded(Some(shot)) = event {
            outcome.turns.push(Turn {
                attacker: shot.attacker.pair(),
                target: shot.target.pair(),
                is_laser: shot.is_laser,
                grazed: shot.grazed.len() as u8,
                standing: game.standing().len() as u8,
            });
        }
    });
    outcome.powers.extend(game.turrets.values().iter().map(|turret| turret.power as u16));
    outcome
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Game {
    let mut game = Game::new(input, rules);
    while !(rules.is_over)(&game) {
        game.turn += 1;
        (rules.new_turn)(&mut game);
        let shot = aim(&mut game, trace);
        if let Some(shot) = &shot {
            trace(&game, Event::Fires(shot.clone()));
            fire(&mut game, shot);
        }
        trace(&game, Event::TurnEnded(shot));
    }
    game
}

fn aim(game: &mut Game, trace: &mut Trace<'_>) -> Option<Shot> {
    let attackers = (game.rules.attackers)(game);
    let attacker = game.rules.weakest.best(&attackers)?.cell;
    trace(game, Event::ChoosesAttacker(attackers));
    game.turrets[attacker].power += (game.rules.gain)(&game.input) as i32;

    let mut targets = game.standing();
    targets.retain(|turret| (game.rules.may_be_target)(attacker, turret.cell));
    let target = game.rules.strongest.best(&targets)?.cell;
    trace(game, Event::ChoosesTarget(targets));

    let path = (game.rules.laser)(game, attacker, target);
    let is_laser = path.is_some();
    let grazed = path.unwrap_or_else(|| shell(game, attacker, target));
    Some(Shot { attacker, target, is_laser, grazed })
}

pub(crate) fn search(game: &Game, from: Pos) -> Search<Pos> {
    Search::run(from, &mut Grid::new(game.turrets.area(), false), |visit, _| {
        let cells = game.rules.steps.map(|step| visit.node + step);
        cells.into_iter().filter_map(|cell| (game.rules.laser_reaches)(game, cell))
    })
}

/// The search tries the steps in their order, so it meets the paths of one length in the order of
/// their lists of steps.
pub(crate) fn laser(game: &Game, attacker: Pos, target: Pos) -> Option<Vec<Pos>> {
    let search = search(game, attacker);
    let mut path = search.way_to(search.find(|cell| cell == target)?);
    path.retain(|&cell| cell != attacker && cell != target);
    Some(path)
}

fn shell(game: &Game, attacker: Pos, target: Pos) -> Vec<Pos> {
    let around = AROUND.into_iter().map(|step| target + step);
    let hit = around.filter(|&cell| !(game.rules.is_spared)(game, attacker, cell));
    let hit = hit.filter_map(|cell| (game.rules.shell_reaches)(game, cell));
    hit.filter(|&cell| game.stands(cell)).collect()
}

fn fire(game: &mut Game, shot: &Shot) {
    (game.rules.remember)(game, shot);
    let force = (game.rules.force)(game, shot);
    let grazes = shot.grazed.iter().map(|&cell| (cell, (game.rules.half)(force)));
    for (cell, loss) in grazes.chain([(shot.target, force)]) {
        game.turrets[cell].power = (game.rules.wounded)(game.turrets[cell].power, loss);
        game.took_part[cell] = true;
    }
    game.took_part[shot.attacker] = true;
    for cell in game.turrets.area().cells() {
        game.turrets[cell].power += i32::from((game.rules.is_repaired)(game, shot, cell));
    }
}
