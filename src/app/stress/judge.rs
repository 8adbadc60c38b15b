//! Decides whether a program fails on a case, and makes sure before it says so.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::case_source::CaseSource;
use super::shrink::brief_limit;
use crate::app::case::Case;
use crate::app::program::{Distrust, End, Job, Run, Runner, scratch};
use crate::app::summary::Verdict;

/// A failure that fresh processes have shown.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub case: Case,
    pub verdict: Verdict,
    pub run: Run,
    /// For an unstable answer, a run with another result.
    pub other: Option<Run>,
}

pub(crate) struct Judge<'a> {
    pub runner: &'a Runner,
    pub case_source: &'a dyn CaseSource,
    /// Counts the timeouts in a warm host that a fresh process did not repeat.
    false_timeouts: AtomicU32,
}

impl<'a> Judge<'a> {
    pub fn new(runner: &'a Runner, case_source: &'a dyn CaseSource) -> Self {
        Self { runner, case_source, false_timeouts: AtomicU32::new(0) }
    }

    pub fn verdict(&self, case: &Case, run: &Run) -> Result<Verdict> {
        Ok(match run.end {
            End::Exited(0) if self.case_source.accepts(case, &run.stdout)? => Verdict::Agree,
            End::Exited(0) => Verdict::WrongAnswer,
            End::Exited(_) | End::Crashed(_) => Verdict::RuntimeError,
            End::Time => Verdict::TimeLimit,
            End::Memory => Verdict::MemoryLimit,
            End::Output => Verdict::OutputLimit,
        })
    }

    /// Runs a case in a warm host if there is one, and confirms any failure in fresh processes.
    pub fn check(&self, case: &Case) -> Result<Option<Failure>> {
        self.check_run(case, &self.runner.quick(&Job::on(&case.input))?)
    }

    /// As `check`, once the `first` run has been made.
    pub fn check_run(&self, case: &Case, first: &Run) -> Result<Option<Failure>> {
        let job = Job::on(&case.input);
        let at_first = self.verdict(case, first)?;
        let run = match at_first {
            Verdict::Agree if first.warm => self.runner.audit(&job)?,
            Verdict::Agree => None,
            _ => Some(self.runner.settled(&job, Some(first))?),
        };
        let Some(run) = run else { return Ok(None) };
        let failure = self.examine(case, run.clone())?;
        if first.warm && first.end == End::Time && run.end != End::Time {
            if self.false_timeouts.fetch_add(1, Relaxed) >= 1 {
                self.runner.distrust_host(Distrust::FalseTimeouts);
            }
        } else if first.warm
            && !first.is_like(&run)
            && (failure.is_some() || at_first != Verdict::Agree)
        {
            return self.after_difference(case, failure);
        }
        Ok(failure)
    }

    /// Runs a case fresh that has passed warm.
    pub fn check_again(&self, case: &Case) -> Result<Option<Failure>> {
        match self.check_fresh(case)? {
            Some(failure) => self.after_difference(case, Some(failure)),
            None => Ok(None),
        }
    }

    /// A warm run and a fresh one have differed. Either the host is at fault, or the program is
    /// wrong only now and then.
    fn after_difference(&self, case: &Case, failure: Option<Failure>) -> Result<Option<Failure>> {
        let is_unstable = |found: &Failure| found.verdict == Verdict::Unstable;
        let failure = match failure {
            Some(found) if is_unstable(&found) || found.run.end.is_limit() => Some(found),
            failure => self.unsteady(case, 20)?.or(failure),
        };
        if !failure.as_ref().is_some_and(is_unstable) {
            self.runner.distrust_host(Distrust::Differed);
        }
        Ok(failure)
    }

    /// Runs a case in fresh processes only.
    pub fn check_fresh(&self, case: &Case) -> Result<Option<Failure>> {
        self.examine(case, self.runner.settled(&Job::on(&case.input), None)?)
    }

    /// The failure, if the program gives a wrong answer within a short timeout.
    pub fn answers_wrongly(&self, case: &Case) -> Result<Option<Failure>> {
        let limit = brief_limit(self.runner.start_up());
        let run = self.runner.fresh(&Job::on(&case.input).within(Some(limit)))?;
        if run.is_clean() { self.examine(case, run) } else { Ok(None) }
    }

    /// The failure that a fresh run shows, unless a warm helper or a full disk is its cause.
    fn blame(&self, case: &Case, run: &Run) -> Result<Option<Failure>> {
        let verdict = self.verdict(case, run)?;
        let case = match verdict {
            Verdict::Agree => None,
            Verdict::WrongAnswer => self.case_source.refuses_afresh(case, &run.stdout)?,
            _ => Some(case.clone()),
        };
        let Some(case) = case else { return Ok(None) };
        scratch::check_room((64 << 10) + case.answer.len())?;
        Ok(Some(Failure { case, verdict, run: run.clone(), other: None }))
    }

    /// Judges a fresh run. A failure is run again to see if it repeats. A timeout has been already.
    fn examine(&self, case: &Case, run: Run) -> Result<Option<Failure>> {
        let Some(mut failure) = self.blame(case, &run)? else { return Ok(None) };
        if run.end == End::Time {
            return Ok(Some(failure));
        }
        let job = Job::on(&case.input);
        // Only the system sends SIGKILL, when the machine runs out of memory.
        let may_be_the_machine = run.end == End::Memory || run.end == End::killed();
        let again = if may_be_the_machine {
            self.runner.alone(&job)
        } else {
            self.runner.settled(&job, None)
        }?;
        if may_be_the_machine && again.end != run.end {
            return self.blame(case, &again);
        }
        if !again.end.is_limit() && !again.is_like(&run) {
            (failure.verdict, failure.other) = (Verdict::Unstable, Some(again));
        }
        Ok(Some(failure))
    }

    /// Looks for two fresh runs that differ, of which one at least is wrong.
    pub fn unsteady(&self, case: &Case, tries: usize) -> Result<Option<Failure>> {
        let (job, started) = (Job::on(&case.input), Instant::now());
        let first = self.runner.fresh(&job)?;
        for _ in (1..tries).take_while(|_| started.elapsed() < Duration::from_secs(3)) {
            let next = self.runner.fresh(&job)?;
            if first.end.is_limit() || next.end.is_limit() {
                break;
            }
            for (run, other) in [(&first, &next), (&next, &first)] {
                if !run.is_like(other)
                    && let Some(failure) = self.blame(case, run)?
                {
                    let other = Some(other.clone());
                    return Ok(Some(Failure { verdict: Verdict::Unstable, other, ..failure }));
                }
            }
        }
        Ok(None)
    }
}
