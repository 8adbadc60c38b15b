//! Takes items out of lists, together with the counts that name them.

use super::State;
use super::document::{Document, MOST_FIELDS, Place};
use super::list::{Kind, List, Part};
use super::names::{Names, Renaming};
use super::records;
use crate::app::stress::custom::shrink::runs;

/// The counts of a whole input are on so many first lines, among so many tokens each.
const HEAD: (usize, usize) = (2, 6);
/// In a document of no more lines than this, any short line may have counts.
const FEW_LINES: usize = 8;
/// How many guesses that the validator bears out are tried for one count.
const MOST_GUESSES: usize = 3;

pub(super) fn cut(state: &mut State<'_>) {
    // The long runs of every list go before any time is spent on the single items of one.
    for most_runs in [6, usize::MAX] {
        let mut starts = Vec::new();
        if !cut_at(state, (0, 0), most_runs) {
            starts = records::cut(state, most_runs);
        }
        let mut line = 0;
        while line < state.document().lines.len() && !state.is_spent() {
            let (before, width) =
                (state.document().lines.len(), counts_on(state.document(), line, &starts));
            // A later count is more often the one whose items name those of an earlier one.
            for index in (0..width).rev().filter(|&index| (line, index) != (0, 0)) {
                cut_at(state, (line, index), most_runs);
            }
            let gone = before - state.document().lines.len();
            starts.iter_mut().filter(|it| **it > line).for_each(|it| *it = it.saturating_sub(gone));
            line += 1;
        }
        cut_at(state, (0, 0), most_runs);
    }
}

/// How many of a line's first tokens may be counts. `starts` are the first lines of test cases.
fn counts_on(document: &Document, line: usize, starts: &[usize]) -> usize {
    let width = |line: usize| document.lines.get(line).map_or(0, Vec::len);
    let is_alone = width(line) == 1 && (width(line + 1) != 1 || line > 0 && width(line - 1) != 1);
    if (line < HEAD.0 || starts.contains(&line)) && width(line) <= HEAD.1
        || document.lines.len() <= FEW_LINES && width(line) <= MOST_FIELDS
    {
        width(line)
    } else {
        (is_alone || document.count((line, 0)).is_some_and(|it| it + 1 == width(line))).into()
    }
}

/// Whether the token at a place has the very length of something after it.
pub(super) fn seems_a_count(document: &Document, place: Place) -> bool {
    document.count(place).is_some_and(|count| {
        let rest = document.lines.len() - place.0 - 1;
        let is_length = |length: usize| length == count || length + 1 == count;
        place.1 < counts_on(document, place.0, &[])
            && (!widths(document, place, count).is_empty()
                || is_length(rest)
                || document.blocks(place.0 + 1).iter().any(|block| is_length(block.len())))
    })
}

/// Returns whether the validator takes the number at `place` for a count of some part.
fn cut_at(state: &mut State<'_>, place: Place, most_runs: usize) -> bool {
    let Some(count) = state.document().count(place) else { return false };
    let (mut borne_out, mut is_count) = (0, false);
    let mut seen = Vec::new();
    for mut list in guesses(state.document(), place, count) {
        if state.is_spent() || borne_out == MOST_GUESSES {
            break;
        }
        let probes =
            [count - 1, 0, count / 2].map(|item| list.without(state.document(), item..item + 1));
        let probes = probes.map(|probe| probe.map(|(document, _)| document.to_string()));
        if seen.contains(&probes) || !probes.iter().flatten().any(|it| state.accepts(it)) {
            continue;
        }
        seen.push(probes);
        (borne_out, is_count) = (borne_out + 1, is_count || !list.parts.is_empty());
        let mut has_cut = false;
        let mut longest = count;
        while longest > 0 && !state.is_spent() {
            let now = std::mem::take(&mut longest);
            for run in runs(now).take(most_runs) {
                let cut =
                    (!state.is_spent()).then(|| list.without(state.document(), run)).flatten();
                if let Some((document, rest)) = cut
                    && state.offer(document)
                {
                    (list, has_cut) = (rest, true);
                    if most_runs < usize::MAX {
                        longest = state.document().count(place).unwrap_or(0);
                        break;
                    }
                }
            }
        }
        // The other guesses were made for the longer document.
        if has_cut {
            break;
        }
    }
    is_count
}

