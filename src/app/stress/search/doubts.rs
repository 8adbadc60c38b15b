//! Inputs that the statement leaves in doubt. A failure on one is only a warning.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use crate::app::program::{End, Job};
use crate::app::stress::case_source::{Origin, Trial};
use crate::app::stress::judge::Judge;
use crate::app::summary::{Summary, Verdict};
use crate::app::terminal::shown;
use crate::sync::locked;
use crate::text::msg;

/// A doubt, and the user's file that has it, if it is one. The text of an input with several
/// doubts holds the text of each.
type Occasion = (&'static str, Option<String>);

/// How the program failed on each occasion, as a complete clause.
#[derive(Default)]
pub(super) struct Doubts(Mutex<BTreeMap<Occasion, String>>);

impl Doubts {
    /// Returns whether the program passed, or `None` if the case was not worth a run: one failure
    /// under each doubt is enough, and `brief` is the timeout for all but the user's own files.
    pub fn run(
        &self,
        judge: &Judge<'_>,
        trial: &Trial,
        doubt: &'static str,
        brief: Duration,
    ) -> Result<Option<bool>> {
        let file = match &trial.origin {
            Origin::Saved(path) | Origin::Test(path) => Some(shown(path)),
            _ => None,
        };
        if file.is_none() && locked(&self.0).keys().any(|known| doubt.contains(known.0)) {
            return Ok(None);
        }
        let job = Job::on(&trial.case.input).within(file.is_none().then_some(brief));
        let mut run = judge.runner.quick(&job)?;
        if judge.verdict(&trial.case, &run)? != Verdict::Agree {
            run = judge.runner.settled(&job, Some(&run))?;
        }
        let failure = match (judge.verdict(&trial.case, &run)?, &run.end) {
            (Verdict::Agree, _) => return Ok(Some(true)),
            (Verdict::WrongAnswer, _) => msg!("stress-doubt-other-answer"),
            (_, End::Time) => msg!("stress-doubt-hang"),
            (_, end) => end.clause(&judge.runner.limits),
        };
        locked(&self.0).entry((doubt, file)).or_insert(failure);
        Ok(Some(false))
    }

    pub fn warn(&self, summary: &mut Summary) {
        let failures = locked(&self.0);
        for ((doubt, file), failure) in failures.iter() {
            let message = match file {
                Some(file) => msg!("stress-doubtful-file", failure, file, doubt = *doubt),
                // Several doubts say nothing new if the program fails under fewer of them.
                None if failures
                    .keys()
                    .any(|(fewer, _)| fewer != doubt && doubt.contains(fewer)) =>
                {
                    continue;
                }
                None => msg!("stress-doubtful-input", failure, doubt = *doubt),
            };
            summary.warn("doubtful-input", message);
        }
    }
}
