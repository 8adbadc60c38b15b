//! A run, step by step, in a form that both a terminal and a page can draw.

use super::Ending;

#[derive(Clone, Debug)]
pub(crate) struct Story {
    /// How to read the boards, a short line for each kind of cell.
    pub legend: Vec<&'static str>,
    /// The first shows the input before anything has happened.
    pub steps: Vec<Step>,
    pub ending: Ending,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// Where in the run this is, such as "Golem 3".
    pub title: String,
    /// What came of the step, in one line. Two runs part at the first step whose
    /// gists differ, so it holds every fact of the result and none of the reasons.
    pub gist: String,
    /// The reasons and the details, a sentence to a line.
    pub notes: Vec<String>,
    pub boards: Vec<Board>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub caption: String,
    /// The numbers of the first row and the first column, if the axes are labelled.
    pub origin: Option<(i32, i32)>,
    /// All of one length.
    pub rows: Vec<Vec<Tile>>,
}

/// One cell. Its text and its mark say everything; its tone only helps the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    /// ASCII, filled up with zeros.
    text: [u8; 4],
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
    pub const VOID: Self = Self { text: [0; 4], tone: Tone::Void, marked: false };

    /// `text` is ASCII, and is cut after four characters.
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
    /// Its rows and its columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.rows.first().map_or(0, Vec::len))
    }
}

impl Story {
    /// The legend, with the lines that only `other` needs.
    pub fn legend_with(&self, other: Option<&Self>) -> Vec<&'static str> {
        let more = other.iter().flat_map(|other| &other.legend);
        self.legend.iter().chain(more.filter(|line| !self.legend.contains(line))).copied().collect()
    }

    /// The first step at which this run and `other` differ, if they differ before their endings.
    pub fn parts_from(&self, other: &Self) -> Option<usize> {
        let gist = |story: &'_ Self, step: usize| story.steps.get(step).map(|s| s.gist.clone());
        (0..self.steps.len().max(other.steps.len())).find(|&i| gist(self, i) != gist(other, i))
    }
}
