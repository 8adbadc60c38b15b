//! A run in words and boards: each turn has a step for Medusa and a step for the warriors.

use std::collections::BTreeMap;

use super::Input;
use super::reference::{self, Event, Game, Gaze, Rules};
use crate::kit::story::{Board, Step, Tile, Tone, joined, way};
use crate::kit::{Ending, Pos, Story};
use crate::text::msg;

/// A step names the cells of the warriors only if they are this few. The boards show them all.
const MOST_LISTED: usize = 16;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let game = Game::new(input, rules);
    let gist =
        msg!("medusa-start", home = game.medusa, park = game.park, count = game.warriors.len());
    let mut steps = vec![Step::new(msg!("kit-start"), (), gist).boards(vec![board(&game, &[])])];

    let (mut step, mut trails) = (Step::default(), BTreeMap::new());
    let trace = &mut |game: &Game, event| match event {
        Event::Stepped(_, count) => {
            step.and((game.medusa, count), msg!("medusa-steps", cell = game.medusa, count));
        }
        Event::Looked(gazes) => {
            looked(game, &gazes, &mut step);
            let boards = vec![board(game, &game.seen(&game.gaze))];
            steps.push(step.finish(msg!("medusa-turn-of-medusa", turn = game.turn), boards));
        }
        Event::Walked(trail) => *trails.entry(trail).or_insert(0) += 1,
        Event::TurnEnded([walked, stone, attackers]) => {
            if trails.len() <= MOST_LISTED {
                trails.iter().for_each(|(trail, &count)| walks(trail, count, &mut step));
            }
            let (count, is_printed) = (game.warriors.len(), game.lines.len() == game.turn);
            step.and(
                (walked, stone, attackers, count),
                msg!("medusa-counts", walked, stone, attackers, count),
            );
            if !is_printed {
                step.and((), msg!("medusa-no-line"));
            }
            let moved = std::mem::take(&mut trails).into_keys().filter(|trail| trail.len() > 1);
            let boards = vec![board(game, &Vec::from_iter(moved.map(|it| it[it.len() - 1])))];
            steps.push(step.finish(msg!("medusa-turn-of-warriors", turn = game.turn), boards));
        }
    };
    let mut end = None;
    let ending = Ending::of(|| end.insert(reference::play(input, rules, trace)).answer());
    if let Some(mut game) = end {
        let (lines, park) = ((rules.last_lines)(&game).replace('\n', " / "), game.park);
        let gist = match game.route {
            Some(_) => msg!("medusa-arrives", park, lines = &lines),
            None => msg!("medusa-no-road", lines = &lines),
        };
        (game.medusa, game.turn) = (if game.route.is_some() { park } else { game.medusa }, 0);
        steps.push(Step::new(msg!("kit-end"), lines, gist).boards(vec![board(&game, &[])]));
    }
    Story::new(&msg!("medusa-legend"), steps, ending).with_crash_step("kit-crashes")
}

fn looked(game: &Game, gazes: &[Gaze], step: &mut Step) {
    if game.warriors.is_empty() {
        return;
    }
    let mut cells = game.seen(&game.gaze);
    let (count, direction) = (cells.len(), game.gaze.way);
    step.and((direction, count), msg!("medusa-looks", way = way(direction), count));
    cells.sort();
    cells.dedup();
    if (1..=MOST_LISTED).contains(&cells.len()) {
        step.and(&cells, msg!("medusa-stone", cells = joined(&cells, ", ")));
    }
    let note = |gaze: &Gaze| {
        msg!("medusa-appeal", count = (game.rules.appeal)(game, gaze), way = way(gaze.way))
    };
    step.notes.extend(gazes.iter().map(note));
}

fn walks(trail: &[Pos], count: usize, step: &mut Step) {
    let (from, to) = (trail[0], trail[trail.len() - 1]);
    let sentence = match trail {
        [_] => msg!("medusa-stays", count, from),
        [_, _] => msg!("medusa-one-step", count, from, to),
        _ => msg!("medusa-two-steps", count, from, by = trail[1], to),
    };
    step.and((trail, count), sentence);
}

fn board(game: &Game, marked: &[Pos]) -> Board {
    let is_looking = game.turn > 0 && !game.warriors.is_empty();
    let mut board = Board::new(msg!("medusa-town"), game.roads.area(), |cell| {
        match (is_looking && game.gaze.sees(cell), game.roads[cell]) {
            _ if cell == game.park => Tile::new("P", Tone::Goal),
            (true, true) => Tile::new("*", Tone::Path),
            (true, false) => Tile::new("%", Tone::Path),
            (false, true) => Tile::EMPTY,
            (false, false) => Tile::new("#", Tone::Solid),
        }
    });
    let mut stacks = BTreeMap::new();
    for warrior in &game.warriors {
        *stacks.entry((warrior.cell, is_looking && warrior.is_stone)).or_insert(0) += 1;
    }
    for ((cell, is_stone), count) in stacks {
        let (letter, hue) = if is_stone { ("s", 3) } else { ("", 1) };
        board.repaint(cell, |_| Tile::new(format!("{count}{letter}"), Tone::Hue(hue)));
    }
    board.repaint(game.medusa, |_| Tile::new("M", Tone::Danger));
    board.marking(marked.iter().copied())
}
