//! A run as text for a terminal, alone or against a mistaken one.

mod board;

use std::ops::{Range, RangeInclusive};

use crate::app::diagnosis::story::{Board, Step};
use crate::app::diagnosis::{Ending, Story};
use crate::app::terminal::{BAD, GOOD, NOTABLE, STRONG, paint};

const WIDTH: usize = 80;
/// Steps that take more lines than this in full get one line each.
const READABLE_LINES: usize = 400;
/// How many steps of each run are listed after the one at which they part.
const STEPS_AFTER_PARTING: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Telling<'a> {
    /// The run by the rules.
    pub right: &'a Story,
    pub mistaken: Option<&'a Story>,
}

impl Telling<'_> {
    /// The number of the last step of the longer run. The first is 0.
    pub fn last(&self) -> usize {
        self.right.steps.len().max(self.mistaken.map_or(0, |story| story.steps.len())) - 1
    }

    fn parting(&self) -> Option<usize> {
        self.right.parts_from(self.mistaken?)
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

    /// As much as a person would read: the whole run, or all up to where the two part.
    pub fn overview(&self) -> String {
        let parting = self.parting();
        let shared = 0..parting.unwrap_or(self.last() + 1);
        let full = self.in_full(shared.end);
        let mut text = if full.is_some() || parting.is_some() { self.legend() } else { "".into() };
        let mut abridged = full.is_none();
        text += &full.unwrap_or_else(|| outline(self.right, shared) + "\n");
        if let Some((parting, mistaken)) = parting.zip(self.mistaken) {
            text += &self.both(mistaken, parting, parting);
            text += &sequel(&paint(GOOD, "Then, by the rules:"), self.right, parting + 1);
            text += &sequel(&paint(BAD, "Then, mistaken:"), mistaken, parting + 1);
            abridged |= parting < self.last();
        }
        if abridged {
            let hint = "To see a step's boards and reasons, add --step N or --step A-B. \
                        --all plays every step in full, and --html FILE draws them on a page.";
            text += &(wrapped("", hint) + "\n");
        }
        text
    }

    /// How the runs end, and where they part.
    pub fn endings(&self) -> String {
        let Some(mistaken) = self.mistaken else {
            return format!("{} {}\n", paint(STRONG, "Answer:"), ending(self.right));
        };
        let verdict = match (self.parting(), self.right.ending == mistaken.ending) {
            (Some(step), false) => format!("The runs part at step {step}."),
            (Some(step), true) => format!("The runs part at step {step}, but end alike."),
            (None, false) => "The runs differ only in how they end.".to_owned(),
            (None, true) => "The runs never part: this input does not show the mistake.".to_owned(),
        };
        format!(
            "{verdict}\n{} {}\n{}     {}\n",
            paint(GOOD, "Answer by the rules:"),
            ending(self.right),
            paint(BAD, "Mistaken answer:"),
            ending(mistaken)
        )
    }

    fn legend(&self) -> String {
        let lines = self.right.legend_with(self.mistaken).into_iter();
        let lines: String = lines.map(|line| hanging("  ", "     ", line)).collect();
        format!("{}\n{lines}\n", paint(STRONG, "How to read the boards"))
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
        told(&paint(STRONG, format_args!("Step {number}")), steps.get(number), seen)
    }

    /// A step of each run.
    fn both(&self, mistaken: &Story, number: usize, parting: usize) -> String {
        let mut text = String::new();
        if number == parting {
            text += &(paint(NOTABLE, format_args!("=== The runs part here, at step {number} ==="))
                + "\n\n");
        }
        for (style, name, story) in
            [(GOOD, "by the rules", self.right), (BAD, "mistaken", mistaken)]
        {
            let heading = paint(style, format_args!("Step {number}, {name}"));
            text += &told(&heading, story.steps.get(number), &[]);
        }
        text
    }
}

/// A board that is the same as in `seen` is not drawn again.
fn told(heading: &str, step: Option<&Step>, seen: &[Board]) -> String {
    let Some(step) = step else { return format!("{heading}: this run has already ended.\n\n") };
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
        format!("Step {number:>digits$}: {}. {gist}\n", paint(STRONG, title))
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
        if to < count { format!("... and so on, to step {}.\n", count - 1) } else { "".into() };
    format!("{heading}\n{}{rest}\n", outline(story, from..to))
}

fn ending(story: &Story) -> String {
    match &story.ending {
        Ending::Answer(answer) if answer.is_empty() => "(nothing is printed)".to_owned(),
        Ending::Answer(answer) => answer.clone(),
        Ending::Crash(crash) => format!("none, since {}", crash.reason),
    }
}

/// `text` in lines of the terminal's width. The first begins with `lead`, the rest align with it.
pub(crate) fn wrapped(lead: &str, text: &str) -> String {
    hanging(lead, &" ".repeat(lead.len()), text)
}

fn hanging(lead: &str, indent: &str, text: &str) -> String {
    let (mut lines, mut line) = (String::new(), lead.to_owned());
    let mut in_brackets = false;
    // A cell such as (3, 4) stays on one line.
    let words = text.split(|c: char| {
        in_brackets = c == '(' || in_brackets && (c.is_ascii_digit() || "-, ".contains(c));
        c == ' ' && !in_brackets
    });
    for (index, word) in words.enumerate() {
        if index > 0 && line.len() + 1 + word.len() > WIDTH {
            lines += &(std::mem::replace(&mut line, indent.to_owned()) + "\n");
        } else if index > 0 {
            line.push(' ');
        }
        line += word;
    }
    lines + &line + "\n"
}
