//! A second opinion on a Python program, from PyPy. Codetree seems to run it: it is several times
//! as fast as CPython, recurses deeper, keeps sets in another order, and takes some calls that
//! CPython refuses with a `TypeError`.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::case_source::{CaseSource, Trial};
use super::judge::{Failure, Judge};
use super::search::Found;
use super::set_up;
use crate::app::program::{Build, CompileError, Crash, End, Language, Run, Runner};
use crate::app::summary::{Summary, Verdict};
use crate::text::msg;

/// PyPy's time budget for the stored cases, after a pass under CPython.
const OBJECTION_TIME: Duration = Duration::from_secs(1);

pub(crate) struct PyPy<'a> {
    /// The program as it was built at first, in any language.
    first: &'a Runner,
    hosts: bool,
    /// Whether PyPy's result overrules CPython's: the judge is Codetree, and the user chose no interpreter.
    decides: bool,
    runner: OnceCell<Result<Runner, Absent>>,
}

#[derive(Clone, Copy)]
enum Absent {
    NotInstalled,
    DoesNotCompile,
}

/// The runner to go on with, and how it fails on the same case, if it does.
pub(super) type Takeover<'a> = (&'a Runner, Option<Failure>);

impl<'a> PyPy<'a> {
    pub fn new(first: &'a Runner, hosts: bool, decides: bool) -> Self {
        Self { first, hosts, decides, runner: OnceCell::new() }
    }

    fn is_first_cpython(&self) -> bool {
        self.first.build.language() == Some(Language::Python) && !self.first.build.is_pypy
    }

    /// Whether CPython's run has failed in a way that PyPy often does not.
    fn is_suspect(&self, run: &Run) -> bool {
        let is_known = |crash: Crash| ["TypeError", "RecursionError"].contains(&crash.name());
        self.is_first_cpython()
            && (run.end == End::Time || self.first.crash(run).is_some_and(is_known))
    }

    fn runner(&self) -> Result<Result<&Runner, Absent>> {
        if let (None, Some(source)) = (self.runner.get(), &self.first.build.source) {
            let runner = match Build::for_pypy(source, &self.first.limits) {
                Ok(Some(build)) => Ok(Runner::new(build, self.first.limits, self.hosts)),
                Ok(None) => Err(Absent::NotInstalled),
                Err(error) if error.is::<CompileError>() => Err(Absent::DoesNotCompile),
                Err(error) => return Err(error),
            };
            let _ = self.runner.set(runner);
        }
        Ok(self
            .runner
            .get()
            .map_or(Err(Absent::NotInstalled), |it| it.as_ref().map_err(|why| *why)))
    }

    /// The program under PyPy, if it has been built.
    pub(super) fn built(&self) -> Option<&Runner> {
        self.runner.get()?.as_ref().ok()
    }

    /// The program under PyPy, if it is CPython's so far, PyPy decides, and PyPy can run it.
    pub(super) fn deciding(&self) -> Result<Option<&Runner>> {
        Ok(if self.decides && self.is_first_cpython() { self.runner()?.ok() } else { None })
    }

    /// The program under PyPy, if CPython has crashed on it or run out of time, and PyPy can run it.
    pub(super) fn after(&self, run: &Run) -> Result<Option<&Runner>> {
        let is_due = self.is_first_cpython()
            && (run.end == End::Time || !run.is_clean() && !run.end.is_limit());
        Ok(if is_due { self.runner()?.ok() } else { None })
    }

