//! The built-in problems. This file is their one list.
//!
//! Each problem's `mod.rs` also declares its files in `formats/`, `reference/` and `optimized/`,
//! so that those folders need no lists of their own.

pub mod battle;
pub mod bread;
pub mod escape;
pub mod forest;
pub mod knights;
pub mod maze;
pub mod medusa;
pub mod microbe;
pub mod mint;
pub mod rudolph;
pub mod ruin;
pub mod turret;

/// Calls a macro with every built-in problem, as `module::Type, ...`, in the order of
/// `banrye list --json`. It is for the project's own tests, fuzz targets and benchmarks.
#[doc(hidden)]
#[macro_export]
macro_rules! for_each_problem {
    ($each:ident) => {
        $each! {
            ruin::Ruin,
            forest::Forest,
            escape::Escape,
            rudolph::Rudolph,
            battle::Battle,
            bread::Bread,
            turret::Turret,
            maze::Maze,
            knights::Knights,
            medusa::Medusa,
            mint::Mint,
            microbe::Microbe,
        }
    };
}
