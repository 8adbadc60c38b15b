//! What a run of `stress` has come to, and how that is told: in text or JSON, a page, and a patch.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::Args;
use crate::app::cli::Exit;
use crate::app::interrupt;
use crate::app::program::{CompileError, Limits};
use crate::app::report::{html, located, patch, stress as text, wrap};
use crate::app::stress::{Caught, HelperError, Located, SetUpError, Stress};
use crate::app::summary::{Clues, Evidence, Fix, Summary, Verdict};
use crate::app::terminal::{self, note, shown};
use crate::engine::Plan;
use crate::text::{described, msg};

const LOCATE_TIME: Duration = Duration::from_secs(10);

pub(super) struct Outcome<'a> {
    args: &'a Args,
    pub plan: Plan,
    started: Instant,
    pub summary: Summary,
    /// How many of the summary's warnings have been told.
    warned: usize,
    /// For one program of many, the text that is printed later.
    held: Option<String>,
}

impl<'a> Outcome<'a> {
    pub fn alone(args: &'a Args) -> Self {
        let (plan, clues) = (args.budget.plan(), Some(Clues::default()));
        let summary = Summary { clues, ..Summary::new("", plan.stream.seed) };
        Self { args, plan, started: Instant::now(), summary, warned: 0, held: None }
    }

    pub fn one_of_many(args: &'a Args) -> Self {
        Self { held: Some(String::new()), ..Self::alone(args) }
    }

    pub fn is_one_of_many(&self) -> bool {
        self.held.is_some()
    }

    pub fn into_held(self) -> (Summary, String) {
        (self.summary, self.held.unwrap_or_default())
    }

    /// Prints a remark on the way, which a table of many programs has no need of.
    pub fn note(&self, text: &str) {
        if !self.is_one_of_many() {
            note(text);
        }
    }

    /// Prints a warning or an error.
    fn remark(&mut self, line: String) {
        match &mut self.held {
            Some(held) => *held += &(line + "\n"),
            None => note(line),
        }
    }

    fn stop_clock(&mut self) {
        self.summary.seconds = self.started.elapsed().as_secs_f64();
        self.summary.interrupted = interrupt::requested();
    }

    /// Prints a part of the report, unless JSON is wanted, and then the new warnings.
    fn tell(&mut self, text: &str) -> Result<()> {
        match &mut self.held {
            Some(held) => *held += text,
            None if !self.args.budget.json => _ = terminal::print(text)?,
            None => {}
        }
        while let Some(warning) = self.summary.warnings.get(self.warned) {
            self.remark(terminal::as_warning(&warning.message));
            self.warned += 1;
        }
        Ok(())
    }

    /// Reports a counterexample at once, and then looks for the wrong line.
    pub fn follow_up(&mut self, stress: &Stress<'_>, caught: &Caught) -> Result<()> {
        let limits = &stress.runner.limits;
        if interrupt::is_superseded() {
            return Ok(());
        }
        self.stop_clock();
        self.record(caught, limits);
        self.tell(&text::caught(&self.summary, caught, limits))?;
        let located = self.locate(stress, caught);
        if interrupt::is_superseded() {
            return Ok(());
        }
        if let Some(path) = &self.args.patch {
            self.write_patch(path, located.as_ref());
        }
        if let Some(path) = &self.args.built_in.html {
            self.write_page(path, caught, limits, located.as_ref());
        }
        self.tell(&located.iter().map(located::text).collect::<String>())
    }

    fn record(&mut self, caught: &Caught, limits: &Limits) {
        const MOST_ACTUAL: usize = 64 << 10;
        let (case, run, summary) = (&caught.failure.case, &caught.failure.run, &mut self.summary);
        let actual = run.text();
        summary.clues.get_or_insert_default().slowest = None;
        summary.timeout = caught.slowness.as_ref().map(|slowness| text::timeout(slowness, limits));
        summary.counterexample = Some(Evidence {
            input: case.input.clone(),
            expected: case.answer.clone(),
            actual: actual[..actual.floor_char_boundary(MOST_ACTUAL)].trim_end().to_owned(),
            path: caught.path.as_ref().map(|path| path.to_string_lossy().into_owned()),
            stderr: run.stderr.clone(),
            shrunk: Some(caught.is_shrunk()),
            generator: caught.generator_run.clone(),
        });
        if let Some(why) = &caught.why {
            let clues = summary.clues.get_or_insert_default();
            clues.possible_causes = why.possible_causes.clone();
            clues.shared_corners = why.shared_corners.clone();
            summary.diagnosis = why.diagnosis.clone();
        }
        if caught.is_debug_output {
            summary.warn("debug-output", msg!("run-debug-output"));
        }
    }

