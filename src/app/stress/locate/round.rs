//! Tries the edits of one text, the likeliest first, and scores those that mend a failure.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::bench::{Bench, Effect};
use super::candidate::{Candidate, Scoring};
use super::probes::Probes;
use super::rivals;
use super::workshop::Workshop;
use crate::app::edits::{Code, Edit, take_batch};
use crate::app::program::Language;
use crate::app::stress::survey::Tested;
use crate::engine::sweep::on_threads;
use crate::sync::locked;
use crate::text::msg;

/// The edits within this many lines of a promising one are tried sooner, as if this much commoner.
const PROMISE: (usize, u8) = (2, 2);
/// The first failure may have a cause that no edit mends. So if nothing convinces after this share
/// of the time, the commonest edits are tried on these failures too.
const SECOND_LOOK: (f64, Range<usize>) = (0.45, 1..3);
/// How many edits are tried as rivals of a perfect one.
const RIVALS: usize = 2500;

/// Some edits, which one thread builds and any may try.
#[derive(Default)]
struct Batch {
    bench: OnceLock<Option<Arc<Bench>>>,
    /// The number of the next edit to try.
    next: AtomicUsize,
    is_second_look: bool,
}

impl Batch {
    fn is_unfinished(&self) -> bool {
        self.bench
            .get()
            .is_none_or(|it| it.as_ref().is_some_and(|it| self.next.load(Relaxed) < it.edits.len()))
    }
}

#[derive(Default)]
struct Queue {
    waiting: Vec<Edit>,
    batches: Vec<Arc<Batch>>,
    /// The batch of the likeliest edits.
    first: Option<Arc<Batch>>,
    has_looked_again: bool,
    /// How long the last batch took to build.
    build_time: Duration,
}

pub(super) struct Round<'a> {
    workshop: &'a Workshop<'a>,
    pub code: Code,
    probes: Probes,
    /// What was left of the search's time when it began.
    pub time: Duration,
    queue: Mutex<Queue>,
    candidates: Mutex<Vec<Candidate>>,
    /// The lines on which any edit has mended a failure, with the best score that one has there.
    promising: Mutex<BTreeMap<usize, f64>>,
}

impl<'a> Round<'a> {
    pub fn new(workshop: &'a Workshop<'a>, code: Code, edits: Vec<Edit>, probes: Probes) -> Self {
        let queue = Mutex::new(Queue { waiting: edits, ..Queue::default() });
        Self {
            workshop,
            code,
            probes,
            time: workshop.time_left(),
            queue,
            candidates: Mutex::default(),
            promising: Mutex::default(),
        }
    }

