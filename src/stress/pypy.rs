//! A second opinion on a Python program, from PyPy. Codetree seems to run it: it is several
//! times as fast as CPython, and takes some calls that CPython refuses with a `TypeError`.

use std::cell::OnceCell;

use anyhow::Result;

use super::hints;
use super::judge::{Failure, Judge};
use super::subject::Subject;
use crate::program::{Build, CompileError, End, Language, Run, Runner};
use crate::report::json::{Summary, Verdict};

pub(crate) struct PyPy<'a> {
    /// The program as it was built at first, in any language.
    first: &'a Runner,
    hosts: bool,
    /// Whether PyPy's word is final: the judge is Codetree, and the user chose no interpreter.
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

    /// What CPython did, if that may be for want of PyPy.
    fn suspicion(&self, run: &Run) -> Option<String> {
        let build = &self.first.build;
        if build.language() != Some(Language::Python) || build.is_pypy {
            return None;
        }
        let crash = self.first.crash(run).filter(|crash| crash.is("TypeError"));
        match crash {
            _ if run.end == End::Time => Some("runs out of time".to_owned()),
            Some(crash) => Some(format!(
                "stops on a TypeError{}",
                crash.line.map_or(String::new(), |line| format!(" in line {line}"))
            )),
            None => None,
        }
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

    /// The program under PyPy, if `run` gives a reason to try that and PyPy can.
    pub(super) fn after(&self, run: &Run) -> Result<Option<&Runner>> {
        Ok(if self.suspicion(run).is_some() { self.runner()?.ok() } else { None })
    }

    /// Takes the run over, if PyPy decides and the failure may be CPython's alone. A timeout
    /// is always taken over, since a smaller input may be too slow for CPython only.
    pub(super) fn take_over(
        &self,
        subject: &dyn Subject,
        failure: &Failure,
        summary: &mut Summary,
    ) -> Result<Option<Takeover<'_>>> {
        let Some(cpython) = self.suspicion(&failure.run).filter(|_| self.decides) else {
            return Ok(None);
        };
        let Ok(runner) = self.runner()? else { return Ok(None) };
        let theirs = Judge::new(runner, subject).check_fresh(&failure.case)?;
        if let Some(theirs) = &theirs {
            let line = |runner: &Runner, run| runner.crash(run).map(|crash| crash.line);
            let is_same_crash = failure.verdict != Verdict::TimeLimit
                && line(runner, &theirs.run) == line(self.first, &failure.run);
            if is_same_crash || hints::check_set_up(runner, &theirs.run).is_err() {
                return Ok(None);
            }
        }
        summary.warn("pypy", format!(
            "under CPython your program {cpython}. On that input PyPy {}. The judge seems to run \
             PyPy, so this result is PyPy's; --compiler python3 gives CPython's",
            told(runner, theirs.as_ref())
        ));
        Ok(Some((runner, theirs)))
    }

    /// Says what PyPy makes of CPython's counterexample, if it may differ.
    pub(super) fn remark(
        &self,
        subject: &dyn Subject,
        failure: &Failure,
        summary: &mut Summary,
    ) -> Result<()> {
        let Some(cpython) = self.suspicion(&failure.run) else { return Ok(()) };
        let pypy = match self.runner()? {
            Ok(runner) => match Judge::new(runner, subject).check_fresh(&failure.case)? {
                None => "PyPy answers this input rightly. If your judge runs PyPy, as Codetree \
                         seems to, test with --compiler pypy3"
                    .to_owned(),
                theirs => format!("On this input PyPy {}", told(runner, theirs.as_ref())),
            },
            Err(Absent::DoesNotCompile) => {
                "The PyPy that is installed cannot compile it".to_owned()
            }
            Err(Absent::NotInstalled) => "The judge's Python may differ: Codetree seems to run \
                PyPy, which is faster and takes some calls that CPython refuses. PyPy is not \
                installed here, so it was not tried"
                .to_owned(),
        };
        summary.warn("pypy", format!("under CPython your program {cpython}. {pypy}"));
        Ok(())
    }
}

/// What follows "PyPy".
fn told(runner: &Runner, failure: Option<&Failure>) -> String {
    let Some(Failure { run, verdict, .. }) = failure else { return "answers rightly".to_owned() };
    match (verdict, runner.crash(run)) {
        (Verdict::WrongAnswer | Verdict::Unstable, _) => "gives a wrong answer".to_owned(),
        (Verdict::TimeLimit, _) => "runs out of time".to_owned(),
        (_, Some(crash)) => format!("stops on {}", crash.error),
        (_, None) => run.end.told(&runner.limits),
    }
}
