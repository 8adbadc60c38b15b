//! Scores an edit by the failures that it mends and the passes that it breaks.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use super::bench::{Bench, Effect};
use super::probes::Probes;
use super::workshop::Workshop;
use crate::app::edits::Edit;

/// An edit that breaks more passes than this is dropped. A true one breaks a pass only where two
/// bugs have cancelled each other.
const MOST_BREAKS: usize = 2;
/// A broken pass weighs as much as this many failures that are not mended.
const BREAK_WEIGHT: f64 = 4.0;
/// An edit that mends only one of this many failures is dropped: the first if it is common, which
/// is up to this rarity, and else the second.
const PATIENCE: (usize, u8, usize) = (8, 1, 4);
/// Of many rare edits, one may mend some failures by chance. So its score is lower by this much
/// for each step of rarity, unless it mends them all.
const RARITY_WEIGHT: f64 = 0.03;
/// The evidence is thin unless an edit mends this many failures, and has this score.
const LEAST: (usize, f64) = (3, 0.3);
/// An edit that breaks a pass is built upon only if it has this score all the same.
const SURE: f64 = 0.7;

/// An edit that has mended some failures.
#[derive(Clone)]
pub(super) struct Candidate {
    pub bench: Arc<Bench>,
    pub number: usize,
    pub mends: usize,
    pub of: usize,
    pub breaks: usize,
}

impl Candidate {
    pub fn edit(&self) -> &Edit {
        &self.bench.edits[self.number]
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bench, &other.bench) && self.number == other.number
    }

    /// Up to 1.
    pub fn score(&self) -> f64 {
        let doubt =
            if self.is_perfect() { 0.0 } else { RARITY_WEIGHT * f64::from(self.edit().rarity) };
        (self.mends as f64 - BREAK_WEIGHT * self.breaks as f64) / self.of as f64 - doubt
    }

    pub fn is_perfect(&self) -> bool {
        self.mends == self.of && self.breaks == 0
    }

    pub fn is_convincing(&self) -> bool {
        self.mends >= LEAST.0 && self.score() >= LEAST.1
    }

    /// Whether to look for another bug with it made.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_convincing() && (self.breaks == 0 || self.score() >= SURE)
    }
}

/// One edit of a bench, before it is known to be a candidate.
pub(super) struct Scoring<'a> {
    pub workshop: &'a Workshop<'a>,
    pub probes: &'a Probes,
    pub bench: &'a Arc<Bench>,
    pub number: usize,
}

impl Scoring<'_> {
    fn on_failure(&self, place: usize) -> Result<Effect> {
        self.bench.effect(self.workshop, self.number, &self.probes.failures[place])
    }

    /// The place of the first failure that it mends, if that is among the `leads`.
    pub fn first_mended(&self, leads: Range<usize>) -> Result<Option<usize>> {
        for place in leads.clone().take_while(|&place| place < self.probes.failures.len()) {
            match self.on_failure(place)? {
                Effect::Mends if leads.start > 0 && self.on_failure(0)? == Effect::Mends => break,
                Effect::Mends => return Ok(Some(place)),
                Effect::Hangs => break,
                _ => {}
            }
        }
        Ok(None)
    }

    /// Tries the passes and the failures after `first_mended`, by turns. `None` as soon as it does
    /// too much harm or too little good, or cannot beat the score `to_beat`.
    pub fn score(&self, first_mended: usize, to_beat: f64) -> Result<Option<Candidate>> {
        let Probes { failures, passes } = self.probes;
        let (bench, number, of) = (Arc::clone(self.bench), self.number, failures.len());
        let mut candidate = Candidate { bench, number, mends: 1, of, breaks: 0 };
        let (mut failures, mut passes) = (failures[first_mended + 1..].iter(), passes.iter());
        let patience = if candidate.edit().rarity <= PATIENCE.1 { PATIENCE.0 } else { PATIENCE.2 };
        while failures.len() + passes.len() > 0 {
            // Most edits mend one failure by chance, and are not worth a pass.
            let pass = (candidate.mends > 1 || failures.len() == 0).then(|| passes.next());
            for probe in pass.flatten().into_iter().chain(failures.next()) {
                match self.bench.effect(self.workshop, number, probe)? {
                    Effect::Mends => candidate.mends += 1,
                    Effect::Breaks => candidate.breaks += 1,
                    Effect::Hangs if !probe.run.end.is_limit() => return Ok(None),
                    _ => {}
                }
            }
            let at_best =
                Candidate { mends: candidate.mends + failures.len(), ..candidate.clone() }.score();
            let is_outdone = at_best <= to_beat && at_best < 1.0;
            let is_chance = candidate.mends == 1 && of - failures.len() >= patience;
            if is_outdone || is_chance || candidate.breaks > MOST_BREAKS || self.workshop.is_late()
            {
                return Ok(None);
            }
        }
        Ok(Some(candidate))
    }
}
