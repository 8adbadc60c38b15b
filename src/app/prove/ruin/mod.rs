//! Ruin: each step of a turn.

mod boards;
mod colours;
mod lanes;
mod refill;
mod relics;
mod tie_break;
mod turns;

use super::Named;
use crate::ruin::optimized::probe::{Path, paths, relic_cells};

pub(super) const CHECKS: &[Named] = &[
    Named { name: "relics", build: |full| relics::check(full, relic_cells) },
    Named { name: "colours", build: |_| colours::check(relic_cells, paths()) },
    Named { name: "turns", build: |_| turns::check(paths()) },
    Named { name: "lanes", build: |full| lanes::check(full, paths()) },
    Named { name: "tie-break", build: |_| tie_break::check(paths()) },
    Named { name: "refill", build: |_| refill::check(paths()) },
];

fn names(paths: &[Path]) -> Vec<&'static str> {
    paths.iter().map(|path| path.name).collect()
}

/// This CPU's paths, with a bug in the portable one.
#[cfg(test)]
fn planted(plant: fn(&mut crate::ruin::optimized::probe::Probe)) -> Vec<Path> {
    let mut paths = paths();
    plant(&mut paths.iter_mut().find(|path| path.name == "portable").unwrap().probe);
    paths
}
