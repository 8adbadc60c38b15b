//! A run as text for a terminal, alone or against a mistaken one.

pub(super) mod board;
pub(crate) mod json;

use std::ops::{Range, RangeInclusive};

use super::difference;
use super::wrap::{WIDTH, hanging, labelled, wrapped};
use crate::app::terminal::{BAD, GOOD, NOTABLE, STRONG, excerpt, paint};
use crate::kit::story::{Board, Step};
use crate::kit::{Ending, Story};
use crate::text::msg;

/// A run that takes more lines than this in full is shown with one line for each step.
const READABLE_LINES: usize = 400;
/// How many steps of each run are listed after the one at which they part.
const STEPS_AFTER_PARTING: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Telling<'a> {
    /// The run by the rules.
    pub right: &'a Story,
    pub mistaken: Option<&'a Story>,
}

/// How to read the boards.
pub(super) fn legend(lines: &[&str]) -> String {
    let lines: String = lines.iter().map(|line| hanging(WIDTH, "  ", "     ", line)).collect();
    format!("{}\n{lines}", paint(STRONG, msg!("story-legend")))
}

impl Telling<'_> {
    /// The number of the last step of the longer run. The first is 0.
    pub fn last(&self) -> usize {
        self.right.steps.len().max(self.mistaken.map_or(0, |story| story.steps.len())) - 1
    }

    fn parting(&self) -> Option<usize> {
        self.right.first_difference(self.mistaken?)
    }

    /// The legend, and then these steps in full, a piece of text for each.
    pub fn steps(&self, numbers: RangeInclusive<usize>) -> impl Iterator<Item = String> {
        let (parting, first) = (self.parting(), *numbers.start());
        let step = move |number| match self.mistaken.zip(parting) {
            Some((mistaken, parting)) if parting <= number => self.both(mistaken, number, parting),
            _ => self.shared(number, first),
        };
        [self.legend()].into_iter().chain(numbers.map(step))
    }

    /// The default view: the whole run, or the steps up to the first at which two runs differ.
    pub fn overview(&self) -> String {
        let parting = self.parting();
        let shared = 0..parting.unwrap_or(self.last() + 1);
        let full = self.in_full(shared.end);
        let mut text = if full.is_some() || parting.is_some() { self.legend() } else { "".into() };
        let mut abridged = full.is_none();
        text += &full.unwrap_or_else(|| outline(self.right, shared) + "\n");
        if let Some((parting, mistaken)) = parting.zip(self.mistaken) {
            text += &self.both(mistaken, parting, parting);
            text += &sequel(&paint(GOOD, msg!("story-then-right")), self.right, parting + 1);
            text += &sequel(&paint(BAD, msg!("story-then-mistaken")), mistaken, parting + 1);
            abridged |= parting < self.last();
        }
        if abridged {
            text += &(wrapped("", &msg!("story-abridged")) + "\n");
        }
        text
    }

    /// How the runs end, and where they part.
    pub fn endings(&self) -> String {
        let Some(mistaken) = self.mistaken else {
            return labelled(&[(
                paint(STRONG, msg!("story-answer")),
                excerpt(&ending(self.right)),
            )]);
        };
        let verdict = match (self.parting(), self.right.ending == mistaken.ending) {
            (Some(step), false) => msg!("story-runs-part", step),
            (Some(step), true) => msg!("story-runs-part-but-end-alike", step),
            (None, false) => msg!("story-only-endings-differ"),
            (None, true) => msg!("story-runs-never-part"),
        };
        let marked = match (&self.right.ending, &mistaken.ending) {
            (Ending::Answer(right), Ending::Answer(wrong)) => difference::marked(right, wrong),
            _ => None,
        };
        let [right, wrong] =
            marked.unwrap_or_else(|| [self.right, mistaken].map(|it| excerpt(&ending(it))));
        let answers = labelled(&[
            (paint(GOOD, msg!("story-answer-right")), right),
            (paint(BAD, msg!("story-answer-mistaken")), wrong),
        ]);
        format!("{verdict}\n{answers}")
    }

    fn legend(&self) -> String {
        legend(&self.right.legend_with(self.mistaken)) + "\n"
    }

    /// The first `count` steps, unless they are too long to read.
    fn in_full(&self, count: usize) -> Option<String> {
        let mut text = String::new();
        for number in 0..count {
            text += &self.shared(number, 0);
            if text.lines().count() > READABLE_LINES {
                return None;
            }
        }
        Some(text)
    }

    /// A step on which the runs agree, in a passage that begins with step `first`.
    fn shared(&self, number: usize, first: usize) -> String {
        let steps = &self.right.steps;
        let seen = if number > first { &steps[number - 1].boards[..] } else { &[] };
        told(&paint(STRONG, msg!("story-step", number)), steps.get(number), seen)
    }

    /// Step `number` of both runs, one after the other.
    fn both(&self, mistaken: &Story, number: usize, parting: usize) -> String {
        let mut text = String::new();
        if number == parting {
            text += &(paint(NOTABLE, msg!("story-parting", number)) + "\n\n");
        }
        for (heading, story) in [
            (paint(GOOD, msg!("story-step-right", number)), self.right),
            (paint(BAD, msg!("story-step-mistaken", number)), mistaken),
        ] {
            text += &told(&heading, story.steps.get(number), &[]);
        }
        text
    }
}

/// One step in full. A board that is the same as one in `seen` is not drawn again.
fn told(heading: &str, step: Option<&Step>, seen: &[Board]) -> String {
    let Some(step) = step else { return msg!("story-step-after-end", heading) + "\n\n" };
    let mut text = format!("{heading}: {}\n", paint(STRONG, &step.title));
    text += &wrapped("  ", &step.gist);
    text.extend(step.notes.iter().map(|note| wrapped("  - ", note)));
    text += "\n";
    let boards: Vec<_> = step.boards.iter().filter(|board| !seen.contains(board)).collect();
    for line in board::draw(&boards, WIDTH - 2) {
        text += &if line.is_empty() { "\n".to_owned() } else { format!("  {line}\n") };
    }
    text
}

/// One line for each step.
fn outline(story: &Story, numbers: Range<usize>) -> String {
    let digits = (story.steps.len() - 1).to_string().len();
    let line = |number: usize| {
        let Step { title, gist, .. } = &story.steps[number];
        let (number, title) = (format!("{number:>digits$}"), paint(STRONG, title));
        msg!("story-outline", number, title, gist) + "\n"
    };
    numbers.map(line).collect()
}

/// The steps from `from` on, in outline, if there are any.
fn sequel(heading: &str, story: &Story, from: usize) -> String {
    let count = story.steps.len();
    if from >= count {
        return String::new();
    }
    let to = count.min(from + STEPS_AFTER_PARTING);
    let rest =
        if to < count { msg!("story-and-so-on", last = count - 1) + "\n" } else { "".into() };
    format!("{heading}\n{}{rest}\n", outline(story, from..to))
}

fn ending(story: &Story) -> String {
    match &story.ending {
        Ending::Answer(answer) if answer.is_empty() => msg!("story-no-output"),
        Ending::Answer(answer) => answer.clone(),
        Ending::Crash(crash) => msg!("story-crash", reason = crash.reason()),
    }
}
