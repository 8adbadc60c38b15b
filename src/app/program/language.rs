//! The languages that a source file can be in.

use std::path::Path;

use anyhow::{Result, bail};

use crate::app::terminal::shown;
use crate::text::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
    JavaScript,
}

impl Language {
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Ok(match &*extension {
            "py" | "py3" | "pyw" => Self::Python,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "rs" => Self::Rust,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => bail!(msg!("program-unknown-language", path = shown(path))),
        })
    }

    /// Whether this standard error is the report of an exception that nothing caught.
    pub(super) fn reports_exception(self, stderr: &str) -> bool {
        stderr.contains(match self {
            Self::Python => "Traceback (most recent call last)",
            Self::Java => "Exception in thread \"",
            Self::JavaScript => "\n    at ",
            Self::Rust => " panicked at ",
            Self::C | Self::Cpp => return false,
        })
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}
