//! Ruin on bit planes.
//!
//! The board is three 25-bit [`planes`], so its relics take a few dozen word
//! operations and no search. A turn builds all 27 [`candidates`] from a table
//! and scores them side by side in vector lanes. The [`game`] is written once,
//! over the steps that each [`backend`] does in its own way.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod backend;
mod bitboard;
mod candidates;
#[cfg(target_arch = "x86_64")]
mod cpu;
mod game;
mod planes;
mod portable;
pub(crate) mod probe;
mod rotation;

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::ruin::format::{Input, Outcome};

/// The solver, compiled for one instruction set.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    pub name: &'static str,
    pub solve: fn(&Input) -> Outcome,
    pub probe: probe::Probe,
}

/// The paths that this CPU can run, the fastest first.
static PATHS: LazyLock<ArrayVec<Path, 2>> = LazyLock::new(|| {
    cfg_select! {
        target_arch = "x86_64" => cpu::paths(cpu::has_fast_pdep()),
        _ => ArrayVec::from_iter([portable::PATH]),
    }
});

fn best_path() -> Path {
    PATHS[0]
}

/// Every path that this CPU can run, starting with the one [`solve`] takes.
pub(crate) fn paths() -> Vec<Path> {
    PATHS.to_vec()
}

/// Plays the game on the fastest path.
pub(crate) fn solve(input: &Input) -> Outcome {
    (best_path().solve)(input)
}
