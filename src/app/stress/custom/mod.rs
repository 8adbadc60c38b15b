//! Any problem, from the user's own brute force, generator, checker and tests.

mod answer;
mod checker;
mod comparison;
mod draws;
mod flags;
mod generator;
mod helper;
mod shrink;
mod shrinking;
mod text;
mod tolerance;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::case_source::{CaseSource, HelperError, Origin, Sizes, Trial, spare_index};
use super::judge::Failure;
use super::shrink::Oracle;
use crate::app::case::Case;
use crate::app::program::{Distrust, Job, Limits, Purpose, Run};
use crate::app::summary::{GeneratorRun, Summary, Verdict};
use crate::app::terminal::excerpt;
use crate::app::threads::joined;
use crate::sync::locked;
use crate::text::{msg, same_tokens};
use answer::{case, spellings, with_answer_file};
use checker::Checker;
use comparison::Comparison;
pub(super) use draws::Draws;
use flags::HelperLine;
pub(crate) use flags::Helpers;
use generator::Generator;
use helper::{Helper, given_input};

pub(crate) struct Custom {
    seed: u64,
    /// Tells its saved counterexamples from those of other problems.
    identity: u64,
    brute: Option<Helper>,
    generator: Option<Generator>,
    checker: Option<Checker>,
    validator: Option<Helper>,
    comparison: Comparison,
    /// Hashes of the inputs whose answers are from files.
    given: Mutex<HashSet<u64>>,
    /// Whether the brute force has ever printed anything.
    has_spoken: AtomicBool,
    /// Whether some test or generated input has had no answer.
    lacks_answers: AtomicBool,
    /// How many seeds were tried in place of shrinking, if any were.
    searched: OnceLock<u64>,
    /// The numbers of the generated cases that failed in shrinking, by the hashes of their inputs.
    reseeded: Mutex<HashMap<u64, u64>>,
    /// Whether an input was shrunk as text under a validator that does not read to the end.
    is_validator_lenient: AtomicBool,
}

/// A helper's timeout on a candidate in shrinking, and on a test that has its answer already.
const BRIEF: Option<Duration> = Some(Duration::from_secs(1));
/// An answer may be empty, but not for this many inputs in a row.
const MOST_SILENT: u64 = 50;

impl Custom {
    /// `tests` is the folder of `--tests`.
    pub fn build(
        helpers: &Helpers,
        tests: Option<&Path>,
        seed: u64,
        limits: &Limits,
        hosts: bool,
    ) -> Result<Self> {
        let build = |name_id, line: &Option<HelperLine>, purpose| {
            line.as_ref().map(|it| Helper::build(name_id, it, purpose, limits, hosts)).transpose()
        };
        let roles = [
            ("custom-name-generator", &helpers.generator, Purpose::Generator),
            ("custom-name-brute", &helpers.brute, Purpose::Plain),
            ("custom-name-checker", &helpers.checker, Purpose::Checker),
            ("custom-name-validator", &helpers.validator, Purpose::Plain),
        ];
        let [generator, brute, checker, validator] = thread::scope(|scope| {
            roles
                .map(|(name_id, line, purpose)| scope.spawn(move || build(name_id, line, purpose)))
                .map(joined)
        });
        let (generator, brute, checker, validator) = (generator?, brute?, checker?, validator?);
        // What is valid under one generator, or one validator, may not be under another.
        let folder = || tests.and_then(|it| it.canonicalize().ok()).unwrap_or_default();
        let identity = generator.as_ref().or(validator.as_ref()).map(|helper| helper.identity);
        let (given, has_spoken, lacks_answers, searched, reseeded, is_validator_lenient) =
            Default::default();
        Ok(Self {
            seed,
            identity: identity.unwrap_or_else(|| xxh3_64(folder().as_os_str().as_encoded_bytes())),
            generator: generator
                .zip(helpers.generator.clone())
                .map(|(helper, line)| Generator::new(helper, line, seed)),
            brute: brute.map(|brute| Helper { is_steady: checker.is_none(), ..brute }),
            checker: checker.map(Checker::new),
            validator,
            comparison: Comparison {
                tolerance: helpers.tolerance,
                ignores_case: helpers.ignore_case,
            },
            given,
            has_spoken,
            lacks_answers,
            searched,
            reseeded,
            is_validator_lenient,
        })
    }

