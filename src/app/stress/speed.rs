//! How fast a program that has passed is on its slowest case, as a judge would run it.

use std::time::Duration;

use anyhow::Result;
use indicatif::HumanBytes;

use super::Stress;
use super::case_source::{Origin, Trial};
use super::judge::Judge;
use super::search::Found;
use crate::app::case::Case;
use crate::app::program::{Job, Language, Run, Runner};
use crate::app::summary::{Slowest, Summary};
use crate::app::terminal::shown;
use crate::store::Store;
use crate::text::msg;

/// Up to this many of the costliest cases are timed, while that has taken less than this.
const TIMED: (usize, Duration) = (3, Duration::from_millis(300));
/// A program is near a limit once it uses one part in this many.
const NEAR: u32 = 2;
/// Below this, the clock is more exact than the samples of a process's own time.
const SAMPLED_FROM: Duration = Duration::from_millis(100);

fn timed(runner: &Runner, case: &Case) -> Result<(Duration, Run)> {
    let run = runner.alone(&Job { watches_memory: true, ..Job::on(&case.input) })?;
    Ok((if run.elapsed < SAMPLED_FROM { run.elapsed } else { run.own_time }, run))
}

impl Stress<'_> {
    /// `costliest` have passed, but perhaps only in a warm host. Returns one that fails after all.
    pub(super) fn time_the_slowest(
        &self,
        judge: &Judge<'_>,
        costliest: &[(Case, Duration)],
        summary: &mut Summary,
    ) -> Result<Option<Found>> {
        let (mut runs, mut spent) = (Vec::new(), Duration::ZERO);
        for (case, _) in costliest.iter().take(TIMED.0) {
            let (time, run) = timed(self.runner, case)?;
            if !run.is_clean()
                && let Some(failure) = judge.check_again(case)?
            {
                let trial = Trial::new(case.clone(), Origin::Mutated);
                return Ok(Some(Box::new((trial, failure))));
            }
            runs.push((time, run.memory, case));
            spent += time;
            if spent >= TIMED.1 {
                break;
            }
        }
        if let Some(&(time, bytes, case)) = runs.iter().max_by_key(|it| it.0) {
            self.warn_near_limits(case, time, bytes, summary)?;
            let (seconds, input) = (time.as_secs_f64(), case.input.clone());
            summary.clues.get_or_insert_default().slowest = Some(Slowest { seconds, bytes, input });
        }
        Ok(None)
    }

    fn warn_near_limits(
        &self,
        case: &Case,
        mut time: Duration,
        bytes: Option<u64>,
        summary: &mut Summary,
    ) -> Result<()> {
        let (limits, mut messages) = (self.runner.limits, Vec::new());
        let is_near = |time: Duration| time * NEAR >= limits.time;
        let pypy = self.pypy.filter(|_| is_near(time)).map(|pypy| pypy.deciding());
        let pypy = pypy.transpose()?.flatten();
        if let Some(pypy) = pypy {
            time = timed(pypy, case)?.0;
        }
        if is_near(time) {
            let (seconds, limit) =
                (format!("{:.2}", time.as_secs_f64()), limits.time.as_secs_f64());
            messages.push(match pypy {
                Some(_) => msg!("speed-near-time-under-pypy", seconds, limit),
                None => msg!("speed-near-time", seconds, limit),
            });
        }
        // A JVM takes what it may before it collects its garbage.
        let bytes = bytes.filter(|_| self.runner.build.language() != Some(Language::Java));
        if let Some(bytes) = bytes.filter(|bytes| bytes * u64::from(NEAR) >= limits.memory) {
            let [size, limit] = [bytes, limits.memory].map(|it| HumanBytes(it).to_string());
            messages.push(msg!("speed-near-memory", size, limit));
        }
        for message in messages {
            summary.warn("near-limit", self.with_input(message, case));
        }
        Ok(())
    }

    /// Saves the input that a warning is about, where it is not replayed, and adds its path.
    pub(super) fn with_input(&self, warning: String, case: &Case) -> String {
        let name = &format!("costly-{}", self.case_source.store_name());
        match super::files::save(self.case_source, &Store { folder: self.out, name }, case) {
            Ok(path) => msg!("speed-saved", warning, path = shown(&path)),
            Err(_) => warning,
        }
    }
}
