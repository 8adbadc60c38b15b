//! Runs a program on cases of several problems, until it has convincingly answered one.
//!
//! A program may hang on another problem's input. So each run starts with a short time limit,
//! and the next run is always the cheapest one for its chance of success.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;

use super::evidence::{self, CONVINCING, FOLDER_BONUS, LIKENESS_BONUS, SAMPLE_BONUS};
use crate::app::case::Case;
use crate::app::exam;
use crate::app::program::{End, Job, Run};
use crate::engine::sweep::on_threads;
use crate::sync::locked;

/// In the layout that the source does not suggest, this many wrong answers and no right one end
/// a probe.
const MOST_MISSES: u32 = 4;

/// A problem that the program may be for.
pub(super) struct Candidate {
    /// The sample first. No two have the same answer.
    pub cases: Vec<Case>,
    /// Whether a folder of the program's names it.
    pub is_in_path: bool,
    /// How much the source looks written for it, or 0.
    pub likeness: usize,
}

impl Candidate {
    fn likelihood(&self) -> (bool, usize) {
        (self.is_in_path, self.likeness)
    }
}

/// The place of the candidate that is likelier than all others, if there is one.
fn likeliest(candidates: &[Candidate]) -> Option<usize> {
    let (place, best) = candidates.iter().enumerate().max_by_key(|(_, it)| it.likelihood())?;
    let equals = candidates.iter().filter(|it| it.likelihood() == best.likelihood());
    (equals.count() == 1).then_some(place)
}

pub(super) enum Finding {
    /// The place of the candidate that the program answers.
    Answers(usize),
    Nothing {
        /// The last run on each candidate's sample, in the plain layout.
        sample_runs: Vec<Run>,
        /// The place of the candidate with the most evidence, if one has any.
        closest: Option<usize>,
    },
}

pub(super) struct Prober<'a> {
    pub run: &'a (dyn Fn(&Job<'_>) -> Result<Run> + Sync),
    /// The time limit of a probe's first run, or half of it for a likely candidate. It grows
    /// fourfold after each timeout.
    pub first_limit: Duration,
    /// A probe that times out under this limit is given up.
    pub last_limit: Duration,
    /// No run starts once the program has computed and slept for this long in all.
    pub budget: Duration,
    /// How many threads, or 0 for one on each core.
    pub jobs: usize,
    /// Whether to try the exam room's layout before the plain one.
    pub seems_for_exam: bool,
}

/// The test of one candidate in one layout.
struct Probe {
    candidate: usize,
    is_exam: bool,
    cases: Vec<Case>,
    /// The places of the cases that are still to run. One that times out goes to the back.
    queue: VecDeque<usize>,
    limit: Duration,
    /// How unlikely it seemed before any run.
    odds: u32,
    /// Breaks ties, the lowest first.
    rank: usize,
    evidence: usize,
    has_matched: bool,
    misses: u32,
}

struct State {
    /// The probes that are neither running nor given up.
    waiting: Vec<Probe>,
    spent: Duration,
    sample_runs: Vec<Option<Run>>,
    /// For each candidate, in the better of its layouts.
    evidence: Vec<usize>,
}

