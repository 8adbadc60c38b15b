//! A run in words and boards, with a step for each minute.

use super::reference::{self, Camp, Event, Game, Rules};
use super::{Input, mistakes};
use crate::kit::story::{Board, Step, Tile, Tone, joined, way};
use crate::kit::{Ending, Pos, Story};
use crate::text::msg;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let game = Game::new(input, rules);
    let gist = msg!("bread-start", stores = joined(game.people.iter().map(|it| it.store), ", "));
    let mut steps = vec![Step::new(msg!("kit-start"), (), gist).boards(boards(&game, &[]))];

    let (mut step, mut closed) = (Step::default(), Vec::new());
    let trace = &mut |game: &Game, event| match event {
        Event::Steps(index, cell) => {
            step.and((index, cell), msg!("bread-steps", person = index + 1, cell));
            step.notes.extend(tie_of_steps(game, index, cell));
        }
        Event::Arrived(index) => {
            let store = game.people[index].store;
            let (person, closes) = (index + 1, game.closed[store]);
            step.and(
                (person, closes),
                match closes {
                    true => msg!("bread-arrives-and-closes", person, store),
                    false => msg!("bread-arrives", person),
                },
            );
            closed.push(store);
        }
        Event::Enters(index, camps) => {
            let &Camp { cell, distance } = rules.nearest.best(&camps).expect("there is a camp");
            let person = index + 1;
            step.and((cell, person), msg!("bread-enters", person, cell));
            let tied = Vec::from_iter(camps.iter().filter(|it| it.distance == distance));
            let camps = joined(tied.iter().map(|camp| camp.cell), ", ");
            step.notes.push(msg!("bread-nearest", count = tied.len(), camps, person, distance));
            closed.push(cell);
        }
        Event::MinuteEnded => {
            if step.gist.is_empty() {
                step.and((), msg!("bread-nothing"));
            }
            let boards = boards(game, &std::mem::take(&mut closed));
            steps.push(step.finish(msg!("bread-minute", minute = game.minute), boards));
        }
    };
    let ending = Ending::of(|| mistakes::answer(input, rules, trace));
    Story::new(&msg!("bread-legend"), steps, ending).with_last_step()
}

fn tie_of_steps(game: &Game, index: usize, chosen: Pos) -> Option<String> {
    let (from, tied) = (game.people[index].cell()?, reference::best_cells(game, index));
    let ways = joined(tied.iter().map(|&cell| way(cell - from)), ", ");
    (tied.len() > 1 && tied.contains(&chosen)).then(|| msg!("bread-tie", person = index + 1, ways))
}

fn boards(game: &Game, changed: &[Pos]) -> Vec<Board> {
    let ground = |cell| match game.closed[cell] {
        true => Tile::new("#", Tone::Solid),
        false if game.is_camp[cell] => Tile::new("C", Tone::Goal),
        false => Tile::EMPTY,
    };
    let mut town = Board::new(msg!("bread-town"), game.closed.area(), ground);
    let mut people = Board::new(msg!("bread-people"), game.closed.area(), |cell| {
        if game.closed[cell] { ground(cell) } else { Tile::EMPTY }
    });
    for (index, person) in game.people.iter().enumerate().rev() {
        let hue = Tone::Hue(index as u8);
        if !game.closed[person.store] {
            town.repaint(person.store, |_| Tile::new(format!("S{}", index + 1), hue));
        }
        if let Some(cell) = person.cell().filter(|_| person.is_walking()) {
            people.repaint(cell, |under| {
                let more = if matches!(under.tone, Tone::Hue(_)) { "+" } else { "" };
                Tile::new(format!("{}{more}", index + 1), hue)
            });
        }
    }
    vec![town.marking(changed.iter().copied()), people]
}