/// What a count may count, the likeliest first.
fn guesses(document: &Document, place: Place, count: usize) -> Vec<List> {
    let widths = widths(document, place, count);
    let adjacent =
        widths.chunk_by(|one, next| one.line + 1 == next.line).next().map_or(0, <[_]>::len);
    let mut across: Vec<&[Part]> = Vec::new();
    for length in [widths.len(), adjacent, 3, 2, 1, 0].map(|it| it.min(widths.len())) {
        across.extend(Some(&widths[..length]).filter(|it| !across.contains(it)));
    }
    let down = heights(document, place, count);
    let has_names = |bound: &Place| Names::of(document, *bound).is_some();
    let siblings = (0..document.lines[place.0].len().min(HEAD.1)).map(|index| (place.0, index));
    let nodes: Vec<_> = siblings.filter(has_names).collect();

    let mut lists = Vec::new();
    for across in across {
        for down in [&Vec::new()].into_iter().chain(&down) {
            let mut renamings = vec![None];
            if nodes.contains(&place) {
                renamings.push(Some(Renaming::Positions));
                renamings.extend((!across.is_empty()).then_some(Some(Renaming::Values)));
            }
            if !down.is_empty() {
                // A tree's edges are told by being one short, and there only this keeps it a tree.
                let ends = nodes.iter().filter(|&&it| (it == place) == down[0].is_one_short);
                let at = if down[0].is_one_short { 0 } else { renamings.len() };
                renamings.splice(at..at, ends.map(|&it| Some(Renaming::Ends(it))));
            }
            let parts = [across, down].concat();
            let list = |renaming| List { count: place, parts: parts.clone(), renaming };
            lists.extend(
                renamings
                    .into_iter()
                    .map(list)
                    .filter(|it| !parts.is_empty() || it.renaming.is_some()),
            );
        }
    }
    lists.sort_by_key(|list| list.parts.is_empty());
    lists
}

/// The lines, and the words, that are as long as a count says.
fn widths(document: &Document, place: Place, count: usize) -> Vec<Part> {
    let part = |line: usize| {
        let tokens = &document.lines[line];
        let from = if line == place.0 { place.1 + 1 } else { 0 };
        let length = tokens.len() - from;
        let word = tokens.last().filter(|_| length == 1).map_or(0, |word| word.chars().count());
        let (kind, is_one_short) = if word == count && count > 1 {
            (Kind::Letters(from), false)
        } else if length == count
            || length > MOST_FIELDS && [2, 3].map(|it| it * count).contains(&length)
        {
            (Kind::Tokens { from, each: length / count }, false)
        } else if length + 1 == count && (1..=2).contains(&(line - place.0)) {
            (Kind::Tokens { from, each: 1 }, true)
        } else {
            return None;
        };
        // On the count's own line, only a first token counts the others.
        (line > place.0 || place.1 == 0 && length > 1).then_some(Part { line, kind, is_one_short })
    };
    (place.0..document.lines.len()).filter_map(part).collect()
}

/// The blocks of lines that a count may count: one block, or two in a row.
fn heights(document: &Document, place: Place, count: usize) -> Vec<Vec<Part>> {
    let (after, end) = (place.0 + 1, document.lines.len());
    let blocks = document.blocks(after);
    let mut heights = Vec::new();
    for (length, is_one_short) in [(count, false), (count - 1, true)] {
        let exact = blocks.iter().filter(|it| it.len() == length).map(|it| it.start).take(3);
        let starts = exact.chain([after, end.saturating_sub(length), after + 1, after + 2]);
        for line in starts.filter(|&it| length > 0 && it >= after && it + length <= end) {
            let part = |line| Part { line, kind: Kind::Lines, is_one_short };
            let twice = (line + 2 * length == end).then(|| vec![part(line), part(line + length)]);
            for parts in [vec![part(line)]].into_iter().chain(twice) {
                heights.extend(Some(parts).filter(|it| !heights.contains(it)));
            }
        }
    }
    heights
}
