//! The program, the cases and the clock of one search.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::app::case::Case;
use crate::app::interrupt;
use crate::app::program::{Language, Runner};
use crate::app::stress::case_source::{CaseSource, Trial};
use crate::app::stress::survey::{Survey, Test};
use crate::app::terminal::Progress;
use crate::text::msg;

/// What all the parts of a search share.
pub(super) struct Workshop<'a> {
    pub runner: &'a Runner,
    pub language: Language,
    pub case_source: &'a dyn CaseSource,
    /// Those of the user, and the corpus.
    pub stored: Vec<Trial>,
    pub jobs: usize,
    pub hosts: bool,
    pub compiler: Option<&'a str>,
    pub sanitizers: bool,
    pub started: Instant,
    pub time: Duration,
    pub edits: AtomicU64,
    pub bar: Progress,
}

impl Workshop<'_> {
    pub fn time_left(&self) -> Duration {
        self.time.saturating_sub(self.started.elapsed())
    }

    /// Whether no more edits are tried.
    pub fn is_late(&self) -> bool {
        self.time_left().is_zero() || interrupt::requested()
    }

    /// Whether the test of a fix must end too. It may take as long again as the search.
    pub fn is_overdue(&self) -> bool {
        self.started.elapsed() >= 2 * self.time || interrupt::requested()
    }

    /// As `Survey::extend`.
    pub fn extend(
        &self,
        survey: &mut Survey,
        cases: &(dyn Fn(u64) -> Result<Option<Case>> + Sync),
        test: Test<'_>,
        is_enough: &(dyn Fn(usize, usize) -> bool + Sync),
    ) -> Result<()> {
        survey.extend((self.case_source, self.jobs), cases, test, is_enough)
    }

    pub fn count_an_edit(&self) {
        let edits = self.edits.fetch_add(1, Relaxed) + 1;
        if edits.is_multiple_of(16) {
            self.bar.show(
                self.started.elapsed().div_duration_f64(self.time),
                msg!("progress-edits", edits),
            );
        }
    }
}
