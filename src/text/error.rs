//! Why an input was refused.

use std::fmt;

use super::msg;

/// An input that breaks the format, a limit or one of the statement's promises.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: usize,
    message: String,
    /// Whether the input was complete before this line.
    is_extra: bool,
}

impl InputError {
    /// An error on `line`, counted from 1. The message names the value and the rule.
    pub fn new(line: usize, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { line, message, is_extra: false }
    }

    /// The error of a line that follows a complete input.
    pub(crate) fn extra(line: usize, message: String) -> Self {
        Self { line, message, is_extra: true }
    }

    /// The line at fault, if the input was complete before it.
    pub(crate) fn extra_line(&self) -> Option<usize> {
        self.is_extra.then_some(self.line)
    }

    /// The same error in a text that has `lines` more lines in front.
    pub(crate) fn further_down(self, lines: usize) -> Self {
        Self { line: self.line + lines, ..self }
    }

    /// The line at fault, counted from 1, blank lines included.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&msg!("input-error", line = self.line, message = &self.message))
    }
}

impl std::error::Error for InputError {}
