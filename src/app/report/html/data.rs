//! The JSON that the page's script reads. To keep a long run small, a board is sent as its changes
//! since the step before, and a sentence as the index of a pattern with the numbers that fill it.

use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;

use super::Page;
use super::labels::{Labels, labels};
use crate::app::report::located::{evidence, hunks};
use crate::app::stress::Located;
use crate::app::terminal::plain;
use crate::kit::story::{Board, Tile, Tone};
use crate::kit::{Ending, Story};
use crate::text::msg;

#[derive(Serialize)]
pub(super) struct Data<'a> {
    title: String,
    remarks: Vec<String>,
    labels: Labels,
    input: &'a str,
    legend: Vec<&'a str>,
    /// The run by the rules, and then the mistaken one if there is one.
    runs: Vec<Run<'a>>,
    /// The first step at which the runs differ.
    parting: Option<usize>,
    /// The text, the style sheet's class and the mark of each tile that the boards use.
    tiles: Vec<(String, String, bool)>,
    /// Sentences with a 0 in the place of each number.
    patterns: Vec<String>,
    /// `None` if no line of it is suspect.
    source: Option<Source>,
}

#[derive(Serialize)]
struct Source {
    lines: Vec<String>,
    /// The numbers of the suspect lines, the likeliest first, each with its evidence.
    marks: Vec<(usize, String)>,
    /// The lines of a fix's diff.
    fix: Vec<String>,
}

impl Source {
    fn of(located: &Located) -> Self {
        let fix = located.fix.iter().flat_map(|(text, _)| hunks(&located.source.text, text));
        Self {
            lines: located.source.text.lines().map(plain).collect(),
            marks: located.lines.iter().map(|line| (line.line, evidence(line))).collect(),
            fix: fix.collect(),
        }
    }
}

#[derive(Serialize)]
struct Run<'a> {
    steps: Vec<Step<'a>>,
    /// Its answer or its crash, as a message that may have `<b>` in it.
    ending: String,
}

#[derive(Serialize)]
struct Step<'a> {
    title: &'a str,
    /// This and each note is the number of a pattern and then the numbers for it, with spaces.
    gist: String,
    notes: Vec<String>,
    boards: Vec<Patch<'a>>,
}

#[derive(Serialize)]
struct Patch<'a> {
    caption: &'a str,
    origin: Option<(i32, i32)>,
    /// Rows and columns.
    size: (usize, usize),
    /// In reading order, triples of cells to skip, cells to fill, and the tile to fill them with.
    /// They apply to the board in the same place of the step before, if it has the same size,
    /// and otherwise to a board full of tile 0.
    changes: Vec<usize>,
}

impl<'a> Data<'a> {
    pub fn of(page: &Page<'a>) -> Self {
        let (mut tiles, mut patterns) = (Table::new(), Table::new());
        tiles.number(Tile::VOID);
        let stories = [page.right].into_iter().chain(page.mistaken);
        let parting = page.mistaken.and_then(|mistaken| page.right.first_difference(mistaken));
        Self {
            title: plain(page.title),
            remarks: page.remarks.iter().map(|remark| plain(remark)).collect(),
            labels: labels(parting),
            input: page.input,
            legend: page.right.legend_with(page.mistaken),
            runs: stories.map(|story| run(story, &mut tiles, &mut patterns)).collect(),
            parting,
            tiles: tiles.items.iter().map(describe).collect(),
            patterns: patterns.items,
            source: page
                .located
                .filter(|it| !it.lines.is_empty() || it.fix.is_some())
                .map(Source::of),
        }
    }
}

/// Interns values: each gets an index, in the order of first appearance.
struct Table<T> {
    items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Table<T> {
    fn new() -> Self {
        Self { items: Vec::new(), numbers: HashMap::new() }
    }

    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

fn sentence(text: &str, patterns: &mut Table<String>) -> String {
    let (mut pattern, mut numbers) = (String::new(), String::new());
    for c in text.chars() {
        if !c.is_ascii_digit() {
            pattern.push(c);
            continue;
        }
        if !pattern.ends_with('0') {
            pattern.push('0');
            numbers.push(' ');
        }
        numbers.push(c);
    }
    format!("{}{numbers}", patterns.number(pattern))
}

fn describe(tile: &Tile) -> (String, String, bool) {
    let class = match tile.tone {
        Tone::Void => "void",
        Tone::Empty => "empty",
        Tone::Solid => "solid",
        Tone::Faint => "faint",
        Tone::Path => "path",
        Tone::Danger => "danger",
        Tone::Goal => "goal",
        Tone::Hue(hue) => &format!("hue{}", hue % 8),
    };
    (tile.text().to_owned(), class.to_owned(), tile.marked)
}

fn run<'a>(story: &'a Story, tiles: &mut Table<Tile>, patterns: &mut Table<String>) -> Run<'a> {
    let mut before: &[Board] = &[];
    let mut steps = Vec::new();
    for step in &story.steps {
        let boards = step.boards.iter().enumerate();
        let boards = boards.map(|(place, board)| patch(board, before.get(place), tiles)).collect();
        let gist = sentence(&step.gist, patterns);
        let notes = step.notes.iter().map(|note| sentence(note, patterns)).collect();
        steps.push(Step { title: &step.title, gist, notes, boards });
        before = &step.boards;
    }
    let ending = match &story.ending {
        Ending::Answer(answer) if answer.is_empty() => msg!("page-no-answer"),
        Ending::Answer(answer) => msg!("page-answer", answer),
        Ending::Crash(crash) => msg!("page-crash", reason = crash.reason()),
    };
    Run { steps, ending }
}

fn patch<'a>(board: &'a Board, before: Option<&Board>, tiles: &mut Table<Tile>) -> Patch<'a> {
    let before = before.filter(|before| before.size() == board.size());
    let mut old = before.into_iter().flat_map(|before| before.rows.iter().flatten());
    let (mut changes, mut skipped) = (Vec::new(), 0);
    for tile in board.rows.iter().flatten() {
        if tile == old.next().unwrap_or(&Tile::VOID) {
            skipped += 1;
            continue;
        }
        let number = tiles.number(*tile);
        match &mut changes[..] {
            [.., count, last] if skipped == 0 && *last == number => *count += 1,
            _ => changes.extend([skipped, 1, number]),
        }
        skipped = 0;
    }
    Patch { caption: &board.caption, origin: board.origin, size: board.size(), changes }
}
