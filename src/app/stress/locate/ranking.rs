//! From the scores of edits to the lines of the user's file that are worth showing.

use similar::{DiffTag, TextDiff};

use super::candidate::Candidate;
use crate::app::program::Source;
use crate::app::summary::SuspectLine;

const MOST_LINES: usize = 3;
/// A line needs this share of the best score of its round.
const SHARE_OF_BEST: f64 = 0.4;
/// Lines that are this close are shown with each other. After this many of them, other places come first.
const PLACE: (usize, usize) = (3, 2);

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
        let mut lines: Vec<SuspectLine> = Vec::new();
        for candidate in candidates.iter().filter(|it| it.is_convincing() && it.score() >= least) {
            let Some(line) = in_source(candidate.edit().line)
                .filter(|&line| lines.iter().all(|it| it.line != line))
            else {
                continue;
            };
            let (&Candidate { mends, of, breaks, .. }, source) =
                (candidate, source.line(line).unwrap_or_default().to_owned());
            lines.push(SuspectLine { line, source, mends, of, breaks, after: self.0.len() });
        }
        let is_crowded = |place: usize| {
            let close = |it: &&SuspectLine| it.line.abs_diff(lines[place].line) <= PLACE.0;
            lines[..place].iter().filter(close).count() >= PLACE.1
        };
        let mut places = Vec::from_iter(0..lines.len());
        places.sort_by_key(|&place| is_crowded(place));
        self.0.push(places.into_iter().map(|place| lines[place].clone()).collect());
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
