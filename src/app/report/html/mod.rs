//! A run as one page that needs nothing but a browser.

mod data;
mod labels;

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::app::terminal::shown;
use crate::kit::Story;
use crate::text::msg;

/// How every page begins. Only a file that begins so is ever replaced.
const SIGNATURE: &str = "<!doctype html>\n<!-- A page by banrye, which may replace it. -->\n";

pub(crate) struct Page<'a> {
    pub title: &'a str,
    pub input: &'a str,
    /// The run by the rules.
    pub right: &'a Story,
    pub mistaken: Option<&'a Story>,
    /// Lines to show at the top.
    pub remarks: &'a [String],
}

impl Page<'_> {
    /// Fails as `check_target` does.
    pub fn write(&self, path: &Path) -> Result<()> {
        let html = self.html()?;
        let replaces = holds_a_page(path)?;
        let draft = crate::store::draft(path, |file| file.write_all(html.as_bytes()));
        let written = draft.and_then(|draft| {
            Ok(if replaces { draft.persist(path) } else { draft.persist_noclobber(path) }?)
        });
        written.map(drop).with_context(|| refusal(path))
    }

    fn html(&self) -> Result<String> {
        // Without a `<`, nothing in the data can end its element.
        let data = serde_json::to_string(&data::Data::of(self))?.replace('<', "\\u003c");
        Ok(format!(
            concat!("{signature}", include_str!("page.html")),
            signature = SIGNATURE,
            nonce = format_args!("{:032x}", xxhash_rust::xxh3::xxh3_128(data.as_bytes())),
            style = include_str!("page.css"),
            script = include_str!("page.js"),
            data = data,
            language = msg!("page-language"),
            no_script = msg!("page-no-script"),
        ))
    }
}

/// Fails if the path holds anything but an earlier page, or its folder is missing.
pub(crate) fn check_target(path: &Path) -> Result<()> {
    holds_a_page(path).map(drop)
}

/// `false` if the path is free, and an error if it is taken by something else.
fn holds_a_page(path: &Path) -> Result<bool> {
    let check = || {
        let kind = match fs::symlink_metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                // This keeps a trailing separator, which `parent` would drop.
                let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
                let folder = if is_folder { Some(path) } else { path.parent() };
                let folder = folder.with_context(|| msg!("page-target-nameless"))?;
                ensure!(
                    folder == "" || folder.is_dir(),
                    msg!("page-target-no-folder", folder = shown(folder))
                );
                return Ok(false);
            }
            found => found?.file_type(),
        };
        ensure!(!kind.is_dir(), msg!("page-target-is-folder"));
        let mut start = Vec::new();
        if kind.is_file() {
            File::open(path)?.take(SIGNATURE.len() as u64).read_to_end(&mut start)?;
        }
        ensure!(start == SIGNATURE.as_bytes(), msg!("page-target-taken"));
        Ok(true)
    };
    check().with_context(|| refusal(path))
}

fn refusal(path: &Path) -> String {
    msg!("page-not-written", path = shown(path))
}
