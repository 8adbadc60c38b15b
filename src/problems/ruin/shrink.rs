//! Smaller ruin inputs: fewer turns, a shorter wall, fewer pieces cleared.

use super::format::{Board, Input, PIECE, SIDE, WALL};
use super::reference::{self, Event, Game, STATEMENT, rows_of};
use crate::Shrinker;
use crate::kit::schema::{Format, weigh};

pub(super) fn weight(input: &Input) -> u64 {
    weigh([(input.turns, 4), (input.wall.len(), 9), (wall_used(input), 9)])
}

/// Each piece that is cleared is replaced by one wall number.
pub(super) fn wall_used(input: &Input) -> usize {
    reference::solve(input).turns.iter().map(|turn| usize::from(turn.total)).sum()
}

/// `wall`, filled up to `length`. Numbers that differ from those just before them seldom keep a
/// cascade going.
fn padded(wall: &[u8], length: usize) -> Vec<u8> {
    let padding = (1..=PIECE.max as u8).cycle().take(length.saturating_sub(wall.len()));
    wall.iter().copied().chain(padding).collect()
}

/// A right game never reads the padding, so the promises still hold.
pub(super) fn with_longest_wall(input: &Input) -> Option<Input> {
    let wall = padded(&input.wall, WALL.max);
    (wall != input.wall).then_some(Input { wall, ..*input })
}

pub(super) fn shrink(shrinker: &mut Shrinker<'_, Input>) {
    drop_last_turns(shrinker);
    skip_first_turns(shrinker);
    shorten_wall(shrinker);
    clear_fewer_pieces(shrinker);
}

/// Offers the input if it is valid once its wall has the least length.
fn offer(shrinker: &mut Shrinker<'_, Input>, turns: usize, board: Board, wall: &[u8]) -> bool {
    shrinker.offer_some(Input { turns, board, wall: padded(wall, WALL.min) }.checked())
}

fn drop_last_turns(shrinker: &mut Shrinker<'_, Input>) {
    let input = shrinker.best().clone();
    (1..input.turns()).any(|turns| offer(shrinker, turns, *input.board(), input.wall()));
}

/// Starts the game from the board that a later turn meets, the latest first.
fn skip_first_turns(shrinker: &mut Shrinker<'_, Input>) {
    let input = shrinker.best().clone();
    let mut starts = Vec::new();
    let mut trace = |game: &Game, event| {
        if matches!(event, Event::TurnBegan) && game.turn > 1 {
            let turns = input.turns + 1 - game.turn;
            starts.push((turns, rows_of(&game.board), &input.wall[game.used..]));
        }
    };
    reference::play(&mut Game::new(&input, &STATEMENT), &mut trace).expect("the wall lasts");
    starts.into_iter().rev().any(|(turns, board, wall)| offer(shrinker, turns, board, wall));
}

fn shorten_wall(shrinker: &mut Shrinker<'_, Input>) {
    let input = shrinker.best().clone();
    let used = wall_used(&input);
    // The failing program may need more of the wall than the rules do.
    let lengths = [0, 1, 2, 3, 5, 8, 16, 32, 64, 128].map(|spare| used.max(WALL.min) + spare);
    let shorter = lengths.into_iter().filter(|&length| length < input.wall().len());
    shorter
        .into_iter()
        .any(|length| offer(shrinker, input.turns(), *input.board(), &input.wall()[..length]));

    if shrinker.best().wall().len() > WALL.min {
        shrinker.remove_runs(
            |input| input.wall().to_vec(),
            |input, wall| Input { wall, ..*input }.checked(),
        );
    }
}

/// Recolours one piece at a time. Only a change that breaks up a relic or a cascade weighs less.
fn clear_fewer_pieces(shrinker: &mut Shrinker<'_, Input>) {
    let mut index = 0;
    while index < wall_used(shrinker.best()) && !shrinker.is_spent() {
        recolour(shrinker, |input, colour| input.wall[index] = colour);
        index += 1;
    }
    for index in 0..SIDE * SIDE {
        recolour(shrinker, |input, colour| input.board.as_flattened_mut()[index] = colour);
    }
}

/// Offers the one colour, for the piece that `paint` sets, that weighs least.
fn recolour(shrinker: &mut Shrinker<'_, Input>, paint: impl Fn(&mut Input, u8)) {
    let painted = (1..=PIECE.max as u8).filter_map(|colour| {
        let mut input = shrinker.best().clone();
        paint(&mut input, colour);
        let mut game = Game::new(&input, &STATEMENT);
        reference::play(&mut game, &mut |_, _| ()).ok()?;
        Some((game.used, input))
    });
    // Checking an input plays it again, so the lightest is checked first.
    let mut painted: Vec<_> = painted.collect();
    painted.sort_by_key(|&(used, _)| used);
    let least = wall_used(shrinker.best());
    let mut lighter = painted.into_iter().take_while(|&(used, _)| used < least);
    shrinker.offer_some(lighter.find_map(|(_, input)| input.checked()));
}
