//! Ruin inputs from bytes: a board first, then a wall drawn as the game uses it.

use arrayvec::ArrayVec;

use super::board::{Cell, HOLE, calm_board, calm_colour, neighbours, plant_relic};
use super::input::{Board, Input, PIECE, SIDE, TURNS, WALL};
use crate::problems::dice::Dice;
use crate::{Recipe, Size, Strategy, optimized, reference};

pub(super) const STRATEGIES: &[Strategy] = &[
    Strategy::new(
        "uniform",
        "any valid input; played by the reference, so that the fast solver hides nothing",
    ),
    Strategy::new("ties", "few colours and few cascades: many turns of equal value"),
    Strategy::new("cascades", "refills that form new relics"),
    Strategy::new("big-relics", "one common colour: relics of ten pieces and more"),
    Strategy::new("early-end", "refills that leave no good turn"),
    Strategy::new("exact-wall", "a wall that is used to its last number"),
];

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Uniform,
    Ties,
    Cascades,
    BigRelics,
    EarlyEnd,
    ExactWall,
}

const AIMS: [Aim; STRATEGIES.len()] =
    [Aim::Uniform, Aim::Ties, Aim::Cascades, Aim::BigRelics, Aim::EarlyEnd, Aim::ExactWall];

/// The solver that plays the game while the wall is drawn.
#[derive(Clone, Copy)]
struct Player {
    after_best_turn: fn(&Board) -> Option<Board>,
    /// The cells of all relics, as bits in refill order.
    relic_cells: fn(&Board) -> u32,
}

const FAST: Player = Player {
    after_best_turn: optimized::ruin::after_best_turn,
    relic_cells: optimized::ruin::relic_cells,
};

const REFERENCE: Player = Player {
    after_best_turn: |board| {
        Some(reference::ruin::best_turn(board)).filter(|best| best.value > 0).map(|best| best.board)
    },
    relic_cells: |board| {
        let cells = reference::ruin::relics(board).into_iter().flatten();
        cells.map(|(row, column)| 1 << (column * SIDE + SIDE - 1 - row)).sum()
    },
};

impl Player {
    /// Clears relics until none is left, with colours from `draw`, which also go on the wall.
    /// Returns `None` if the longest wall would not last.
    fn cascade(
        self,
        mut board: Board,
        wall: &mut Vec<u8>,
        mut draw: impl FnMut(&Board, Cell) -> u8,
    ) -> Option<Board> {
        loop {
            let bits = (self.relic_cells)(&board);
            if bits == 0 {
                return Some(board);
            }
            let holes: ArrayVec<Cell, 25> = (0..SIDE * SIDE)
                .filter(|bit| bits >> bit & 1 == 1)
                .map(|bit| (SIDE - 1 - bit % SIDE, bit / SIDE))
                .collect();
            if wall.len() + holes.len() > WALL.max {
                return None;
            }
            holes.iter().for_each(|&(row, column)| board[row][column] = HOLE);
            for hole @ (row, column) in holes {
                board[row][column] = draw(&board, hole);
                wall.push(board[row][column]);
            }
        }
    }
}

/// How the colours of one input are drawn.
struct Palette {
    aim: Aim,
    first: usize,
    colours: usize,
    /// How often, in percent, a refill may form a relic.
    lively: usize,
}

impl Palette {
    fn new(aim: Aim, dice: &mut Dice<'_>) -> Self {
        let (colours, lively) = match aim {
            Aim::Uniform | Aim::EarlyEnd => {
                return Self { aim, first: 0, colours: PIECE.max, lively: 100 };
            }
            Aim::Ties => (2..=5, 0..=30),
            Aim::Cascades => (3..=7, 50..=100),
            Aim::BigRelics => (2..=6, 20..=80),
            Aim::ExactWall => (3..=7, 20..=100),
        };
        Self {
            aim,
            first: dice.below(PIECE.max),
            colours: dice.range(colours),
            lively: dice.range(lively),
        }
    }

    fn any(&self, dice: &mut Dice<'_>) -> u8 {
        (1 + (self.first + dice.below(self.colours)) % PIECE.max) as u8
    }

