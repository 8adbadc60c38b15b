//! Which cells the anomalies take, and when.

use arrayvec::ArrayVec;

use super::floor::{FloorCells, place};
use crate::problems::escape::input::{ANOMALIES, EMPTY, World};

/// Steps as (rows, columns), by direction: east, west, south, north.
const STEPS: [(i8, i8); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
/// Later than any turn.
const NEVER: u16 = u16::MAX;

/// The cell that an anomaly tries next, and the turn at which it does.
#[derive(Clone, Copy)]
struct Tip {
    row: u8,
    column: u8,
    due: u16,
}

/// The anomalies, part of the way through their schedules.
pub(crate) struct Anomalies<'a> {
    world: &'a World,
    tips: ArrayVec<Tip, { ANOMALIES.max }>,
    /// The first turn at which a tip is due.
    due: u16,
}

impl<'a> Anomalies<'a> {
    /// The anomalies before they have taken their first cells.
    pub(crate) fn new(world: &'a World) -> Self {
        let tips = world.anomalies.iter().map(|anomaly| Tip {
            row: anomaly.row,
            column: anomaly.column,
            due: 0,
        });
        Self { world, tips: tips.collect(), due: 0 }
    }

    /// Removes from `open` what is taken since the last call, up to and including `turn`.
    #[inline]
    pub(crate) fn spread(&mut self, turn: u16, open: &mut FloorCells) {
        if self.due <= turn {
            self.catch_up(turn, open);
        }
    }

    fn catch_up(&mut self, turn: u16, open: &mut FloorCells) {
        let World { n, floor, anomalies, .. } = self.world;
        self.due = NEVER;
        for (tip, anomaly) in self.tips.iter_mut().zip(anomalies) {
            while tip.due <= turn {
                let (row, column) = (usize::from(tip.row), usize::from(tip.column));
                if row.max(column) < *n && floor[row][column] == EMPTY {
                    open.remove(place((row, column)));
                    let (rows, columns) = STEPS[usize::from(anomaly.direction)];
                    tip.row = tip.row.wrapping_add_signed(rows);
                    tip.column = tip.column.wrapping_add_signed(columns);
                    tip.due += anomaly.period;
                } else {
                    tip.due = NEVER;
                }
            }
            self.due = self.due.min(tip.due);
        }
    }
}
