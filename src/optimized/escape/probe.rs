//! Single steps of the searches, and the anomalies alone, for `banrye prove`.

use super::floor::{FloorCells, place};
use super::{anomalies::Anomalies, cube::CubeCells};
use crate::escape::format::{FLOOR_SIDE, TOP, World};

/// A row and a column.
pub(crate) type Cell = (usize, usize);

fn cells(side: usize) -> impl Iterator<Item = Cell> {
    (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)))
}

/// Where one turn takes the machine from a cell of a face, as faces and cells.
pub(crate) fn cube_step(world: &World, face: usize, cell: Cell) -> Vec<(usize, Cell)> {
    fn step<const M: usize>(world: &World, face: usize, cell: Cell) -> Vec<(usize, Cell)> {
        let place = |face, (row, column)| CubeCells::<M>::place(face, row, column);
        let after = CubeCells::<M>::only(place(face, cell)).advance(&CubeCells::open(world));
        let all = (0..=TOP).flat_map(|face| cells(M).map(move |cell| (face, cell)));
        all.filter(|&(face, cell)| after.contains(place(face, cell))).collect()
    }
    let steps = [
        step::<2>, step::<3>, step::<4>, step::<5>, step::<6>, step::<7>, step::<8>, step::<9>,
        step::<10>,
    ];
    steps[world.m - 2](world, face, cell)
}

/// Where one turn takes the machine from a floor cell, cells beyond N included.
pub(crate) fn floor_step(world: &World, cell: Cell) -> Vec<Cell> {
    let after = FloorCells::only(place(cell)).advance(&FloorCells::open(world));
    cells(FLOOR_SIDE.max).filter(|&cell| after.contains(place(cell))).collect()
}

/// Each floor cell that closes in a search of the turns from `first` to `last`, with its turn.
pub(crate) fn closings(world: &World, first: u16, last: u16) -> Vec<(Cell, u16)> {
    let (mut open, mut anomalies) = (FloorCells::open(world), Anomalies::new(world));
    let mut closings = Vec::new();
    for turn in first..=last {
        let mut closed = open;
        anomalies.spread(turn, &mut open);
        closed.remove_all(&open);
        if !closed.is_subset(&FloorCells::EMPTY) {
            let cells = cells(world.n).filter(|&cell| closed.contains(place(cell)));
            closings.extend(cells.map(|cell| (cell, turn)));
        }
    }
    closings
}
