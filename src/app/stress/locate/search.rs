//! A round tries the edits of one text. An edit that mends every known failure is tested as a fix.
//! If none is one, the best edit is kept, and the next round looks for another bug.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::candidate::Candidate;
use super::fix::{self, Tried};
use super::parse;
use super::probes::{MOST, Probes};
use super::ranking::Ranking;
use super::round::Round;
use super::workshop::Workshop;
use crate::app::case::Case;
use crate::app::edits;
use crate::app::program::Source;
use crate::app::stress::case_source::Sizes;
use crate::app::stress::survey::{Survey, Test, Tested};

const MOST_ROUNDS: usize = 8;
/// After an edit that mends every failure, its rivals are sought for at least this long.
const RIVALS_TIME: Duration = Duration::from_millis(2500);
/// A round that has an edit to keep ends after a share of the time that it began with: the first
/// for an edit that scores 0, down to the second for one that scores 1.
const ROUND_SHARE: (f64, f64) = (0.75, 0.3);
/// The number of the first spare case that a first survey never runs.
const NEW_CASES: u64 = 1 << 10;
/// How many small cases an edit passes before it is built and tested as a fix.
const SCREENED: usize = 300;

pub(super) struct Search<'a> {
    workshop: &'a Workshop<'a>,
    source: &'a Source,
    /// Of the text of the present round.
    survey: Survey,
    /// The counterexample, and the cases that have refuted an edit.
    known: Vec<Case>,
    pub ranking: Ranking,
}

impl<'a> Search<'a> {
    pub fn new(workshop: &'a Workshop<'a>, source: &'a Source, survey: Survey) -> Self {
        Self { workshop, source, survey, known: Vec::new(), ranking: Ranking::default() }
    }

    /// `first` is the counterexample. Returns a mended text, with the number of cases that it has passed.
    pub fn run(&mut self, first: Tested) -> Result<Option<(String, u64)>> {
        let (workshop, mut text) = (self.workshop, self.source.text.clone());
        self.known.push(first.case.clone());
        let mut kept: Option<Candidate> = None;
        for _ in 0..MOST_ROUNDS {
            let test = &|case: Case| match &kept {
                Some(kept) => kept.bench.try_on(workshop, kept.number, case),
                None => Tested::briefly(workshop.runner, workshop.case_source, case, &first.run),
            };
            if kept.is_some() {
                self.survey_again(test)?;
            }
            let probes = Probes::choose(
                workshop,
                &mut self.survey,
                kept.is_none().then(|| first.clone()),
                test,
            )?;
            if probes.failures.is_empty() {
                break;
            }
            let Ok((code, frozen)) = parse(workshop.runner, &self.source.path, &text) else {
                break;
            };
            let edits = edits::edits(&code, &frozen);
            let mut round = Round::new(workshop, code, edits, probes);
            let fix = self.play(&mut round, test);
            let candidates = round.candidates();
            self.ranking.add_round(self.source, &text, &candidates);
            let (fix, best) = (fix?, candidates.into_iter().find(Candidate::is_worth_keeping));
            let Some(best) =
                best.filter(|it| fix.is_none() && !it.is_perfect() && !workshop.is_late())
            else {
                return Ok(fix);
            };
            text = round.code.edited(best.edit());
            kept = Some(best);
        }
        Ok(None)
    }

    /// Runs the cases of the survey with the edit that was kept, and then new ones.
    fn survey_again(&mut self, test: Test<'_>) -> Result<()> {
        let mut old = std::mem::take(&mut self.survey).results;
        old.sort_by_key(|it| !it.fails);
        let old: Vec<_> =
            self.known.iter().cloned().chain(old.into_iter().map(|it| it.case)).collect();
        let workshop = self.workshop;
        let cases = |number: u64| match old.get(number as usize) {
            Some(case) => Ok(Some(case.clone())),
            None => workshop.case_source.spare(NEW_CASES + number, Sizes::Small),
        };
        let is_enough =
            |failures, passes| failures >= MOST.0 && passes >= MOST.1 || workshop.is_late();
        workshop.extend(&mut self.survey, &cases, test, &is_enough)
    }

    /// Returns a fix, or else ends when the round has an edit to keep, or no more to try.
    fn play(&mut self, round: &mut Round<'_>, test: Test<'_>) -> Result<Option<(String, u64)>> {
        let workshop = self.workshop;
        let (started, time) = (Instant::now(), round.time);
        let is_enough = |it: &Candidate| {
            let share = ROUND_SHARE.0 + (ROUND_SHARE.1 - ROUND_SHARE.0) * it.score();
            it.is_worth_keeping() && started.elapsed().div_duration_f64(time) >= share
        };
        let mut has_sought_rivals = false;
        loop {
            let stop = &|| match round.has(Candidate::is_perfect) {
                true => round.has_tried_the_likeliest(),
                false => round.has(is_enough),
            };
            round.sweep(stop)?;
            let mut was_refuted = false;
            while let Some(best) =
                round.candidates().into_iter().next().filter(Candidate::is_perfect)
            {
                let failed = match self.screen(&best)? {
                    Some(case) => case,
                    None => {
                        if !std::mem::replace(&mut has_sought_rivals, true) {
                            let until = Instant::now() + RIVALS_TIME;
                            round.sweep_rivals(&|| Instant::now() >= until)?;
                        }
                        let text = round.code.edited(best.edit());
                        match fix::test(workshop, &text, &self.known)? {
                            Tried::Passed(cases) => return Ok(Some((text, cases))),
                            Tried::Failed(case) => case,
                            Tried::Undefined => {
                                round.discard(&best);
                                was_refuted = true;
                                continue;
                            }
                            Tried::Unsure => return Ok(None),
                        }
                    }
                };
                self.known.push(failed.clone());
                let Some(probe) = test(failed)? else { return Ok(None) };
                round.add_probe(&best, probe)?;
                was_refuted = true;
            }
            if !was_refuted {
                return Ok(None);
            }
        }
    }

    /// A small case that an edit fails. This needs no build, as the test of a fix does.
    fn screen(&self, candidate: &Candidate) -> Result<Option<Case>> {
        let workshop = self.workshop;
        let cases = |number: u64| match self.survey.results.get(number as usize) {
            Some(result) => Ok(Some(result.case.clone())),
            None => workshop.case_source.spare(NEW_CASES + number, Sizes::Small),
        };
        let test = |case| candidate.bench.try_on(workshop, candidate.number, case);
        let is_enough =
            |failures, passes| failures > 0 || passes >= SCREENED || workshop.is_overdue();
        let mut survey = Survey::default();
        workshop.extend(&mut survey, &cases, &test, &is_enough)?;
        Ok(survey.failures().next().map(|it| it.case.clone()))
    }
}
