//! A generator, brute force, checker or validator. Its failures are its own, never the solution's.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::app::program::{Build, CompileError, Job, Limits, Purpose, Run, Runner, Source};
use crate::app::stress::HelperError;
use crate::app::summary::Summary;
use crate::app::terminal::{excerpt, shown};

pub(super) struct Helper {
    /// Such as "the generator gen.py".
    pub title: String,
    pub runner: Runner,
    /// Whether it must print the same each time that it is given the same.
    pub is_steady: bool,
}

impl Helper {
    pub fn build(
        role: &str,
        path: &Path,
        purpose: Purpose,
        solution: &Limits,
        hosts: bool,
    ) -> Result<Self> {
        // A brute force is slow by nature.
        let time = (solution.time * 5).max(Duration::from_secs(1));
        let limits =
            Limits { time, memory: solution.memory.max(2 << 30), output: Limits::TOOL.output };
        let title = format!("the {role} {}", shown(path));
        match Build::compile(&Source::read(path)?, purpose, None, &limits) {
            Ok(build) => {
                Ok(Self { title, runner: Runner::new(build, limits, hosts), is_steady: false })
            }
            Err(error) => Err(match error.downcast() {
                Ok(CompileError(text)) => {
                    HelperError(format!("{title} does not compile:\n{text}")).into()
                }
                Err(error) => error,
            }),
        }
    }

    /// A run that is `usual`, or else one that a fresh process has confirmed.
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
            self.runner.note_host_differed();
        }
        Ok(fresh)
    }

    /// The output of a run that must end cleanly. `on` says what it was given.
    pub fn output(&self, job: &Job<'_>, on: impl FnOnce() -> String) -> Result<Vec<u8>> {
        let run = self.run(job, Run::is_clean)?;
        if run.is_clean() { Ok(run.stdout) } else { Err(self.failed(&run, &on())) }
    }

    /// `what` follows its title.
    pub fn blamed(&self, what: &str) -> anyhow::Error {
        HelperError(format!("{} {what}", self.title)).into()
    }

    pub fn failed(&self, run: &Run, on: &str) -> anyhow::Error {
        self.blamed(&format!("{} {on}{}", run.end.told(&self.runner.limits), said(run)))
    }

    pub fn lost_thread(&self, run: &Run, on: &str) -> anyhow::Error {
        self.blamed(&format!("had an uncaught error in a thread {on}{}", said(run)))
    }

    pub fn conclude(&self, summary: &mut Summary) {
        self.runner.build.notes.iter().for_each(|note| summary.warn(note.kind, &note.message));
        if let Some(why) = self.runner.distrust() {
            summary.warn(
                "host-fallback",
                format!(
                    "for {}, the warm host {why}, so it then ran in fresh processes",
                    self.title
                ),
            );
        }
    }
}

pub(super) fn on_input(input: &str) -> String {
    format!("on this input:\n{}", excerpt(input))
}

fn said(run: &Run) -> String {
    match run.stderr.trim() {
        "" => String::new(),
        stderr => format!("\nIts standard error:\n{}", excerpt(stderr)),
    }
}
