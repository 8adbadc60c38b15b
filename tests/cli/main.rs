//! The command line, run as a user runs it.

#[macro_use]
mod tools;

mod adopt;
mod custom;
mod examples;
mod explain;
mod generate;
mod generators;
mod help;
mod inputs;
mod korean;
mod prove;
mod snapshots;
mod stress;
mod support;
mod verify;
