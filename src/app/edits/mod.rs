//! Small edits of a source, of the kinds by which people mend their programs. It names no problem.

mod actions;
mod conditions;
mod edit;
mod effects;
mod expressions;
mod layout;
mod list;
mod loops;
mod near;
mod omissions;
mod order;
mod pieces;
mod site;
mod statements;
mod switched;
mod syntax;
#[cfg(test)]
mod tests;
mod ties;
mod twins;
mod types;
mod unused;
mod variables;
mod writer;

pub(crate) use edit::Edit;
pub(crate) use effects::OutsideEffect;
pub(crate) use list::edits;
pub(crate) use switched::{SETTING_FILE, Switched, Trace, take_batch};
pub(crate) use syntax::Code;
