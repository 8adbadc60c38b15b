//! A run in words and boards, with a step for each order.

use super::Input;
use super::format::{TRAP, WALL};
use super::reference::{self, Event, Game, Knight, Push, Rules, STATEMENT};
use crate::kit::story::{Board, Step, Tile, Tone, direction, joined};
use crate::kit::{Ending, Story};
use crate::text::msg;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let (game, mut step) = (Game::new(input, rules), Step::default());
    for (knight, &Knight { area, health, .. }) in (1..).zip(&game.knights) {
        let (first, last) = (area.first, area.last());
        step.and(area, msg!("knights-starts", knight, first, last, health));
    }
    let mut steps = vec![step.finish(msg!("kit-start"), vec![board(&game, &[])])];

    let trace = &mut |game: &Game, event| match event {
        Event::Planned(push) => planned(game, &push, &mut step),
        Event::Hurt { knight: index, damage: traps @ 1.. } => {
            let (knight, Knight { health, damage, .. }) = (index + 1, game.knights[index]);
            let (left, is_alive) = (health - damage, game.is_alive(index));
            let sentence = match is_alive {
                true => msg!("knights-hurt", knight, traps, left),
                false => msg!("knights-dies", knight, traps, left),
            };
            step.and((knight, traps, left, is_alive), sentence);
        }
        Event::Hurt { .. } => {}
        Event::Done(push) => {
            let title = msg!("knights-order", number = steps.len());
            steps.push(step.finish(title, vec![board(game, &push.movers)]));
        }
    };
    let ending = Ending::of(|| reference::play(input, rules, trace).answer());
    Story::new(&msg!("knights-legend"), steps, ending).with_last_step()
}

fn numbers(knights: &[usize]) -> String {
    let mut numbers = Vec::from_iter(knights.iter().map(|index| index + 1));
    numbers.sort_unstable();
    joined(numbers, ", ")
}

fn planned(game: &Game, push: &Push, step: &mut Step) {
    let (knight, way) = (push.ordered + 1, direction(push.step));
    step.and(push.step, msg!("knights-ordered", knight, way));
    let (count, knights) = (push.movers.len(), numbers(&push.movers));
    step.and(&knights, msg!("knights-move", count, knights = &knights));
    if push.group.is_empty() {
        step.notes.push(msg!("knights-is-gone", knight));
    }
    for &member in &push.group {
        let (knight, pushed) = (member + 1, (game.rules.pushed_by)(game, push, member));
        let (count, knights) = (pushed.len(), numbers(&pushed));
        step.notes.extend((count > 0).then(|| msg!("knights-pushes", knight, count, knights)));
        // A mistaken test for walls may crash, and the run need not have tried it on this member.
        if push.is_refused && (STATEMENT.hits_wall)(game, game.ahead(member, push.step)) {
            step.notes.push(msg!("knights-walled", knight));
        }
    }
}

fn board(game: &Game, moved: &[usize]) -> Board {
    let mut board =
        Board::new(msg!("knights-board"), game.board.area(), |cell| match game.board[cell] {
            WALL => Tile::new("#", Tone::Solid),
            TRAP => Tile::new("x", Tone::Faint),
            _ => Tile::EMPTY,
        });
    for index in (0..game.knights.len()).filter(|&it| (game.rules.is_on_board)(game, it)) {
        for cell in game.knights[index].area.cells() {
            let trap = if game.board.get(cell) == Some(&TRAP) { "x" } else { "" };
            let tile = Tile::new(format!("{}{trap}", index + 1), Tone::Hue(index as u8));
            board.repaint(cell, |_| tile.marked(moved.contains(&index)));
        }
    }
    board
}
