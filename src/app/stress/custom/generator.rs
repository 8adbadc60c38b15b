//! The user's generator: its seeds, its replays, and whether its inputs vary.

use std::collections::HashSet;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::draws::{Drawn, Request, request};
use super::flags::HelperLine;
use super::helper::Helper;
use crate::app::program::{Job, Language, Run, Runner, regex};
use crate::app::summary::{GeneratorRun, Summary};
use crate::sync::locked;
use crate::text::msg;

/// How many of the first inputs are compared, to see whether they vary.
const WATCHED: usize = 1000;
/// Stands for the seed among the arguments.
const SEED: &str = "{seed}";
/// Matches Python that seeds its own numbers.
const SEEDS_ITSELF: &str = r"(seed|Random|default_rng)\(\s*[^)\s]";

pub(super) struct Generator {
    pub helper: Helper,
    line: HelperLine,
    seed: u64,
    /// Hashes of the first inputs.
    printed: Mutex<Vec<u64>>,
    /// A second build that records its draws, made when it is first needed. Python needs none.
    recorder: OnceLock<Option<Runner>>,
    is_steady: OnceLock<bool>,
}

impl Generator {
    pub fn new(helper: Helper, line: HelperLine, seed: u64) -> Self {
        let (printed, recorder, is_steady) = Default::default();
        Self { helper, line, seed, printed, recorder, is_steady }
    }

    /// The seed of a case. It fits the `int` of any language.
    pub fn seed_of(&self, index: u64) -> u64 {
        (self.seed % (1 << 31) + index % (1 << 31)) % (1 << 31)
    }

    fn args(&self, index: u64) -> Vec<String> {
        let (seed, args) = (self.seed_of(index).to_string(), &self.line.args);
        let last = args.iter().all(|arg| !arg.contains(SEED)).then(|| seed.clone());
        args.iter().map(|arg| arg.replace(SEED, &seed)).chain(last).collect()
    }

    fn with_job<T>(&self, index: u64, job: Job<'_>, run: impl FnOnce(&Job<'_>) -> T) -> T {
        let args = self.args(index);
        run(&Job { args: &Vec::from_iter(args.iter().map(String::as_str)), ..job })
    }

    /// `None` if it fails or is silent.
    fn drawn(&self, runner: &Runner, index: u64, job: Job<'_>) -> Option<Drawn> {
        let is_whole = |run: &Run| run.is_clean() && !run.has_lost_thread();
        let run = self.with_job(index, job, |job| runner.quick(job)).ok().filter(is_whole)?;
        Drawn::parse(&run.stdout).filter(|drawn| !drawn.input.trim().is_empty())
    }

    fn is_python(&self) -> bool {
        self.helper.runner.build.language() == Some(Language::Python)
    }

    /// What runs it with its draws recorded, if anything can.
    pub fn recorder(&self) -> Option<&Runner> {
        let plain = &self.helper.runner;
        let build = || {
            let build = plain.build.recorded(&plain.limits)?.ok()?;
            Some(Runner::new(build, plain.limits, plain.has_host()))
        };
        if self.is_python() { Some(plain) } else { self.recorder.get_or_init(build).as_ref() }
    }

    /// Whether a seed gives the same input twice. If not, a failure's draws cannot be recorded later.
    fn is_steady(&self) -> bool {
        let input = || self.drawn(&self.helper.runner, 0, Job::default()).map(|drawn| drawn.input);
        self.is_python()
            || *self.is_steady.get_or_init(|| input().is_none_or(|first| Some(first) == input()))
    }

    pub fn print(&self, index: u64) -> Result<Drawn> {
        let recorded = (!self.is_steady()).then(|| self.record(index)).flatten();
        let drawn = recorded.map_or_else(|| self.print_plainly(index), Ok)?;
        let mut printed = locked(&self.printed);
        if printed.len() < WATCHED {
            printed.push(xxh3_64(drawn.input.as_bytes()));
        }
        Ok(drawn)
    }

    fn print_plainly(&self, index: u64) -> Result<Drawn> {
        let helper = &self.helper;
        let given = || msg!("custom-given-seed", seed = self.seed_of(index).to_string());
        self.with_job(index, Job::default(), |job| {
            match Drawn::parse(&helper.output(job, given)?) {
                None => Err(helper.lost_thread(&helper.runner.settled(job, None)?, &given())),
                Some(drawn) if drawn.input.trim().is_empty() => {
                    Err(helper.printed_nothing(&given()))
                }
                Some(drawn) => Ok(drawn),
            }
        })
    }

    pub fn record(&self, index: u64) -> Option<Drawn> {
        self.drawn(self.recorder()?, index, Job::default())
    }

    /// Runs the generator with the draws that `request` dictates. `None` if it fails or is silent.
    pub fn replay(&self, index: u64, request: &Request, time: Option<Duration>) -> Option<Drawn> {
        self.drawn(self.recorder()?, index, Job::on(&request.to_string()).within(time))
    }

    /// What the draws give when they are replayed. `None` if it has another source of chance.
    pub fn replayed(&self, index: u64, drawn: &Drawn) -> Option<Drawn> {
        let again = || self.replay(index, &request(&drawn.draws), None);
        let first = (!drawn.draws.is_empty()).then(again).flatten()?;
        (first.input == drawn.input || again()?.input == first.input).then_some(first)
    }

    /// How it was run to print `input`.
    pub fn run_of(&self, index: u64, input: &str) -> GeneratorRun {
        let again = self.drawn(&self.helper.runner, index, Job::default());
        // Under banrye, Python's numbers come from the seed even if the generator ignores that.
        let is_seeded = |drawn: &Drawn| {
            let source = self.helper.runner.build.source.as_ref();
            drawn.draws.is_empty()
                || source.is_some_and(|it| regex(SEEDS_ITSELF).is_match(&it.text))
        };
        GeneratorRun {
            command: self.line.typed_with(&self.args(index)),
            seed: self.seed_of(index),
            repeats: again.is_some_and(|drawn| drawn.input == input && is_seeded(&drawn)),
        }
    }

    /// Warns if a pass is worth less than its count of cases suggests.
    pub fn note_variety(&self, summary: &mut Summary) {
        let printed = locked(&self.printed);
        let (runs, distinct) = (printed.len(), printed.iter().collect::<HashSet<_>>().len());
        let message = if distinct == 1 && summary.generated > 1 {
            msg!("custom-constant-generator")
        } else if runs >= 100 && 5 * distinct < runs {
            msg!("custom-repetitive-generator", distinct, runs)
        } else {
            return;
        };
        summary.warn("constant-generator", message);
    }
}
