//! A run in words and boards: each experiment has a step for its drop, its move and its score.

use super::Input;
use super::reference::{self, Event, Game, Rules};
use crate::kit::story::{Board, Step, Tile, Tone};
use crate::kit::{Area, Ending, Pos, Story};
use crate::text::msg;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let gist = msg!("microbe-start", side = input.side, drops = input.drops.len());
    let start = vec![board(&Game::new(input.side, rules), [])];
    let mut steps = vec![Step::new(msg!("kit-start"), (), gist).boards(start)];

    let mut step = Step::default();
    let trace = &mut |game: &Game, event| {
        let number = game.drops.len();
        match event {
            Event::Bitten(old, pieces) => {
                let (colony, area) = (old.number, (rules.remains)(game, &pieces).len());
                step.and((colony, area), msg!("microbe-bitten", colony, area));
                let count = pieces.len();
                step.notes.extend((count > 1).then(|| msg!("microbe-split", colony, count)));
            }
            Event::Dropped(area) => {
                let (first, last) = (area.first, area.last());
                step.and(area, msg!("microbe-takes", colony = number, first, last));
                steps.push(
                    step.finish(msg!("microbe-drop", number), vec![board(game, area.cells())]),
                );
            }
            Event::Moves(mover, cells) => {
                let (colony, area) = (mover.number, mover.cells.len());
                let corner = cells.and_then(|cells| Area::around(&cells)).map(|frame| frame.first);
                let sentence = match corner {
                    Some(corner) => msg!("microbe-moves", colony, area, corner),
                    None => msg!("microbe-no-place", colony, area),
                };
                step.and((colony, area, corner), sentence);
            }
            Event::Moved => {
                steps.push(step.finish(msg!("microbe-move", number), vec![board(game, [])]))
            }
            Event::Scored(pairs) => {
                let score = game.scores[number - 1];
                step.and(("score", score), msg!("microbe-scores", score));
                step.notes.extend(pairs.into_iter().map(|[one, other]| {
                    let worth = (rules.worth)(game.colony(one), game.colony(other));
                    msg!("microbe-touch", one, other, worth)
                }));
                steps.push(step.finish(msg!("microbe-score", number), vec![board(game, [])]));
            }
        }
    };
    let ending = Ending::of(|| reference::play(input, rules, trace).answer());
    Story::new(&msg!("microbe-legend"), steps, ending).with_crash_step("kit-crashes")
}

fn board(game: &Game, marked: impl IntoIterator<Item = Pos>) -> Board {
    let tile = |number: usize| Tile::new(number.to_string(), Tone::Hue(number as u8));
    let board = Board::new(msg!("microbe-dish"), game.dish.area(), |it| {
        game.dish[it].map_or(Tile::EMPTY, tile)
    });
    board.marking(marked)
}
