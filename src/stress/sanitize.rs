//! Runs C and C++ under the sanitizers. What they find is a warning, never a counterexample.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use regex_lite::Regex;

use crate::engine::sweep::{Shard, Sweep};
use crate::interrupt;
use crate::program::{Build, CompileError, Job, Limits, Purpose, Runner};
use crate::report::json::{Sanitized, Summary};
use crate::report::terminal::Progress;
use crate::sync::locked;

/// Of the time, or of the cases, one part in so many goes to the sanitizers.
pub(super) const SHARE: u32 = 8;
const MOST_FINDINGS: usize = 5;

pub(super) struct Sanitizers {
    runner: Runner,
    name: String,
}

impl Sanitizers {
    /// `None` for other languages, and where the compiler has no sanitizers.
    pub fn build(plain: &Runner, compiler: Option<&str>) -> Result<Option<Self>> {
        let Some(source) = plain.build.source.clone().filter(|s| s.language.has_sanitizers())
        else {
            return Ok(None);
        };
        let bar = Progress::new("compiling with sanitizers");
        bar.show(0.0, "");
        let name = source.path.to_string_lossy().into_owned();
        let limits = Limits { memory: plain.limits.memory.saturating_mul(4), ..plain.limits };
        match Build::compile(source, Purpose::Sanitized, compiler, &limits) {
            Ok(build) => Ok(Some(Self { runner: Runner::new(build, limits, false), name })),
            Err(error) if error.is::<CompileError>() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Runs inputs by their numbers, until `input` has no more or the time is up.
    pub fn run(
        &self,
        input: &(dyn Fn(u64) -> Result<Option<String>> + Sync),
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
                let input = input(index).map_err(Some)?.ok_or(None)?;
                let run = self.runner.fresh(&Job::on(&input)).map_err(Some)?;
                cases.fetch_add(1, Relaxed);
                for (line, what) in self.findings(&run.stderr) {
                    locked(&findings).entry(line).or_insert(what);
                }
                Ok(())
            },
        );
        for (line, what) in locked(&findings).iter() {
            let source = self.runner.build.source.iter().flat_map(|source| source.text.lines());
            let code = line.and_then(|line| source.into_iter().nth(line.checked_sub(1)?));
            let place = line.map_or(self.name.clone(), |line| format!("{}:{line}", self.name));
            summary.warn("sanitizer", format!(
                "{place}: {what}. That is undefined behaviour, so the judge's build may act otherwise{}",
                code.map_or(String::new(), |code| format!("\n    {}", code.trim()))
            ));
        }
        let seconds = started.elapsed().as_secs_f64();
        summary.sanitized = Some(Sanitized { cases: cases.into_inner(), seconds });
        ended.and_then(|(_, error)| error).map_or(Ok(()), Err)
    }

    /// Each finding, with the line of the user's file that led to it.
    fn findings(&self, stderr: &str) -> Vec<(Option<usize>, String)> {
        if stderr.is_empty() {
            return Vec::new();
        }
        let regex = |pattern: &str| Regex::new(pattern).expect("the pattern is well formed");
        let finding = regex(r"(?m)^.*(?:: runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+))");
        let place = regex(&format!(r"{}:(\d+)", regex_lite::escape(&self.name)));
        let assertion = regex(r"Assertion '(.*)' failed").captures(stderr);
        let one = |found: regex_lite::Captures<'_>| {
            let after = &stderr[found.get(0)?.start()..];
            let line = place.captures(after).and_then(|place| place[1].parse().ok());
            let what = match (found.get(1).or(found.get(2))?.as_str(), &assertion) {
                ("ABRT", Some(failed)) => {
                    format!("a container is used out of its bounds ({})", &failed[1])
                }
                // The program's own abort.
                ("ABRT", None) => return None,
                (what, _) => what.to_owned(),
            };
            Some((line, what))
        };
        finding.captures_iter(stderr).filter_map(one).collect()
    }
}
