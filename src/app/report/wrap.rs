//! Breaks paragraphs into lines, by the columns that they take on a terminal.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use crate::text::columns;

/// The columns that any terminal has.
pub(crate) const WIDTH: usize = 80;

/// `text` in lines of [`WIDTH`]. The first begins with `lead`, and the rest align with its end.
pub(crate) fn wrapped(lead: &str, text: &str) -> String {
    hanging(WIDTH, lead, &" ".repeat(columns::width(lead)), text)
}

/// `text` in lines of `width`. The first begins with `lead`, and the rest with `indent`.
pub(crate) fn hanging(width: usize, lead: &str, indent: &str, text: &str) -> String {
    let options = Options::new(width)
        .initial_indent(lead)
        .subsequent_indent(indent)
        .wrap_algorithm(WrapAlgorithm::FirstFit)
        .word_separator(WordSeparator::Custom(words))
        // A flag or a mistake's name must stay whole, so that it can be copied.
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options) + "\n"
}

/// Splits at spaces, but not inside a cell such as `(3, 4)`.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut in_cell = false;
    let ends_word = move |c: char| {
        in_cell = c == '(' || in_cell && (c.is_ascii_digit() || "-, ".contains(c));
        c == ' ' && !in_cell
    };
    Box::new(line.split_inclusive(ends_word).map(Word::from))
}

/// Labels with their values in one column. A value of several lines starts below its label.
pub(crate) fn labelled(rows: &[(String, String)]) -> String {
    let width = columns::widest(rows.iter().map(|(label, _)| label));
    let row = |(label, value): &(String, String)| match value.contains('\n') {
        true => format!("{label}\n{value}\n"),
        false => format!("{} {value}\n", columns::padded(label, width)),
    };
    rows.iter().map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_and_a_name_stay_on_one_line() {
        assert_eq!(hanging(12, "- ", "  ", "rests at (-1, 4)."), "- rests at\n  (-1, 4).\n");
        assert_eq!(hanging(12, "", "", "try east-before-west"), "try\neast-before-west\n");
    }

    #[test]
    fn a_korean_syllable_takes_two_columns() {
        let words = |count| vec!["골렘이"; count].join(" ");
        let expected = format!("원인: {}\n      {}\n", words(10), words(2));
        assert_eq!(wrapped("원인: ", &words(12)), expected);
    }
}
