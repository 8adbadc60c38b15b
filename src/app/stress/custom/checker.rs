//! A checker, by testlib's conventions.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::answer::spellings;
use super::helper::Helper;
use crate::app::case::Case;
use crate::app::program::{Distrust, End, Job, Run};
use crate::app::summary::{Summary, Verdict};
use crate::app::terminal::excerpt;
use crate::sync::locked;
use crate::text::msg;

/// How many cases to keep, to see if the checker tells their answers apart.
const SAMPLES: usize = 4;

pub(super) struct Checker {
    pub helper: Helper,
    /// Cases with different answers, on which it accepted an output.
    samples: Mutex<Vec<Case>>,
    /// The last output that it refused for an input, with its case, by the input's hash.
    refused: Mutex<HashMap<u64, (Case, Vec<u8>)>>,
    /// The hash of the last input that was confirmed, which is the one that is reported.
    confirmed: Mutex<Option<u64>>,
}

/// Whether a checker's run gave a verdict: accepted, wrong answer,
/// testlib's three kinds of presentation error, or points.
fn is_verdict(run: &Run) -> bool {
    matches!(run.end, End::Exited(0 | 1 | 2 | 4 | 8)) || partial_points(run).is_some()
}

/// The points that testlib's `_pc` gives. They are its exit code too, so 0 looks like success.
fn partial_points(run: &Run) -> Option<u32> {
    let said = run.stderr.lines().find_map(|line| line.strip_prefix("partially correct ("))?;
    said.split(')').next()?.parse().ok()
}

/// The answer file that the checker is given.
fn answer_of(case: &Case) -> Vec<u8> {
    [spellings(case).next().unwrap_or_default().trim_ascii_end(), b"\n"].concat()
}

fn with_job<T>(case: &Case, output: &[u8], run: impl FnOnce(&Job<'_>) -> T) -> T {
    let (args, answer) = (["case.in", "case.out", "case.ans"], answer_of(case));
    let files = [(args[0], case.input.as_bytes()), (args[1], output), (args[2], &*answer)];
    run(&Job { args: &args, files: &files, ..Job::default() })
}

impl Checker {
    pub fn new(helper: Helper) -> Self {
        let (samples, refused, confirmed) = Default::default();
        Self { helper, samples, refused, confirmed }
    }

    pub fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool> {
        self.decide(case, output, |output| {
            with_job(case, output, |job| self.helper.run(job, is_verdict))
        })
    }

    /// Checks an output again in a fresh process, after a warm host may have refused it.
    pub fn accepts_afresh(&self, case: &Case, output: &[u8]) -> Result<bool> {
        let accepted = self.decide(case, output, |output| self.fresh(case, output))?;
        if accepted && self.helper.runner.is_warm() && !self.accepts(case, output)? {
            self.helper.runner.distrust_host(Distrust::Differed);
        }
        Ok(accepted)
    }

    /// Points are enough only if the expected answer itself gets no more.
    fn decide(
        &self,
        case: &Case,
        output: &[u8],
        check: impl Fn(&[u8]) -> Result<Run>,
    ) -> Result<bool> {
        let run = check(output)?;
        self.check_verdict(&run, case, output)?;
        let accepted = match partial_points(&run) {
            Some(0) => false,
            Some(points) => {
                partial_points(&check(&answer_of(case))?).is_some_and(|most| points >= most)
            }
            None => run.is_clean(),
        };
        let mut samples = locked(&self.samples);
        if !accepted {
            locked(&self.refused)
                .insert(xxh3_64(case.input.as_bytes()), (case.clone(), output.to_owned()));
        } else if samples.len() < SAMPLES && samples.iter().all(|it| it.answer != case.answer) {
            samples.push(case.clone());
        }
        Ok(accepted)
    }

    /// Fails unless it accepts the expected answer.
    pub fn confirm(&self, case: &Case) -> Result<()> {
        let answer = answer_of(case);
        let run = self.fresh(case, &answer)?;
        self.check_verdict(&run, case, &answer)?;
        if !partial_points(&run).map_or(run.is_clean(), |points| points > 0) {
            let refuses = msg!("custom-refuses-answer") + "\n" + &given(case, &answer);
            return Err(self.helper.failed(&run, &refuses));
        }
        Ok(())
    }

    /// Its comment on this case is the one to quote.
    pub fn note_confirmed(&self, case: &Case) {
        *locked(&self.confirmed) = Some(xxh3_64(case.input.as_bytes()));
    }

    pub fn conclude(&self, summary: &mut Summary) {
        if summary.verdict == Verdict::Agree && self.is_lenient() {
            summary.warn("lenient-checker", msg!("custom-lenient-checker"));
        }
        if let Some(comment) = self.comment().filter(|_| summary.verdict == Verdict::WrongAnswer) {
            summary.warn("checker-comment", msg!("custom-checker-comment", comment));
        }
    }

    fn fresh(&self, case: &Case, output: &[u8]) -> Result<Run> {
        with_job(case, output, |job| self.helper.runner.settled(job, None))
    }

    fn check_verdict(&self, run: &Run, case: &Case, output: &[u8]) -> Result<()> {
        if is_verdict(run) { Ok(()) } else { Err(self.helper.failed(run, &given(case, output))) }
    }

    /// Whether it accepts some output that is likely wrong, and refuses none.
    fn is_lenient(&self) -> bool {
        let samples = locked(&self.samples).clone();
        let mut accepted = false;
        for case in &samples {
            let outputs = samples.iter().map(|other| &*other.answer).chain([""]);
            for output in outputs.filter(|&output| output != case.answer) {
                match with_job(case, format!("{output}\n").as_bytes(), |job| {
                    self.helper.runner.quick(job)
                }) {
                    Ok(run) if run.is_clean() && partial_points(&run).is_none() => accepted = true,
                    Ok(run) if !is_verdict(&run) && !run.end.is_limit() => {}
                    _ => return false,
                }
            }
        }
        accepted
    }

    fn comment(&self) -> Option<String> {
        let hash = locked(&self.confirmed).take()?;
        let (case, output) = locked(&self.refused).remove(&hash)?;
        let run = self.fresh(&case, &output).ok()?;
        Some(excerpt(format!("{}{}", run.stderr, run.text()).trim()))
            .filter(|said| !said.is_empty())
    }
}

fn given(case: &Case, output: &[u8]) -> String {
    let (input, output) = (excerpt(&case.input), excerpt(&String::from_utf8_lossy(output)));
    msg!("custom-given-input-and-output", input, output)
}
