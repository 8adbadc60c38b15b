//! The suspect lines and the fix, for a person.

use similar::TextDiff;

use crate::app::stress::{Located, NotSearched};
use crate::app::summary::SuspectLine;
use crate::app::terminal::{BAD, GOOD, NOTABLE, STRONG, emphasized, excerpt, paint, plain};
use crate::text::msg;

/// The lines that are shown before and after a suspect or a changed one.
const CONTEXT: usize = 2;

pub(crate) fn text(located: &Located) -> String {
    let (edits, seconds) = (located.edits, format!("{:.1}", located.time.as_secs_f64()));
    let mut text = String::new();
    if !located.lines.is_empty() {
        text += &format!(
            "\n{}\n",
            emphasized(STRONG, &msg!("locate-lines", edits, seconds = &seconds))
        );
    } else if located.fix.is_none() {
        text += &format!("\n{}\n", msg!("locate-nothing", edits, seconds));
    }
    let source: Vec<_> = located.source.text.lines().collect();
    for suspect in &located.lines {
        text += &format!("\n{}\n", evidence(suspect));
        let shown = suspect.line.saturating_sub(CONTEXT).max(1)
            ..=(suspect.line + CONTEXT).min(source.len());
        let width = shown.end().to_string().len();
        for number in shown {
            let line = format!("{number:width$} | {}", excerpt(source[number - 1]));
            text += &match number == suspect.line {
                true => format!("{}\n", paint(NOTABLE, format_args!("> {}", line.trim_end()))),
                false => format!("  {}\n", line.trim_end()),
            };
        }
    }
    if let Some((mended, cases)) = &located.fix {
        text += &format!("\n{}\n", emphasized(GOOD, &msg!("locate-fix", cases = *cases)));
        for line in hunks(&located.source.text, mended) {
            text += &match line.chars().next() {
                Some('-') => paint(BAD, line),
                Some('+') => paint(GOOD, line),
                _ => line,
            };
            text.push('\n');
        }
    }
    text
}

pub(super) fn evidence(
    &SuspectLine { line, mends, of, breaks, after, .. }: &SuspectLine,
) -> String {
    match after {
        0 => msg!("locate-line", line, mends, of, breaks),
        _ => msg!("locate-later-line", line, mends, of, breaks),
    }
}

/// The lines of a diff, without the names of the files.
pub(super) fn hunks(old: &str, new: &str) -> Vec<String> {
    let diff = TextDiff::from_lines(old, new);
    let hunks = diff.unified_diff().context_radius(CONTEXT).missing_newline_hint(false).to_string();
    hunks.lines().map(|line| plain(line.trim_end())).collect()
}

/// `None` if nobody would expect a search.
pub(crate) fn not_searched(why: &NotSearched) -> Option<String> {
    match why {
        NotSearched::NoGrammar | NotSearched::NoPlainFailure | NotSearched::NoAnswer => None,
        &NotSearched::TooLong { most_lines, most_bytes } => {
            Some(msg!("locate-too-long", most_lines, most_kib = most_bytes >> 10))
        }
        NotSearched::Effect { file, line } => Some(msg!("locate-effect", file, line = *line)),
    }
}
