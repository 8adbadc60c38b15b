//! Differential testing for the grid simulation problems of Samsung's coding test.
//!
//! Each problem, such as [`forest`], has an `Input` that is valid by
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
//! [`fuzz!`] makes a fuzz target of the same solver, and the module `property` has inputs for
//! proptest.
//!
//! Implement [`Problem`] to get the same for a problem of your own. The command
//! line is behind the default feature `cli`, which a library user can turn off.

// Some of the crate's own items have only the command line for a user.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod corpus;
mod engine;
mod guide;
mod kit;
mod problem;
mod problems;
mod recipe;
mod shrinker;
mod step;
mod store;
mod sync;
mod text;
mod vectors;

#[cfg(feature = "cli")]
mod app;

#[cfg(feature = "cli")]
pub use app::run_command_line;
pub use corpus::Example;
#[doc(hidden)]
pub use engine::fuzzer::Fuzzer;
#[cfg(feature = "proptest")]
pub use engine::property;
pub use engine::{Check, Counterexample, Report, Timings, assert_solvers_agree};
pub use problem::{CodePath, Problem};
pub use problems::*;
pub use recipe::{Recipe, Size, Strategy};
pub use shrinker::Shrinker;
pub use step::Step;
pub use text::{InputError, read_text};
