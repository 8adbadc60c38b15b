//! Any problem, from the user's own brute force, generator, checker and tests.

mod draws;
mod helper;
mod passes;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result};
use xxhash_rust::xxh3::xxh3_64;

use super::files::as_judge_gives;
use super::shrink::Oracle;
use super::subject::{HelperError, Origin, Subject, Trial};
use crate::program::{End, Job, Limits, Purpose, Run};
use crate::registry::Case;
use crate::report::json::{Summary, Verdict};
use crate::report::terminal::{count, excerpt};
use crate::sync::locked;
pub(super) use draws::Draws;
use helper::{Helper, on_input};

/// The flags for a problem that is not built in.
#[derive(clap::Args)]
#[command(next_help_heading = "For a problem that is not built in")]
pub(crate) struct Helpers {
    /// A slow solution that you trust
    #[arg(long, value_name = "FILE")]
    pub brute: Option<PathBuf>,
    /// A program that prints one input, given a seed as its first argument
    #[arg(long = "gen", value_name = "FILE", requires = "brute")]
    pub generator: Option<PathBuf>,
    /// For several right answers: run as CHECKER INPUT OUTPUT ANSWER, with testlib's exit codes
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    /// Accept numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "E", value_parser = tolerance, conflicts_with = "checker")]
    pub tolerance: Option<f64>,
    /// A program that reads an input, and exits with 0 only if it is valid
    #[arg(long, value_name = "FILE")]
    pub validator: Option<PathBuf>,
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
    number.ok_or("give a number that is not negative, such as 1e-6")
}

impl Helpers {
    pub fn any(&self) -> bool {
        let files = [&self.brute, &self.generator, &self.checker, &self.validator];
        self.tolerance.is_some() || files.iter().any(|file| file.is_some())
    }
}

pub(crate) struct Custom {
    seed: u64,
    brute: Option<Helper>,
    generator: Option<Helper>,
    checker: Option<Helper>,
    validator: Option<Helper>,
    tolerance: Option<f64>,
    /// Hashes of the first different inputs that the generator printed.
    distinct: Mutex<HashSet<u64>>,
    printed: AtomicU64,
    /// How many seeds were tried in place of shrinking, if any were.
    searched: OnceLock<u64>,
}

/// With so many different inputs, the generator is not stuck.
const VARIED: usize = 20;

impl Custom {
    pub fn build(helpers: &Helpers, seed: u64, limits: &Limits, hosts: bool) -> Result<Self> {
        let build = |role, path: &Option<PathBuf>, purpose| {
            path.as_ref().map(|path| Helper::build(role, path, purpose, limits, hosts)).transpose()
        };
        Ok(Self {
            seed,
            generator: build("generator", &helpers.generator, Purpose::Generator)?,
            brute: build("brute force", &helpers.brute, Purpose::Plain)?,
            checker: build("checker", &helpers.checker, Purpose::Plain)?,
            validator: build("validator", &helpers.validator, Purpose::Plain)?,
            tolerance: helpers.tolerance,
            distinct: Mutex::default(),
            printed: AtomicU64::new(0),
            searched: OnceLock::new(),
        })
    }

    /// The generator's argument for a case. It fits the `int` of any language.
    pub fn seed_of(&self, index: u64) -> u64 {
        (self.seed % (1 << 31) + index % (1 << 31)) % (1 << 31)
    }

    fn print(&self, generator: &Helper, index: u64) -> Result<(String, Option<Draws>)> {
        let seed = self.seed_of(index).to_string();
        let output = generator
            .output(&Job { args: &[&seed], ..Job::default() }, || format!("with seed {seed}"))?;
        let (input, draws) = Draws::split(&output);
        if input.trim().is_empty() {
            return Err(HelperError(format!(
                "{} printed nothing with seed {seed}",
                generator.title
            ))
            .into());
        }
        Ok((as_judge_gives(input), draws))
    }

    /// The case for a shrunk input, if the validator and the brute force take it in time.
    fn candidate(&self, input: &str, time: Duration) -> Option<Case> {
        let job = Job::on(input).within(Some(time));
        let passes = |helper: &Helper| helper.runner.quick(&job).ok().filter(Run::is_clean);
        self.validator.iter().try_for_each(|validator| passes(validator).map(drop))?;
        Some(case(input, &passes(self.brute.as_ref()?)?.stdout))
    }

