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

// Some of the crate's own items have only the command line for a user.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod corpus;
mod engine;
mod kit;
mod problem;
mod problems;
mod recipe;
mod shrinker;
mod text;

#[cfg(feature = "cli")]
mod app;

#[cfg(feature = "cli")]
pub use app::run_command_line;
pub use corpus::Example;
pub use engine::{Check, Counterexample, Report, assert_solvers_agree};
pub use problem::{CodePath, Problem};
pub use problems::*;
pub use recipe::{Recipe, Size, Strategy};
pub use shrinker::Shrinker;
pub use text::{InputError, read_text};
