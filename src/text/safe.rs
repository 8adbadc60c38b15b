//! A person's text, made safe to print.

use std::path::Path;

/// Escapes what a terminal would obey: control characters, and bidirectional overrides.
pub(crate) fn plain(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || c.is_control() && !matches!(c, '\n' | '\t') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A path, for a message.
pub(crate) fn shown(path: &Path) -> String {
    plain(&path.to_string_lossy()).replace('\n', "\\n")
}
