//! A generator, brute force, checker or validator. Its failures are its own, never the solution's.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use xxhash_rust::xxh3::Xxh3;

use super::flags::HelperLine;
use crate::app::file_text;
use crate::app::program::{
    Build, CompileError, Distrust, Job, Language, Limits, Purpose, Run, Runner, Source,
};
use crate::app::stress::HelperError;
use crate::app::summary::Summary;
use crate::app::terminal::{excerpt, shown};
use crate::text::msg;

pub(super) struct Helper {
    /// Such as "the generator gen.py".
    pub title: String,
    /// A hash of its file and its arguments.
    pub identity: u64,
    pub runner: Runner,
    /// Whether it must print the same each time that it is given the same.
    pub is_steady: bool,
}

impl Helper {
    /// `name_id` is the id of the message that names its role.
    pub fn build(
        name_id: &str,
        HelperLine { path, args }: &HelperLine,
        purpose: Purpose,
        solution: &Limits,
        hosts: bool,
    ) -> Result<Self> {
        // A brute force is slow by nature.
        let time = (solution.time * 5).max(Duration::from_secs(1));
        let limits =
            Limits { time, memory: solution.memory.max(2 << 30), output: Limits::TOOL.output };
        let title = msg!(name_id, path = shown(path));
        let (build, content) = match Language::of(path) {
            Ok(_) => {
                let source = Source::read(path)?;
                let build =
                    Build::compile(&source, purpose, None, &limits).map_err(|error| match error
                        .downcast()
                    {
                        Ok(CompileError(errors)) => {
                            HelperError(msg!("custom-compile-error", who = &title, errors)).into()
                        }
                        Err(error) => error,
                    })?;
                (build, source.text.into_bytes())
            }
            Err(_) => (built(path)?, content_of(path)),
        };
        let mut identity = Xxh3::new();
        identity.update(&content);
        for arg in args {
            identity.update(format!("\0{arg}").as_bytes());
            identity.update(&content_of(arg.as_ref()));
        }
        // A generator's arguments have the seed, and so come with each job.
        let (build, hosts) = match purpose {
            Purpose::Generator => (build, hosts && args.iter().all(|arg| Job::suits_a_host(arg))),
            _ => (build.with_args(args), hosts),
        };
        let runner = Runner::new(build, limits, hosts);
        Ok(Self { title, identity: identity.digest(), runner, is_steady: false })
    }

    /// Runs a job, warm if it can. A run that is not `usual` is repeated in a fresh process.
    pub fn run(&self, job: &Job<'_>, usual: impl Fn(&Run) -> bool) -> Result<Run> {
        let first = self.runner.quick(job)?;
        let fresh = match usual(&first) {
            true if first.warm => self.runner.audit(job)?,
            true => None,
            false => Some(self.runner.settled(job, Some(&first))?),
        };
        let Some(fresh) = fresh else { return Ok(first) };
        let differ = first.end != fresh.end || self.is_steady && !first.is_like(&fresh);
        if first.warm && !first.end.is_limit() && differ && (usual(&first) || usual(&fresh)) {
            self.runner.distrust_host(Distrust::Differed);
        }
        Ok(fresh)
    }

    /// The output of a run that must end cleanly. `given` says what it was given.
    pub fn output(&self, job: &Job<'_>, given: impl FnOnce() -> String) -> Result<Vec<u8>> {
        let run = self.run(job, Run::is_clean)?;
        if run.is_clean() { Ok(run.stdout) } else { Err(self.failed(&run, &given())) }
    }

    /// The error for a run that did not end as it should. `given` says what it was given.
    pub fn failed(&self, run: &Run, given: &str) -> anyhow::Error {
        error(&[&run.end.clause_about(&self.title, &self.runner.limits), given, &stderr_of(run)])
    }

    pub fn lost_thread(&self, run: &Run, given: &str) -> anyhow::Error {
        error(&[&msg!("custom-lost-thread", who = &self.title), given, &stderr_of(run)])
    }

    pub fn printed_nothing(&self, given: &str) -> anyhow::Error {
        error(&[&msg!("custom-printed-nothing", who = &self.title), given])
    }

    pub fn conclude(&self, summary: &mut Summary) {
        self.runner.build.notes.iter().for_each(|note| summary.warn(note.kind, &note.message));
        if let Some(why) = self.runner.distrust() {
            let message = msg!("custom-host-fallback", who = &self.title, why = why.clause());
            summary.warn("host-fallback", message);
        }
    }
}

/// Nothing, for what is no file or a very large one.
fn content_of(path: &Path) -> Vec<u8> {
    let bytes = path.is_file().then(|| file_text::read_bytes(path, Source::MOST_MIB));
    bytes.and_then(Result::ok).unwrap_or_default()
}

/// A program in the current folder, or else one on the PATH.
fn built(path: &Path) -> Result<Build> {
    let here = Build::command(&[Path::new(".").join(path).into()]);
    let found =
        if path.is_file() { here } else { here.or_else(|_| Build::command(&[path.into()])) };
    found.ok().with_context(|| match path.is_file() {
        true => msg!("custom-not-a-program", path = shown(path)),
        false => msg!("program-not-found", name = shown(path)),
    })
}

/// A helper's error from sentences, each of which starts a line. Empty ones are left out.
pub(super) fn error(sentences: &[&str]) -> anyhow::Error {
    let lines: Vec<_> = sentences.iter().copied().filter(|it| !it.is_empty()).collect();
    HelperError(lines.join("\n")).into()
}

pub(super) fn given_input(input: &str) -> String {
    msg!("custom-given-input", input = excerpt(input))
}

fn stderr_of(run: &Run) -> String {
    match run.stderr.trim() {
        "" => String::new(),
        stderr => msg!("custom-stderr", stderr = excerpt(stderr)),
    }
}
