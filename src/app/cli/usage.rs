//! What is wrong with a command line, in the reader's language. The parser itself has only English.

use clap::error::{ContextKind, ErrorKind};

use crate::text::msg;

/// The parser lists a whole group of flags, of which some were not given.
fn typed(flags: &str) -> String {
    let words: Vec<_> = std::env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
    let is_typed =
        |flag: &&str| words.iter().any(|word| word.split('=').next() == flag.split(' ').next());
    flags.split(", ").find(is_typed).unwrap_or(flags).to_owned()
}

/// The fault, and what may mend it.
pub(super) fn complaint(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|it| !it.is_empty());
    let [flag, value, command, other, values] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::InvalidSubcommand,
        ContextKind::PriorArg,
        ContextKind::ValidValue,
    ]
    .map(|kind| part(kind).unwrap_or_default());
    let fault = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => msg!("usage-no-value", flag),
        ErrorKind::InvalidValue => {
            msg!("usage-bad-value", flag, value, why = msg!("flag-bad-choice", values))
        }
        ErrorKind::ValueValidation => {
            let why = std::error::Error::source(error).map(ToString::to_string);
            msg!("usage-bad-value", flag, value, why = why.unwrap_or_default())
        }
        ErrorKind::TooManyValues => msg!("usage-extra-value", flag, value),
        ErrorKind::UnknownArgument => msg!("usage-unknown-word", word = flag),
        ErrorKind::InvalidSubcommand => msg!("usage-unknown-command", command),
        ErrorKind::ArgumentConflict if flag == other => msg!("usage-repeated", flag),
        ErrorKind::ArgumentConflict => msg!("usage-conflict", flag, other = typed(&other)),
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", flag),
        ErrorKind::MissingSubcommand => msg!("usage-no-command"),
        ErrorKind::InvalidUtf8 => msg!("usage-not-unicode"),
        _ => msg!("usage-other"),
    };
    let guesses =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let advice = match guesses.into_iter().find_map(part) {
        Some(near) => msg!("usage-near", near),
        None => msg!("usage-see-help"),
    };
    format!("{fault}\n{advice}")
}
