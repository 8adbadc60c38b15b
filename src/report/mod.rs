//! Results for a terminal, a script and a browser.

pub(crate) mod json;
pub(crate) mod terminal;
