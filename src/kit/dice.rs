//! Choices drawn from a byte string.
//!
//! Every choice is a scaled byte (or a few), so a small change in a byte makes a
//! small change in the choice. When the bytes run out, all choices are the lowest.

use std::ops::RangeInclusive;

use super::schema::Field;
use super::{Area, Grid, Pos};
use crate::Size;

pub(crate) struct Dice<'a>(std::slice::Iter<'a, u8>);

fn bytes_for(count: usize) -> usize {
    1 + usize::from(count > 1 << 8) + usize::from(count > 1 << 16)
}

impl<'a> Dice<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.iter())
    }

    fn byte(&mut self) -> usize {
        self.0.next().map_or(0, |&byte| byte.into())
    }

    /// A number below `count`, which is from 1 to 2^24.
    pub fn below(&mut self, count: usize) -> usize {
        let bytes = bytes_for(count);
        let drawn = (0..bytes).fold(0, |drawn, _| drawn << 8 | self.byte() as u64);
        ((drawn * count as u64) >> (8 * bytes)) as usize
    }

    pub fn range(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) + percent >= 100
    }

    /// One of `items`, which is not empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Removes one of `items`, which is not empty. The rest keep their order.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> T {
        items.remove(self.below(items.len()))
    }

    /// A cell of an area, by its row and then its column.
    pub fn cell(&mut self, area: Area) -> Pos {
        area.first + Pos::of(self.below(area.rows as usize), self.below(area.columns as usize))
    }

    /// A rectangle of at most this many rows and columns, somewhere within `area`.
    pub fn window(&mut self, area: Area, rows: usize, columns: usize) -> Area {
        let (rows, columns) = (area.rows.min(rows as i32), area.columns.min(columns as i32));
        let starts =
            Area { rows: area.rows - rows + 1, columns: area.columns - columns + 1, ..area };
        Area { first: self.cell(starts), rows, columns }
    }

    /// Tries changes one after another, and keeps each that scores no less than the best so far.
    /// A score of `None` is the least, so it can stand for an input that is not valid.
    pub fn climb<I: Clone, Score: PartialOrd>(
        &mut self,
        start: I,
        tries: usize,
        change: impl Fn(&mut I, &mut Self),
        score: impl Fn(&I) -> Option<Score>,
    ) -> I {
        let mut best = (score(&start), start);
        for _ in 0..tries {
            if self.0.len() == 0 {
                // Every further change would be the same.
                break;
            }
            let mut changed = best.1.clone();
            change(&mut changed, self);
            let scored = score(&changed);
            if scored.is_some() && scored >= best.0 {
                best = (scored, changed);
            }
        }
        best.1
    }

    /// The cells of corridors one cell wide that wind through an area, and never meet again.
    pub fn corridors(&mut self, area: Area) -> Grid<bool> {
        let (mut dug, mut trail) = (Grid::new(area, false), vec![self.cell(area)]);
        while let Some(&cell) = trail.last() {
            dug[cell] = true;
            let is_dug = |it: &Pos| dug.get(*it) == Some(&true);
            let is_dead_end = |it: &Pos| it.sides().into_iter().filter(is_dug).count() == 1;
            let fresh = cell.sides().into_iter().filter(|&it| dug.get(it) == Some(&false));
            match &Vec::from_iter(fresh.filter(is_dead_end))[..] {
                [] => _ = trail.pop(),
                ways => trail.push(self.pick(ways)),
            }
        }
        dug
    }

    /// One dimension of an input. `tiny` and `small` are the greatest values of those sizes.
    pub fn dimension(&mut self, size: Size, limit: Field, tiny: usize, small: usize) -> usize {
        match size {
            Size::Tiny => self.range(limit.min..=tiny.min(limit.max)),
            Size::Small => self.range(limit.min..=small.min(limit.max)),
            // Any value at all, so that thin shapes, and every valid input, can come out.
            Size::Large if !self.chance(80) => self.range(limit.min..=limit.max),
            Size::Large if self.chance(20) => limit.max,
            Size::Large => self.range(small.min(limit.max)..=limit.max),
            Size::Max => limit.max,
        }
    }
}

/// Writes the bytes that make `Dice` choose given values.
#[cfg(test)]
#[derive(Default)]
pub(crate) struct Script(pub Vec<u8>);

#[cfg(test)]
impl Script {
    pub fn below(&mut self, count: usize, value: usize) {
        let bytes = bytes_for(count);
        let drawn = ((value as u64) << (8 * bytes)).div_ceil(count as u64);
        self.0.extend(&drawn.to_be_bytes()[8 - bytes..]);
    }

    pub fn take<T: PartialEq>(&mut self, items: &mut Vec<T>, item: T) {
        let place = items.iter().position(|other| *other == item).unwrap();
        self.below(items.len(), place);
        items.remove(place);
    }

    pub fn pick<T: PartialEq + Clone>(&mut self, items: &[T], item: T) {
        self.take(&mut items.to_vec(), item);
    }

    pub fn cell(&mut self, area: Area, cell: Pos) {
        self.below(area.rows as usize, (cell - area.first).row as usize);
        self.below(area.columns as usize, (cell - area.first).column as usize);
    }

    pub fn range(&mut self, range: RangeInclusive<usize>, value: usize) {
        self.below(range.end() - range.start() + 1, value - range.start());
    }

    pub fn chance(&mut self, happens: bool) {
        self.0.push(if happens { u8::MAX } else { 0 });
    }

    /// A dimension of a `Size::Large` input.
    pub fn dimension(&mut self, limit: Field, value: usize) {
        self.chance(false);
        self.range(limit.min..=limit.max, value);
    }
}

/// Checks a generator's claim that every valid input can come out of it.
///
/// `encode` writes the bytes for which strategy 0, at the large size, must give
/// an input. It is tried on the corpus and on the output of all the strategies.
#[cfg(test)]
pub(crate) fn assert_every_input_can_come_out<P: crate::Problem>(
    encode: fn(&P::Input, &mut Script),
) {
    use arbitrary::{Arbitrary, Unstructured};

    let stream = crate::engine::Stream::new(1);
    let corpus = P::corpus().into_iter().map(|example| example.input.parse().ok().unwrap());
    for input in corpus.chain((0..1000).map(|index| stream.case::<P>(index).unwrap())) {
        // The recipe: the large size, and strategy 0.
        let mut script = Script(vec![230, 0]);
        encode(&input, &mut script);
        let decoded = P::Input::arbitrary_take_rest(Unstructured::new(&script.0)).unwrap();
        assert_eq!(decoded.to_string(), input.to_string());
    }
}