    /// Takes the run over, if PyPy decides and the failure may be CPython's alone. A timeout
    /// is always taken over, since a smaller input may be too slow for CPython only.
    pub(super) fn take_over(
        &self,
        case_source: &dyn CaseSource,
        failure: &Failure,
        summary: &mut Summary,
    ) -> Result<Option<Takeover<'_>>> {
        let runner = if self.decides { self.after(&failure.run)? } else { None };
        let Some(runner) = runner else { return Ok(None) };
        let theirs = Judge::new(runner, case_source).check_fresh(&failure.case)?;
        if let Some(theirs) = &theirs {
            let line = |runner: &Runner, run| runner.crash(run).map(|crash| crash.line);
            let is_same_crash = failure.verdict != Verdict::TimeLimit
                && line(runner, &theirs.run) == line(self.first, &failure.run);
            if is_same_crash || set_up::check(runner, &theirs.run).is_err() {
                return Ok(None);
            }
        }
        self.warn_of_takeover(Some(failure), (runner, theirs.as_ref()), summary);
        Ok(Some((runner, theirs)))
    }

    /// For a program that has passed under CPython: the first of `trials` that it fails under
    /// PyPy, if PyPy decides.
    pub(super) fn object(
        &self,
        case_source: &dyn CaseSource,
        trials: &[Trial],
        summary: &mut Summary,
    ) -> Result<Option<(&Runner, Found)>> {
        let Some(runner) = self.deciding()? else { return Ok(None) };
        let (judge, until) = (Judge::new(runner, case_source), Instant::now() + OBJECTION_TIME);
        let small =
            trials.iter().filter(|trial| !trial.is_large() && case_source.counts(&trial.case));
        for trial in small.take_while(|_| Instant::now() < until) {
            let Some(failure) = judge.check(&trial.case)? else { continue };
            if failure.run.end.is_limit() || set_up::check(runner, &failure.run).is_err() {
                break;
            }
            self.warn_of_takeover(None, (runner, Some(&failure)), summary);
            return Ok(Some((runner, Box::new((trial.clone(), failure)))));
        }
        Ok(None)
    }

    /// Says what PyPy makes of CPython's counterexample, if that is suspect or PyPy passes it.
    pub(super) fn remark(
        &self,
        case_source: &dyn CaseSource,
        failure: &Failure,
        summary: &mut Summary,
    ) -> Result<()> {
        let is_suspect = self.is_suspect(&failure.run);
        let is_worth_a_run =
            self.decides && self.is_first_cpython() && failure.verdict == Verdict::WrongAnswer;
        if !is_suspect && !is_worth_a_run {
            return Ok(());
        }
        let theirs = self
            .runner()?
            .map(|runner| (runner, Judge::new(runner, case_source).check_fresh(&failure.case)));
        let cpython = outcome(self.first, Some(failure));
        let message = match theirs {
            Ok((_, Ok(None))) => msg!("stress-pypy-is-right", cpython),
            _ if !is_suspect => return Ok(()),
            Ok((runner, theirs)) => {
                msg!("stress-pypy-fails-too", cpython, pypy = outcome(runner, theirs?.as_ref()))
            }
            Err(Absent::DoesNotCompile) => msg!("stress-pypy-cannot-compile", cpython),
            Err(Absent::NotInstalled) => msg!("stress-pypy-not-installed", cpython),
        };
        summary.warn("pypy", message);
        Ok(())
    }

    fn warn_of_takeover(
        &self,
        under_cpython: Option<&Failure>,
        (runner, under_pypy): (&Runner, Option<&Failure>),
        summary: &mut Summary,
    ) {
        let is_slow = |it: Option<&Failure>| it.is_some_and(|it| it.verdict == Verdict::TimeLimit);
        if is_slow(under_cpython) && is_slow(under_pypy) {
            return summary.warn("pypy", msg!("stress-pypy-slow-too"));
        }
        let (cpython, pypy) = (outcome(self.first, under_cpython), outcome(runner, under_pypy));
        summary.warn("pypy", msg!("stress-pypy-takes-over", cpython, pypy));
    }
}

/// A complete clause: what the program did under this runner's Python.
fn outcome(runner: &Runner, failure: Option<&Failure>) -> String {
    let python = if runner.build.is_pypy { "PyPy" } else { "CPython" };
    let Some(Failure { run, verdict, .. }) = failure else {
        return msg!("stress-python-right", python);
    };
    match (verdict, runner.crash(run).filter(|_| run.end == End::uncaught())) {
        (Verdict::WrongAnswer | Verdict::Unstable, _) => msg!("stress-python-wrong", python),
        (Verdict::TimeLimit, _) => msg!("stress-python-slow", python),
        (_, Some(crash)) => msg!("stress-python-raises", python, error = crash.name()),
        (_, None) => msg!("stress-python-fails", python, ending = run.end.clause(&runner.limits)),
    }
}
