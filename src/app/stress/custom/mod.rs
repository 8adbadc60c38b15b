//! Any problem, from the user's own brute force, generator, checker and tests.

mod answer;
mod checker;
mod draws;
mod generator;
mod helper;
mod shrink;
mod tolerance;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result};
use xxhash_rust::xxh3::xxh3_64;

use super::case_source::{CaseSource, HelperError, Origin, Trial};
use super::shrink::Oracle;
use crate::app::case::Case;
use crate::app::program::{Distrust, Job, Limits, Purpose, Run};
use crate::app::summary::{Summary, Verdict};
use crate::app::terminal::excerpt;
use crate::sync::locked;
use crate::text::{msg, same_tokens};
use answer::{case, spellings, with_answer_file};
use checker::Checker;
pub(super) use draws::Draws;
use generator::Generator;
use helper::{Helper, given_input};

// The flags for a problem that is not built in. Their texts are in help.ftl.
#[derive(clap::Args)]
pub(crate) struct Helpers {
    #[arg(long, value_name = "FILE")]
    pub brute: Option<PathBuf>,
    #[arg(long = "gen", value_name = "FILE", requires = "brute")]
    pub generator: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    #[arg(long, value_name = "E", value_parser = tolerance::parse, conflicts_with = "checker")]
    pub tolerance: Option<f64>,
    #[arg(long, value_name = "FILE")]
    pub validator: Option<PathBuf>,
}

impl Helpers {
    pub fn any(&self) -> bool {
        self.tolerance.is_some() || self.files().next().is_some()
    }

    pub fn files(&self) -> impl Iterator<Item = &std::path::Path> {
        let files = [&self.brute, &self.generator, &self.checker, &self.validator];
        files.into_iter().filter_map(Option::as_deref)
    }
}

pub(crate) struct Custom {
    seed: u64,
    brute: Option<Helper>,
    generator: Option<Generator>,
    checker: Option<Checker>,
    validator: Option<Helper>,
    tolerance: Option<f64>,
    /// Hashes of the inputs whose answers are from files.
    given: Mutex<HashSet<u64>>,
    /// Whether the brute force has ever printed anything.
    has_spoken: AtomicBool,
    /// How many seeds were tried in place of shrinking, if any were.
    searched: OnceLock<u64>,
}

/// A helper's timeout on a candidate in shrinking, and on a test that has its answer already.
const BRIEF: Option<Duration> = Some(Duration::from_secs(1));
/// An answer may be empty, but not for this many inputs in a row.
const MOST_SILENT: u64 = 50;

impl Custom {
    pub fn build(helpers: &Helpers, seed: u64, limits: &Limits, hosts: bool) -> Result<Self> {
        let build = |name_id, path: &Option<PathBuf>, purpose| {
            path.as_ref()
                .map(|path| Helper::build(name_id, path, purpose, limits, hosts))
                .transpose()
        };
        let generator = build("custom-name-generator", &helpers.generator, Purpose::Generator)?;
        Ok(Self {
            seed,
            generator: generator.map(|helper| Generator::new(helper, seed)),
            brute: build("custom-name-brute", &helpers.brute, Purpose::Plain)?
                .map(|brute| Helper { is_steady: helpers.checker.is_none(), ..brute }),
            checker: build("custom-name-checker", &helpers.checker, Purpose::Checker)?
                .map(Checker::new),
            validator: build("custom-name-validator", &helpers.validator, Purpose::Plain)?,
            tolerance: helpers.tolerance,
            given: Mutex::default(),
            has_spoken: AtomicBool::new(false),
            searched: OnceLock::new(),
        })
    }

    fn generated(&self, generator: &Generator, index: u64) -> Result<Trial> {
        let drawn = generator.print(index)?;
        let case = self.read(&drawn.input, None).map_err(|error| match error.downcast() {
            Ok(HelperError(text)) => {
                let (who, seed) = (&generator.helper.title, generator.seed_of(index));
                helper::error(&[&text, &msg!("custom-input-from-seed", who, seed)])
            }
            Err(error) => error,
        })?;
        Ok(Trial::new(case, Origin::Generated { index, draws: Some(drawn.draws) }))
    }

    /// The case for an input that may replace `old`, if the validator and the brute force take it.
    fn candidate(&self, input: &str, old: &Case, time: Option<Duration>) -> Option<Case> {
        let job = Job::on(input).within(time);
        let passes = |helper: &Helper| helper.runner.quick(&job).ok().filter(Run::is_clean);
        self.validator.iter().try_for_each(|validator| passes(validator).map(drop))?;
        // Silence is more often a gap in the brute force than an answer.
        Some(case(input, &passes(self.brute.as_ref()?)?.stdout))
            .filter(|case| !case.answer.is_empty() || old.answer.is_empty())
    }

