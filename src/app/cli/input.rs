//! An input file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};

use crate::app::terminal::{note, shown};
use crate::read_text;
use crate::text::msg;

/// The name of standard input.
pub(super) const STDIN: &str = "-";

pub(super) fn name(path: &Path) -> String {
    if path == STDIN { msg!("stdin-name") } else { shown(path) }
}

/// Reads an input and hands it to `parse`. An error of either names the file.
pub(super) fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let text = if path == STDIN {
        if io::stdin().is_terminal() {
            note(if cfg!(windows) { msg!("stdin-prompt-windows") } else { msg!("stdin-prompt") });
        }
        read_text(io::stdin().lock())
    } else {
        File::open(path).and_then(read_text)
    };
    text.map_err(Into::into).and_then(|text| parse(&text)).with_context(|| name(path))
}
