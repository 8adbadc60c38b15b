//! A run, step by step, in a form that both a terminal and a page can draw.

use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{AROUND, Area, Ending, Pos, SIDES};
use crate::text::msg;

#[derive(Clone, Debug)]
pub(crate) struct Story {
    /// How to read the boards, a short line for each kind of cell.
    pub legend: Vec<String>,
    /// The first shows the input before anything has happened.
    pub steps: Vec<Step>,
    pub ending: Ending,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Step {
    /// Where in the run this is, such as "Golem 3".
    pub title: String,
    /// What came of the step, in one line.
    pub gist: String,
    /// The hash of the facts that the gist tells.
    facts: u64,
    /// The reasons and the details, a sentence to a line.
    pub notes: Vec<String>,
    pub boards: Vec<Board>,
}

impl Step {
    /// `facts` are what the trace gave as the step's result, and `gist` tells them. Two runs part
    /// at the first step whose facts differ, so these hold all of the result and no reasons.
    pub fn new(title: String, facts: impl Hash, gist: String) -> Self {
        let (notes, boards) = (Vec::new(), Vec::new());
        Self { title, gist, facts: hash(facts), notes, boards }
    }

    /// Adds to the result.
    pub fn and(&mut self, facts: impl Hash, sentence: String) {
        let space = if self.gist.is_empty() { "" } else { " " };
        self.gist += &format!("{space}{sentence}");
        self.facts = hash((self.facts, facts));
    }

    /// Gives the step that has been built so far, and starts the next.
    pub fn finish(&mut self, title: String, boards: Vec<Board>) -> Self {
        Self { title, boards, ..std::mem::take(self) }
    }

    pub fn notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    pub fn boards(self, boards: Vec<Board>) -> Self {
        Self { boards, ..self }
    }
}

fn hash(facts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    facts.hash(&mut hasher);
    hasher.finish()
}

/// Items with `separator` between them.
pub(crate) fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The name of a step to one of the eight cells around, as it stands in the names of corners.
pub(crate) fn compass(step: Pos) -> &'static str {
    let names =
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
    names[AROUND.iter().position(|&other| other == step).expect("it is one step")]
}

/// The same step, for a person.
pub(crate) fn direction(step: Pos) -> String {
    msg!(&format!("kit-direction-{}", compass(step)))
}

/// The name of a step to a side, for the problems whose statements say "up" and not "north".
pub(crate) fn side(step: Pos) -> &'static str {
    ["up", "right", "down", "left"][side_index(step)]
}

/// The same step, for a person.
pub(crate) fn way(step: Pos) -> String {
    msg!(&format!("kit-direction-{}", side(step)))
}

/// The same step, on a tile.
pub(crate) fn arrow(step: Pos) -> char {
    ['^', '>', 'v', '<'][side_index(step)]
}

fn side_index(step: Pos) -> usize {
    SIDES.iter().position(|&other| other == step).expect("it is a step to a side")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub caption: String,
    /// The numbers of the first row and the first column, if the axes are labelled.
    pub origin: Option<(i32, i32)>,
    /// All of one length.
    pub rows: Vec<Vec<Tile>>,
    /// It shows a reason, or a moment within its step, and not the state after it.
    pub is_aside: bool,
}

/// One cell. Its text and its mark say everything; its tone only helps the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    /// ASCII, filled up with zeros.
    text: [u8; 7],
    pub tone: Tone,
    /// Part of what the step is about: in brackets on a terminal, framed on a page.
    pub marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
    /// No cell at all, as between the faces of an unfolded cube.
    Void,
    Empty,
    /// An obstacle.
    Solid,
    /// Ground that is out of play, such as the rows above the forest.
    Faint,
    /// Where the step's actor goes.
    Path,
    /// What the actor must keep off, or what is removed.
    Danger,
    /// An exit.
    Goal,
    /// One of eight colours that only tell things apart. The number wraps round.
    Hue(u8),
}

