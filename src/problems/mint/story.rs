//! A run in words and boards. A small class has a step for each lunch, each leader's turn and each
//! night. A large one has too many leaders for that, and its evening is one step.

use super::Input;
use super::reference::{self, Change, Event, Game, Leader, Rules, Sermon, Student};
use crate::kit::story::{Board, Step, Tile, Tone, joined, way};
use crate::kit::{Ending, Pos, Story};
use crate::text::msg;

const MOST_SIDE_IN_DETAIL: usize = 8;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let gist = msg!("mint-start", side = input.side, days = input.days);
    let start = boards(&Game::new(input, rules), &[]);
    let mut steps = vec![Step::new(msg!("kit-start"), (), gist).boards(start)];

    let (is_detailed, mut step, mut marked) =
        (input.side <= MOST_SIDE_IN_DETAIL, Step::default(), Vec::new());
    let trace = &mut |game: &Game, event| {
        let day = game.day;
        let title = match event {
            Event::Ordered(leaders) => {
                marked.extend(leaders.iter().map(|leader| leader.student.cell));
                step.and(leaders.len(), msg!("mint-leaders", count = leaders.len()));
                leaders.iter().filter(|_| is_detailed).for_each(|it| leads(it, &mut step));
                msg!("mint-lunch", day)
            }
            Event::DayEnded => {
                let (sums, foods) = (game.lines[day - 1], joined(rules.printed, ", "));
                step.and(sums, msg!("mint-sums", sums = joined(sums, " ")));
                step.notes.push(msg!("mint-foods-of-sums", foods));
                msg!("mint-night", day)
            }
            Event::Changed(change) => {
                marked.push(change.before.cell);
                return if is_detailed {
                    changed(game, change, &mut step)
                };
            }
            _ if !is_detailed => return,
            Event::Grouped(group) => return step.notes.extend(tie(game, &group)),
            Event::PassedOver(it) => {
                return step.notes.push(msg!("mint-passed-over", cell = it.cell));
            }
            Event::Began(sermon) => return began(game, sermon, &mut step),
            Event::Ended(Sermon { from: cell, .. }) => msg!("mint-evening", day, cell),
            Event::Silenced(cell) => {
                let faith = game.students[cell].faith;
                step.and((cell, faith), msg!("mint-silenced", cell, faith));
                msg!("mint-evening", day, cell)
            }
        };
        steps.push(step.finish(title, boards(game, &std::mem::take(&mut marked))));
    };
    let ending = Ending::of(|| reference::play(input, rules, trace).answer());
    Story::new(&msg!("mint-legend"), steps, ending)
}

fn tie(game: &Game, group: &[Student]) -> Option<String> {
    let &Student { cell, faith, .. } = game.rules.leader.best(group)?;
    let mut tied = Vec::from_iter(group.iter().filter(|it| it.faith == faith).map(|it| it.cell));
    tied.sort();
    (tied.len() > 1).then(|| msg!("mint-tie", cells = joined(tied, ", "), faith, cell))
}

fn leads(&Leader { student, gift }: &Leader, step: &mut Step) {
    let Student { cell, food, faith, .. } = student;
    let sentence = msg!("mint-leads", cell, size = gift + 1, food = food.name(), faith);
    step.and((cell, gift, food, faith), sentence);
}

fn began(game: &Game, Sermon { from: cell, food, step: direction, zeal }: Sermon, step: &mut Step) {
    let faith = game.students[cell].faith;
    let sentence =
        msg!("mint-preaches", cell, food = food.name(), way = way(direction), zeal, faith);
    step.and((cell, food, direction, zeal, faith), sentence);
}

fn changed(game: &Game, Change { sermon, before, is_strong }: Change, step: &mut Step) {
    let Student { cell, food, faith, .. } = game.students[before.cell];
    let (name, zeal, old) = (food.name(), sermon.zeal, before.faith);
    let sentence = match is_strong {
        true => msg!("mint-strong", zeal, cell, food = name, faith),
        false => msg!("mint-weak", zeal, cell, food = name, faith),
    };
    step.and((is_strong, zeal, cell, food, faith), sentence);
    step.notes.push(msg!("mint-before", cell, food = before.food.name(), faith = old));
}

fn boards(game: &Game, marked: &[Pos]) -> Vec<Board> {
    let board = |caption, text: fn(Student) -> String| {
        let tile =
            |cell| Tile::new(text(game.students[cell]), Tone::Hue(game.students[cell].food.0));
        Board::new(caption, game.students.area(), tile).marking(marked.iter().copied())
    };
    let food = |it: Student| format!("{}{}", it.food.name(), if it.is_defended { "!" } else { "" });
    vec![board(msg!("mint-foods"), food), board(msg!("mint-faiths"), |it| it.faith.to_string())]
}
