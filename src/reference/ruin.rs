//! Ruin, rule by rule. Rows and columns count from 1.

use std::ops::RangeInclusive;

use crate::kit::{self, Area, Grid, Pos, Ranking, SIDES, at, greatest, least};
use crate::ruin::format::{Input, Outcome, SIDE, Turn};

pub(crate) const STATEMENT: Rules = Rules {
    // The game has up to K turns.
    turns: |k| k,
    turn,

    // Any 3×3 square may be turned clockwise by 90, 180 or 270 degrees.
    centres: 2..=4,
    quarters: 1..=3,
    rotations,
    quarter_turn: Pos::clockwise,
    rotated,

    // A relic is 3 or more equal pieces joined by their sides. It is worth its number of pieces.
    joins: &SIDES,
    least_pieces: 3,
    pieces: <[Pos]>::len,
    relics,
    worth,

    // The best choice is made. If it is worth nothing, the exploration ends and prints no more.
    choices,
    choice_value: |game, board| {
        (game.rules.worth)(&game.rules, &(game.rules.relics)(&game.rules, board))
    },
    best: Ranking([
        greatest("value", |choice| choice.value as i32),
        least("angle", |choice| choice.quarters),
        least("column", |choice| choice.centre.column),
        least("row", |choice| choice.centre.row),
    ]),
    ends: |_, best| best.value == 0,
    on_game_over: |_| (),
    apply_choice: |_, best| best.board.clone(),

    // All relics vanish at once, again and again while there are any.
    goes_on: |game| !(game.rules.relics)(&game.rules, &game.board).is_empty(),
    vanishing: |game| (game.rules.relics)(&game.rules, &game.board),
    clearing_score: worth,

    // The wall's next numbers fill the holes, column by column from the bottom.
    holes: |game, relics| in_refill_order(&game.rules, relics.concat()),
    refill_order: Ranking([least("column", |hole| hole.column), greatest("row", |hole| hole.row)]),
    next_on_wall: |game| game.used,

    // A turn prints the sum of all that vanished in it.
    total: |clearings| clearings.iter().map(|clearing| clearing.score).sum(),
    print: |game, turn| game.turns.push(turn),
};

#[derive(Clone)]
pub(crate) struct Rules {
    pub turns: fn(usize) -> usize,
    pub turn: fn(&mut Game, &mut Trace<'_>) -> Result<(), WallRanOut>,
    pub centres: RangeInclusive<i32>,
    pub quarters: RangeInclusive<i32>,
    pub rotations: fn(&Rules) -> Vec<(Pos, i32)>,
    /// Where a quarter turn sends a piece, as seen from the square's centre.
    pub quarter_turn: fn(Pos) -> Pos,
    pub rotated: fn(&Rules, &Board, Pos, i32) -> Board,
    pub joins: &'static [Pos],
    pub least_pieces: usize,
    pub pieces: fn(&[Pos]) -> usize,
    pub relics: fn(&Rules, &Board) -> Vec<Relic>,
    pub worth: fn(&Rules, &[Relic]) -> usize,
    pub choices: fn(&mut Game) -> Vec<Choice>,
    pub choice_value: fn(&Game, &Board) -> usize,
    pub best: Ranking<Choice, 4>,
    pub ends: fn(&Game, &Choice) -> bool,
    pub on_game_over: fn(&mut Game),
    pub apply_choice: fn(&Game, &Choice) -> Board,
    pub goes_on: fn(&Game) -> bool,
    pub vanishing: fn(&Game) -> Vec<Relic>,
    pub clearing_score: fn(&Rules, &[Relic]) -> usize,
    pub holes: fn(&mut Game, &[Relic]) -> Vec<Pos>,
    pub refill_order: Ranking<Pos, 2>,
    /// An index into the wall.
    pub next_on_wall: fn(&Game) -> usize,
    pub total: fn(&[Clearing]) -> usize,
    pub print: fn(&mut Game, Turn),
}

pub(crate) const BOARD: Area = Area::square(at(1, 1), SIDE);

pub(crate) type Board = Grid<u8>;
pub(crate) type Relic = Vec<Pos>;
pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

#[derive(Clone)]
pub(crate) struct Game {
    pub rules: Rules,
    pub input: Input,
    pub board: Board,
    /// How many numbers of the wall are used.
    pub used: usize,
    /// The number of this turn, from 1.
    pub turn: usize,
    /// This turn's clearings.
    pub clearings: Vec<Clearing>,
    /// The turns that are printed.
    pub turns: Vec<Turn>,
    pub is_over: bool,
}

/// One way to turn a square, and what comes of it before any refill.
#[derive(Clone, Default)]
pub(crate) struct Choice {
    pub centre: Pos,
    pub quarters: i32,
    pub board: Board,
    pub value: usize,
}

/// One vanishing of relics.
#[derive(Clone)]
pub(crate) struct Clearing {
    pub before: Board,
    pub relics: Vec<Relic>,
    pub score: usize,
}

pub(crate) enum Event {
    TurnBegan,
    /// The best of the choices is made, unless the game is over.
    Chose {
        choices: Vec<Choice>,
        best: Choice,
    },
    /// The last of the game's clearings is refilled: each hole, with its index into the wall.
    Refilled(Vec<(Pos, usize)>),
    TurnEnded,
}

/// A hole was left with no number to fill it. That breaks a promise of the statement.
#[derive(Debug)]
pub(crate) struct WallRanOut;

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let (rules, input, board) = (rules.clone(), input.clone(), board_of(&input.board));
        let (clearings, turns) = (Vec::new(), Vec::new());
        Self { rules, input, board, used: 0, turn: 0, clearings, turns, is_over: false }
    }
}

