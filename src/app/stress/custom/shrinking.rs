//! Chooses how a failure is made smaller: by the generator's draws, as text, or by other seeds.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::answer::case;
use super::draws::Drawn;
use super::generator::Generator;
use super::helper::Helper;
use super::{BRIEF, Custom, shrink, text};
use crate::app::case::Case;
use crate::app::program::{Job, Run};
use crate::app::stress::case_source::{Origin, Trial};
use crate::app::stress::shrink::Oracle;
use crate::app::summary::Verdict;
use crate::sync::locked;

/// The share of the time that the draws get, if the text is shrunk after them.
const DRAWS_SHARE: f64 = 0.6;

struct Shrinking<'a> {
    custom: &'a Custom,
    oracle: &'a Oracle<'a>,
    first: &'a Case,
    /// The cases that have failed, by their inputs.
    failed: RefCell<HashMap<String, Case>>,
}

pub(super) fn shrink(custom: &Custom, trial: &Trial, oracle: &Oracle<'_>) -> Result<Case> {
    let shrinking = Shrinking { custom, oracle, first: &trial.case, failed: RefCell::default() };
    let mut input = trial.case.input.clone();
    if let (Some(generator), Origin::Generated { index, draws }) =
        (&custom.generator, &trial.origin)
    {
        let drawn = Drawn { input: input.clone(), draws: draws.clone().unwrap_or_default() };
        let other = shrinking.by_generator(generator, *index, drawn)?;
        input = other.filter(|it| shrink::weight(it) < shrink::weight(&input)).unwrap_or(input);
    }
    if custom.can_shrink_text(oracle.kind()) && input.len() <= text::MOST_BYTES {
        let is_valid = &|input: &str| shrinking.is_valid(input);
        let fails = &mut |input: &str| shrinking.valid_one_fails(input);
        let shrunk = text::shrink(&input, is_valid, fails, &|| oracle.is_spent());
        let is_lenient = shrunk != input && text::is_lenient(&shrunk, is_valid);
        custom.is_validator_lenient.fetch_or(is_lenient, Relaxed);
        input = shrunk;
    }
    Ok(shrinking.failed.take().remove(&input).unwrap_or_else(|| trial.case.clone()))
}

impl Custom {
    /// A new input has no answer but the brute force's, so only a checker can call an output wrong.
    fn can_shrink_text(&self, kind: Verdict) -> bool {
        let needs_answer = matches!(kind, Verdict::WrongAnswer | Verdict::Unstable);
        self.validator.is_some()
            && (self.brute.is_some() || self.checker.is_some() || !needs_answer)
    }
}

fn clean_run(helper: &Helper, input: &str) -> Option<Run> {
    helper.runner.quick(&Job::on(input).within(BRIEF)).ok().filter(Run::is_clean)
}

impl Shrinking<'_> {
    fn is_valid(&self, input: &str) -> bool {
        self.custom.validator.iter().all(|validator| clean_run(validator, input).is_some())
    }

    fn valid_one_fails(&self, input: &str) -> bool {
        let case = match &self.custom.brute {
            // Silence is more often a gap in the brute force than an answer.
            Some(brute) => clean_run(brute, input)
                .map(|run| case(input, &run.stdout))
                .filter(|case| !case.answer.is_empty() || self.first.answer.is_empty()),
            // A test's answer is not at hand here.
            None => Some(case(input, b"")).filter(|case| !self.custom.is_given(case)),
        };
        let failure = case.filter(|case| self.oracle.fails(case));
        failure.map(|case| self.failed.borrow_mut().insert(input.to_owned(), case)).is_some()
    }

    fn fails(&self, input: &str) -> bool {
        self.is_valid(input) && self.valid_one_fails(input)
    }

    /// As `fails`, for what the generator has printed for case `index`.
    fn unshrunk_fails(&self, input: &str, index: u64) -> bool {
        let fails = self.fails(input);
        locked(&self.custom.reseeded).extend(fails.then(|| (xxh3_64(input.as_bytes()), index)));
        fails
    }

    fn is_spent(&self) -> bool {
        let has_text = self.custom.can_shrink_text(self.oracle.kind());
        self.oracle.is_spent() || has_text && self.oracle.share_spent() >= DRAWS_SHARE
    }

    /// Another failing input that the generator could print.
    fn by_generator(
        &self,
        generator: &Generator,
        index: u64,
        first: Drawn,
    ) -> Result<Option<String>> {
        if self.is_spent() {
            return Ok(None);
        }
        let recorded = if first.draws.is_empty() { generator.record(index) } else { Some(first) };
        let Some(start) = recorded.and_then(|drawn| generator.replayed(index, &drawn)) else {
            return self.by_seeds(generator, index);
        };
        // A generator that is seeded by the clock prints another input by now.
        let next = |index| generator.replayed(index, &generator.record(index)?);
        let later = (index + 1..).take_while(|_| !self.is_spent());
        let mut starts =
            [(index, start)].into_iter().chain(later.filter_map(|it| Some((it, next(it)?))));
        let start = starts.find(|(index, start)| {
            start.input == self.first.input || self.unshrunk_fails(&start.input, *index)
        });
        Ok(start.map(|(index, start)| {
            let replay = &|request: &_| generator.replay(index, request, BRIEF);
            let fails = &mut |input: &str| self.fails(input);
            shrink::shrink(start, self.custom.seed, replay, fails, &|| self.is_spent())
        }))
    }

    /// The shortest input that fails, of the seeds after case `first`.
    fn by_seeds(&self, generator: &Generator, first: u64) -> Result<Option<String>> {
        if self.custom.can_shrink_text(self.oracle.kind()) {
            return Ok(None);
        }
        let (mut best, mut tried) = (self.first.input.clone(), 0);
        while !self.is_spent() {
            tried += 1;
            let input = generator.print(first + tried)?.input;
            if input.len() < best.len() && self.unshrunk_fails(&input, first + tried) {
                best = input;
            }
        }
        let _ = self.custom.searched.set(tried);
        Ok(Some(best))
    }
}