impl Tile {
    pub const VOID: Self = Self { text: [0; 7], tone: Tone::Void, marked: false };
    pub const EMPTY: Self = Self { text: *b".\0\0\0\0\0\0", tone: Tone::Empty, marked: false };

    /// `text` is ASCII, and is cut after seven characters.
    pub fn new(text: impl AsRef<str>, tone: Tone) -> Self {
        let mut tile = Self { tone, ..Self::VOID };
        tile.text.iter_mut().zip(text.as_ref().bytes()).for_each(|(to, byte)| *to = byte);
        tile
    }

    pub fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.text).unwrap_or_default().trim_end_matches('\0')
    }
}

impl Board {
    /// A board with its rows and columns numbered.
    pub fn new(caption: String, area: Area, mut tile: impl FnMut(Pos) -> Tile) -> Self {
        let row = |row| Area { first: Pos { row, ..area.first }, rows: 1, ..area }.cells();
        let rows = (area.first.row..=area.last().row).map(|it| row(it).map(&mut tile).collect());
        let origin = Some((area.first.row, area.first.column));
        Self { caption, origin, rows: rows.collect(), is_aside: false }
    }

    pub fn aside(self) -> Self {
        Self { is_aside: true, ..self }
    }

    /// Changes the tile of a cell, if the board has that cell.
    pub fn repaint(&mut self, cell: Pos, change: impl FnOnce(Tile) -> Tile) {
        let (top, left) = self.origin.unwrap_or_default();
        let row = usize::try_from(cell.row - top).ok().and_then(|row| self.rows.get_mut(row));
        let column = usize::try_from(cell.column - left).ok();
        if let Some(tile) = row.zip(column).and_then(|(row, column)| row.get_mut(column)) {
            *tile = change(*tile);
        }
    }

    /// Marks those of these cells that the board has.
    pub fn marking(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        cells.into_iter().for_each(|cell| self.repaint(cell, |tile| tile.marked(true)));
        self
    }

    /// Its rows and its columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.rows.first().map_or(0, Vec::len))
    }
}

impl Story {
    /// `legend` has a line for each entry.
    pub fn new(legend: &str, steps: Vec<Step>, ending: Ending) -> Self {
        Self { legend: legend.lines().map(str::to_owned).collect(), steps, ending }
    }

    /// Adds a last step if the run has crashed. `message` tells of it, given its `$reason`.
    pub fn with_crash_step(mut self, message: &str) -> Self {
        if let Ending::Crash(crash) = self.ending {
            let gist = msg!(message, reason = crash.reason());
            let boards = self.steps.last().map(|step| step.boards.clone()).unwrap_or_default();
            self.steps.push(Step::new(msg!("kit-crash"), crash, gist).boards(boards));
        }
        self
    }

    /// Adds a last step that tells what the run prints, or why it crashes.
    pub fn with_last_step(mut self) -> Self {
        if let Ending::Answer(answer) = &self.ending {
            let gist = msg!("kit-prints", answer = answer.replace('\n', " / "));
            let boards = self.steps.last().map(|step| step.boards.clone()).unwrap_or_default();
            self.steps.push(Step::new(msg!("kit-end"), answer, gist).boards(boards));
        }
        self.with_crash_step("kit-crashes")
    }

    /// The legend, with the lines that only `other` needs.
    pub fn legend_with<'a>(&'a self, other: Option<&'a Self>) -> Vec<&'a str> {
        let more = other.into_iter().flat_map(|other| &other.legend);
        let lines = self.legend.iter().chain(more.filter(|line| !self.legend.contains(line)));
        lines.map(String::as_str).collect()
    }

    /// The first step at which this run and `other` differ, if they differ before their endings.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let facts = |story: &Self, step: usize| story.steps.get(step).map(|step| step.facts);
        (0..self.steps.len().max(other.steps.len())).find(|&i| facts(self, i) != facts(other, i))
    }
}
