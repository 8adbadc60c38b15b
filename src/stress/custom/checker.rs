//! A checker, by testlib's conventions.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::helper::{Helper, on_input};
use crate::program::{End, Job, Run};
use crate::registry::Case;
use crate::report::json::{Summary, Verdict};
use crate::report::terminal::excerpt;
use crate::sync::locked;

/// So many cases are kept, to see if the checker tells their answers apart.
const SAMPLES: usize = 4;

pub(super) struct Checker {
    pub helper: Helper,
    /// Cases with different answers, on which it accepted an output.
    samples: Mutex<Vec<Case>>,
    /// The last output that it refused for an input, by the input's hash.
    refused: Mutex<HashMap<u64, String>>,
    /// The last case that was confirmed, which is the one that is reported.
    confirmed: Mutex<Option<Case>>,
}

/// Accepted, wrong answer, and testlib's three kinds of presentation error.
fn is_verdict(run: &Run) -> bool {
    matches!(run.end, End::Exited(0 | 1 | 2 | 4 | 8))
}

fn with_job<T>(case: &Case, output: &str, run: impl FnOnce(&Job<'_>) -> T) -> T {
    let (args, answer) = (["case.in", "case.out", "case.ans"], format!("{}\n", case.answer));
    let files = [(args[0], &*case.input), (args[1], output), (args[2], &*answer)];
    run(&Job { args: &args, files: &files, ..Job::default() })
}

impl Checker {
    pub fn new(helper: Helper) -> Self {
        let (samples, refused, confirmed) = Default::default();
        Self { helper, samples, refused, confirmed }
    }

    pub fn accepts(&self, case: &Case, output: &str) -> Result<bool> {
        let run = with_job(case, output, |job| self.helper.run(job, is_verdict))?;
        self.check_verdict(&run, case, output)?;
        let mut samples = locked(&self.samples);
        if !run.is_clean() {
            locked(&self.refused).insert(xxh3_64(case.input.as_bytes()), output.to_owned());
        } else if samples.len() < SAMPLES && samples.iter().all(|it| it.answer != case.answer) {
            samples.push(case.clone());
        }
        Ok(run.is_clean())
    }

    /// Fails unless it accepts the expected answer.
    pub fn confirm(&self, case: &Case) -> Result<()> {
        let answer = format!("{}\n", case.answer);
        let run = self.fresh(case, &answer)?;
        self.check_verdict(&run, case, &answer)?;
        if !run.is_clean() {
            let on = format!("and so refuses the expected answer itself, {}", given(case, &answer));
            return Err(self.helper.failed(&run, &on));
        }
        *locked(&self.confirmed) = Some(case.clone());
        Ok(())
    }

    pub fn conclude(&self, summary: &mut Summary) {
        if summary.verdict == Verdict::Agree && self.is_lenient() {
            summary.warn(
                "lenient-checker",
                "the checker refused nothing, not even an empty output or the answer to another \
                 input. It must exit with 1 for a wrong answer: what it prints is not read",
            );
        }
        if let Some(comment) = self.comment().filter(|_| summary.verdict == Verdict::WrongAnswer) {
            summary.warn("checker-comment", format!("the checker says: {comment}"));
        }
    }

    fn fresh(&self, case: &Case, output: &str) -> Result<Run> {
        with_job(case, output, |job| self.helper.runner.settled(job, None))
    }

    fn check_verdict(&self, run: &Run, case: &Case, output: &str) -> Result<()> {
        if is_verdict(run) { Ok(()) } else { Err(self.helper.failed(run, &given(case, output))) }
    }

    /// Whether it accepts some output that is likely wrong, and refuses none.
    fn is_lenient(&self) -> bool {
        let samples = locked(&self.samples).clone();
        let mut accepted = false;
        for case in &samples {
            let outputs = samples.iter().map(|other| &*other.answer).chain([""]);
            for output in outputs.filter(|&output| output != case.answer) {
                match with_job(case, &format!("{output}\n"), |job| self.helper.runner.quick(job)) {
                    Ok(run) if run.is_clean() => accepted = true,
                    Ok(run) if !is_verdict(&run) && !run.end.is_limit() => {}
                    _ => return false,
                }
            }
        }
        accepted
    }

    fn comment(&self) -> Option<String> {
        let case = locked(&self.confirmed).take()?;
        let output = locked(&self.refused).remove(&xxh3_64(case.input.as_bytes()))?;
        let run = self.fresh(&case, &output).ok()?;
        Some(excerpt((run.stderr + &run.stdout).trim())).filter(|said| !said.is_empty())
    }
}

fn given(case: &Case, output: &str) -> String {
    format!("{}\nand this output:\n{}", on_input(&case.input), excerpt(output))
}