    fn check(&self, checker: &Helper, case: &Case, output: &str, fresh: bool) -> Result<bool> {
        let (args, answer) = (["case.in", "case.out", "case.ans"], format!("{}\n", case.answer));
        let files = [(args[0], &*case.input), (args[1], output), (args[2], &*answer)];
        let job = Job { args: &args, files: &files, ..Job::default() };
        // Accepted, wrong answer, and testlib's three kinds of presentation error.
        let is_verdict = |run: &Run| matches!(run.end, End::Exited(0 | 1 | 2 | 4 | 8));
        let run = if fresh {
            checker.runner.settled(&job, None)?
        } else {
            checker.run(&job, is_verdict)?
        };
        if is_verdict(&run) {
            return Ok(run.is_clean());
        }
        Err(checker.failed(
            &run,
            &format!("{}\nand this output:\n{}", on_input(&case.input), excerpt(output)),
        ))
    }

    /// Tries more seeds, and keeps the shortest input that fails.
    fn search(
        &self,
        generator: &Helper,
        trial: &Trial,
        oracle: &Oracle<'_>,
        time: Duration,
    ) -> Result<Case> {
        let Origin::Generated { index: first, .. } = trial.origin else {
            return Ok(trial.case.clone());
        };
        let (mut best, mut tried) = (trial.case.clone(), 0);
        while !oracle.is_spent() {
            tried += 1;
            let (input, _) = self.print(generator, first + tried)?;
            if input.len() < best.input.len() {
                best =
                    self.candidate(&input, time).filter(|case| oracle.fails(case)).unwrap_or(best);
            }
        }
        let _ = self.searched.set(tried);
        Ok(best)
    }
}

fn case(input: &str, answer: &str) -> Case {
    Case {
        input: input.to_owned(),
        answer: as_judge_gives(answer).trim_end().to_owned(),
        doubt: None,
    }
}

fn within(tolerance: f64, expected: &str, actual: &str) -> bool {
    let number = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
    let (mut expected, mut actual) =
        (expected.split_ascii_whitespace(), actual.split_ascii_whitespace());
    loop {
        match (expected.next(), actual.next()) {
            (None, None) => return true,
            (Some(one), Some(other)) => {
                let numbers = number(one).zip(number(other));
                // The slack is for the rounding of the difference itself.
                let near =
                    |(e, a): (f64, f64)| (e - a).abs() <= (tolerance + 1e-15) * e.abs().max(1.0);
                if one != other && !numbers.is_some_and(near) {
                    return false;
                }
            }
            _ => return false,
        }
    }
}

impl Subject for Custom {
    /// What one generator printed may be no valid input under another.
    fn store_name(&self) -> String {
        let source = self.generator.as_ref().and_then(|helper| helper.runner.build.source.as_ref());
        format!("custom-{:06x}", xxh3_64(source.map_or("", |source| &source.text).as_bytes()) >> 40)
    }

    fn read(&self, input: &str, answer: Option<&str>) -> Result<Case> {
        if let Some(validator) = &self.validator {
            let run = validator.run(&Job::on(input), Run::is_clean)?;
            if !run.is_clean() {
                return Err(validator.failed(
                    &run,
                    &format!("and so refuses what it was given, {}", on_input(input)),
                ));
            }
        }
        match answer {
            Some(answer) => Ok(case(input, answer)),
            None => {
                let brute = self
                    .brute
                    .as_ref()
                    .context("it has no .ans or .out beside it, and there is no --brute")?;
                Ok(case(input, &brute.output(&Job::on(input), || on_input(input))?))
            }
        }
    }

    fn stored(&self) -> Vec<Trial> {
        Vec::new()
    }

    fn generate(&self, index: u64) -> Result<Option<Trial>> {
        let Some(generator) = &self.generator else { return Ok(None) };
        let (input, draws) = self.print(generator, index)?;
        self.printed.fetch_add(1, Relaxed);
        let mut distinct = locked(&self.distinct);
        if distinct.len() < VARIED {
            distinct.insert(xxh3_64(input.as_bytes()));
        }
        drop(distinct);
        let case = self.read(&input, None).map_err(|error| match error.downcast() {
            Ok(HelperError(text)) => {
                let from = format!(
                    "{} printed that input with seed {}",
                    generator.title,
                    self.seed_of(index)
                );
                HelperError(format!("{text}\n({from})")).into()
            }
            Err(error) => error,
        })?;
        Ok(Some(Trial { case, origin: Origin::Generated { index, draws } }))
    }

