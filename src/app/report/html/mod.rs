//! A run as one page that needs nothing but a browser.

mod data;
mod labels;

use std::path::Path;

use anyhow::Result;

use super::own_file::OwnFile;
use crate::app::stress::Located;
use crate::app::terminal::shown;
use crate::kit::Story;
use crate::text::msg;

pub(crate) const PAGE: OwnFile = OwnFile {
    signature: "<!doctype html>\n<!-- A page by banrye, which may replace it. -->\n",
    refusal: |path| msg!("page-not-written", path = shown(path)),
    kind: "page",
};

pub(crate) struct Page<'a> {
    pub title: &'a str,
    pub input: &'a str,
    /// The run by the rules.
    pub right: &'a Story,
    pub mistaken: Option<&'a Story>,
    /// Lines to show at the top.
    pub remarks: &'a [String],
    /// The program's source, with what a search has found in it.
    pub located: Option<&'a Located>,
}

impl Page<'_> {
    pub fn write(&self, path: &Path) -> Result<()> {
        PAGE.write(path, self.html()?.as_bytes())
    }

    fn html(&self) -> Result<String> {
        // Without a `<`, nothing in the data can end its element.
        let data = serde_json::to_string(&data::Data::of(self))?.replace('<', "\\u003c");
        Ok(format!(
            include_str!("page.html"),
            nonce = format_args!("{:032x}", xxhash_rust::xxh3::xxh3_128(data.as_bytes())),
            style = include_str!("page.css"),
            script = include_str!("page.js"),
            data = data,
            language = msg!("page-language"),
            no_script = msg!("page-no-script"),
        ))
    }
}
