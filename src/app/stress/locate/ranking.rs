//! From the scores of edits to the lines of the user's file that are worth showing.

use similar::{DiffTag, TextDiff};

use super::candidate::Candidate;
use crate::app::program::Source;
use crate::app::summary::SuspectLine;

const MOST_LINES: usize = 3;
/// A line needs this share of the best score of its round.
const SHARE_OF_BEST: f64 = 0.4;

/// The lines that each round has found, the best first.
#[derive(Default)]
pub(super) struct Ranking(Vec<Vec<SuspectLine>>);

impl Ranking {
    /// `candidates` are edits of `text`, the best first, and `text` is the source with earlier edits.
    pub fn add_round(&mut self, source: &Source, text: &str, candidates: &[Candidate]) {
        let diff = TextDiff::from_lines(&source.text, text);
        let in_source = |line: usize| {
            let step = diff.ops().iter().find(|it| it.new_range().contains(&(line - 1)))?;
            let offset =
                if step.tag() == DiffTag::Equal { line - 1 - step.new_range().start } else { 0 };
            Some(step.old_range().start + offset + 1)
        };
        let least = candidates.first().map_or(0.0, |best| best.score() * SHARE_OF_BEST);
        let mut scored: Vec<(f64, SuspectLine)> = Vec::new();
        for candidate in candidates.iter().filter(|it| it.is_convincing() && it.score() >= least) {
            let Some(line) = in_source(candidate.edit().line)
                .filter(|&line| scored.iter().all(|it| it.1.line != line))
            else {
                continue;
            };
            let (&Candidate { mends, of, breaks, .. }, source) =
                (candidate, source.line(line).unwrap_or_default().to_owned());
            scored.push((
                candidate.score(),
                SuspectLine { line, source, mends, of, breaks, after: self.0.len() },
            ));
        }
        self.0.push(scored.into_iter().map(|it| it.1).collect());
    }

    /// Each round's best, which are of different bugs, and then the runners-up.
    pub fn lines(&self) -> Vec<SuspectLine> {
        let mut lines: Vec<SuspectLine> = Vec::new();
        for line in (0..MOST_LINES)
            .flat_map(|place| self.0.iter().filter_map(move |round| round.get(place)))
        {
            if lines.len() < MOST_LINES && lines.iter().all(|it| it.line != line.line) {
                lines.push(line.clone());
            }
        }
        lines
    }
}
