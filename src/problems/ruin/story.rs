//! A run in words and boards: a step for each choice and each clearing.

use super::Input;
use super::format::SIDE;
use super::reference::{self, BOARD, Choice, Clearing, Event, Game, Rules, STATEMENT};
use crate::kit::story::{Board, Step, Tile, Tone, joined};
use crate::kit::{Area, Ending, Grid, Pos, Story, at};
use crate::text::msg;

/// A longer list of tied choices would bury the winner.
const TIES_LISTED: usize = 6;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let board = reference::board_of(&input.board);
    let gist = msg!("ruin-start", turns = input.turns, numbers = input.wall.len());
    let start = Step::new(msg!("kit-start"), (), gist)
        .notes(vec![msg!("ruin-wall", numbers = joined(&input.wall, " "))])
        .boards(vec![pieces("ruin-board", &board, &[])]);
    let mut teller = Teller { steps: vec![start], board, ..Teller::default() };
    let ending =
        Ending::of(|| super::mistakes::answer(input, rules, &mut |g, e| teller.hear(g, e)));
    if let Ending::Crash(crash) = ending {
        teller.crashed(rules, crash.reason());
    }
    Story::new(&msg!("ruin-legend"), teller.steps, ending)
}

#[derive(Default)]
struct Teller {
    steps: Vec<Step>,
    /// As the last event left it.
    board: Grid<u8>,
    turn: usize,
    /// Whether this turn began with another board than the last one left.
    restarted: bool,
    has_chosen: bool,
    /// How many numbers the earlier turns printed.
    printed: usize,
}

impl Teller {
    fn hear(&mut self, game: &Game, event: Event) {
        match event {
            Event::TurnBegan => {
                (self.turn, self.has_chosen) = (game.turn, false);
                self.restarted = game.board != self.board;
            }
            Event::Chose { choices, best } => {
                self.has_chosen = true;
                self.steps.push(self.choice(game, choices, &best));
            }
            Event::Refilled(filled) => self.steps.push(clearing(game, &filled)),
            Event::TurnEnded => self.turn_ended(game),
        }
        self.board = game.board.clone();
    }

    fn choice(&self, game: &Game, choices: Vec<Choice>, best: &Choice) -> Step {
        let (before, centre) = (&self.board, best.centre);
        let after = if game.is_over { before } else { &game.board };
        // A mistaken run may have turned the square by another angle, or by none of them.
        let is_made = |&quarters: &i32| {
            !game.is_over && *after == reference::rotated(&STATEMENT, before, centre, quarters)
        };
        let made = [best.quarters, 1, 2, 3].into_iter().find(is_made);
        let gist = match made {
            Some(quarters) => msg!("ruin-turns", centre, degrees = 90 * quarters),
            None if game.is_over => msg!("ruin-no-turn"),
            None => msg!("ruin-scrambled", rows = rows(after)),
        };
        let gist = if self.restarted { format!("{} {gist}", msg!("ruin-restarted")) } else { gist };
        let facts = (self.restarted, game.is_over, after, made.map(|quarters| (centre, quarters)));

        let square: Vec<_> = Area::square(centre - at(1, 1), 3).cells().collect();
        let (marked, [first, second]) = match made {
            Some(_) => (&square[..], ["ruin-chosen-square", "ruin-after-turning"]),
            None => (&[][..], ["ruin-before", "ruin-after"]),
        };
        let values = values(&choices, Some(best).filter(|_| !game.is_over));
        let boards = vec![
            pieces(first, before, marked).aside(),
            pieces(second, after, marked),
            values.aside(),
        ];
        let mut notes = reasons(game, choices, best);
        if let Some(made) = made.filter(|&made| made != best.quarters) {
            notes.push(msg!("ruin-other-angle", ranked = 90 * best.quarters, real = 90 * made));
        }
        let title = msg!("ruin-choice", turn = game.turn);
        Step::new(title, facts, gist).notes(notes).boards(boards)
    }

    fn turn_ended(&mut self, game: &Game) {
        let printed: Vec<_> = game.turns[self.printed..].iter().map(|turn| turn.total).collect();
        self.printed = game.turns.len();
        let step = self.steps.last_mut().expect("a turn begins with a step");
        let (count, numbers) = (printed.len(), joined(&printed, " "));
        if game.is_over {
            step.and((printed, true), msg!("ruin-prints-and-ends", count, numbers));
        } else {
            step.and((printed, false), msg!("ruin-prints", count, numbers));
            let relics = reference::relics(&STATEMENT, &game.board).len();
            step.notes.push(msg!("ruin-turn-over", relics));
        }
    }

    fn crashed(&mut self, rules: &Rules, reason: String) {
        let (title, note, due) = if self.has_chosen {
            let due = (rules.relics)(rules, &self.board).concat();
            (msg!("ruin-next-clearing", turn = self.turn), msg!("ruin-due"), due)
        } else {
            (msg!("ruin-choice", turn = self.turn), msg!("ruin-while-choosing"), Vec::new())
        };
        let step = Step::new(title, "crash", msg!("ruin-cannot-finish", reason)).notes(vec![note]);
        self.steps.push(step.boards(vec![pieces("ruin-board", &self.board, &due)]));
    }
}

