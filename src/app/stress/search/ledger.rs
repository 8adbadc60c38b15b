//! What has run in a search, and how long it took.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use xxhash_rust::xxh3::xxh3_64;

use super::costliest::Costliest;
use crate::Size;
use crate::app::stress::case_source::{Origin, Trial};
use crate::app::summary::Summary;

#[derive(Default)]
pub(in crate::app::stress) struct Ledger {
    pub cases: u64,
    pub generated: u64,
    /// The cases that ran, less the failures that are put down to doubt.
    pub judged: u64,
    /// The number after the highest of a generated case that has run.
    pub next_generated: u64,
    /// The hashes of the stored inputs that have run.
    stored: HashSet<u64>,
    /// The longest that any case has taken to pass.
    pub slowest: Duration,
    pub slowest_small: Duration,
    /// The time spent on cases that passed, over all threads.
    spent: HashMap<Kind, Duration>,
    pub costliest: Costliest,
}

/// Cases that share a part of the time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Generated(Size),
    LargeStored,
    Other,
}

fn hash(trial: &Trial) -> u64 {
    xxh3_64(trial.case.input.as_bytes())
}

impl Ledger {
    pub fn count(&mut self, trial: &Trial, is_judged: bool) {
        self.cases += 1;
        self.judged += u64::from(is_judged);
        match trial.origin {
            Origin::Generated { index, .. } => {
                self.generated += 1;
                self.next_generated = self.next_generated.max(index.saturating_add(1));
            }
            Origin::Mutated => self.generated += 1,
            _ => _ = self.stored.insert(hash(trial)),
        }
    }

    pub(super) fn time_a_pass(&mut self, time: Duration, kind: Kind, is_large: bool) {
        self.slowest = self.slowest.max(time);
        *self.spent.entry(kind).or_default() += time;
        if !is_large {
            self.slowest_small = self.slowest_small.max(time);
        }
    }

    pub(super) fn spent_on(&self, kind: Kind) -> Duration {
        self.spent.get(&kind).copied().unwrap_or_default()
    }

    /// Whether a stored case with this input has run.
    pub fn has_run(&self, trial: &Trial) -> bool {
        self.stored.contains(&hash(trial))
    }

    pub fn tell(&self, summary: &mut Summary) {
        (summary.cases, summary.generated, summary.judged) =
            (self.cases, self.generated, self.judged);
    }
}
