//! Inputs that the statement leaves in doubt. A failure on one is only a warning.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use crate::app::program::{End, Job};
use crate::app::stress::case_source::{Origin, Trial};
use crate::app::stress::judge::Judge;
use crate::app::summary::{Summary, Verdict};
use crate::app::sync::locked;
use crate::app::terminal::shown;

/// A doubt, and the user's file that has it, if it is one. The text of an input with several
/// doubts holds the text of each.
type Occasion = (&'static str, Option<String>);

/// What the program did on each occasion that it failed.
#[derive(Default)]
pub(super) struct Doubts(Mutex<BTreeMap<Occasion, String>>);

impl Doubts {
    /// Returns whether the program passed, or `None` if the case was not worth a run: one failure
    /// under each doubt is enough, and only the user's own files get more than `brief`.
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
        let how = match (judge.verdict(&trial.case, &run)?, &run.end) {
            (Verdict::Agree, _) => return Ok(Some(true)),
            (Verdict::WrongAnswer, _) => "gave another answer than ours".to_owned(),
            (_, End::Time) => "seemed to hang".to_owned(),
            (_, end) => end.told(&judge.runner.limits),
        };
        locked(&self.0).entry((doubt, file)).or_insert(how);
        Ok(Some(false))
    }

    pub fn warn(&self, summary: &mut Summary) {
        let failures = locked(&self.0);
        for ((doubt, file), how) in failures.iter() {
            let input = match file {
                Some(file) => format!("{file}, an input"),
                // Several doubts say nothing new if the program fails under fewer of them.
                None if failures
                    .keys()
                    .any(|(fewer, _)| fewer != doubt && doubt.contains(fewer)) =>
                {
                    continue;
                }
                None => "an input".to_owned(),
            };
            summary.warn(
                "doubtful-input",
                format!(
                    "your program {how} on {input} where {doubt}. The statement leaves that in \
                 doubt and the judge seems never to test it; --doubtful shows such an input"
                ),
            );
        }
    }
}
