//! Battle, rule by rule. Rows and columns count from 1. A player's index is their number less 1.

use crate::battle::format::{self, Input, Outcome, Round, Standing};
use crate::kit::story::joined;
use crate::kit::{self, Area, Grid, Pos, SIDES, at};

pub(crate) const STATEMENT: Rules = Rules {
    // The directions are up, right, down, left. In each of k rounds the players move in order,
    // and each move is settled before the next.
    start: |line| (line.row, line.column).into(),
    directions: SIDES,
    rounds: |input| input.rounds,
    play_round,

    // A mover steps ahead, after turning round if ahead is off the grid.
    walk,
    opponent: |game, mover| game.others_on(game.players[mover].cell, mover).next(),

    // To rearm is to take the strongest among the held gun and the pile, and leave the others.
    choice: |pile, held| pile.iter().copied().max().filter(|&best| best > held),
    take,
    leave: |pile, gun| pile.push(gun),

    // The greater strength wins, and then the greater ability. The winner gains the difference.
    strength: |player| player.ability + player.gun,
    mover_wins_tie: |mover, other| mover.ability > other.ability,
    gain: |rules, winner, loser| (rules.strength)(winner) - (rules.strength)(loser),
    aftermath: [score, drop_gun, retreat, rearm_loser, rearm_winner],

    // The loser turns clockwise until the next cell is on the grid and holds no player.
    quarters: [0, 1, 2, 3],
    is_free: |game, fight, cell| game.is_free(cell, fight.loser),
    way_out: |game, fight| ways_out(game, fight).next().expect("the mover's old cell is free"),
};

