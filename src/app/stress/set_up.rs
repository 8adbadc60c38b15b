//! Failures that come before the program's logic, and end a run with nothing judged.

use anyhow::Result;

use crate::app::program::{Run, Runner};
use crate::app::spelling::nearest;
use crate::text::msg;

/// The modules that a misspelt import is most likely meant for.
const USUAL_MODULES: [&str; 9] =
    ["bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "queue", "sys"];

/// The program's own report, and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct SetUpError(String);

/// Fails if the run ended on a module, a file or a `main` that is not there.
pub(super) fn check(runner: &Runner, run: &Run) -> Result<()> {
    if run.is_clean() {
        return Ok(());
    }
    // The JVM's launcher reports with no exception.
    let error = runner.crash(run).map_or(run.stderr.clone(), |crash| crash.error);
    let Some(advice) = advice(&error) else { return Ok(()) };
    Err(SetUpError(format!("{}\n\n{advice}", run.stderr.trim_end())).into())
}

fn advice(error: &str) -> Option<String> {
    let starts = |signs: &[&str]| signs.iter().any(|sign| error.starts_with(sign));
    let module = error.strip_prefix("ModuleNotFoundError: No module named ");
    let usual = USUAL_MODULES.into_iter().map(|name| (name.to_owned(), name));
    if let Some(meant) = module.and_then(|module| nearest(module.trim_matches('\''), usual)) {
        return Some(msg!("stress-misspelt-module", meant));
    }
    if starts(&["ImportError: cannot import name"]) {
        // A name that a module lacks is most often a typo, and so a plain crash.
        None
    } else if starts(&[
        "ModuleNotFoundError",
        "ImportError",
        "Error: Cannot find module",
        "Error [ERR_MODULE_NOT_FOUND]",
    ]) {
        Some(msg!("stress-missing-module"))
    } else if starts(&["FileNotFound", "file.NoSuchFileException", "Error: ENOENT"]) {
        Some(msg!("stress-missing-file"))
    } else if starts(&["Error: Main method"]) {
        Some(msg!("stress-bad-main"))
    } else {
        None
    }
}
