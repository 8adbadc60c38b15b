//! Boards in characters. Brackets mark a cell, and colour adds nothing that the text lacks.

use std::ops::Range;

use anstyle::{AnsiColor, Style};

use crate::app::terminal::paint;
use crate::kit::story::{Board, Tile, Tone};
use crate::text::columns::{self, padded};
use crate::text::msg;

/// A board that is wider is shown only around the cells that its step is about.
const WIDEST_BOARD: usize = 130;
const GAP: usize = 4;

/// Lines of text that take up the same width.
#[derive(Clone)]
pub(crate) struct Block {
    lines: Vec<String>,
    width: usize,
}

/// Draws the boards, side by side as far as `width` allows, with an empty line after each row.
pub(super) fn draw(boards: &[&Board], width: usize) -> Vec<String> {
    draw_blocks(boards.iter().flat_map(|board| Block::of_board(board, width)), width)
}

/// As `draw`.
pub(crate) fn draw_blocks(blocks: impl IntoIterator<Item = Block>, width: usize) -> Vec<String> {
    let mut rows: Vec<Block> = Vec::new();
    for block in blocks {
        match rows.last_mut() {
            Some(row) if row.width + GAP + block.width <= width => row.append(&block),
            _ => rows.push(block),
        }
    }
    let lines = rows.into_iter().flat_map(|row| row.lines.into_iter().chain([String::new()]));
    lines.map(|line| line.trim_end().to_owned()).collect()
}

impl Block {
    pub fn of_text(text: &str) -> Self {
        let width = columns::widest(text.lines());
        Self { lines: text.lines().map(|line| padded(line, width)).collect(), width }
    }

    /// A wide board is cut into several.
    pub fn of_board(board: &Board, width: usize) -> Vec<Self> {
        let layout = Layout::of(board);
        let (_, columns) = board.size();
        let Some((_, first)) = board.origin.filter(|_| layout.width(columns) > WIDEST_BOARD) else {
            return vec![layout.block(board, &board.caption, 0..columns)];
        };
        let fitting = (width - layout.axis) / (layout.text + 2);
        let focus = focus(board);
        let count = focus.len().max(1).next_multiple_of(fitting).min(columns);
        let start = focus.start.saturating_sub((count - focus.len()) / 2).min(columns - count);
        let block = |from: usize| {
            let to = (from + fitting).min(start + count);
            let number = |column: usize| first + column as i32;
            let (left, right) = (number(from), number(to - 1));
            let caption =
                msg!("story-part-of-board", caption = &board.caption, left, right, columns);
            layout.block(board, &caption, from..to)
        };
        (start..start + count).step_by(fitting).map(block).collect()
    }

    pub fn under(self, heading: &str) -> Self {
        Self::of_text(&format!("{heading}\n{}", self.lines.join("\n")))
    }

    fn append(&mut self, other: &Self) {
        self.lines.resize(self.lines.len().max(other.lines.len()), " ".repeat(self.width));
        self.width += GAP + other.width;
        let blank = " ".repeat(other.width);
        for (index, line) in self.lines.iter_mut().enumerate() {
            *line += &" ".repeat(GAP);
            *line += other.lines.get(index).unwrap_or(&blank);
        }
    }
}

/// The columns that the step is about, with one more on each side.
fn focus(board: &Board) -> Range<usize> {
    let (_, count) = board.size();
    let matters = |tile: Tile| tile.marked || tile.tone == Tone::Path;
    let columns = || (0..count).filter(|&column| board.rows.iter().any(|row| matters(row[column])));
    match columns().min().zip(columns().max()) {
        Some((first, last)) => first.saturating_sub(1)..(last + 2).min(count),
        None => 0..0,
    }
}

/// The widths of the row numbers, and of a cell between its brackets.
struct Layout {
    axis: usize,
    text: usize,
}

impl Layout {
    fn of(board: &Board) -> Self {
        let (rows, columns) = board.size();
        let digits = |first: i32, count: usize| {
            first.to_string().len().max((first + count as i32 - 1).to_string().len())
        };
        let (axis, label) = board
            .origin
            .map_or((0, 0), |(row, column)| (digits(row, rows) + 2, digits(column, columns)));
        let texts = board.rows.iter().flatten().map(|tile| columns::width(tile.text()));
        // A column's number may use the place of the opening bracket.
        Self { axis, text: texts.fold(label.saturating_sub(1), usize::max) }
    }

    fn width(&self, columns: usize) -> usize {
        self.axis + columns * (self.text + 2)
    }

    fn block(&self, board: &Board, caption: &str, columns: Range<usize>) -> Block {
        let width = self.width(columns.len()).max(columns::width(caption));
        let padding = " ".repeat(width - self.width(columns.len()));
        let mut lines = vec![padded(caption, width)];
        if let Some((_, first)) = board.origin {
            let label = |column| format!("{:>1$} ", first + column as i32, self.text + 1);
            let labels: String = columns.clone().map(label).collect();
            lines.push(format!("{:1$}{labels}{padding}", "", self.axis));
        }
        for (index, row) in board.rows.iter().enumerate() {
            let label = |(first, _)| format!("{:>1$} |", first + index as i32, self.axis - 2);
            let tiles: String = row[columns.clone()].iter().map(|tile| self.tile(tile)).collect();
            lines.push(board.origin.map(label).unwrap_or_default() + &tiles + &padding);
        }
        Block { lines, width }
    }

    fn tile(&self, tile: &Tile) -> String {
        let text = tile.text();
        let indent = " ".repeat(self.text - columns::width(text));
        if tile.marked {
            indent + &paint(style(tile.tone).bold(), format_args!("[{text}]"))
        } else {
            format!("{indent} {} ", paint(style(tile.tone), text))
        }
    }
}

fn style(tone: Tone) -> Style {
    use AnsiColor::*;
    const HUES: [AnsiColor; 8] =
        [BrightCyan, Yellow, Cyan, Magenta, Red, Green, BrightMagenta, BrightBlue];
    match tone {
        Tone::Void | Tone::Solid => Style::new(),
        Tone::Empty | Tone::Faint => Style::new().dimmed(),
        Tone::Path => BrightBlue.on_default().bold(),
        Tone::Danger => Red.on_default().bold(),
        Tone::Goal => Green.on_default().bold(),
        Tone::Hue(hue) => HUES[usize::from(hue) % HUES.len()].on_default(),
    }
}

#[test]
fn boards_line_up_under_wide_captions() {
    let board = |caption: &str| Board {
        is_aside: false,
        caption: caption.to_owned(),
        origin: None,
        rows: vec![vec![Tile::new("#", Tone::Solid)]],
    };
    let lines = draw(&[&board("회전 전"), &board("회전 후")], 80);
    assert_eq!(lines, ["회전 전    회전 후", " #          #", ""]);
}
