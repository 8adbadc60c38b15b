//! Results for a terminal, a script and a browser.

pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod story;
pub(crate) mod stress;
pub(crate) mod terminal;
