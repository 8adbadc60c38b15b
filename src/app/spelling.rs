//! Names as people type them.

/// Only the letters and digits, in lower case. macOS stores Korean names decomposed.
pub(crate) fn fold(name: &str) -> String {
    let composed = unicode_normalization::UnicodeNormalization::nfc(name);
    composed.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What ends a sentence about an unknown name: a question if a known one is near, or a full stop.
pub(crate) fn suggestion(typed: &str, names: impl Iterator<Item = &'static str>) -> String {
    let near = nearest(typed, names.map(|name| (name.to_owned(), name)));
    near.map_or(".".to_owned(), |near| format!("; did you mean '{near}'?"))
}

/// Of pairs of a spelling and its name, the name that `typed` may be a slip for, or a part of.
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