impl Prober<'_> {
    pub fn find(&self, candidates: &[Candidate]) -> Result<Finding> {
        let (waiting, sample_runs) = (self.probes(candidates), vec![None; candidates.len()]);
        let evidence = vec![0; candidates.len()];
        let state = Mutex::new(State { waiting, spent: Duration::ZERO, sample_runs, evidence });
        let (is_over, outcome) = (AtomicBool::new(false), Mutex::new(None));
        let stop = || is_over.load(Relaxed) || locked(&state).spent >= self.budget;
        let next = || locked(&state).take_cheapest();
        // A thread ends when none is waiting. Those that are running the last probes finish them.
        on_threads(self.jobs, || {
            while !stop()
                && let Some(probe) = next()
            {
                if let Some(result) = self.advance(probe, &state, &is_over).transpose() {
                    locked(&outcome).get_or_insert(result);
                    is_over.store(true, Relaxed);
                }
            }
        });
        let mut state = locked(&state);
        let is_borne_out = |&place: &usize| state.evidence[place] + LIKENESS_BONUS >= CONVINCING;
        let found = locked(&outcome).take().transpose()?;
        let found = found.or(likeliest(candidates).filter(is_borne_out));
        let sample_runs = state.sample_runs.drain(..).flatten().collect();
        let answered = (0..candidates.len()).filter(|&place| state.evidence[place] > 0);
        let closest = answered.max_by_key(|&place| state.evidence[place]);
        Ok(found.map_or(Finding::Nothing { sample_runs, closest }, Finding::Answers))
    }

    fn probes(&self, candidates: &[Candidate]) -> Vec<Probe> {
        let mut likeliest_first: Vec<_> = candidates.iter().enumerate().collect();
        likeliest_first.sort_by_key(|(_, it)| Reverse(it.likelihood()));
        let best_likeness = candidates.iter().map(|it| it.likeness).fold(1, usize::max);
        let mut probes = Vec::new();
        for (is_exam, layout_odds) in [(self.seems_for_exam, 1), (!self.seems_for_exam, 8)] {
            for &(place, candidate) in &likeliest_first {
                let dressed = |case: &Case| match is_exam {
                    true => exam::join(std::slice::from_ref(case)),
                    false => case.clone(),
                };
                let is_likely = candidate.is_in_path || candidate.likeness >= best_likeness;
                let (patience, odds) = if is_likely { (2, 2) } else { (1, 12) };
                probes.push(Probe {
                    candidate: place,
                    is_exam,
                    cases: candidate.cases.iter().map(dressed).collect(),
                    queue: (0..candidate.cases.len()).collect(),
                    limit: (self.first_limit * patience).min(self.last_limit),
                    odds: layout_odds * odds,
                    rank: probes.len(),
                    evidence: if candidate.is_in_path { FOLDER_BONUS } else { 0 },
                    has_matched: false,
                    misses: 0,
                });
            }
        }
        probes
    }

    /// Runs a probe's next case. Returns its candidate if that settles it.
    fn advance(
        &self,
        mut probe: Probe,
        state: &Mutex<State>,
        cancel: &AtomicBool,
    ) -> Result<Option<usize>> {
        let Some(place) = probe.queue.pop_front() else { return Ok(None) };
        let (case, is_sample) = (&probe.cases[place], place == 0);
        let job = Job { cancel: Some(cancel), ..Job::on(&case.input).with_limit(probe.limit) };
        let run = (self.run)(&job)?;

        let mut goes_on = true;
        if run.is_clean() && evidence::is_answered(case, &probe.cases, &run.text()) {
            let bonus = if is_sample { SAMPLE_BONUS } else { 0 };
            probe.evidence += evidence::digits(&case.answer).max(1) + bonus;
            probe.has_matched = true;
        } else if run.end == End::Time {
            goes_on = probe.limit < self.last_limit;
            let longer = probe.limit * 4;
            probe.limit = if longer * 2 > self.last_limit { self.last_limit } else { longer };
            probe.queue.push_back(place);
        } else {
            probe.misses += 1;
            let is_hopeless = probe.is_exam != self.seems_for_exam
                && !probe.has_matched
                && probe.misses >= MOST_MISSES;
            goes_on = !run.end.is_limit() && !is_hopeless;
        }
        if probe.evidence >= CONVINCING {
            return Ok(Some(probe.candidate));
        }
        let mut state = locked(state);
        state.spent += run.own_time;
        state.evidence[probe.candidate] = state.evidence[probe.candidate].max(probe.evidence);
        if is_sample && !probe.is_exam {
            state.sample_runs[probe.candidate] = Some(run);
        }
        state.waiting.extend(goes_on.then_some(probe));
        Ok(None)
    }
}

impl Probe {
    /// What its next run may take, times the odds against a right answer.
    fn cost(&self) -> Duration {
        self.limit.saturating_mul(if self.has_matched { 1 } else { self.odds * (1 + self.misses) })
    }
}

impl State {
    fn take_cheapest(&mut self) -> Option<Probe> {
        let key = |&at: &usize| (self.waiting[at].cost(), self.waiting[at].rank);
        let cheapest = (0..self.waiting.len()).min_by_key(key)?;
        Some(self.waiting.swap_remove(cheapest))
    }
}
