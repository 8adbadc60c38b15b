//! Microbe: a set of [`cells`] is one vector, so a bite, a touch and a step of a flood fill are a few
//! operations each. The colonies are kept in the [`order`] in which they move. Those ahead of the
//! first that a drop disturbs would only go where they are, so the move is taken up from there.

mod cells;
mod order;
pub(crate) mod probe;
mod shape;

use fearless_simd::{prelude::*, u16x32};

use crate::microbe::format::{Experiment, Input, MOST_DROPS, Outcome, Rectangle};
use cells::{Cells, SPAN};
use order::{Key, Order, PLACES};
use shape::Shape;

crate::vectors::solver!(play);

/// The colonies that are tested between two looks at whether any are left.
const BATCH: usize = 4;

/// The dish part of the way through a move.
#[derive(Clone, Copy)]
struct Stage<S: Simd> {
    free: Cells<S>,
    colonies: u64,
    places: u32,
    /// Its lanes add up to the score, which is at most 225² / 2.
    score: u16x32<S>,
}

struct Lab<S: Simd> {
    order: Order<S>,
    /// By the place in the order.
    colonies: [Cells<S>; MOST_DROPS.next_multiple_of(BATCH)],
    /// By how many have moved.
    stages: [Stage<S>; MOST_DROPS + 1],
    /// By the number of the drop.
    shapes: [Shape<S>; MOST_DROPS],
}

impl<S: Simd> Lab<S> {
    /// A bit for each of the first `count` colonies that has one of these cells.
    #[inline(always)]
    fn meeting(&self, cells: Cells<S>, count: usize) -> u64 {
        let mut met = 0;
        for (number, batch) in self.colonies.as_chunks::<BATCH>().0.iter().enumerate() {
            let mut bits = 0;
            for &colony in batch.iter().rev() {
                bits = 2 * bits + u64::from(!(colony & cells).is_empty());
            }
            met += bits << (number * BATCH);
            if (number + 1) * BATCH >= count {
                break;
            }
        }
        met & ((1 << count) - 1)
    }

    /// Adds a colony. Returns how many at the head of the order are as they were.
    #[inline(always)]
    fn add(&mut self, simd: S, drop: usize, Rectangle { x1, y1, x2, y2, .. }: Rectangle) -> usize {
        let cells = Cells::block(simd, x2, y2)
            .without(Cells::block(simd, x1, 15) | Cells::block(simd, 15, y1));
        let (keys, mut bitten) = (self.order.keys(), self.meeting(cells, self.order.len));
        let first_bitten = bitten.trailing_zeros() as usize;
        while bitten != 0 {
            let place = bitten.trailing_zeros() as usize;
            let (key, rest) = (keys[place], self.colonies[place].without(cells));
            self.order.remove(key);
            if rest.is_one_piece() {
                self.order.insert(Key::new(rest.area(), key.drop()));
                self.shapes[key.drop()].take_from(rest);
            }
            bitten &= bitten - 1;
        }
        let key = Key::new(u16::from((x2 - x1) * (y2 - y1)), drop);
        self.shapes[drop].become_block(x2 - x1, y2 - y1);
        self.order.insert(key);
        self.order.place_of(key).min(first_bitten)
    }

    /// Moves all but the first `moved` colonies.
    #[inline(always)]
    fn move_colonies(&mut self, mut moved: usize) -> Experiment {
        let (keys, mut stage) = (self.order.keys(), self.stages[moved]);
        for &key in &keys[moved..self.order.len.min(PLACES)] {
            let Some((cells, (x, y))) = self.shapes[key.drop()].place(stage.free) else {
                self.order.remove(key);
                continue;
            };
            stage.colonies += 1 << key.drop();
            stage.places += (key.drop() as u32 + 1) * u32::from(SPAN as u8 * x + y);
            stage.score += self.order.areas_at(self.meeting(cells.grown(), moved)) * key.area();
            (self.colonies[moved], stage.free) = (cells, stage.free.without(cells));
            moved += 1;
            self.stages[moved] = stage;
        }
        let Stage { colonies, places, score, .. } = stage;
        Experiment { colonies, places, score: score.reduce_sum().into() }
    }
}

#[inline(always)]
fn play<S: Simd>(simd: S, input: &Input) -> Outcome {
    let free = Cells::block(simd, input.side() as u8, input.side() as u8);
    let mut lab = Lab {
        order: Order::new(simd),
        colonies: [free; _],
        stages: [Stage { free, colonies: 0, places: 0, score: u16x32::splat(simd, 0) }; _],
        shapes: std::array::from_fn(
            #[inline(always)]
            |_| Shape::empty(simd),
        ),
    };
    let mut outcome = Outcome::default();
    for (drop, &rectangle) in input.drops().iter().enumerate() {
        let settled = lab.add(simd, drop, rectangle);
        outcome.experiments.push(lab.move_colonies(settled));
    }
    outcome
}