    fn accepts(&self, case: &Case, output: &str) -> Result<bool> {
        match (&self.checker, self.tolerance) {
            (Some(checker), _) => self.check(checker, case, output, false),
            (None, Some(tolerance)) => Ok(within(tolerance, &case.answer, output)),
            (None, None) => Ok(crate::text::same_tokens(&case.answer, output)),
        }
    }

    fn confirm(&self, case: &Case) -> Result<()> {
        let blame = |helper: &Helper, what: &str| {
            Err(HelperError(format!("{} {what} {}", helper.title, on_input(&case.input))).into())
        };
        if let Some(checker) = &self.checker
            && !self.check(checker, case, &format!("{}\n", case.answer), true)?
        {
            return blame(checker, "refuses the expected answer itself,");
        }
        // With no generator, the answer may be a test's own.
        let Some(brute) = self.brute.as_ref().filter(|_| self.generator.is_some()) else {
            return Ok(());
        };
        let run = brute.runner.settled(&Job::on(&case.input), None)?;
        if run.is_clean() && !self.accepts(case, &run.stdout)? {
            return blame(
                brute,
                "gives another answer than the expected one, which it or a test gave before,",
            );
        }
        Ok(())
    }

    fn shrink(&self, trial: &Trial, oracle: &Oracle<'_>) -> Result<Case> {
        let (Some(generator), Origin::Generated { index, draws }) =
            (&self.generator, &trial.origin)
        else {
            return Ok(trial.case.clone());
        };
        let (seed, time) = (self.seed_of(*index).to_string(), Duration::from_secs(1));
        let replay = |request: &str| {
            let job = Job { input: request, args: &[&seed], time: Some(time), ..Job::default() };
            let run = generator.runner.quick(&job).ok().filter(Run::is_clean)?;
            let (input, draws) = Draws::split(&run.stdout);
            Some(passes::Drawn { input: as_judge_gives(input), draws: draws? })
                .filter(|d| !d.input.trim().is_empty())
        };
        // If the draws do not give the input again, it has another source of chance.
        let start = draws.as_ref().and_then(|draws| replay(&draws.request(&draws.by_site())));
        let Some(start) =
            start.filter(|start| start.input == trial.case.input && !start.draws.0.is_empty())
        else {
            return self.search(generator, trial, oracle, 10 * time);
        };
        let mut best = trial.case.clone();
        let fails = &mut |drawn: &passes::Drawn| {
            let failed = self.candidate(&drawn.input, time).filter(|case| oracle.fails(case));
            failed.map(|case| best = case).is_some()
        };
        passes::shrink(start, self.seed, &replay, fails, &|| oracle.is_spent());
        Ok(best)
    }

    fn conclude(&self, summary: &mut Summary) {
        let helpers = [&self.generator, &self.brute, &self.checker, &self.validator];
        helpers.into_iter().flatten().for_each(|helper| helper.conclude(summary));
        let (distinct, printed) = (locked(&self.distinct).len(), self.printed.load(Relaxed));
        if summary.verdict == Verdict::Agree && distinct == 1 && printed > 1 {
            summary.warn("constant-generator", format!(
                "the generator printed the same input all {} times, so only one case was tested. \
                 It should take its seed from its first argument",
                count(printed)
            ));
        } else if summary.verdict == Verdict::Agree
            && distinct < VARIED
            && printed > 5 * VARIED as u64
        {
            summary.warn("constant-generator", format!(
                "the generator printed only {distinct} different inputs in {} runs. Is it seeded by the clock?",
                count(printed)
            ));
        }
        if let Some(&tried) = self.searched.get() {
            summary.warn(
                "not-shrunk",
                format!(
                    "only a Python generator that draws from `random` can be shrunk. This is the \
                 shortest input that failed, of {} more seeds that were tried",
                    count(tried)
                ),
            );
        }
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
    assert!(within(1e-6, "0.000000 2000000 Yes", "0.000001 2000001.5 Yes"));
    for wrong in ["0.00001 1 Yes", "nan 1 Yes", "0 inf Yes", "0 1 yes", "0 1", "0 1 Yes 0"] {
        assert!(!within(1e-6, "0 1 Yes", wrong), "{wrong}");
    }
}
