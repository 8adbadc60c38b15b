//! When one anomaly takes each cell, over as many turns as any search can last.

use super::layout::{Layout, anomaly, valid};
use crate::app::prove::{Check, debug};
use crate::escape::format::{CUBE_SIDE, FLOOR_SIDE, PERIOD, World};
use crate::escape::optimized::probe::Cell;
use crate::escape::reference::{self, Event, Game, STATEMENT};
use crate::text::msg;
use crate::vectors::Path;

/// A shortest way enters no cell twice, so it reaches the gap by this turn, and the exit by the next.
const LAST_AT_GAP: u16 = (5 * CUBE_SIDE.max * CUBE_SIDE.max) as u16;
const LAST: u16 = LAST_AT_GAP + (FLOOR_SIDE.max * FLOOR_SIDE.max) as u16;

type Closings = fn(Path, &World, u16, u16) -> Vec<(Cell, u16)>;

pub(super) fn check(full: bool, closings: Closings) -> Check {
    let latest = if full { LAST_AT_GAP } else { 64 };
    let covers = msg!("prove-escape-schedules", last = LAST, latest);
    let (n, middle) = (FLOOR_SIDE.max, FLOOR_SIDE.max / 2);
    let starts = [(middle, 0), (middle, n - 1), (0, middle), (n - 1, middle)];
    let parts = (0..).zip(starts).flat_map(|(direction, cell)| {
        (PERIOD.min..=PERIOD.max).map(move |period| anomaly(cell, direction, period))
    });
    let world = Layout::first(n, 2, (0, 0)).world();
    Check::on_each_path(covers, parts, move |path, &anomaly| {
        let input = valid(World { anomalies: vec![anomaly], ..world.clone() });
        let (mut game, mut taken) = (Game::new(&input, &STATEMENT), Vec::new());
        let trace = &mut |game: &Game, event| {
            if let Event::Spread { anomaly, takes: true } = event {
                let head = game.anomalies[anomaly].head;
                taken.push(((head.row as usize, head.column as usize), game.turn as u16));
            }
        };
        reference::appear(&mut game, trace);
        (0..LAST).for_each(|_| reference::next_turn(&mut game, trace));
        taken.sort_unstable();
        let mut visited = 0;
        for first in 1..=latest {
            let expected: Vec<_> =
                taken.iter().map(|&(cell, turn)| (cell, turn.max(first))).collect();
            let mut actual = closings(path, input.world(), first, LAST);
            actual.sort_unstable();
            require!(
                actual == expected,
                msg!(
                    "prove-escape-wrong-closings",
                    first,
                    anomaly = debug(anomaly),
                    expected = debug(expected),
                    actual = debug(actual)
                )
            );
            visited += 1;
        }
        Ok(visited)
    })
}

#[test]
fn a_cell_that_closes_late_at_the_start_of_a_window_is_caught() {
    use crate::escape::optimized::probe::closings;
    let planted: Closings = |path, world, first, last| {
        let late = |(cell, turn)| (cell, turn + u16::from(turn == first + 32));
        closings(path, world, first, last).into_iter().map(late).collect()
    };
    check(false, closings).catches(check(false, planted), 100, "closes [");
}
