//! The placing of one colony, for `banrye prove`.

use super::cells::{COLUMN, Cells};
use super::dish::{Dish, Shape};

/// Where a colony, which is one piece, ends up in a dish with some cells taken, if it has a place.
/// Cells are (x, y), and come back sorted.
pub(crate) fn place(side: usize, taken: &[(u8, u8)], colony: &[(u8, u8)]) -> Option<Vec<(u8, u8)>> {
    let mut dish = Dish::new(side);
    dish.take(set_of(taken));
    let (mut cells, _) = dish.place(&Shape::of(set_of(colony)))?;
    let list = std::iter::from_fn(|| {
        let cell = cells.first()?;
        cells = cells & !Cells::one(cell);
        Some(((cell / COLUMN) as u8, (cell % COLUMN) as u8))
    });
    Some(list.collect())
}

fn set_of(list: &[(u8, u8)]) -> Cells {
    let cells = list.iter().map(|&(x, y)| Cells::one(COLUMN * u32::from(x) + u32::from(y)));
    cells.fold(!Cells::ALL, |set, cell| set | cell)
}
