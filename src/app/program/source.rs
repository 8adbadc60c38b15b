//! A source file, read as its editor saved it. Builds use this copy, with the same line numbers.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use regex_lite::Regex;

use super::Language;
use crate::app::file_text;
use crate::app::terminal::shown;
use crate::text::msg;

#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    /// As the file had them.
    pub bytes: Vec<u8>,
}

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is well formed")
}

/// The text of a header or a module.
pub(super) fn read_code(path: &Path) -> Result<String> {
    Ok(file_text::decode(&file_text::read_bytes(path, Source::MOST_MIB)?))
}

impl Source {
    /// The size limit of a source file.
    pub const MOST_MIB: u64 = 16;

    pub fn read(path: &Path) -> Result<Self> {
        let bytes = file_text::read_bytes(path, Self::MOST_MIB)?;
        let text = file_text::decode(&bytes);
        let language = Language::of(path)?;
        ensure!(!text.trim().is_empty(), msg!("program-empty-source", path = shown(path)));
        Ok(Self { path: path.to_owned(), language, text, bytes })
    }

    pub(super) fn mentions(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.text)
    }

    /// The absolute path of the folder that it is in.
    pub(super) fn folder(&self) -> Result<PathBuf> {
        let mut path = std::path::absolute(&self.path)?;
        path.pop();
        Ok(path)
    }

    /// A line without its indentation, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }
}
