//! The forest as tiles.

use super::grid::{Cell, Grid, Spot, TOP};
use crate::app::diagnosis::story::{Board, Tile, Tone};

pub(super) const LEGEND: [&str; 6] = [
    "3    a cell of golem 3",
    "3*   the exit of golem 3",
    "[3]  the spirit's path, or a golem that overflows",
    ":    where the golem's centre passed on its way down",
    ".    an empty cell",
    "~    above the forest",
];
pub(super) const LEGEND_THOUSAND: &str = "0    a cell of golem 1000";
pub(super) const LEGEND_STALE_EXIT: &str = "*    an exit's mark, left from before an overflow";
pub(super) const LEGEND_STALE_ID: &str =
    "3?   left from before an overflow: golems fall through it, but spirits walk on it";

/// Three digits leave room for the sign.
fn label(golem: u16, sign: &str) -> String {
    format!("{}{sign}", golem % 1000)
}

pub(super) fn golem_tile(golem: u16, exit: bool, tone: Tone) -> Tile {
    Tile::new(label(golem, if exit { "*" } else { "" }), tone)
}

/// Draws boards. A full run has millions of tiles, so each golem's are made once.
pub(super) struct Painter {
    /// By golem number: a plain cell, and the exit.
    golems: Vec<[Tile; 2]>,
}

impl Painter {
    pub fn new(golems: usize) -> Self {
        let tiles = |golem| {
            [golem_tile(golem, false, Tone::Hue(golem as u8)), golem_tile(golem, true, Tone::Goal)]
        };
        Self { golems: (0..=golems as u16).map(tiles).collect() }
    }

    pub fn golem(&self, cell: Cell) -> Tile {
        self.golems[usize::from(cell.golem)][usize::from(cell.exit)]
    }

    /// The grid, with `passed` shown on the cells that hold nothing else.
    pub fn board(&self, caption: &str, grid: &Grid, passed: &[Spot]) -> Board {
        let (above, empty) = (Tile::new("~", Tone::Faint), Tile::new(".", Tone::Empty));
        let tile = |row: i32, cell: Cell| match (cell.golem, cell.exit) {
            (0, false) if row < 1 => above,
            (0, false) => empty,
            (0, true) => Tile::new("*", Tone::Faint),
            _ if cell.solid => self.golem(cell),
            (golem, exit) => Tile::new(label(golem, if exit { "*" } else { "?" }), Tone::Faint),
        };
        let rows = (TOP..=grid.rows).zip(grid.cells().chunks(grid.columns as usize));
        let rows = rows.map(|(row, cells)| cells.iter().map(|&cell| tile(row, cell)).collect());
        let mut board =
            Board { caption: caption.into(), origin: Some((TOP, 1)), rows: rows.collect() };
        for &spot in passed {
            repaint(&mut board, spot, |old| {
                if old == above || old == empty { Tile::new(":", Tone::Path) } else { old }
            });
        }
        board
    }
}

/// Changes a tile, if the board has it.
pub(super) fn repaint(board: &mut Board, (row, column): Spot, change: impl FnOnce(Tile) -> Tile) {
    let row = usize::try_from(row - TOP).ok().and_then(|row| board.rows.get_mut(row));
    let column = usize::try_from(column - 1).ok();
    if let Some(tile) = row.zip(column).and_then(|(row, column)| row.get_mut(column)) {
        *tile = change(*tile);
    }
}