pub(crate) fn board_of(rows: &[[u8; SIDE]; SIDE]) -> Board {
    Grid::from_fn(BOARD, |cell| rows[cell.row as usize - 1][cell.column as usize - 1])
}

pub(crate) fn rows_of(board: &Board) -> [[u8; SIDE]; SIDE] {
    std::array::from_fn(|row| std::array::from_fn(|column| board[Pos::of(row + 1, column + 1)]))
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut game = Game::new(input, &STATEMENT);
    play(&mut game, &mut |_, _| ()).expect("a valid input has enough wall");
    Outcome { turns: game.turns.into_iter().collect() }
}

pub(crate) fn play(game: &mut Game, trace: &mut Trace<'_>) -> Result<(), WallRanOut> {
    while game.turn < (game.rules.turns)(game.input.turns) && !game.is_over {
        game.turn += 1;
        (game.rules.turn)(game, trace)?;
        trace(game, Event::TurnEnded);
    }
    Ok(())
}

pub(crate) fn turn(game: &mut Game, trace: &mut Trace<'_>) -> Result<(), WallRanOut> {
    game.clearings.clear();
    trace(game, Event::TurnBegan);
    let choices = (game.rules.choices)(game);
    let best = game.rules.best.best(&choices).expect("there are choices").clone();
    if (game.rules.ends)(game, &best) {
        game.is_over = true;
        (game.rules.on_game_over)(game);
        trace(game, Event::Chose { choices, best });
        return Ok(());
    }

    let Choice { centre, quarters, value, .. } = best;
    game.board = (game.rules.apply_choice)(game, &best);
    trace(game, Event::Chose { choices, best });
    let total = clear_relics(game, trace)? as u16;
    let (row, column) = (centre.row as u8 - 1, centre.column as u8 - 1);
    let turn = Turn { row, column, quarters: quarters as u8, first: value as u8, total };
    (game.rules.print)(game, turn);
    Ok(())
}

/// The centre and the quarter turns of each way to turn a square.
pub(crate) fn rotations(rules: &Rules) -> Vec<(Pos, i32)> {
    let mut rotations = Vec::new();
    for quarters in rules.quarters.clone() {
        for column in rules.centres.clone() {
            for row in rules.centres.clone() {
                rotations.push((at(row, column), quarters));
            }
        }
    }
    rotations
}

pub(crate) fn choices(game: &mut Game) -> Vec<Choice> {
    let rotations = (game.rules.rotations)(&game.rules).into_iter();
    rotations.map(|(centre, quarters)| choice(game, centre, quarters)).collect()
}

pub(crate) fn choice(game: &Game, centre: Pos, quarters: i32) -> Choice {
    let board = (game.rules.rotated)(&game.rules, &game.board, centre, quarters);
    Choice { centre, quarters, value: (game.rules.choice_value)(game, &board), board }
}

pub(crate) fn rotated(rules: &Rules, board: &Board, centre: Pos, quarters: i32) -> Board {
    let mut after = board.clone();
    for from in kit::AROUND {
        let to = (0..quarters).fold(from, |step, _| (rules.quarter_turn)(step));
        after[centre + to] = board[centre + from];
    }
    after
}

pub(crate) fn relics(rules: &Rules, board: &Board) -> Vec<Relic> {
    board.groups(rules.joins, |group| (rules.pieces)(group) >= rules.least_pieces)
}

fn worth(rules: &Rules, relics: &[Relic]) -> usize {
    relics.iter().map(|relic| (rules.pieces)(relic)).sum()
}

/// Gives the turn's total.
pub(crate) fn clear_relics(game: &mut Game, trace: &mut Trace<'_>) -> Result<usize, WallRanOut> {
    while (game.rules.goes_on)(game) {
        let (before, relics) = (game.board.clone(), (game.rules.vanishing)(game));
        let score = (game.rules.clearing_score)(&game.rules, &relics);
        let mut filled = Vec::new();
        for hole in (game.rules.holes)(game, &relics) {
            let index = (game.rules.next_on_wall)(game);
            game.board[hole] = *game.input.wall.get(index).ok_or(WallRanOut)?;
            game.used += 1;
            filled.push((hole, index));
        }
        game.clearings.push(Clearing { before, relics, score });
        trace(game, Event::Refilled(filled));
    }
    Ok((game.rules.total)(&game.clearings))
}

pub(crate) fn in_refill_order(rules: &Rules, mut holes: Vec<Pos>) -> Vec<Pos> {
    holes.sort_by_key(|hole| rules.refill_order.rank(hole));
    holes
}
