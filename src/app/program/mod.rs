//! Builds and runs a person's program. It has that person's rights: this is no sandbox.

mod ascii;
mod build;
mod cache;
mod crash;
mod fresh;
mod host;
mod language;
mod named_files;
mod process;
mod run;
mod runner;
pub(crate) mod scratch;
mod source;
mod streams;
mod toolchain;
mod usage;

pub(crate) use build::{Build, CompileError, DRAWS_MARK, Purpose, WarmTools};
pub(crate) use crash::{Crash, Symptom};
pub(crate) use language::Language;
pub(crate) use process::Guard;
#[cfg(unix)]
pub(crate) use process::watchdog;
pub(crate) use run::{End, Job, Limits, Run};
pub(crate) use runner::{Distrust, Runner};
pub(crate) use source::{Source, regex};
