//! Which cells the anomalies take, and when.

use arrayvec::ArrayVec;

use super::floor::{FloorCells, place};
use crate::escape::format::{ANOMALIES, EMPTY, World};

/// Steps as (rows, columns), by direction: east, west, south, north.
const STEPS: [(i8, i8); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
/// The turns that are planned at once.
const WINDOW: u16 = 32;

/// The cell that an anomaly tries next, and the turn at which it does.
#[derive(Clone, Copy)]
struct Tip {
    row: u8,
    column: u8,
    due: u16,
}

/// The anomalies, part of the way through their schedules.
///
/// Whether an anomaly spreads in a turn is hard to predict, so no turn asks. It follows a plan.
pub(super) struct Anomalies<'a> {
    world: &'a World,
    tips: ArrayVec<Tip, { ANOMALIES.max }>,
    /// What turn `t` takes is at `t % WINDOW`, among cells that were taken earlier.
    plan: [FloorCells; WINDOW as usize],
    /// The first turn that is not planned.
    horizon: u16,
}

impl<'a> Anomalies<'a> {
    /// The anomalies before they have taken their first cells.
    #[inline]
    pub(super) fn new(world: &'a World) -> Self {
        let tips = world.anomalies.iter().map(|anomaly| Tip {
            row: anomaly.row,
            column: anomaly.column,
            due: 0,
        });
        Self { world, tips: tips.collect(), plan: [FloorCells::EMPTY; _], horizon: 0 }
    }

    /// Removes from `open` what is taken up to and including `turn`. The first call may name any
    /// turn, and each later call names the next.
    #[inline(always)]
    pub(super) fn spread(&mut self, turn: u16, open: &mut FloorCells) {
        if turn >= self.horizon {
            self.plan_from(turn);
        }
        open.remove_all(&self.plan[usize::from(turn % WINDOW)]);
    }

    /// Plans a window of turns. All that is overdue falls to the first.
    #[inline(never)]
    fn plan_from(&mut self, first: u16) {
        let World { n, floor, anomalies, .. } = self.world;
        self.horizon = first + WINDOW;
        for (tip, anomaly) in self.tips.iter_mut().zip(anomalies) {
            let (rows, columns) = STEPS[usize::from(anomaly.direction)];
            loop {
                let (row, column) = (usize::from(tip.row), usize::from(tip.column));
                if tip.due >= self.horizon || row.max(column) >= *n || floor[row][column] != EMPTY {
                    break;
                }
                self.plan[usize::from(tip.due.max(first) % WINDOW)].insert(place((row, column)));
                tip.row = tip.row.wrapping_add_signed(rows);
                tip.column = tip.column.wrapping_add_signed(columns);
                tip.due += anomaly.period;
            }
        }
    }
}
