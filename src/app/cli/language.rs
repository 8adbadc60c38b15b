//! Which language a person reads. It is chosen before the command line is parsed, since the help
//! and the parser's errors are in it too.

use std::env;

use crate::text::messages::Language;

pub(super) const NAMES: [&str; 2] = ["en", "ko"];

/// Whether `--json` is among the flags.
pub(super) fn wants_json() -> bool {
    flags().any(|word| word == "--json")
}

fn flags() -> impl Iterator<Item = String> {
    let words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    words.take_while(|word| word != "--")
}

/// By `--lang`, `BANRYE_LANG`, or else the system's locale. JSON is always in English.
pub(super) fn chosen() -> Language {
    let words: Vec<_> = flags().collect();
    let value = |(place, word): (usize, &String)| match word.strip_prefix("--lang")? {
        "" => words.get(place + 1).cloned(),
        rest => rest.strip_prefix('=').map(str::to_owned),
    };
    let tag = (words.iter().enumerate().rev().find_map(value))
        .filter(|name| NAMES.contains(&name.as_str()))
        .or_else(|| env::var("BANRYE_LANG").ok().filter(|name| !name.is_empty()))
        .or_else(sys_locale::get_locale)
        .unwrap_or_default();
    match tag.split(['-', '_', '.']).next() {
        Some(code) if code.eq_ignore_ascii_case("ko") && !wants_json() => Language::Korean,
        _ => Language::English,
    }
}