    /// The counterexample stands whatever goes wrong here, so that is only a warning.
    fn locate(&mut self, stress: &Stress<'_>, caught: &Caught) -> Option<Located> {
        let usual = (!self.is_one_of_many()).then_some(LOCATE_TIME);
        let time = self
            .args
            .locate_time
            .or(usual)
            .filter(|time| !time.is_zero() && !interrupt::requested())?;
        let ended_early = |error: &anyhow::Error| msg!("locate-failed", error = described(error));
        let why = match stress.locate(caught, time) {
            Ok(Ok(located)) => {
                let clues = self.summary.clues.get_or_insert_default();
                let fix = |(text, cases): &(String, u64)| Fix {
                    diff: patch::diff(&located.source, text),
                    cases: *cases,
                };
                (clues.lines, clues.fix) = (located.lines.clone(), located.fix.as_ref().map(fix));
                located
                    .error
                    .iter()
                    .for_each(|error| self.summary.warn("not-searched", ended_early(error)));
                return Some(located);
            }
            Ok(Err(why)) => located::not_searched(&why)?,
            Err(error) => ended_early(&error),
        };
        self.summary.warn("not-searched", why);
        None
    }

    fn write_patch(&mut self, path: &Path, located: Option<&Located>) {
        let Some((source, (text, _))) = located.and_then(|it| Some((&it.source, it.fix.as_ref()?)))
        else {
            return self.summary.warn("no-patch", msg!("run-no-patch", path = shown(path)));
        };
        match patch::write(path, source, text) {
            Ok(true) => note(msg!("run-wrote-patch", path = shown(path))),
            Ok(false) => note(msg!("run-wrote-patch-to-read", path = shown(path))),
            Err(error) => self.summary.warn("no-patch", described(&error)),
        }
    }

    fn write_page(
        &mut self,
        path: &Path,
        caught: &Caught,
        limits: &Limits,
        located: Option<&Located>,
    ) {
        let Some(why) = &caught.why else {
            return self.summary.warn("no-page", msg!("run-no-page"));
        };
        let answers = [
            (msg!("label-expected"), caught.failure.case.answer.clone()),
            (msg!("label-actual"), text::outcome(&caught.failure.run, limits)),
        ];
        let remarks = (why.diagnosis.iter().map(|it| it.message.clone()))
            .chain(why.possible_causes.iter().map(|it| it.message.clone()))
            .chain(why.shared_corners.iter().map(|it| it.message.clone()))
            .chain(answers.map(|row| wrap::labelled(&[row]).trim_end().to_owned()));
        let title = &format!("{}: {}", self.summary.problem, self.summary.verdict.title());
        let (input, right, mistaken) = (&why.case.input, &why.right, why.mistaken.as_ref());
        let remarks = &remarks.collect::<Vec<_>>();
        match (html::Page { title, input, right, mistaken, remarks, located }).write(path) {
            Ok(()) => note(msg!("run-wrote-page", path = shown(path))),
            Err(error) => self.summary.warn("no-page", described(&error)),
        }
    }

    /// `is_caught` is whether `follow_up` has reported a counterexample.
    pub fn finish(&mut self, is_caught: Result<bool>) -> Result<Exit> {
        self.stop_clock();
        let summary = &mut self.summary;
        let (exit, report) = match is_caught {
            Ok(true) => (Exit::Counterexample, String::new()),
            Ok(false) if summary.judged == 0 && !summary.interrupted => {
                self.tell("")?;
                ensure!(self.summary.cases > 0, msg!("run-no-case"));
                bail!(msg!("run-all-in-doubt"));
            }
            Ok(false) => (Exit::Done, text::passed(summary)),
            Err(_) if summary.interrupted => (Exit::Interrupted, String::new()),
            Err(error) => {
                summary.verdict = match error {
                    _ if error.is::<CompileError>() || error.is::<SetUpError>() => {
                        Verdict::CompileError
                    }
                    _ if error.is::<HelperError>() => Verdict::HelperError,
                    _ => return Err(error),
                };
                let message = match error.is::<SetUpError>() {
                    true => msg!("run-cannot-start"),
                    false => msg!("run-not-judged", verdict = summary.verdict.title()),
                };
                summary.error = Some(error.to_string());
                self.remark(terminal::as_error(&format!("{message}\n{error}")));
                (Exit::NothingJudged, String::new())
            }
        };
        self.tell(&report).map(|()| exit)
    }
}
