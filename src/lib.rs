//! Differential testing for the grid simulation problems of Samsung's coding test.
//!
//! Each of [`ruin`], [`forest`] and [`escape`] has an `Input` that is valid by
//! construction, a naive reference solver, a fast solver, a generator and a
//! shrinker. [`Check`] runs your solver against them, and hands back the
//! smallest input that it can find on which yours differs:
//!
//! ```
//! use banrye::escape::{Escape, Input};
//! use banrye::{Check, Problem};
//!
//! fn solve(input: &Input) -> String {
//!     // Your solver goes here.
//!     Escape::reference(input).to_string()
//! }
//!
//! Check::<Escape>::new().cases(1000).solver(solve).assert_agreed();
//! ```
//!
//! Implement [`Problem`] to get the same for a problem of your own. The command
//! line is behind the default feature `cli`, which a library user can turn off.

#[cfg(feature = "cli")]
mod cli;
mod corpus;
mod engine;
#[cfg(feature = "cli")]
mod exam;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod file_text;
#[cfg(feature = "cli")]
mod interrupt;
mod optimized;
mod problem;
mod problems;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod prove;
mod recipe;
mod reference;
#[cfg(feature = "cli")]
mod registry;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod store;
#[cfg(feature = "cli")]
mod stress;
#[cfg(feature = "cli")]
mod study;
#[cfg(feature = "cli")]
mod sync;
mod text;

#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use corpus::Example;
pub use engine::{Check, Counterexample, Report, Shrinker, assert_solvers_agree};
pub use problem::{CodePath, Problem};
pub use problems::{escape, forest, ruin};
pub use recipe::{Recipe, Size, Strategy};
pub use text::{InputError, read_text};
