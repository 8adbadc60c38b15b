//! The verdicts on many programs.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::app::registry::Entry;
use crate::app::summary::{Summary, Verdict};
use crate::app::terminal::{BAD, GOOD, NOTABLE, STRONG, as_error, paint, shown};
use crate::text::columns::{cut, padded, widest};
use crate::text::msg;

/// How many of the files that are no sources are named.
const MOST_NAMED: usize = 8;
/// The columns for a cause. The report above the table has all of it.
const MOST_REMARK: usize = 60;

/// In JSON it is the usual object, with `file`.
#[derive(Serialize)]
pub(crate) struct Row {
    pub file: String,
    #[serde(flatten)]
    pub summary: Summary,
    /// What would have been printed of this file alone.
    #[serde(skip)]
    pub report: String,
}

impl Row {
    fn name(&self) -> String {
        shown(Path::new(&self.file))
    }

    fn problem(&self) -> String {
        let title = self.entry().map(Entry::korean_title).unwrap_or_default();
        format!("{} {title}", self.summary.problem).trim().to_owned()
    }

    fn verdict(&self) -> String {
        let verdict = self.summary.verdict;
        match verdict {
            Verdict::Agree => paint(GOOD, verdict.title()),
            Verdict::Skipped => verdict.title(),
            _ => paint(if verdict.is_failure() { BAD } else { NOTABLE }, verdict.title()),
        }
    }

    /// The cause of a failure, the speed of a pass, or why it was skipped.
    fn remark(&self) -> String {
        let Summary { verdict, cases, diagnosis, clues, error, .. } = &self.summary;
        let slowest = clues.as_ref().and_then(|clues| clues.slowest.as_ref());
        match (verdict, slowest) {
            (Verdict::Agree, Some(slowest)) => {
                msg!("many-passed", cases, seconds = format!("{:.3}", slowest.seconds))
            }
            (Verdict::Skipped, _) => error.clone().unwrap_or_default(),
            _ => {
                let mistakes = self.entry().map_or(&[][..], |entry| entry.diagnosis.mistakes());
                let found = mistakes
                    .iter()
                    .filter(|it| diagnosis.iter().any(|found| found.mistake == it.name));
                cut(&Vec::from_iter(found.map(|it| &*it.text)).join("; "), MOST_REMARK)
            }
        }
    }

    fn entry(&self) -> Option<&'static Entry> {
        Entry::named(&self.summary.problem).ok()
    }

    fn has_details(&self) -> bool {
        match self.summary.verdict {
            Verdict::Agree => !self.summary.warnings.is_empty(),
            verdict => verdict != Verdict::Skipped,
        }
    }
}

pub(crate) fn line(row: &Row) -> String {
    format!("{}: {}", row.name(), row.verdict())
}

/// The report on each program that has more to it than a pass, and then the table. `others` are
/// the files that are no sources.
pub(crate) fn text(rows: &[Row], others: &[PathBuf]) -> String {
    let mut text = String::new();
    for row in rows.iter().filter(|row| row.has_details()) {
        text += &format!("\n{}\n{}", paint(STRONG, format!("=== {} ===", row.name())), row.report);
        if let (Verdict::NotJudged, Some(error)) = (row.summary.verdict, &row.summary.error) {
            text += &(as_error(error) + "\n");
        }
    }
    let heads = [msg!("many-file"), msg!("many-problem"), msg!("many-verdict"), String::new()];
    let cells = |row: &Row| [row.name(), row.problem(), row.verdict(), row.remark()];
    let heads = heads.map(|head| if head.is_empty() { head } else { paint(STRONG, head) });
    let lines: Vec<_> = [heads].into_iter().chain(rows.iter().map(cells)).collect();
    let widths = [0, 1, 2, 3].map(|column| widest(lines.iter().map(|line| &line[column])));
    text += "\n";
    for line in &lines {
        let cells = line.iter().zip(widths).map(|(cell, width)| padded(cell, width));
        text += &format!("{}\n", cells.collect::<Vec<_>>().join("  ").trim_end());
    }
    text + "\n" + &totals(rows, others)
}

fn totals(rows: &[Row], others: &[PathBuf]) -> String {
    let count = |is_wanted: fn(Verdict) -> bool| {
        rows.iter().filter(|row| is_wanted(row.summary.verdict)).count()
    };
    let (failed, errors) = (count(Verdict::is_failure), count(Verdict::is_error));
    let (passed, skipped) = (count(|it| it == Verdict::Agree), count(|it| it == Verdict::Skipped));
    let mut text = msg!("many-totals", passed, failed, errors, skipped) + "\n";
    if !others.is_empty() {
        let names = others.iter().take(MOST_NAMED).map(|path| shown(path));
        let (names, more) =
            (Vec::from_iter(names).join(", "), others.len().saturating_sub(MOST_NAMED));
        text += &(msg!("many-other-files", names, more) + "\n");
    }
    if failed > 0 {
        text += &(msg!("many-look-closer") + "\n");
    }
    text
}