/// Why the best choice won.
fn reasons(game: &Game, mut tied: Vec<Choice>, best: &Choice) -> Vec<String> {
    let (ranking, tried, value) = (&game.rules.best, tied.len(), best.value);
    if game.is_over && value == 0 {
        return vec![msg!("ruin-all-worthless", tried)];
    }
    tied.retain(|choice| choice.value == value);
    tied.sort_by_key(|choice| ranking.rank(choice));
    if tied.len() == 1 {
        return vec![msg!("ruin-only-best", tried, choice = names(&tied), value)];
    }
    let mut notes =
        vec![msg!("ruin-tie", count = tied.len(), tried, value, choices = names(&tied))];
    for (level, key) in ranking.0.iter().enumerate().skip(1) {
        let count = tied.len();
        tied.retain(|choice| ranking.rank(choice)[level] == ranking.rank(best)[level]);
        let end = if key.prefers_greater { "largest" } else { "smallest" };
        let criterion = msg!(&format!("ruin-{end}-{}", key.name));
        notes.push(match tied.len() {
            1 if count == 1 => break,
            1 => msg!("ruin-key-decides", criterion, choice = names(&tied)),
            left if left == count => msg!("ruin-key-is-equal", key = key.name),
            _ => msg!("ruin-key-leaves", criterion, choices = names(&tied)),
        });
    }
    notes
}

fn names(choices: &[Choice]) -> String {
    let name =
        |it: &Choice| msg!("ruin-choice-name", centre = it.centre, degrees = 90 * it.quarters);
    let first = joined(choices.iter().take(TIES_LISTED).map(name), ", ");
    msg!("ruin-choice-names", first, more = choices.len().saturating_sub(TIES_LISTED))
}

fn clearing(game: &Game, filled: &[(Pos, usize)]) -> Step {
    let Clearing { before, relics, score } = &game.clearings[game.clearings.len() - 1];
    let holes: Vec<_> = filled.iter().map(|&(hole, _)| hole).collect();
    let (count, total) = (holes.len(), (game.rules.total)(&game.clearings));
    let describe = |relic: &Vec<Pos>| {
        let cells = joined(BOARD.cells().filter(|cell| relic.contains(cell)), ", ");
        msg!("ruin-relic", size = relic.len(), piece = before[relic[0]], cells)
    };
    let mut notes: Vec<_> = relics.iter().map(describe).collect();
    if *score != count {
        notes.push(msg!("ruin-miscounted", count, score = *score));
    }
    if holes.iter().any(|hole| !relics.concat().contains(hole)) {
        notes.push(msg!("ruin-pieces-fall"));
    }
    let gets = holes.iter().map(|&cell| msg!("ruin-hole-gets", cell, piece = game.board[cell]));
    let (first, last) = (filled[0].1 + 1, filled[count - 1].1 + 1);
    notes.push(msg!("ruin-refill", first, last, holes = joined(gets, ", ")));

    let number = |cell| match holes.iter().position(|&hole| hole == cell) {
        Some(index) => Tile::new((index + 1).to_string(), Tone::Path),
        None => Tile::EMPTY,
    };
    let title = msg!("ruin-clearing", turn = game.turn, number = game.clearings.len());
    let gist = msg!("ruin-vanish", count, total, rows = rows(&game.board));
    Step::new(title, (count, total, &game.board), gist).notes(notes).boards(vec![
        pieces("ruin-what-vanishes", before, &relics.concat()).aside(),
        pieces("ruin-after-refill", &game.board, &holes),
        Board::new(msg!("ruin-refill-order"), BOARD, number).aside(),
    ])
}

/// A whole board in one line, so that a gist tells any two apart.
fn rows(board: &Grid<u8>) -> String {
    joined(board.values().chunks(SIDE).map(|row| joined(row, "")), "/")
}

fn pieces(caption: &str, board: &Grid<u8>, marked: &[Pos]) -> Board {
    Board::new(msg!(caption), BOARD, |cell| {
        Tile::new(board[cell].to_string(), Tone::Hue(board[cell])).marked(marked.contains(&cell))
    })
}

/// The best value that each square reaches at any angle, written at its centre.
fn values(choices: &[Choice], made: Option<&Choice>) -> Board {
    Board::new(msg!("ruin-best-values"), BOARD, |cell| {
        let here = choices.iter().filter(|choice| choice.centre == cell);
        here.map(|choice| choice.value).max().map_or(Tile::EMPTY, |value| {
            let tone =
                if made.is_some_and(|it| it.value == value) { Tone::Path } else { Tone::Empty };
            Tile::new(value.to_string(), tone).marked(made.is_some_and(|it| it.centre == cell))
        })
    })
}