    /// Tries the seeds after case `first`, and keeps the shortest input that fails.
    fn search(
        &self,
        generator: &Generator,
        first: u64,
        mut best: Case,
        oracle: &Oracle<'_>,
    ) -> Result<Case> {
        let mut tried = 0;
        while !oracle.is_spent() {
            tried += 1;
            let input = generator.print(first + tried)?.input;
            if input.len() < best.input.len() {
                let shorter = self.candidate(&input, &best, None);
                best = shorter.filter(|case| oracle.fails(case)).unwrap_or(best);
            }
        }
        let _ = self.searched.set(tried);
        Ok(best)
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
    /// What one generator printed may be no valid input under another.
    fn store_name(&self) -> String {
        let source = self.generator.as_ref().and_then(|it| it.helper.runner.build.source.as_ref());
        format!("custom-{:06x}", xxh3_64(source.map_or("", |source| &source.text).as_bytes()) >> 40)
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
        let brute = self.brute.as_ref();
        let brute = brute.with_context(|| msg!("custom-no-answer"))?;
        let case = case(input, &brute.output(&Job::on(input), || given_input(input))?);
        self.has_spoken.fetch_or(!case.answer.is_empty(), Relaxed);
        Ok(case)
    }

    fn validates(&self) -> bool {
        self.validator.is_some()
    }

    fn stored(&self) -> Vec<Trial> {
        Vec::new()
    }

    fn generate(&self, index: u64) -> Result<Option<Trial>> {
        let (Some(generator), Some(brute)) = (&self.generator, &self.brute) else {
            return Ok(None);
        };
        let trial = self.generated(generator, index)?;
        for more in 1..=MOST_SILENT {
            if self.has_spoken.load(Relaxed) {
                return Ok(Some(trial));
            }
            self.generated(generator, index.wrapping_add(more))?;
        }
        self.confirm_answer(brute, &trial.case).map(|()| Some(trial))
    }

    fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool> {
        let mut answers = spellings(case);
        match (&self.checker, self.tolerance) {
            (Some(checker), _) => checker.accepts(case, output),
            (None, Some(most)) => Ok(answers.any(|answer| tolerance::within(most, answer, output))),
            (None, None) => Ok(answers.any(|answer| same_tokens(answer, output))),
        }
    }

    fn compares_tokens(&self) -> bool {
        self.checker.is_none() && self.tolerance.is_none()
    }

    fn refuses_afresh(&self, case: &Case, output: &[u8]) -> Result<Option<Case>> {
        let case = self.corrected(case)?.unwrap_or_else(|| case.clone());
        let accepted = match &self.checker {
            Some(checker) => checker.accepts_afresh(&case, output)?,
            None => self.accepts(&case, output)?,
        };
        Ok((!accepted).then_some(case))
    }

    fn warm_helpers(&self) -> usize {
        self.helpers().filter(|helper| helper.runner.is_warm()).count()
    }

    fn confirm(&self, case: &Case) -> Result<()> {
        self.brute.iter().try_for_each(|brute| self.confirm_answer(brute, case))?;
        self.checker.iter().try_for_each(|checker| checker.confirm(case))
    }

    fn can_shrink(&self, trial: &Trial) -> bool {
        matches!(trial.origin, Origin::Generated { .. })
    }

    fn shrink(&self, trial: &Trial, oracle: &Oracle<'_>) -> Result<Case> {
        let (Some(generator), Origin::Generated { index, draws: Some(draws) }) =
            (&self.generator, &trial.origin)
        else {
            return Ok(trial.case.clone());
        };
        // If the draws do not give the input again, it has another source of chance.
        let again = || generator.replay(*index, &draws::request(draws), None);
        let start = (!draws.is_empty()).then(again).flatten();
        let Some(start) = start.filter(|start| start.input == trial.case.input) else {
            return self.search(generator, *index, trial.case.clone(), oracle);
        };
        let mut failed = HashMap::new();
        let fails = &mut |input: &str| {
            let case = self.candidate(input, &trial.case, BRIEF).filter(|case| oracle.fails(case));
            case.map(|case| failed.insert(input.to_owned(), case)).is_some()
        };
        let replay = &|request: &str| generator.replay(*index, request, BRIEF);
        let input = shrink::shrink(start, self.seed, replay, fails, &|| oracle.is_spent());
        Ok(failed.remove(&input).unwrap_or_else(|| trial.case.clone()))
    }

    fn conclude(&self, summary: &mut Summary) {
        self.helpers().for_each(|helper| helper.conclude(summary));
        self.checker.iter().for_each(|checker| checker.conclude(summary));
        if summary.verdict == Verdict::Agree {
            self.generator.iter().for_each(|generator| generator.note_variety(summary));
        }
        if let Some(&tried) = self.searched.get() {
            summary.warn("not-shrunk", msg!("custom-not-shrunk", seeds = tried));
        }
    }
}
