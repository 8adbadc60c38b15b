//! An error with its causes, for a person.

use std::io;

use super::msg;

/// The error and then each cause, with colons between them.
pub(crate) fn described(error: &anyhow::Error) -> String {
    let words = |cause: &(dyn std::error::Error + 'static)| match cause.downcast_ref::<io::Error>()
    {
        Some(error) if is_the_systems(error) => {
            msg!("system-error", kind = format!("{:?}", error.kind()), text = error.to_string())
        }
        _ => cause.to_string(),
    };
    error.chain().map(words).collect::<Vec<_>>().join(": ")
}

/// A crate may wrap the system's error with a path, and then only its text shows where it is from.
fn is_the_systems(error: &io::Error) -> bool {
    error.to_string().contains("(os error ")
}
