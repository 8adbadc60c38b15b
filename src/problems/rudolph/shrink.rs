//! Smaller rudolph inputs: all that the schema knows, and games that start at a later turn.

use super::format::{Input, Santa};
use super::reference::{self, Event, Game, STATEMENT};
use crate::Shrinker;
use crate::kit::schema::{self, Format};

/// How many of the last turns are tried as the first.
const LATE_STARTS: usize = 6;

pub(super) fn shrink(shrinker: &mut Shrinker<'_, Input>) {
    schema::shrink(shrinker);
    let mut starts = Vec::new();
    reference::play(shrinker.best(), &STATEMENT, &mut |game, event| {
        if let Event::TurnEnded = event {
            starts.extend(from_here(game));
        }
    });
    starts.into_iter().rev().take(LATE_STARTS).any(|input| shrinker.offer(input));
}

/// The rest of a game as an input of its own. Its stuns and scores are lost.
fn from_here(game: &Game) -> Option<Input> {
    let moved = |line: &Santa| {
        let now = game.santas[usize::from(line.number) - 1];
        let (row, column) = (now.cell.row as u8, now.cell.column as u8);
        (!now.is_out).then_some(Santa { row, column, ..*line })
    };
    let rest = Input {
        turns: game.input.turns - game.turn,
        rudolph: (game.rudolph.row as u8, game.rudolph.column as u8),
        santas: game.input.santas.iter().filter_map(moved).collect(),
        ..game.input
    };
    let mut values = rest.values();
    Input::mend(&mut values);
    Input::from_values(&values).checked()
}
