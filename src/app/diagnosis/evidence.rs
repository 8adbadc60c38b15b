//! What a program's runs say for and against a set of mistakes.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::case::Case;
use crate::kit::{CrashKind, Ending, GridProblem, Set};
use crate::text::same_tokens;

/// The matching runs that each mistake must have decided, to be named.
pub(super) const LEAST_EVIDENCE: usize = 8;

/// What a program did with an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    /// Its tokens, with single spaces between them.
    Answer(String),
    Crash {
        /// The kinds of crash that can end in such a crash.
        fits: &'static [CrashKind],
        /// In the program's source, if it is known.
        line: Option<usize>,
    },
    /// It was stopped, which a busy machine can cause.
    Nothing,
}

impl Seen {
    pub fn is_right(&self, case: &Case) -> bool {
        matches!(self, Self::Answer(answer) if same_tokens(answer, &case.answer))
    }
}

/// `None` if the run says nothing: off the end of an array, a program may do anything.
pub(super) fn fit(predicted: &Ending, seen: &Seen) -> Option<bool> {
    match (predicted, seen) {
        (_, Seen::Nothing) | (Ending::Crash(_), Seen::Answer(_)) => None,
        (Ending::Crash(crash), Seen::Crash { fits, .. }) => Some(fits.contains(&crash.kind)),
        (Ending::Answer(_), Seen::Crash { .. }) => Some(false),
        (Ending::Answer(predicted), Seen::Answer(seen)) => Some(same_tokens(predicted, seen)),
    }
}

/// Whether `mistakes` and `others` predict different things. Two crashes look alike.
pub(super) fn differ<P: GridProblem>(input: &P::Input, mistakes: &Set, others: &Set) -> bool {
    match (P::ending(input, mistakes), P::ending(input, others)) {
        (Ending::Crash(_), Ending::Crash(_)) => false,
        (one, other) => one != other,
    }
}

pub(super) fn answers<P: GridProblem>(input: &P::Input, mistakes: &Set) -> bool {
    matches!(P::ending(input, mistakes), Ending::Answer(_))
}

pub(super) fn without(mistakes: &Set, index: usize) -> Set {
    mistakes - &[index].into()
}

/// The commonest of a program's answers, and how many runs gave another.
pub(super) fn variety<'a>(runs: impl Iterator<Item = &'a Seen>) -> (Option<&'a str>, usize) {
    let mut counts = BTreeMap::<_, usize>::new();
    for seen in runs {
        if let Seen::Answer(answer) = seen {
            *counts.entry(answer.as_str()).or_default() += 1;
        }
    }
    let commonest = counts.iter().max_by_key(|(_, count)| **count);
    let others = counts.values().sum::<usize>() - commonest.map_or(0, |(_, count)| *count);
    (commonest.map(|(answer, _)| *answer), others)
}

/// Whether each of the mistakes has decided enough of the runs, none of which goes against them.
///
/// A program that always prints one thing, or always crashes, fits any mistake that ruins every
/// answer. So it must have given enough matching answers besides its commonest. And crashes count
/// only if they trace the mistakes exactly: on one line, and wherever a crash is predicted.
pub(super) fn is_borne_out<P: GridProblem>(mistakes: &Set, runs: &[(P::Input, Seen)]) -> bool {
    let (mut lines, mut spared) = (BTreeSet::new(), 0);
    let mut matching = Vec::new();
    for (input, seen) in runs {
        match (fit(&P::ending(input, mistakes), seen), seen) {
            (Some(true), Seen::Crash { line, .. }) => _ = lines.insert(line),
            (Some(true), _) => {}
            (_, seen) => {
                spared += usize::from(matches!(seen, Seen::Answer(_)));
                continue;
            }
        }
        matching.push((input, seen));
    }
    if variety(matching.iter().map(|run| run.1)).1 < LEAST_EVIDENCE {
        return false;
    }
    if spared > 0 || lines.len() > 1 {
        matching.retain(|(_, seen)| matches!(seen, Seen::Answer(_)));
    }
    mistakes.iter().all(|&index| {
        let others = without(mistakes, index);
        let decides = |(input, _): &&(&P::Input, &Seen)| differ::<P>(input, mistakes, &others);
        matching.iter().filter(decides).take(LEAST_EVIDENCE).count() == LEAST_EVIDENCE
    })
}
