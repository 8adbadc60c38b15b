//! The command line, and all that only it needs.

mod case;
mod cli;
mod diagnosis;
mod dyn_problem;
mod edits;
mod exam;
mod export;
mod file_text;
mod interrupt;
mod program;
mod prove;
mod recipe;
mod registry;
mod report;
mod spelling;
mod stress;
#[cfg(test)]
mod suite;
mod summary;
mod terminal;
mod threads;

pub use cli::run_command_line;
