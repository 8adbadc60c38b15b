//! Builds and runs a person's program. It has that person's rights: this is no sandbox.

mod ascii;
mod cache;
mod compile;
mod fresh;
mod host;
mod java;
mod language;
mod process;
mod run;
mod runner;
mod source;
mod toolchain;
mod usage;

pub(crate) use compile::{Build, CompileError, DRAWS_MARK, Purpose};
pub(crate) use language::Language;
pub(crate) use process::Guard;
pub(crate) use run::{End, Job, Limits, Run};
pub(crate) use runner::Runner;
pub(crate) use source::Source;
