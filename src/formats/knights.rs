//! The input and the outcome of knights.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation, widened};
use crate::kit::{Area, Pos, at};
use crate::text::msg;
use crate::{InputError, Step};

pub(crate) const MOST_SIDE: usize = 40;
pub(crate) const MOST_KNIGHTS: usize = 30;
pub(crate) const MOST_ORDERS: usize = 100;

pub(crate) const EMPTY: u8 = 0;
pub(crate) const TRAP: u8 = 1;
pub(crate) const WALL: u8 = 2;

pub(crate) const SIDE: Field =
    Field::new("L", 3, MOST_SIDE).corners("smallest-board", "largest-board");
pub(crate) const KNIGHTS: Field =
    Field::new("N", 1, MOST_KNIGHTS).corners("one-knight", "most-knights");
pub(crate) const ORDERS: Field =
    Field::new("Q", 1, MOST_ORDERS).corners("one-order", "most-orders");
pub(crate) const HEALTH: Field = Field::new("k", 1, 100).corners("least-health", "most-health");
const CELL: Field = Field::new("cell", EMPTY as usize, WALL as usize);
const KNIGHT: [Field; 5] = [
    Field::row("r", 1, SIDE, 0),
    Field::column("c", 1, SIDE, 0),
    Field::new("h", 1, MOST_SIDE).at_most(SIDE, 0),
    Field::new("w", 1, MOST_SIDE).at_most(SIDE, 0),
    HEALTH,
];
const ORDER: [Field; 2] =
    [Field::new("i", 1, MOST_KNIGHTS).at_most(KNIGHTS, 0), Field::new("d", 0, 3)];

/// A knight as he starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Knight {
    /// His north row, counted from 1.
    pub row: u8,
    /// His west column, counted from 1.
    pub column: u8,
    /// How many rows he covers.
    pub height: u8,
    /// How many columns he covers.
    pub width: u8,
    /// The damage at which he is gone.
    pub health: u8,
}

impl Knight {
    pub(crate) fn area(self) -> Area {
        Area::new((self.row, self.column).into(), self.height.into(), self.width.into())
    }
}

/// An order to move one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Order {
    /// From 1 to N.
    pub knight: u8,
    /// 0 north, 1 east, 2 south, 3 west.
    pub direction: u8,
}

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) board: Vec<u8>,
    pub(crate) knights: Vec<Knight>,
    pub(crate) orders: Vec<Order>,
}

impl Input {
    /// An input from the rows of the board, each knight's `r c h w k`, and each order's `i d`.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(
        board: &[impl AsRef<[usize]>],
        knights: &[[usize; 5]],
        orders: &[[usize; 2]],
    ) -> Result<Self, InputError> {
        let lines = [schema::rows(board), schema::rows(knights), schema::rows(orders)].concat();
        schema::from_lines(&[board.len(), knights.len(), orders.len()], lines)
    }

    /// L, the side of the board.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The cells row after row: 0 empty, 1 a trap, 2 a wall.
    pub fn board(&self) -> &[u8] {
        &self.board
    }

    /// Knights 1 to N.
    pub fn knights(&self) -> &[Knight] {
        &self.knights
    }

    /// The Q orders.
    pub fn orders(&self) -> &[Order] {
        &self.orders
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "knights",
        header: &[SIDE, KNIGHTS, ORDERS],
        blocks: &[
            Block::square("board", SIDE, &CELL),
            Block::list("knight", Extent::of(KNIGHTS), &KNIGHT),
            Block::list("order", Extent::of(ORDERS), &ORDER),
        ],
    };

    fn from_values(values: &Values) -> Self {
        let knight = |[row, column, height, width, health]: [u8; 5]| Knight {
            row,
            column,
            height,
            width,
            health,
        };
        let order = |[knight, direction]: [u8; 2]| Order { knight, direction };
        Self {
            side: values.header[0],
            board: values.numbers(0),
            knights: values.items(1).map(knight).collect(),
            orders: values.items(2).map(order).collect(),
        }
    }

    fn values(&self) -> Values {
        let line = |it: &Knight| [it.row, it.column, it.height, it.width, it.health];
        Values {
            header: vec![self.side, self.knights.len(), self.orders.len()],
            blocks: vec![
                widened(self.board.iter().copied()),
                widened(self.knights.iter().flat_map(line)),
                widened(self.orders.iter().flat_map(|it| [it.knight, it.direction])),
            ],
        }
    }

    fn check_promises(&self) -> Result<(), Violation> {
        let is_wall = |it: &Pos| {
            self.board[(it.row - 1) as usize * self.side + it.column as usize - 1] == WALL
        };
        for (index, area) in self.knights.iter().map(|it| it.area()).enumerate() {
            let knight = index + 1;
            let other = self.knights[..index].iter().position(|it| it.area().overlaps(area));
            let message = if !Area::square(at(1, 1), self.side).contains(area.last()) {
                msg!("knights-off-board", knight, cell = area.last(), side = self.side)
            } else if let Some(cell) = area.cells().find(is_wall) {
                msg!("knights-on-wall", knight, cell)
            } else if let Some(other) = other {
                let cell = self.knights[other].area().nearest(area.first);
                msg!("knights-overlap", knight, cell, other = other + 1)
            } else {
                continue;
            };
            return Violation::at(1 + self.side + index, message);
        }
        Ok(())
    }

    /// Cuts each knight off at the edges, and takes the walls from under him.
    fn mend(values: &mut Values) {
        let ([board, knights, _], side) = (&mut values.blocks[..], values.header[0]) else {
            return;
        };
        for [row, column, height, width, _] in knights.as_chunks_mut().0 {
            (*height, *width) = ((side + 1 - *row).min(*height), (side + 1 - *column).min(*width));
            for line in board.chunks_mut(side).skip(*row - 1).take(*height) {
                line[*column - 1..][..*width].iter_mut().for_each(|cell| *cell %= WALL as usize);
            }
        }
    }
}

/// What each order does, and how each knight ends. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) orders: ArrayVec<Push, MOST_ORDERS>,
    /// `None` for a knight who is gone.
    pub(crate) knights: ArrayVec<Option<Survivor>, MOST_KNIGHTS>,
}

/// In each set, bit i - 1 stands for knight i.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Push {
    /// Empty if the order does nothing.
    pub moved: u32,
    /// The traps under all who are pushed, however little health they have.
    pub damage: u16,
    /// After the order.
    pub living: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Survivor {
    /// His north row and west column, both from 1.
    pub cell: (u8, u8),
    pub damage: u8,
}

impl Outcome {
    /// A step `order` for each: who has `moved`, the `damage` to all of them, and who is `living`
    /// then. In those sets, bit i - 1 stands for knight i. Then a step `knight` for each: his last
    /// `row` and `column` and his `damage`, all 0 if he is gone.
    pub fn steps(&self) -> Vec<Step> {
        let order = |it: &Push| {
            let fields = [("moved", it.moved), ("damage", it.damage.into()), ("living", it.living)];
            Step::named("order").and(fields)
        };
        let knight = |it: &Option<Survivor>| {
            let Survivor { cell, damage } = it.unwrap_or(Survivor { cell: (0, 0), damage: 0 });
            Step::named("knight").at(cell).and([("damage", damage)])
        };
        self.orders.iter().map(order).chain(self.knights.iter().map(knight)).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.knights.iter().flatten().map(|it| u32::from(it.damage)).sum::<u32>().fmt(f)
    }
}
