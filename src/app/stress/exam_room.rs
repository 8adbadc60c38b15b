//! Warns of what passes here, but would not under the exam room's small stack and old languages.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Stress;
use super::case_source::Trial;
use crate::app::case::Case;
use crate::app::program::{Job, Runner};
use crate::app::summary::Summary;
use crate::app::terminal::excerpt;
use crate::text::msg;

/// For the runs with a small stack.
const MOST_TIME: Duration = Duration::from_secs(2);

impl Stress<'_> {
    /// `costliest` and `stored` are cases that the program has passed.
    pub(super) fn check_exam_room(
        &self,
        costliest: &[(Case, Duration)],
        stored: &[Trial],
        summary: &mut Summary,
    ) -> Result<()> {
        let Runner { build, limits, .. } = self.runner;
        if let Some((language, line)) = build.too_new_for_exam(limits)? {
            let source = build.source.as_ref().and_then(|source| source.line(line));
            let source = excerpt(source.unwrap_or_default());
            summary.warn("exam-language", msg!("exam-too-new", line, language, source));
        }

        let pypy = self.pypy.map(|pypy| pypy.deciding()).transpose()?.flatten();
        let usual = pypy.unwrap_or(self.runner);
        let Some(build) = usual.build.with_exam_stack(limits)? else { return Ok(()) };
        let (small, until) = (Runner::new(build, *limits, false), Instant::now() + MOST_TIME);
        let mut stored: Vec<_> = stored.iter().map(|trial| &trial.case).collect();
        stored.sort_by_key(|case| std::cmp::Reverse(case.input.len()));
        let cases = costliest.iter().map(|it| &it.0).chain(stored);
        for case in cases.filter(|it| self.case_source.counts(it)) {
            let job = Job::on(&case.input);
            let run = small.fresh(&job)?;
            if !run.is_clean() && !run.end.is_limit() && usual.fresh(&job)?.is_clean() {
                summary.warn("exam-stack", self.with_input(msg!("exam-stack"), case));
                break;
            }
            if Instant::now() >= until {
                break;
            }
        }
        Ok(())
    }
}
