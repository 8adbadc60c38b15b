//! Runs C and C++ under the sanitizers. What they find is a warning, never a counterexample.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use regex_lite::Regex;

use super::judge::Failure;
use crate::app::interrupt;
use crate::app::program::{Build, CompileError, Job, Limits, Purpose, Runner, Source, regex};
use crate::app::summary::{Sanitized, Summary};
use crate::app::terminal::Progress;
use crate::engine::sweep::{Shard, Sweep};
use crate::sync::locked;
use crate::text::msg;

/// An eighth of the time, or of the cases, goes to the sanitizers.
pub(super) const SHARE: u32 = 8;
const MOST_FINDINGS: usize = 5;
/// The timeout for a case that went over a limit. It would again, but its cause shows early.
const BRIEF: Duration = Duration::from_secs(1);

static FINDING: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?m)^.*(?:: runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+))"));
static ASSERTION: LazyLock<Regex> = LazyLock::new(|| regex(r"Assertion '(.*)' failed"));

pub(super) struct Sanitizers<'a> {
    runner: Runner,
    source: &'a Source,
    /// Captures the line in a mention of the user's file.
    place: Regex,
}

/// The input with a given number.
pub(super) enum Numbered {
    Input(String),
    Skipped,
    NoMore,
}

/// A line of the user's file, and what happened there. The program's own `abort` has no text.
type Finding = (Option<usize>, Option<String>);

/// What a finding is about, for a language other than the sanitizer's English.
fn kind_of(finding: &str) -> &'static str {
    let kinds = [
        ("bounds", "bounds"),
        ("buffer-", "bounds"),
        ("insufficient", "bounds"),
        ("use-after", "freed"),
        ("stack-overflow", "stack"),
        ("overflow", "overflow"),
        ("division", "zero"),
        ("FPE", "zero"),
        ("null", "address"),
        ("SEGV", "address"),
        ("value-returning", "return"),
    ];
    kinds.into_iter().find(|(word, _)| finding.contains(word)).map_or("other", |(_, kind)| kind)
}

impl<'a> Sanitizers<'a> {
    /// `None` for other languages, and where the compiler has no sanitizers.
    pub fn build(plain: &'a Runner, compiler: Option<&str>) -> Result<Option<Self>> {
        let Some(source) = plain.build.source.as_ref().filter(|s| s.language.is_c_or_cpp()) else {
            return Ok(None);
        };
        let bar = Progress::new(&msg!("stress-progress-sanitizers"));
        bar.show(0.0, "");
        let place =
            regex(&format!(r"{}:(\d+)", regex_lite::escape(&source.path.to_string_lossy())));
        let limits = Limits { memory: plain.limits.memory.saturating_mul(4), ..plain.limits };
        match Build::compile(source, Purpose::Sanitized, compiler, &limits) {
            Ok(build) => {
                Ok(Some(Self { runner: Runner::new(build, limits, false), source, place }))
            }
            Err(error) if error.is::<CompileError>() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Runs inputs by their numbers, until there are no more or the time is up.
    pub fn run(
        &self,
        input: &(dyn Fn(u64) -> Result<Numbered> + Sync),
        time: Option<Duration>,
        jobs: usize,
        summary: &mut Summary,
    ) -> Result<()> {
        let (started, cases, findings) =
            (Instant::now(), AtomicU64::new(0), Mutex::new(BTreeMap::new()));
        let stop = &|| {
            interrupt::requested()
                || time.is_some_and(|time| started.elapsed() >= time)
                || locked(&findings).len() >= MOST_FINDINGS
        };
        let (_, ended) = Sweep { cases: u64::MAX, shard: Shard::WHOLE, jobs, batch: 1, stop }.run(
            || (),
            |(), index| {
                let input = match input(index).map_err(Some)? {
                    Numbered::Input(input) => input,
                    Numbered::Skipped => return Ok(()),
                    Numbered::NoMore => return Err(None),
                };
                let run = self.runner.fresh(&Job::on(&input)).map_err(Some)?;
                cases.fetch_add(1, Relaxed);
                for (line, what) in self.findings(&run.stderr) {
                    locked(&findings).entry(line).or_insert(what);
                }
                Ok(())
            },
        );
        locked(&findings)
            .iter()
            .for_each(|(&line, what)| self.warn(line, what.as_deref(), summary));
        let seconds = started.elapsed().as_secs_f64();
        summary.sanitized = Some(Sanitized { cases: cases.into_inner(), seconds });
        ended.and_then(|(_, error)| error).map_or(Ok(()), Err)
    }

    /// Runs a counterexample. Returns the line that the program stopped in, if it did.
    pub fn examine(&self, failure: &Failure, summary: &mut Summary) -> Result<Option<usize>> {
        let time = failure.run.end.is_limit().then_some(BRIEF);
        let run = self.runner.fresh(&Job::on(&failure.case.input).within(time))?;
        let findings = self.findings(&run.stderr);
        let mut by_line = BTreeMap::new();
        for (line, what) in findings.iter().take(MOST_FINDINGS) {
            by_line.entry(*line).or_insert(what.as_deref());
        }
        by_line.into_iter().for_each(|(line, what)| self.warn(line, what, summary));
        summary.sanitized = Some(Sanitized { cases: 1, seconds: run.elapsed.as_secs_f64() });
        Ok(findings
            .last()
            .and_then(|last| last.0)
            .filter(|_| !run.is_clean() && !run.end.is_limit()))
    }

    pub fn finds_fault(&self, input: &str) -> Result<bool> {
        let run = self.runner.fresh(&Job::on(input).with_limit(BRIEF))?;
        Ok(!self.findings(&run.stderr).is_empty())
    }

    fn warn(&self, line: Option<usize>, what: Option<&str>, summary: &mut Summary) {
        let Some(what) = what else { return };
        let name = self.source.path.to_string_lossy();
        let place = line.map_or(name.to_string(), |line| format!("{name}:{line}"));
        let code = line.and_then(|line| self.source.line(line));
        let quote = code.map_or(String::new(), |code| format!("\n    {code}"));
        summary.warn("sanitizer", msg!("stress-sanitizer", place, what) + &quote);
    }

    fn findings(&self, stderr: &str) -> Vec<Finding> {
        let one = |found: regex_lite::Captures<'_>| {
            let after = &stderr[found.get(0)?.start()..];
            let line = self.place.captures(after).and_then(|place| place[1].parse().ok());
            let what = match found.get(1).or(found.get(2))?.as_str() {
                "ABRT" => ASSERTION
                    .captures(stderr)
                    .map(|failed| msg!("stress-container-bounds", assertion = &failed[1])),
                text => Some(msg!("stress-sanitizer-finding", kind = kind_of(text), text)),
            };
            Some((line, what))
        };
        FINDING.captures_iter(stderr).filter_map(one).collect()
    }
}
