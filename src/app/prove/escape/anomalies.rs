//! The race against one anomaly, on the smallest floors.

use super::Path;
use super::layout::{Layout, anomaly, cells, valid};
use crate::app::prove::Check;
use crate::escape::format::{PERIOD, World};
use crate::text::msg;

pub(super) fn check(full: bool, paths: Vec<Path>) -> Check {
    let (sides, covers) = match full {
        true => (5..=6, msg!("prove-escape-anomalies-full")),
        false => (5..=5, msg!("prove-escape-anomalies")),
    };
    let layouts = sides.flat_map(|n| {
        let corners = cells(n - 1).filter(move |(row, column)| row == column || (full && n == 5));
        corners.flat_map(move |corner| Layout::all(n, 2, corner))
    });
    let parts = layouts.flat_map(|layout| layout.free_cells().map(move |exit| (layout, exit)));
    let names = super::names(&paths);
    let check = Check::new(covers, parts, move |&(layout, exit)| {
        let (world, mut visited) = (layout.world_with_exit(exit), 0);
        for cell in layout.free_cells().filter(|&cell| cell != exit).chain([layout.gap]) {
            for direction in 0..4 {
                let mut play = |period| {
                    let anomalies = vec![anomaly(cell, direction, period)];
                    visited += 1;
                    super::agree(&valid(World { anomalies, ..world.clone() }), &paths)
                };
                let slowest = play(PERIOD.max)?;
                let last = slowest.exit.or(slowest.gap).or(slowest.over_gap).unwrap_or(0);
                for period in 1..=usize::from(last) + 1 {
                    play(period)?;
                }
            }
        }
        Ok(visited)
    });
    check.on(names)
}

#[test]
fn a_period_that_is_one_too_long_is_caught() {
    let planted = super::misreading!(|world| {
        world.anomalies[0].period = (world.anomalies[0].period + 1).min(1000);
    });
    let real = check(false, super::paths());
    real.catches(check(false, planted), 4, "planted: Outcome");
}
