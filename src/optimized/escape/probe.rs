//! Single steps of the searches, and the anomalies alone, for `banrye prove`.

use fearless_simd::Simd;

use super::anomalies::Anomalies;
use super::cube::{Cube, CubeCells, in_lane};
use super::floor::{FloorCells, STRIDE, Words};
use crate::escape::format::{EMPTY, EXIT, TOP, World};
use crate::vectors::{Path, on};

/// A row and a column.
pub(crate) type Cell = (usize, usize);

fn cells(side: usize) -> impl Iterator<Item = Cell> {
    (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)))
}

/// The set of one cell of a face. On the top it has both copies.
#[inline(always)]
fn on_cube<S: Simd>(simd: S, world: &World, face: usize, (row, column): Cell) -> CubeCells<S> {
    match face {
        TOP => CubeCells([in_lane(simd, column, 1 << row), in_lane(simd, row, 1 << column)]),
        _ => CubeCells::only(simd, world.m, face, row, column),
    }
}

/// Where one turn takes the machine from a cell of a face, as faces and cells.
/// From the top, it starts on the `copy` in that strip alone.
pub(crate) fn cube_step(
    path: Path,
    world: &World,
    face: usize,
    cell: Cell,
    copy: usize,
) -> Vec<(usize, Cell)> {
    on!(path, simd => {
        let mut from = on_cube(simd, world, face, cell);
        if face == TOP {
            from.0[1 - copy] &= 0;
        }
        let (after, mut reached) = (Cube::new(simd, world).advance(from), Vec::new());
        for (face, cell) in (0..=TOP).flat_map(|face| cells(world.m).map(move |it| (face, it))) {
            if after.meets(on_cube(simd, world, face, cell)) {
                reached.push((face, cell));
            }
        }
        reached
    })
}

#[inline(always)]
fn open<S: Simd>(simd: S, world: &World) -> FloorCells<S> {
    FloorCells::holding(simd, world, EMPTY).with(FloorCells::holding(simd, world, EXIT))
}

#[inline(always)]
fn only<S: Simd>(simd: S, (row, column): Cell) -> FloorCells<S> {
    let mut words = Words::EMPTY;
    words.insert((row * STRIDE + column) as u16, true);
    FloorCells::of(simd, &words)
}

#[inline(always)]
fn list<S: Simd>(simd: S, mut set: FloorCells<S>) -> Vec<Cell> {
    let mut cells = Vec::new();
    while !set.is_subset(set.without(set)) {
        cells.push(set.first());
        set = set.without(only(simd, set.first()));
    }
    cells
}

/// Where one turn takes the machine from a floor cell, cells beyond N included.
pub(crate) fn floor_step(path: Path, world: &World, cell: Cell) -> Vec<Cell> {
    on!(path, simd => list(simd, only(simd, cell).advance(open(simd, world))))
}

/// Each floor cell that closes in a search of the turns from `first` to `last`, with its turn.
pub(crate) fn closings(path: Path, world: &World, first: u16, last: u16) -> Vec<(Cell, u16)> {
    on!(path, simd => {
        let (mut open, mut anomalies) = (open(simd, world), Anomalies::new(world));
        let mut closings = Vec::new();
        for turn in first..=last {
            let after = open.without(anomalies.taken(simd, turn));
            closings.extend(list(simd, open.without(after)).into_iter().map(|cell| (cell, turn)));
            open = after;
        }
        closings
    })
}
