//! The command line, run as a user runs it.

mod explain;
mod generate;
mod inputs;
mod stress;
mod support;
mod verify;