    fn generated(&self, generator: &Generator, index: u64) -> Result<Trial> {
        let drawn = generator.print(index)?;
        let case = self.read(&drawn.input, None).map_err(|error| match error.downcast() {
            Ok(HelperError(text)) => {
                let (who, seed) = (&generator.helper.title, generator.seed_of(index).to_string());
                helper::error(&[&text, &msg!("custom-input-from-seed", who, seed)])
            }
            Err(error) => error,
        })?;
        Ok(Trial::new(case, Origin::Generated { index, draws: Some(drawn.draws) }))
    }

    /// The case as the checker gets it. Where there is no answer, the output stands in for one.
    fn for_checker<'a>(&self, old: &'a Case, output: &[u8]) -> Cow<'a, Case> {
        if self.has_answer(old) { Cow::Borrowed(old) } else { Cow::Owned(case(&old.input, output)) }
    }

    fn helpers(&self) -> impl Iterator<Item = &Helper> {
        let generator = self.generator.as_ref().map(|generator| &generator.helper);
        let checker = self.checker.as_ref().map(|checker| &checker.helper);
        [generator, self.brute.as_ref(), checker, self.validator.as_ref()].into_iter().flatten()
    }

    fn is_given(&self, case: &Case) -> bool {
        locked(&self.given).contains(&xxh3_64(case.input.as_bytes()))
    }

    /// The case with a new answer, if two fresh runs of the brute force agree against its warm one.
    fn corrected(&self, old: &Case) -> Result<Option<Case>> {
        let brute = self.brute.as_ref().filter(|it| it.runner.has_host() && !self.is_given(old));
        let Some(brute) = brute else { return Ok(None) };
        let fresh = || brute.runner.settled(&Job::on(&old.input), None);
        let run = fresh()?;
        if !run.is_clean()
            || same_tokens(old.answer_bytes(), &run.stdout)
            || !fresh()?.is_like(&run)
        {
            return Ok(None);
        }
        brute.runner.distrust_host(Distrust::Differed);
        Ok(Some(case(&old.input, &run.stdout)))
    }

    /// Fails unless a fresh run of the brute force bears out the expected answer.
    fn confirm_answer(&self, brute: &Helper, case: &Case) -> Result<()> {
        let (job, given) = (Job::on(&case.input), given_input(&case.input));
        let is_given = self.is_given(case);
        // A test from a file may be far too large for it.
        let run = match is_given {
            true => brute.runner.fresh(&job.within(BRIEF))?,
            false => brute.runner.settled(&job, None)?,
        };
        match (is_given, run.is_clean(), run.has_lost_thread()) {
            (true, false, _) | (true, _, true) => return Ok(()),
            (false, false, _) => return Err(brute.failed(&run, &given)),
            (false, _, true) => return Err(brute.lost_thread(&run, &given)),
            _ => {}
        }
        if !is_given && !self.has_spoken.load(Relaxed) {
            return Err(brute.printed_nothing(&given));
        }
        if same_tokens(case.answer_bytes(), &run.stdout) || self.accepts(case, &run.stdout)? {
            return Ok(());
        }
        let (who, now, before) = (&brute.title, excerpt(run.text().trim()), excerpt(&case.answer));
        let message = match is_given {
            true => msg!("custom-differs-from-file", who, now, before),
            false => msg!("custom-differs-from-before", who, now, before),
        };
        Err(helper::error(&[&message, &given]))
    }
}

impl CaseSource for Custom {
    fn store_name(&self) -> String {
        format!("custom-{:06x}", self.identity >> 40)
    }

    fn read(&self, input: &str, answer: Option<&[u8]>) -> Result<Case> {
        if let Some(validator) = &self.validator {
            let run = validator.run(&Job::on(input), Run::is_clean)?;
            if !run.is_clean() {
                return Err(validator.failed(&run, &given_input(input)));
            }
        }
        if let Some(answer) = answer {
            locked(&self.given).insert(xxh3_64(input.as_bytes()));
            return Ok(with_answer_file(input, answer));
        }
        let Some(brute) = &self.brute else {
            self.lacks_answers.fetch_or(!self.needs_answers(), Relaxed);
            return Ok(case(input, b""));
        };
        let case = case(input, &brute.output(&Job::on(input), || given_input(input))?);
        self.has_spoken.fetch_or(!case.answer.is_empty(), Relaxed);
        Ok(case)
    }

    fn has_answer(&self, case: &Case) -> bool {
        self.brute.is_some() || self.is_given(case)
    }

    fn needs_answers(&self) -> bool {
        self.generator.is_none() && self.checker.is_none()
    }

    fn validates(&self) -> bool {
        self.validator.is_some()
    }

