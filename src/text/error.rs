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
    pub(super) fn extra(line: usize, message: String) -> Self {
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

/// A validator's complaint. It knows its line in the printed input, counted
/// from 0, and `Lines::locate` finds that line in the user's file.
#[derive(Debug)]
pub(crate) struct Violation {
    pub line: usize,
    pub message: String,
}

impl Violation {
    pub fn at<T>(line: usize, message: impl Into<String>) -> Result<T, Self> {
        let message = message.into();
        Err(Self { line, message })
    }
}

/// The range that the statement allows for one value.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub(crate) struct Limit {
    pub name: &'static str,
    pub min: usize,
    pub max: usize,
}

impl Limit {
    pub const fn new(name: &'static str, min: usize, max: usize) -> Self {
        Self { name, min, max }
    }

    pub fn allows(self, value: usize) -> bool {
        (self.min..=self.max).contains(&value)
    }

    pub fn check(self, line: usize, value: usize) -> Result<(), Violation> {
        if self.allows(value) {
            return Ok(());
        }
        Violation::at(line, self.complaint(value))
    }

    #[cold]
    pub fn complaint(self, value: impl fmt::Display) -> String {
        let Self { name, min, max } = self;
        format!("{name} is {value}, but must be from {min} to {max}")
    }
}
