//! Shrinking that needs only the schema: shorter lists, smaller grids and lower numbers.

use super::{Axis, Block, Extent, Field, Format, Schema, Values};
use crate::Shrinker;

/// Lowering the numbers of the blocks costs runs for each, so it waits until only this few
/// can be lowered.
const FEW_NUMBERS: usize = 60;

/// The sum of the header decides, and then the sum of all the other numbers.
pub(crate) fn weight<F: Format>(input: &F) -> u64 {
    let Values { header, blocks } = input.values();
    weigh([(header.iter().sum(), 24), (blocks.iter().flatten().sum(), 40)])
}

/// Packs counts into a weight, the most important first. Each comes with its width in bits.
pub(crate) fn weigh<const N: usize>(counts: [(usize, u32); N]) -> u64 {
    counts.into_iter().fold(0, |weight, (count, bits)| {
        debug_assert!((count as u64) < 1 << bits);
        weight << bits | count as u64
    })
}

pub(crate) fn shrink<F: Format>(shrinker: &mut Shrinker<'_, F>) {
    let schema = F::SCHEMA;
    for (index, &field) in schema.header.iter().enumerate() {
        let counts = |block: &Block| block.columns.is_none() && block.lines == Extent::of(field);
        match schema.blocks.iter().position(counts) {
            Some(list) => shorten_list(shrinker, index, list),
            None => lower_header(shrinker, index),
        }
    }
    let grids = (0..schema.blocks.len()).filter(|&it| schema.blocks[it].columns.is_some());
    grids.for_each(|grid| clear_cells(shrinker, grid));
    let blocks = shrinker.best().values().blocks;
    let raised = |(block, numbers): (&Block, &Vec<usize>)| {
        block.fields.iter().cycle().zip(numbers).filter(|(field, it)| **it > field.min).count()
    };
    if schema.blocks.iter().zip(&blocks).map(raised).sum::<usize>() <= FEW_NUMBERS {
        for (index, block) in schema.blocks.iter().enumerate() {
            for (place, field) in (0..blocks[index].len()).zip(block.fields.iter().cycle()) {
                shrinker.reduce(
                    |input| input.values().blocks[index][place] - field.min,
                    |input, by| edited(input, |values| values.blocks[index][place] -= by),
                );
            }
        }
    }
}

/// The input after an edit of its values, if that is valid.
fn edited<F: Format>(input: &F, edit: impl FnOnce(&mut Values)) -> Option<F> {
    let mut values = input.values();
    edit(&mut values);
    values.into_valid()
}

/// Gives runs of a grid's cells their least value.
fn clear_cells<F: Format>(shrinker: &mut Shrinker<'_, F>, grid: usize) {
    let least = F::SCHEMA.blocks[grid].fields[0].min;
    shrinker.remove_runs(
        |input| {
            let cells = input.values().blocks.swap_remove(grid).into_iter().enumerate();
            cells.filter(|&(_, value)| value > least).collect()
        },
        |input, kept| {
            edited(input, |values| {
                values.blocks[grid].fill(least);
                kept.into_iter().for_each(|(place, value)| values.blocks[grid][place] = value);
            })
        },
    );
}

/// Removes items of the block `list`, whose number is the header's field `count`.
fn shorten_list<F: Format>(shrinker: &mut Shrinker<'_, F>, count: usize, list: usize) {
    let width = F::SCHEMA.blocks[list].fields.len();
    shrinker.remove_runs(
        |input| input.values().blocks[list].chunks(width).map(<[_]>::to_vec).collect(),
        |input, items| {
            edited(input, |values| {
                (values.header[count], values.blocks[list]) = (items.len(), items.concat());
            })
        },
    );
}

/// Lowers a field of the header. If it is a side of the board, each edge is tried as the one to go.
fn lower_header<F: Format>(shrinker: &mut Shrinker<'_, F>, index: usize) {
    let least = F::SCHEMA.header[index].min;
    for from_start in [&[][..], &[Axis::Row, Axis::Column], &[Axis::Row], &[Axis::Column]] {
        shrinker.reduce(
            |input| input.values().header[index] - least,
            |input, by| edited(input, |values| F::SCHEMA.cut(values, index, by, from_start)),
        );
    }
}

impl Schema {
    /// Lowers the header's field `index`, and with it the grids that it measures and the fields
    /// that it caps. The axes in `from_start` lose their first lines, and the others their last.
    fn cut(&self, values: &mut Values, index: usize, by: usize, from_start: &[Axis]) {
        let (side, before) = (self.header[index], values.header.clone());
        values.header[index] -= by;
        let lowered = values.header[index];
        let fit = |field: Field, value: &mut usize| {
            if field.cap.is_some_and(|(cap, _)| cap == side.name) {
                let shift =
                    if field.axis.is_some_and(|it| from_start.contains(&it)) { by } else { 0 };
                *value = value.saturating_sub(shift).min(field.under(lowered).max).max(field.min);
            }
        };
        for (&field, value) in self.header.iter().zip(&mut values.header) {
            // A field that measures a block of its own cannot change without that block.
            if self.blocks.iter().all(|block| block.lines != Extent::of(field)) {
                fit(field, value);
            }
        }
        let kept = |extent: Extent, axis: Axis| match self.size(extent, &before) {
            size if extent != Extent::of(side) => 0..size,
            size if from_start.contains(&axis) => by..size,
            size => 0..size - by,
        };
        for (block, numbers) in self.blocks.iter().zip(&mut values.blocks) {
            if let Some(columns) = block.columns {
                let rows: Vec<_> = numbers.chunks(self.width(block, &before)).collect();
                let rows = rows[kept(block.lines, Axis::Row)].iter();
                *numbers =
                    rows.flat_map(|row| &row[kept(columns, Axis::Column)]).copied().collect();
            }
            block.fields.iter().cycle().zip(numbers).for_each(|(&field, value)| fit(field, value));
        }
    }
}
