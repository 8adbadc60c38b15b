//! Results for a person, on a terminal or in a browser.

mod difference;
pub(crate) mod html;
pub(crate) mod located;
mod own_file;
pub(crate) mod patch;
mod state;
pub(crate) mod story;
pub(crate) mod stress;
pub(crate) mod table;
pub(crate) mod wrap;
