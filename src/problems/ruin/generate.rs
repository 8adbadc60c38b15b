//! Ruin inputs from bytes: a board first, then a wall drawn as the game uses it.

use arrayvec::ArrayVec;

use super::board::{HOLE, calm_board, calm_colour, neighbours, plant_relic};
use super::format::{Input, PIECE, TURNS, WALL};
use super::reference::{self, BOARD, Board, Game, STATEMENT, rows_of};
use crate::kit::{Dice, Pos};
use crate::{Recipe, Size};

crate::kit::wiring::strategies!(ruin:
    Uniform "uniform",
    Ties "ties",
    Cascades "cascades",
    BigRelics "big-relics",
    EarlyEnd "early-end",
    ExactWall "exact-wall",
);

/// The board after the best choice, with its relics still on it, if there are any.
fn after_best_turn(board: &Board) -> Option<Board> {
    let input = Input { turns: 1, board: rows_of(board), wall: Vec::new() };
    let choices = reference::choices(&mut Game::new(&input, &STATEMENT));
    STATEMENT.best.best(&choices).filter(|best| best.value > 0).map(|best| best.board.clone())
}

/// Clears relics until none is left, with colours from `draw`, which also go on the wall.
/// Returns `None` if the longest wall would not last.
fn cascade(
    mut board: Board,
    wall: &mut Vec<u8>,
    mut draw: impl FnMut(&Board, Pos) -> u8,
) -> Option<Board> {
    loop {
        let relics = reference::relics(&STATEMENT, &board);
        let holes = reference::in_refill_order(&STATEMENT, relics.concat());
        if holes.is_empty() {
            return Some(board);
        }
        if wall.len() + holes.len() > WALL.max {
            return None;
        }
        holes.iter().for_each(|&hole| board[hole] = HOLE);
        for hole in holes {
            board[hole] = draw(&board, hole);
            wall.push(board[hole]);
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

    fn wish(&self, board: &Board, cell: Pos, dice: &mut Dice<'_>) -> u8 {
        match self.aim {
            Aim::BigRelics if dice.chance(75) => 1 + self.first as u8,
            Aim::Cascades if dice.chance(30) => {
                let around: ArrayVec<u8, 4> = neighbours(cell).map(|next| board[next]).collect();
                Some(dice.pick(&around))
                    .filter(|&colour| colour != HOLE)
                    .unwrap_or_else(|| self.any(dice))
            }
            Aim::EarlyEnd if dice.chance(95) => loneliest_colour(board, cell, self.any(dice)),
            _ => self.any(dice),
        }
    }

    fn refill(&self, board: &Board, hole: Pos, dice: &mut Dice<'_>) -> u8 {
        let wish = self.wish(board, hole, dice);
        if dice.chance(self.lively) { wish } else { calm_colour(board, hole, wish) }
    }
}

/// The colour whose pieces are fewest and furthest from `cell`; `tie` wins a tie.
fn loneliest_colour(board: &Board, cell: Pos, tie: u8) -> u8 {
    let mut company = [0; PIECE.max + 1];
    for other in BOARD.cells() {
        company[usize::from(board[other])] += 256 >> other.manhattan(cell);
    }
    (1..=PIECE.max as u8)
        .min_by_key(|&colour| (company[usize::from(colour)], colour != tie))
        .unwrap_or(tie)
}

pub(super) fn generate(recipe: Recipe, dice: &mut Dice<'_>) -> Input {
    let aim = Aim::of(recipe);
    let mut turns = dice.dimension(recipe.size, TURNS, 2, 5);
    let palette = Palette::new(aim, dice);

    let mut start = calm_board(|board, cell| palette.wish(board, cell, dice));
    let mut next = after_best_turn(&start);
    if next.is_none() {
        plant_relic(&mut start, dice);
        next = after_best_turn(&start);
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
        let board =
            cascade(turned.clone(), &mut wall, |board, hole| palette.refill(board, hole, dice))
                .or_else(|| {
                    wall.truncate(used);
                    cascade(turned, &mut wall, |board, hole| calm_colour(board, hole, 1))
                });
        let Some(board) = board else {
            // Even that does not fit. The first turn always does, so K stays valid.
            wall.truncate(used);
            turns = played;
            break;
        };
        next = if played + 1 < turns { after_best_turn(&board) } else { None };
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
    Input { turns, board: rows_of(&start), wall }
}

#[test]
fn every_input_can_come_out() {
    crate::kit::dice::assert_every_input_can_come_out::<super::Ruin>(|input, script| {
        let (used, spare) = input.wall().split_at(super::shrink::wall_used(input));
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
