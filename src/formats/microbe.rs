//! Microbe's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation, widened};
use crate::kit::story::joined;
use crate::text::msg;
use crate::{InputError, Step};

pub(crate) const MOST_SIDE: usize = 15;
pub(crate) const MOST_DROPS: usize = 50;

pub(crate) const SIDE: Field =
    Field::new("N", 2, MOST_SIDE).corners("smallest-dish", "largest-dish");
pub(crate) const DROPS: Field = Field::new("Q", 1, MOST_DROPS).corners("one-drop", "most-drops");
const RECTANGLE: [Field; 4] = [
    Field::row("x1", 0, SIDE, 1),
    Field::column("y1", 0, SIDE, 1),
    Field::row("x2", 1, SIDE, 0),
    Field::column("y2", 1, SIDE, 0),
];

/// The cells (x, y) with `x1 <= x < x2` and `y1 <= y < y2`. There is at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rectangle {
    /// Its left edge.
    pub x1: u8,
    /// Its bottom edge.
    pub y1: u8,
    /// Its right edge.
    pub x2: u8,
    /// Its top edge.
    pub y2: u8,
}

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) drops: Vec<Rectangle>,
}

impl Input {
    /// An input from N and each drop's `x1 y1 x2 y2`.
    ///
    /// # Errors
    /// If it breaks a limit. The error names the line that its text would have.
    pub fn new(side: usize, drops: &[[usize; 4]]) -> Result<Self, InputError> {
        schema::from_lines(&[side, drops.len()], drops)
    }

    /// N, the side of the dish.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Where the colony of each of the Q experiments is dropped.
    pub fn drops(&self) -> &[Rectangle] {
        &self.drops
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "microbe",
        header: &[SIDE, DROPS],
        blocks: &[Block::list("drop", Extent::of(DROPS), &RECTANGLE)],
    };

    fn from_values(values: &Values) -> Self {
        let drops = values.items(0).map(|[x1, y1, x2, y2]| Rectangle { x1, y1, x2, y2 });
        Self { side: values.header[0], drops: drops.collect() }
    }

    fn values(&self) -> Values {
        let drops = widened(self.drops.iter().flat_map(|it| [it.x1, it.y1, it.x2, it.y2]));
        Values { header: vec![self.side, self.drops.len()], blocks: vec![drops] }
    }

    fn check_promises(&self) -> Result<(), Violation> {
        for (index, it) in self.drops.iter().enumerate() {
            for (axis, from, to) in [("x", it.x1, it.x2), ("y", it.y1, it.y2)] {
                if from >= to {
                    return Violation::at(1 + index, msg!("microbe-empty-drop", axis, from, to));
                }
            }
        }
        Ok(())
    }

    /// Leaves each rectangle at least one cell.
    fn mend(values: &mut Values) {
        for [x1, y1, x2, y2] in values.blocks[0].as_chunks_mut().0 {
            (*x2, *y2) = ((*x1 + 1).max(*x2), (*y1 + 1).max(*y2));
        }
    }
}

/// Every experiment of a run. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) experiments: ArrayVec<Experiment, MOST_DROPS>,
}

/// The dish after an experiment's move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Experiment {
    /// Bit i - 1 is set if the colony of drop i is in the dish.
    pub colonies: u64,
    /// The sum of i × (16x + y) over those colonies, where (x, y) is the colony's cell with the
    /// smallest x, and then the smallest y.
    pub places: u32,
    pub score: u32,
}

impl Outcome {
    /// A step `experiment` for each, about the dish after its move. Bit i - 1 of `colonies` is set
    /// if the colony of drop i is there. `places` is the sum of i × (16x + y) over them, for the
    /// colony's cell with the smallest x and then the smallest y. Last comes the `score`.
    pub fn steps(&self) -> Vec<Step> {
        let step = |it: &Experiment| {
            let colonies = Step::named("experiment").and([("colonies", it.colonies as i64)]);
            colonies.and([("places", it.places), ("score", it.score)])
        };
        self.experiments.iter().map(step).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.experiments.iter().map(|it| it.score), "\n"))
    }
}
