//! Shortest ways through a world that is still being built.

use arrayvec::ArrayVec;

use super::geometry::{Cell, DIRECTIONS, Landmarks, Spot, step};
use super::input::*;

const SIDE: usize = FLOOR_SIDE.max;

/// The turn at which the machine would step onto the gap, anomalies aside.
pub(super) fn turn_at_gap(world: &World, marks: &Landmarks) -> Option<usize> {
    let mut seen = world.faces;
    let mut queue: ArrayVec<(Spot, u16), 500> = ArrayVec::new();
    queue.push((marks.start, 0));
    let mut head = 0;
    while let Some(&(spot, turn)) = queue.get(head) {
        if spot == marks.over_gap {
            return Some(usize::from(turn) + 1);
        }
        for (next, _) in
            DIRECTIONS.into_iter().filter_map(|direction| spot.step(world.m, direction))
        {
            let cell = &mut seen[next.face][next.row][next.column];
            if std::mem::replace(cell, OBSTACLE) == EMPTY {
                queue.push((next, turn + 1));
            }
        }
        head += 1;
    }
    None
}

/// The first turn at which each floor cell is shut to the machine.
pub(super) struct Closing([[u16; SIDE]; SIDE]);

impl Closing {
    /// By the obstacles and the cube alone.
    pub fn new(world: &World) -> Self {
        Self(
            world
                .floor
                .map(|row| row.map(|cell| if matches!(cell, EMPTY | EXIT) { u16::MAX } else { 0 })),
        )
    }

    /// With the world's anomalies too.
    pub fn with_anomalies(world: &World) -> Self {
        let mut closing = Self::new(world);
        world.anomalies.iter().for_each(|anomaly| closing.take(anomaly.trail(world)));
        closing
    }

    pub fn take(&mut self, trail: impl Iterator<Item = (Cell, usize)>) {
        for ((row, column), turn) in trail {
            self.0[row][column] = self.0[row][column].min(turn as u16);
        }
    }

    /// A shortest way from the gap, entered at `first_turn`, to the exit.
    pub fn way_out(mut self, marks: &Landmarks, first_turn: usize) -> Option<Vec<Cell>> {
        // Each entry has its turn and the index of the entry that it was reached from.
        let mut queue: ArrayVec<([u8; 2], u16, u16), { SIDE * SIDE }> = ArrayVec::new();
        let mut enter = |queue: &mut ArrayVec<_, { SIDE * SIDE }>,
                         (row, column): Cell,
                         turn: u16,
                         from: usize| {
            if turn < std::mem::take(&mut self.0[row][column]) {
                queue.push(([row as u8, column as u8], turn, from as u16));
            }
        };
        let cell = |[row, column]: [u8; 2]| (usize::from(row), usize::from(column));
        enter(&mut queue, marks.gap, first_turn as u16, 0);
        let mut head = 0;
        while let Some(&(here, turn, _)) = queue.get(head) {
            if cell(here) == marks.exit {
                let back =
                    std::iter::successors(Some(head), |&at| (at > 0).then(|| queue[at].2.into()));
                let mut way: Vec<_> = back.map(|at| cell(queue[at].0)).collect();
                way.reverse();
                return Some(way);
            }
            for next in DIRECTIONS
                .into_iter()
                .filter_map(|direction| step(marks.cube.n, cell(here), direction))
            {
                enter(&mut queue, next, turn + 1, head);
            }
            head += 1;
        }
        None
    }
}
