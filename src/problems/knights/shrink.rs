//! Smaller inputs of knights: all that the schema knows, fewer knights, and a later start.

use super::format::{Input, Knight, Order};
use super::reference::{self, Event, Game, STATEMENT};
use crate::Shrinker;
use crate::kit::schema::{self, Format};

pub(super) fn shrink(shrinker: &mut Shrinker<'_, Input>) {
    schema::shrink(shrinker);
    shrinker.remove_runs(
        |input| (1..).zip(input.knights.clone()).collect(),
        |input, kept| with_knights(input, &kept, &input.orders),
    );

    let (input, mut done, mut starts) = (shrinker.best().clone(), 0, Vec::new());
    reference::play(&input, &STATEMENT, &mut |game, event| {
        if let Event::Done(_) = event {
            done += 1;
            starts.extend(with_knights(&input, &survivors(game), &input.orders[done..]));
        }
    });
    starts.into_iter().rev().take(8).any(|input| shrinker.offer(input));
}

/// The input with only these knights, each given with his old number, and their orders.
fn with_knights(input: &Input, kept: &[(u8, Knight)], orders: &[Order]) -> Option<Input> {
    let renumbered = |order: &Order| {
        let index = kept.iter().position(|&(number, _)| number == order.knight)?;
        Some(Order { knight: index as u8 + 1, ..*order })
    };
    let knights = kept.iter().map(|&(_, knight)| knight).collect();
    Input { knights, orders: orders.iter().filter_map(renumbered).collect(), ..input.clone() }
        .checked()
}

/// The living knights as they stand, with the health that they have left.
fn survivors(game: &Game) -> Vec<(u8, Knight)> {
    let line = |index: usize| {
        let reference::Knight { area, health, damage } = game.knights[index];
        let ((row, column), health) = (area.first.pair(), (health - damage) as u8);
        let (height, width) = (area.rows as u8, area.columns as u8);
        (index as u8 + 1, Knight { row, column, height, width, health })
    };
    game.living().map(line).collect()
}