#[derive(Clone)]
pub(crate) struct Rules {
    pub start: fn(format::Player) -> Pos,
    pub directions: [Pos; 4],
    pub rounds: fn(&Input) -> usize,
    pub play_round: fn(&mut Game, &mut Trace<'_>),
    pub walk: fn(&mut Game, usize),
    pub opponent: fn(&Game, usize) -> Option<usize>,
    /// The gun of a pile that is taken in place of the one that is held, if any is.
    pub choice: fn(&[i64], i64) -> Option<i64>,
    pub take: fn(&mut Vec<i64>, i64),
    pub leave: fn(&mut Vec<i64>, i64),
    pub strength: fn(Player) -> i64,
    pub mover_wins_tie: fn(Player, Player) -> bool,
    pub gain: fn(&Rules, Player, Player) -> i64,
    pub aftermath: [fn(&mut Game, Fight); 5],
    pub quarters: [usize; 4],
    pub is_free: fn(&Game, Fight, Pos) -> bool,
    pub way_out: fn(&Game, Fight) -> Pos,
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

pub(crate) struct Game {
    pub rules: Rules,
    /// The number of this round, from 1.
    pub round: usize,
    pub players: Vec<Player>,
    pub piles: Grid<Vec<i64>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Player {
    pub cell: Pos,
    pub direction: Pos,
    pub ability: i64,
    /// 0 for none.
    pub gun: i64,
    pub points: i64,
    /// The last round in which they have lost a fight, or 0.
    pub last_loss: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Fight {
    pub mover: usize,
    pub winner: usize,
    pub loser: usize,
    pub cell: Pos,
}

pub(crate) enum Event {
    /// A mover has come to a cell, and nothing has happened there yet.
    Stepped(usize),
    /// The move is over.
    Settled(usize, Option<Fight>),
    RoundEnded,
}

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let player = |&line: &format::Player| Player {
            cell: (rules.start)(line),
            direction: rules.directions[usize::from(line.direction)],
            ability: line.ability.into(),
            gun: 0,
            points: 0,
            last_loss: 0,
        };
        let piles = input.guns.iter().map(|&gun| Vec::from_iter((gun > 0).then_some(gun.into())));
        Self {
            rules: rules.clone(),
            round: 0,
            players: input.players.iter().map(player).collect(),
            piles: Grid::from_values(Area::square(at(1, 1), input.side), piles),
        }
    }

    /// The players on a cell, but for one.
    pub fn others_on(&self, cell: Pos, player: usize) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(move |&it| it != player && self.players[it].cell == cell)
    }

    pub fn is_free(&self, cell: Pos, player: usize) -> bool {
        self.piles.area().contains(cell) && self.others_on(cell, player).next().is_none()
    }

    pub fn answer(&self) -> String {
        joined(self.players.iter().map(|player| player.points), " ")
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let (mut outcome, mut fights, mut earlier_points) = (Outcome::default(), 0, 0);
    let game = play(input, &STATEMENT, &mut |game, event| match event {
        Event::Settled(_, Some(_)) => fights += 1,
        Event::RoundEnded => {
            let all_points: i64 = game.players.iter().map(|player| player.points).sum();
            outcome.rounds.push(Round { fights, points: (all_points - earlier_points) as u32 });
            (fights, earlier_points) = (0, all_points);
        }
        _ => {}
    });
    outcome.players.extend(game.players.iter().map(|player| Standing {
        cell: player.cell.pair(),
        direction: SIDES.iter().take_while(|&&side| side != player.direction).count() as u8,
        gun: player.gun as u32,
        points: player.points as u32,
    }));
    outcome
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Game {
    let mut game = Game::new(input, rules);
    while game.round < (rules.rounds)(input) {
        game.round += 1;
        (rules.play_round)(&mut game, trace);
        trace(&game, Event::RoundEnded);
    }
    game
}

fn play_round(game: &mut Game, trace: &mut Trace<'_>) {
    for mover in 0..game.players.len() {
        (game.rules.walk)(game, mover);
        settle(game, mover, trace);
    }
}

pub(crate) fn walk(game: &mut Game, mover: usize) {
    let player = &mut game.players[mover];
    if !game.piles.area().contains(player.cell + player.direction) {
        player.direction = player.direction * -1;
    }
    player.cell = player.cell + player.direction;
}

pub(crate) fn settle(game: &mut Game, mover: usize, trace: &mut Trace<'_>) {
    trace(game, Event::Stepped(mover));
    let fight = (game.rules.opponent)(game, mover).map(|other| decide(game, mover, other));
    match fight {
        None => rearm(game, mover),
        Some(fight) => {
            game.players[fight.loser].last_loss = game.round;
            game.rules.aftermath.into_iter().for_each(|part| part(game, fight));
        }
    }
    trace(game, Event::Settled(mover, fight));
}

fn decide(game: &Game, mover: usize, other: usize) -> Fight {
    let (first, second) = (game.players[mover], game.players[other]);
    let lead = (game.rules.strength)(first) - (game.rules.strength)(second);
    let mover_wins = lead > 0 || lead == 0 && (game.rules.mover_wins_tie)(first, second);
    let (winner, loser) = if mover_wins { (mover, other) } else { (other, mover) };
    Fight { mover, winner, loser, cell: first.cell }
}

pub(crate) fn rearm(game: &mut Game, player: usize) {
    let Player { cell, gun: held, .. } = game.players[player];
    if let Some(gun) = (game.rules.choice)(&game.piles[cell], held) {
        (game.rules.take)(&mut game.piles[cell], gun);
        if held > 0 {
            (game.rules.leave)(&mut game.piles[cell], held);
        }
        game.players[player].gun = gun;
    }
}

fn take(pile: &mut Vec<i64>, gun: i64) {
    pile.remove(pile.iter().position(|&other| other == gun).expect("the pile has this gun"));
}

pub(crate) fn score(game: &mut Game, Fight { winner, loser, .. }: Fight) {
    let gain = (game.rules.gain)(&game.rules, game.players[winner], game.players[loser]);
    game.players[winner].points += gain;
}

pub(crate) fn drop_gun(game: &mut Game, fight: Fight) {
    let gun = std::mem::take(&mut game.players[fight.loser].gun);
    if gun > 0 {
        (game.rules.leave)(&mut game.piles[fight.cell], gun);
    }
}

/// The directions in which the loser looks, in their order.
pub(crate) fn looks(game: &Game, fight: Fight) -> [Pos; 4] {
    let ahead = game.players[fight.loser].direction;
    game.rules.quarters.map(|quarters| (0..quarters).fold(ahead, |way, _| way.clockwise()))
}

pub(crate) fn ways_out(game: &Game, fight: Fight) -> impl Iterator<Item = Pos> {
    let is_free = move |&way: &Pos| (game.rules.is_free)(game, fight, fight.cell + way);
    looks(game, fight).into_iter().filter(is_free)
}

pub(crate) fn retreat(game: &mut Game, fight: Fight) {
    let direction = (game.rules.way_out)(game, fight);
    let loser = &mut game.players[fight.loser];
    (loser.cell, loser.direction) = (fight.cell + direction, direction);
}

pub(crate) fn rearm_loser(game: &mut Game, fight: Fight) {
    rearm(game, fight.loser);
}

pub(crate) fn rearm_winner(game: &mut Game, fight: Fight) {
    rearm(game, fight.winner);
}
