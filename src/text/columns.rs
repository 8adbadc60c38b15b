//! Lining text up by the columns that it takes on a terminal, where a Korean syllable takes two.

use unicode_width::UnicodeWidthStr;

/// The columns that one line takes. The escape sequences of colours take none.
pub(crate) fn width(text: &str) -> usize {
    let mut pieces = text.split('\x1b');
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, after)| after));
    first.into_iter().chain(rest).map(UnicodeWidthStr::width).sum()
}

pub(crate) fn widest(texts: impl IntoIterator<Item: AsRef<str>>) -> usize {
    texts.into_iter().map(|text| width(text.as_ref())).max().unwrap_or(0)
}

/// `text`, with spaces after it up to this many columns.
pub(crate) fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// As much of `text` as fits in this many columns, with a mark if that is not all.
pub(crate) fn cut(text: &str, columns: usize) -> String {
    let ends = text.char_indices().map(|(end, _)| end);
    match ends.take_while(|&end| width(&text[..end]) < columns).last() {
        Some(end) if width(text) > columns => format!("{}…", &text[..end]),
        _ => text.to_owned(),
    }
}

/// A line for each label and its value, with all the values in one column.
pub(crate) fn aligned(rows: &[(String, impl AsRef<str>)]) -> Vec<String> {
    let columns = widest(rows.iter().map(|(label, _)| label));
    let lines = rows.iter().map(|(label, value)| (padded(label, columns), value.as_ref()));
    lines.map(|(label, value)| format!("{label} {value}")).collect()
}

#[test]
fn values_line_up_after_wide_and_coloured_labels() {
    let rows = [("기대한 답:".into(), "1"), ("\x1b[1mmine:\x1b[0m".into(), "2")];
    assert_eq!(aligned(&rows), ["기대한 답: 1", "\x1b[1mmine:\x1b[0m      2"]);
    assert_eq!(padded("기대한 답", 4), "기대한 답");
    assert_eq!([cut("기대한 답", 6), cut("기대한 답", 9)], ["기대…", "기대한 답"]);
}
