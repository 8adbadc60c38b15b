//! Where a colony goes. All its shifts are tried at once, as a set of cells.

use super::cells::{COLUMN, Cells};

/// A colony's cells, pushed against the left and the bottom.
pub(super) struct Shape(Cells);

impl Shape {
    /// The cells must be one piece.
    #[inline]
    pub(super) fn of(cells: Cells) -> Self {
        let left = cells.first().unwrap_or_default() / COLUMN;
        Self(cells >> (COLUMN * left + cells.bottom()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Dish {
    free: Cells,
}

impl Dish {
    #[inline]
    pub(super) fn new(side: usize) -> Self {
        Self { free: Cells::block(side as u32, side as u32) }
    }

    #[inline]
    pub(super) fn take(&mut self, cells: Cells) {
        self.free = self.free & !cells;
    }

    /// Gives a shape the first place that it fits. Returns its cells there, and the first of them.
    ///
    /// A shape has a cell in each of its rows. So a shift that would wrap it into the next column
    /// also puts a cell on the last bit of a column, which is never free.
    #[inline]
    pub(super) fn place(&mut self, Shape(shape): &Shape) -> Option<(Cells, u32)> {
        let (mut shifts, mut free) = (Cells::ALL, self.free);
        let (mut x, mut column) = (0, shape.column(0));
        while column != 0 {
            // Equal columns side by side are tested together, as rectangles.
            let (mut rows, mut free_across) = (column, Cells::ALL);
            while column == rows {
                free_across = free_across & free;
                free = free >> COLUMN;
                x += 1;
                column = shape.column(x);
            }
            while rows != 0 {
                let bottom = rows.trailing_zeros();
                let height = (rows >> bottom).trailing_ones();
                shifts = shifts & feet(free_across.down(bottom), height);
                rows -= ((1 << height) - 1) << bottom;
            }
        }
        let shift = shifts.first()?;
        let cells = *shape << shift;
        self.take(cells);
        Some((cells, shift + shape.column(0).trailing_zeros()))
    }
}

/// The cells from which `height` cells in a row, going up, are in the set.
#[inline]
fn feet(mut cells: Cells, height: u32) -> Cells {
    let mut checked = 1;
    while checked < height {
        let step = checked.min(height - checked);
        cells = cells & cells.down(step);
        checked += step;
    }
    cells
}
