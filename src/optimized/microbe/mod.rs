//! Microbe: a set of cells is 256 bits, so a bite, a touch and a step of a flood fill are a few
//! word operations each. The colonies are kept in the order in which they move. Those ahead of
//! the first that a drop disturbs would only go where they are, so they keep their places and
//! their parts of the score.

mod cells;
mod dish;
pub(crate) mod probe;

use arrayvec::ArrayVec;

use crate::microbe::format::{Experiment, Input, MOST_DROPS, Outcome};
use cells::Cells;
use dish::{Dish, Shape};

#[derive(Clone, Copy)]
struct Colony {
    cells: Cells,
    area: u32,
    /// The number of its drop, from 0.
    drop: u32,
    /// What it adds to the experiment's `places`.
    place: u32,
    /// What it scores with the colonies ahead of it.
    score: u32,
}

impl Colony {
    /// The greatest moves first.
    fn priority(&self) -> u32 {
        self.area * MOST_DROPS as u32 - self.drop
    }
}

#[derive(Default)]
struct Lab {
    /// The colonies in the dish, in the order in which they move.
    colonies: ArrayVec<Colony, MOST_DROPS>,
    /// By the number of the drop.
    shapes: ArrayVec<Shape, MOST_DROPS>,
}

impl Lab {
    /// Moves a colony back past all that have a greater priority.
    fn sink(&mut self, mut at: usize) {
        let colony = self.colonies[at];
        while let Some(&next) = self.colonies.get(at + 1)
            && next.priority().cmp(&colony.priority()).is_gt()
        {
            self.colonies[at] = next;
            at += 1;
        }
        self.colonies[at] = colony;
    }

    /// Adds a colony. Returns how many at the head of the order are as they were.
    fn add(&mut self, cells: Cells) -> usize {
        let mut settled = self.colonies.len();
        for at in (0..settled).rev() {
            let colony = &mut self.colonies[at];
            if (colony.cells & cells).is_empty() {
                continue;
            }
            settled = at;
            let rest = colony.cells & !cells;
            if rest.is_one_piece() {
                colony.area = rest.area();
                self.shapes[colony.drop as usize] = Shape::of(rest);
                self.sink(at);
            } else {
                self.colonies.remove(at);
            }
        }
        let (area, drop) = (cells.area(), self.shapes.len() as u32);
        let at = self.colonies.partition_point(|older| older.area >= area);
        self.colonies.insert(at, Colony { cells, area, drop, place: 0, score: 0 });
        self.shapes.push(Shape::of(cells));
        settled.min(at)
    }

    /// Moves all but the first `settled` colonies to an empty dish.
    fn move_colonies(&mut self, mut dish: Dish, settled: usize) {
        for colony in &self.colonies[..settled] {
            dish.take(colony.cells);
        }
        let mut moved = settled;
        for at in settled..self.colonies.len() {
            let Colony { area, drop, .. } = self.colonies[at];
            let Some((cells, first)) = dish.place(&self.shapes[drop as usize]) else { continue };
            let near = cells.grown();
            let ahead = self.colonies[..moved].iter();
            let touched: u32 =
                ahead.map(|it| it.area * u32::from(!(it.cells & near).is_empty())).sum();
            let place = (drop + 1) * first;
            self.colonies[moved] = Colony { cells, area, drop, place, score: area * touched };
            moved += 1;
        }
        self.colonies.truncate(moved);
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let empty = Dish::new(input.side());
    let mut lab = Lab::default();
    let mut outcome = Outcome::default();
    for &rectangle in input.drops() {
        let settled = lab.add(Cells::rectangle(rectangle));
        lab.move_colonies(empty, settled);
        let mut experiment = Experiment::default();
        for colony in &lab.colonies {
            experiment.colonies += 1 << colony.drop;
            experiment.places += colony.place;
            experiment.score += colony.score;
        }
        outcome.experiments.push(experiment);
    }
    outcome
}
