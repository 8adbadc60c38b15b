//! Which cells the anomalies take, and when.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::floor::{FloorCells, STRIDE, Words};
use crate::escape::format::{ANOMALIES, EMPTY, World};

/// What a step adds to a cell, by direction: east, west, south, north.
const STEPS: [i16; 4] = [1, -1, STRIDE as i16, -(STRIDE as i16)];
/// The turns that are planned at once.
const WINDOW: u16 = 32;
/// Room for every anomaly, and a power of two.
const ROOM: usize = (ANOMALIES.max + 1).next_power_of_two();

/// The cell that an anomaly tries next, and the turn at which it does.
#[derive(Clone, Copy, Default)]
struct Tip {
    cell: u16,
    /// `u16::MAX` once it has stopped.
    due: u16,
    period: u16,
    step: i16,
    /// The cell at the edge of the floor.
    last: u16,
}

/// The anomalies, part of the way through their schedules.
///
/// Whether an anomaly spreads in a turn is hard to predict, so no turn asks. It follows a plan.
pub(super) struct Anomalies<'a> {
    world: &'a World,
    tips: [Tip; ROOM],
    /// What turn `t` takes is at `t % WINDOW`, among cells that were taken earlier.
    plan: [Words; WINDOW as usize],
    /// The first turn that is not planned.
    horizon: u16,
}

impl<'a> Anomalies<'a> {
    /// The anomalies before they have taken their first cells.
    #[inline(always)]
    pub(super) fn new(world: &'a World) -> Self {
        let (mut tips, edge) = ([Tip::default(); _], world.n as i16 - 1);
        for (tip, anomaly) in tips.iter_mut().zip(&world.anomalies) {
            let (row, column) = (i16::from(anomaly.row), i16::from(anomaly.column));
            let direction = usize::from(anomaly.direction) % 4;
            let (cell, step) = (row * STRIDE as i16 + column, STEPS[direction]);
            let last = cell + step * [edge - column, column, edge - row, row][direction];
            *tip =
                Tip { cell: cell as u16, due: 0, period: anomaly.period, step, last: last as u16 };
        }
        Self { world, tips, plan: [Words::EMPTY; _], horizon: 0 }
    }

    /// Cells that are taken by `turn`, among them all that are new. The first call may name any
    /// turn, and each later call names the next.
    #[inline(always)]
    pub(super) fn taken<S: Simd>(&mut self, simd: S, turn: u16) -> FloorCells<S> {
        if turn >= self.horizon {
            self.plan_from(turn);
        }
        FloorCells::of(simd, &self.plan[usize::from(turn % WINDOW)])
    }

    /// Plans a window of turns. All that is overdue falls to the first.
    ///
    /// The anomalies take turns in one queue, so that only one loop has an end to guess.
    #[inline(always)]
    fn plan_from(&mut self, first: u16) {
        let (cells, mut queue, mut tail) = (self.world.floor.as_flattened(), [0; ROOM], 0);
        self.horizon = first + WINDOW;
        for (number, tip) in self.tips[..self.world.anomalies.len()].iter().enumerate() {
            queue[tail % ROOM] = number;
            tail += usize::from(tip.due < self.horizon);
        }
        let mut head = 0;
        while head < tail {
            let number = queue[head % ROOM];
            let tip = &mut self.tips[number % ROOM];
            let spreads = cells[usize::from(tip.cell)] == EMPTY;
            self.plan[usize::from(tip.due.max(first) % WINDOW)].insert(tip.cell, spreads);
            let goes_on = spreads & (tip.cell != tip.last);
            tip.due = select_unpredictable(goes_on, tip.due + tip.period, u16::MAX);
            tip.cell = tip.cell.wrapping_add_signed(tip.step);
            queue[tail % ROOM] = number;
            (head, tail) = (head + 1, tail + usize::from(tip.due < self.horizon));
        }
    }
}