    fn wish(&self, board: &Board, cell: Cell, dice: &mut Dice<'_>) -> u8 {
        match self.aim {
            Aim::BigRelics if dice.chance(75) => 1 + self.first as u8,
            Aim::Cascades if dice.chance(30) => {
                let around: ArrayVec<u8, 4> =
                    neighbours(cell).map(|(row, column)| board[row][column]).collect();
                Some(dice.pick(&around))
                    .filter(|&colour| colour != HOLE)
                    .unwrap_or_else(|| self.any(dice))
            }
            Aim::EarlyEnd if dice.chance(95) => loneliest_colour(board, cell, self.any(dice)),
            _ => self.any(dice),
        }
    }

    fn refill(&self, board: &Board, hole: Cell, dice: &mut Dice<'_>) -> u8 {
        let wish = self.wish(board, hole, dice);
        if dice.chance(self.lively) { wish } else { calm_colour(board, hole, wish) }
    }
}

/// The colour whose pieces are fewest and furthest from `cell`; `tie` wins a tie.
fn loneliest_colour(board: &Board, cell: Cell, tie: u8) -> u8 {
    let mut company = [0; PIECE.max + 1];
    for (row, column) in super::board::cells() {
        let distance = row.abs_diff(cell.0) + column.abs_diff(cell.1);
        company[usize::from(board[row][column])] += 256 >> distance;
    }
    (1..=PIECE.max as u8)
        .min_by_key(|&colour| (company[usize::from(colour)], colour != tie))
        .unwrap_or(tie)
}

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = AIMS[recipe.strategy % AIMS.len()];
    let player = if aim == Aim::Uniform { REFERENCE } else { FAST };
    let mut turns = dice.dimension(recipe.size, TURNS, 2, 5);
    let palette = Palette::new(aim, dice);

    let mut start = calm_board(|board, cell| palette.wish(board, cell, dice));
    let mut next = (player.after_best_turn)(&start);
    if next.is_none() {
        plant_relic(&mut start, dice);
        next = (player.after_best_turn)(&start);
    }

    let mut wall = Vec::with_capacity(WALL.max);
    let planned = turns;
    for played in 0..planned {
        let Some(turned) = next else {
            if aim == Aim::EarlyEnd && recipe.size != Size::Max && dice.chance(40) {
                // The turn that finds nothing becomes the last one.
                turns = played + 1;
            }
            break;
        };
        let used = wall.len();
        // A turn that outruns the longest wall is played again without cascades.
        let board = player
            .cascade(turned, &mut wall, |board, hole| palette.refill(board, hole, dice))
            .or_else(|| {
                wall.truncate(used);
                player.cascade(turned, &mut wall, |board, hole| calm_colour(board, hole, 1))
            });
        let Some(board) = board else {
            // Even that does not fit. The first turn always does, so K stays valid.
            wall.truncate(used);
            turns = played;
            break;
        };
        next = if played + 1 < turns { (player.after_best_turn)(&board) } else { None };
    }

    let shortest = wall.len().max(WALL.min);
    let length = match recipe.size {
        Size::Max => WALL.max,
        _ if aim == Aim::ExactWall => shortest,
        Size::Large => dice.range(shortest..=WALL.max),
        // A wrong program may use more than a right one: spare numbers let it answer.
        _ => dice.range(shortest..=WALL.max.min(shortest + 20)),
    };
    wall.resize_with(length, || 1 + dice.below(PIECE.max) as u8);
    Input::already_played(turns, start, wall).expect("the generator keeps the limits")
}

#[test]
fn every_input_can_come_out() {
    crate::problems::assert_every_input_can_come_out::<super::Ruin>(|input, script| {
        let outcome = reference::ruin::solve(input);
        let (used, spare) = input.wall().split_at(outcome.wall_used());
        script.dimension(TURNS, input.turns());
        input.board().as_flattened().iter().for_each(|&piece| script.range(1..=7, piece.into()));
        for &piece in used {
            script.range(1..=7, piece.into());
            script.chance(true);
        }
        script.range(used.len().max(WALL.min)..=WALL.max, input.wall().len());
        spare.iter().for_each(|&piece| script.range(1..=7, piece.into()));
    });
}
