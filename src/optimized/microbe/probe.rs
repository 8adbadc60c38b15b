//! The placing of one colony, for `banrye prove`.

use fearless_simd::{prelude::*, u16x16};

use super::cells::{Cells, SPAN};
use super::shape::Shape;
use crate::vectors::{Path, on};

/// Cells as (x, y).
type List = [(u8, u8)];

/// Where a colony, which is one piece, ends up in a dish with some cells taken, if it has a place.
/// The cells come back sorted.
pub(crate) fn place(path: Path, side: usize, taken: &List, colony: &List) -> Option<Vec<(u8, u8)>> {
    let columns = on!(path, simd => {
        let free = Cells::block(simd, side as u8, side as u8).without(set_of(simd, taken));
        let mut shape = Shape::empty(simd);
        shape.take_from(set_of(simd, colony));
        Some(shape.place(free)?.0.0.to_array())
    })?;
    let all = (0..SPAN as u8).flat_map(|x| (0..SPAN as u8).map(move |y| (x, y)));
    Some(all.filter(|&(x, y)| columns[usize::from(x)] >> y & 1 == 1).collect())
}

fn set_of<S: Simd>(simd: S, list: &List) -> Cells<S> {
    let mut columns = [0; SPAN];
    list.iter().for_each(|&(x, y)| columns[usize::from(x)] |= 1 << y);
    Cells(u16x16::load_array(simd, columns))
}
