//! Names as people type them.

/// Only the letters and digits, in lower case. macOS stores Korean names decomposed.
pub(crate) fn fold(name: &str) -> String {
    let composed = unicode_normalization::UnicodeNormalization::nfc(name);
    composed.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The name that `typed` may be a misspelling or a part of.
pub(crate) fn nearest_name(typed: &str, names: &[&'static str]) -> Option<&'static str> {
    nearest(typed, names.iter().map(|&name| (name.to_owned(), name)))
}

/// As `nearest_name`, for names that have several spellings: each pair is a spelling and its name.
pub(crate) fn nearest(
    typed: &str,
    spellings: impl Iterator<Item = (String, &'static str)>,
) -> Option<&'static str> {
    /// At most two letters in five may be wrong.
    const LEAST_LIKENESS: f64 = 0.6;
    let likeness = |known: &str| {
        let is_part = typed.len() > 2 && known.contains(typed);
        strsim::normalized_damerau_levenshtein(typed, known) + f64::from(u8::from(is_part))
    };
    let scored = spellings.map(|(spelling, name)| (likeness(&spelling), name));
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|best| best.0 >= LEAST_LIKENESS).map(|best| best.1)
}
