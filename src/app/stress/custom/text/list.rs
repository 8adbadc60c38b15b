//! A guess at what a count counts, and the document without some of those items.

use std::ops::Range;

use super::document::{Document, Place};
use super::names::{Names, Renaming};

/// One of the stretches of a document that has something for each item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Part {
    pub line: usize,
    pub kind: Kind,
    /// Whether the first item has nothing here, as a tree's root has no edge.
    pub is_one_short: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// So many tokens each, from this index on.
    Tokens { from: usize, each: usize },
    /// A character each, of the token at this index.
    Letters(usize),
    /// A line each.
    Lines,
}

impl Part {
    fn entries(&self, items: &Range<usize>) -> Range<usize> {
        let start = items.start.saturating_sub(self.is_one_short.into());
        start..start + items.len()
    }
}

#[derive(Clone)]
pub(super) struct List {
    pub count: Place,
    pub parts: Vec<Part>,
    pub renaming: Option<Renaming>,
}

impl List {
    /// The document without these items, and the list as it stands there.
    pub fn without(&self, old: &Document, items: Range<usize>) -> Option<(Document, Self)> {
        let count = old.count(self.count).filter(|&count| items.end <= count)?;
        if items.len() == count && self.parts.iter().any(|part| part.is_one_short) {
            return None;
        }
        let (mut new, mut goes) = (old.clone(), vec![false; old.lines.len()]);
        // What was taken out: of a line, its first two tokens, and else single ones.
        let mut taken: Vec<Vec<String>> = Vec::new();
        for part in &self.parts {
            let Range { start, end } = part.entries(&items);
            match part.kind {
                Kind::Tokens { from, each } => {
                    let line =
                        new.lines.get_mut(part.line).filter(|it| it.len() >= from + end * each)?;
                    taken.extend(
                        line.drain(from + start * each..from + end * each).map(|it| vec![it]),
                    );
                }
                Kind::Letters(index) => {
                    let word = new.lines.get_mut(part.line)?.get_mut(index)?;
                    *word = word.chars().take(start).chain(word.chars().skip(end)).collect();
                }
                Kind::Lines => {
                    let lines = part.line + start..part.line + end;
                    goes.get_mut(lines.clone())?.fill(true);
                    taken.extend(
                        old.lines[lines].iter().map(|it| it.iter().take(2).cloned().collect()),
                    );
                }
            }
        }
        if let Some(renaming) = self.renaming {
            let bound = renaming.bound(self.count);
            let gone = Names::of(old, bound)?.rename(&mut new, renaming, &items, &taken)?;
            new.set(bound, old.number(bound)? - gone as i128)?;
        }
        new.set(self.count, (count - items.len()) as i128)?;

        let kept: Vec<_> = (0..goes.len()).filter(|&line| !goes[line]).collect();
        let lines = new.lines.into_iter().zip(&goes).filter(|(_, goes)| !**goes);
        let moved =
            |part: &Part| Part { line: kept.partition_point(|&it| it < part.line), ..*part };
        let parts = self.parts.iter().filter(|it| it.kind == Kind::Lines || !goes[it.line]);
        let list = Self { parts: parts.map(moved).collect(), ..*self };
        Some((Document { lines: lines.map(|(line, _)| line).collect() }, list))
    }
}