    fn stored(&self) -> Vec<Trial> {
        Vec::new()
    }

    fn generate(&self, index: u64) -> Result<Option<Trial>> {
        let Some(generator) = &self.generator else { return Ok(None) };
        let trial = self.generated(generator, index)?;
        let Some(brute) = &self.brute else { return Ok(Some(trial)) };
        for more in 1..=MOST_SILENT {
            if self.has_spoken.load(Relaxed) {
                return Ok(Some(trial));
            }
            self.generated(generator, index.wrapping_add(more))?;
        }
        self.confirm_answer(brute, &trial.case).map(|()| Some(trial))
    }

    fn spare(&self, index: u64, _: Sizes) -> Result<Option<Case>> {
        let trial = self.brute.as_ref().map_or(Ok(None), |_| self.generate(spare_index(index)))?;
        Ok(trial.map(|trial| trial.case))
    }

    fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool> {
        match &self.checker {
            Some(checker) => checker.accepts(&self.for_checker(case, output), output),
            None if !self.has_answer(case) => Ok(true),
            None => Ok(spellings(case).any(|answer| self.comparison.accepts(answer, output))),
        }
    }

    fn compares_tokens(&self) -> bool {
        self.checker.is_none() && self.comparison == Comparison::default()
    }

    fn has_fixed_lines(&self, case: &Case) -> bool {
        self.checker.is_none() && self.has_answer(case)
    }

    fn refuses_afresh(&self, case: &Case, output: &[u8]) -> Result<Option<Case>> {
        let case = self.corrected(case)?.unwrap_or_else(|| case.clone());
        let accepted = match &self.checker {
            Some(checker) => checker.accepts_afresh(&self.for_checker(&case, output), output)?,
            None => self.accepts(&case, output)?,
        };
        Ok((!accepted).then_some(case))
    }

    fn warm_helpers(&self) -> usize {
        self.helpers().filter(|helper| helper.runner.is_warm()).count()
    }

    fn confirm(&self, case: &Case) -> Result<()> {
        self.brute.iter().try_for_each(|brute| self.confirm_answer(brute, case))?;
        let Some(checker) = &self.checker else { return Ok(()) };
        self.has_answer(case).then(|| checker.confirm(case)).transpose()?;
        checker.note_confirmed(case);
        Ok(())
    }

    fn can_shrink(&self, trial: &Trial) -> bool {
        matches!(trial.origin, Origin::Generated { .. }) || self.validator.is_some()
    }

    fn prepare_to_shrink(&self, trial: &Trial) {
        let generator =
            self.generator.iter().filter(|_| matches!(trial.origin, Origin::Generated { .. }));
        generator.for_each(|generator| _ = generator.record(0));
    }

    fn shrink(&self, trial: &Trial, oracle: &Oracle<'_>) -> Result<Case> {
        shrinking::shrink(self, trial, oracle)
    }

    fn found_as(&self, case: &Case) -> Option<Origin> {
        let index = *locked(&self.reseeded).get(&xxh3_64(case.input.as_bytes()))?;
        Some(Origin::Generated { index, draws: None })
    }

    fn generator_run(&self, trial: &Trial) -> Option<GeneratorRun> {
        let Origin::Generated { index, .. } = trial.origin else { return None };
        Some(self.generator.as_ref()?.run_of(index, &trial.case.input))
    }

    fn remark(&self, Failure { case, verdict, run, .. }: &Failure, summary: &mut Summary) {
        if *verdict == Verdict::WrongAnswer && self.checker.is_none() {
            self.comparison.note_near_miss(case.answer_bytes(), &run.stdout, summary);
        }
    }

    fn conclude(&self, summary: &mut Summary) {
        self.helpers().for_each(|helper| helper.conclude(summary));
        self.checker.iter().for_each(|checker| checker.conclude(summary));
        if summary.verdict == Verdict::Agree && summary.judged > 0 {
            self.generator.iter().for_each(|generator| generator.note_variety(summary));
            if self.lacks_answers.load(Relaxed) {
                let checker = if self.checker.is_some() { "yes" } else { "no" };
                summary.warn("no-answers", msg!("custom-no-answers", checker));
            }
        }
        if let Some(&tried) = self.searched.get() {
            summary.warn("not-shrunk", msg!("custom-not-shrunk", seeds = tried));
        }
        if self.is_validator_lenient.load(Relaxed) {
            summary.warn("lenient-validator", msg!("custom-lenient-validator"));
        }
    }
}
