//! The two boards of a story: the unfolded cube and the floor.

use super::play::Run;
use super::{NEVER, Turn};
use crate::app::diagnosis::story::{Board, Tile, Tone};
use crate::problems::escape::geometry::*;
use crate::problems::escape::input::*;

pub(super) const LEGEND: [&str; 8] = [
    ".  empty",
    "#  an obstacle",
    "S  the start",
    "G  the gap, the one empty floor cell beside the cube; g is the face cell over it",
    "E  the exit",
    "=  floor under the cube",
    "7  the machine can be here at turn 7",
    "x7  an anomaly takes this cell at turn 7 (x+ after turn 999); x> x< xv x^ it starts here, and spreads that way",
];

/// Where a cell lies when the side faces are folded up level with the top.
fn unfolded(m: usize, spot: Spot) -> Cell {
    if spot.face == TOP {
        return (m + spot.row, m + spot.column);
    }
    let (row, column) = rim(m, spot.face, spot.column);
    let (row, column, out) = (m + row, m + column, spot.row + 1);
    match spot.face {
        EAST => (row, column + out),
        WEST => (row, column - out),
        SOUTH => (row + out, column),
        _ => (row - out, column),
    }
}

fn machine(turn: Turn) -> Tile {
    Tile::new(turn.to_string(), Tone::Path)
}

/// The cube, with the machine's turns on `visited`.
pub(super) fn cube(run: &Run<'_>, visited: &[Spot], marked: bool) -> Board {
    let m = run.world.m;
    let mut rows = vec![vec![Tile::VOID; 3 * m]; 3 * m];
    let mut put = |spot: Spot, tile: Tile| {
        let (row, column) = unfolded(m, spot);
        rows[row][column] = tile;
    };
    for spot in spots(m) {
        let tile = match spot {
            _ if run.cube.is_obstacle(run.world, spot) => Tile::new("#", Tone::Solid),
            _ if spot == run.cube.goal => Tile::new("g", Tone::Goal),
            _ => Tile::new(".", Tone::Empty),
        };
        put(spot, tile);
    }
    visited.iter().for_each(|&spot| put(spot, machine(run.cube.turn(spot)).marked(marked)));
    put(run.marks.start, Tile::new("S", Tone::Path).marked(marked));
    let caption = "The cube, unfolded: top in the middle, north up".to_owned();
    Board { caption, origin: None, rows }
}

/// The floor with the trails of the first `trails` anomalies, then the machine's
/// turns on `visited`.
pub(super) fn floor(run: &Run<'_>, trails: usize, visited: &[Cell], marked: &[Cell]) -> Board {
    let n = run.world.n;
    let ground = |cell: Cell| match run.world[cell] {
        OBSTACLE => Tile::new("#", Tone::Solid),
        CUBE => Tile::new("=", Tone::Faint),
        EXIT => Tile::new("E", Tone::Goal),
        _ if cell == run.marks.gap => Tile::new("G", Tone::Goal),
        _ => Tile::new(".", Tone::Empty),
    };
    let mut rows: Vec<Vec<_>> =
        (0..n).map(|row| (0..n).map(|column| ground((row, column))).collect()).collect();
    let mut put = |(row, column): Cell, tile: Tile| rows[row][column] = tile;

    let mut spread: Vec<_> =
        run.spread.trails[..trails].iter().flat_map(|trail| &trail.links[1..]).collect();
    // The earliest arrival is drawn last, since it is the one that counts.
    spread.sort_by_key(|link| -link.turn);
    for link in spread.into_iter().filter(|link| link.takes && link.turn != NEVER) {
        let text = if link.turn > 999 { "x+".to_owned() } else { format!("x{}", link.turn) };
        put(link.cell(), Tile::new(text, Tone::Danger));
    }
    for (index, trail) in run.spread.trails.iter().enumerate() {
        if index >= trails || trail.links[0].takes {
            put(
                trail.links[0].cell(),
                Tile::new(["x>", "x<", "xv", "x^"][trail.direction], Tone::Danger),
            );
        }
    }
    visited.iter().for_each(|&cell| put(cell, machine(run.floor.turns[cell])));
    marked.iter().for_each(|&(row, column)| rows[row][column].marked = true);
    Board { caption: "The floor".to_owned(), origin: Some((0, 0)), rows }
}