    /// The best first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let mut candidates = locked(&self.candidates).clone();
        let key = |it: &Candidate| (it.edit().rarity, it.edit().line, it.number);
        candidates.sort_by(|one, other| {
            other.score().total_cmp(&one.score()).then(key(one).cmp(&key(other)))
        });
        candidates
    }

    pub fn has(&self, is_wanted: impl Fn(&Candidate) -> bool) -> bool {
        locked(&self.candidates).iter().any(is_wanted)
    }

    /// Puts a batch of the rivals of the perfect edits before all others, and tries edits until
    /// that is done and `is_enough`.
    pub fn sweep_rivals(&self, is_enough: &(dyn Fn() -> bool + Sync)) -> Result<()> {
        let candidates = self.candidates();
        let perfect: Vec<_> =
            candidates.iter().filter(|it| it.is_perfect()).map(Candidate::edit).collect();
        let mut queue = locked(&self.queue);
        if queue.build_time > self.workshop.time_left() {
            return Ok(());
        }
        rivals::sort(&self.code.text, &perfect, &mut queue.waiting);
        let edits = take_batch(&self.code, &mut queue.waiting, RIVALS);
        let batch = Arc::new(Batch { bench: self.build(edits, false)?.into(), ..Batch::default() });
        queue.batches.insert(0, Arc::clone(&batch));
        drop(queue);
        self.sweep(&|| !batch.is_unfinished() && is_enough())
    }

    /// Whether all the edits of the first batch have been tried.
    pub fn has_tried_the_likeliest(&self) -> bool {
        locked(&self.queue).first.as_ref().is_some_and(|batch| !batch.is_unfinished())
    }

    /// Tries edits until `stop`, and can then be called again.
    pub fn sweep(&self, stop: &(dyn Fn() -> bool + Sync)) -> Result<()> {
        let has_failed = AtomicBool::new(false);
        let stop = &|| stop() || self.workshop.is_late() || has_failed.load(Relaxed);
        let work = || -> Result<()> {
            while !stop()
                && let Some(batch) = self.next_batch()?
            {
                let Some(bench) = batch.bench.wait() else { continue };
                // A thread stays with its batch, since each that it takes up costs it a new host.
                while !stop()
                    && let number = batch.next.fetch_add(1, Relaxed)
                    && number < bench.edits.len()
                {
                    if !batch.is_second_look {
                        self.attempt(bench, number, 0..1)?;
                        self.workshop.count_an_edit();
                    } else if bench.edits[number].rarity == 0 {
                        self.attempt(bench, number, SECOND_LOOK.1)?;
                    }
                }
            }
            Ok(())
        };
        on_threads(self.workshop.jobs, || work().inspect_err(|_| has_failed.store(true, Relaxed)))
            .into_iter()
            .collect()
    }

    /// The earliest batch that is built and has edits left, or else a new one, or else one that
    /// another thread is building.
    fn next_batch(&self) -> Result<Option<Arc<Batch>>> {
        let mut queue = locked(&self.queue);
        queue.batches.retain(|batch| batch.is_unfinished());
        let is_due = queue.waiting.is_empty()
            || self.workshop.time_left() <= self.time.mul_f64(1.0 - SECOND_LOOK.0)
                && !self.has(Candidate::is_convincing);
        if let Some(bench) = queue.first.as_ref().and_then(|it| it.bench.get()).cloned()
            && is_due
            && !std::mem::replace(&mut queue.has_looked_again, true)
        {
            queue.batches.push(Arc::new(Batch {
                bench: bench.into(),
                is_second_look: true,
                ..Batch::default()
            }));
        }
        let ready = queue.batches.iter().find(|batch| batch.bench.get().is_some());
        if ready.is_some()
            || queue.waiting.is_empty()
            || queue.build_time > self.workshop.time_left()
        {
            return Ok(ready.or(queue.batches.first()).cloned());
        }
        let promising = locked(&self.promising).clone();
        let candidates = self.candidates();
        let helpful = candidates.iter().filter(|it| it.is_convincing());
        let helpful: BTreeSet<_> = helpful.filter_map(|it| it.edit().inserted()).collect();
        queue.waiting.sort_by_cached_key(|edit| {
            // A statement that helps in one place may do better in another.
            if edit.inserted().is_some_and(|it| helpful.contains(it)) {
                return 0;
            }
            let near = promising.range(edit.line.saturating_sub(PROMISE.0)..=edit.line + PROMISE.0);
            let bonus =
                near.map(|(_, &score)| if score > 0.0 { PROMISE.1 } else { PROMISE.1 / 2 }).max();
            edit.rarity.saturating_sub(bonus.unwrap_or(0))
        });
        let size = if self.workshop.language == Language::Python { 1500 } else { 2500 };
        let edits = take_batch(&self.code, &mut queue.waiting, size);
        let batch = Arc::new(Batch::default());
        let is_first = queue.first.is_none();
        queue.first.get_or_insert_with(|| Arc::clone(&batch));
        queue.batches.push(Arc::clone(&batch));
        drop(queue);

        let started = Instant::now();
        let bench = self.build(edits, is_first);
        let _ = batch.bench.set(bench.as_ref().ok().cloned().flatten());
        locked(&self.queue).build_time = started.elapsed();
        bench.map(|_| Some(batch))
    }

    /// If the first batch is of no use, neither will the others be, and that is an error.
    fn build(&self, edits: Vec<Edit>, is_first: bool) -> Result<Option<Arc<Bench>>> {
        let (workshop, Probes { failures, passes }) = (self.workshop, &self.probes);
        let Some(bench) = Bench::build(workshop, &self.code, edits)? else {
            ensure!(!is_first || workshop.is_late(), msg!("locate-no-build"));
            return Ok(None);
        };
        let agrees =
            bench.agrees_on_some(workshop, failures)? && bench.agrees_on_some(workshop, passes)?;
        ensure!(agrees || !is_first, msg!("locate-copy-differs"));
        Ok(agrees.then(|| Arc::new(bench)))
    }

    fn attempt(&self, bench: &Arc<Bench>, number: usize, leads: Range<usize>) -> Result<()> {
        let scoring = Scoring { workshop: self.workshop, probes: &self.probes, bench, number };
        let Some(tried) = scoring.first_mended(leads)? else { return Ok(()) };
        let line = bench.edits[number].line;
        let best = *locked(&self.promising).entry(line).or_insert(0.0);
        if let Some(candidate) = scoring.score(tried, best)? {
            locked(&self.promising)
                .entry(line)
                .and_modify(|best| *best = best.max(candidate.score()));
            locked(&self.candidates).push(candidate);
        }
        Ok(())
    }

    pub fn discard(&self, candidate: &Candidate) {
        locked(&self.candidates).retain(|it| !it.is(candidate));
    }

    /// Adds a case that has refuted a perfect edit, with what the text itself does there. All the
    /// perfect edits are tried on it.
    pub fn add_probe(&mut self, refuted: &Candidate, probe: Tested) -> Result<()> {
        for candidate in locked(&self.candidates).iter_mut().filter(|it| it.is_perfect()) {
            let effect = candidate.bench.effect(self.workshop, candidate.number, &probe)?;
            let fails = candidate.is(refuted)
                || if probe.fails { effect != Effect::Mends } else { effect != Effect::Nothing };
            candidate.of += usize::from(probe.fails);
            candidate.mends += usize::from(probe.fails && !fails);
            candidate.breaks += usize::from(!probe.fails && fails);
        }
        match probe.fails {
            true => self.probes.failures.push(probe),
            false => self.probes.passes.insert(0, probe),
        }
        Ok(())
    }
}
