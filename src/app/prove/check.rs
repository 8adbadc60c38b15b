//! A domain that is cut into parts, and the run that visits them all.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use crate::text::msg;
use crate::vectors::Path;

/// How many states a part visited, or what was wrong in the first that failed.
pub(super) type Visited = Result<u64, String>;

pub(crate) struct Check {
    /// The domain, and what is compared on it.
    pub covers: String,
    /// The code paths that it runs.
    pub paths: Vec<&'static str>,
    parts: usize,
    visit: Box<dyn Fn(usize) -> Visited + Sync>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Proved,
    /// With the first flaw, which is the same for any number of threads.
    Refuted(String),
    Interrupted,
}

impl Check {
    /// A part should take well under a second, since Ctrl-C is only checked between parts.
    pub(super) fn new<Part: Sync + 'static>(
        covers: impl Into<String>,
        parts: impl IntoIterator<Item = Part>,
        visit: impl Fn(&Part) -> Visited + Sync + 'static,
    ) -> Self {
        let parts: Vec<Part> = parts.into_iter().collect();
        assert!(!parts.is_empty(), "an empty domain proves nothing");
        Self {
            covers: covers.into(),
            paths: vec!["portable"],
            parts: parts.len(),
            visit: Box::new(move |index| visit(&parts[index])),
        }
    }

    /// For vector code: it visits each part once on every path.
    pub(super) fn on_each_path<Part: Sync + 'static>(
        covers: impl Into<String>,
        parts: impl IntoIterator<Item = Part>,
        visit: impl Fn(Path, &Part) -> Visited + Sync + 'static,
    ) -> Self {
        let on_all = move |part: &Part| {
            let visit =
                |&path: &Path| visit(path, part).map_err(|flaw| format!("{}: {flaw}", path.name()));
            Path::all().iter().map(visit).try_fold(0, |_, states| states)
        };
        Self::new(covers, parts, on_all).on(Path::all().iter().map(|path| path.name()).collect())
    }

    /// Names the paths, for a check of code that has more than the portable one.
    pub(super) fn on(self, paths: Vec<&'static str>) -> Self {
        Self { paths, ..self }
    }

    /// Returns the ending, and the states of the parts that passed. `progress` gets the share of
    /// the parts that is done, and the states so far.
    pub(crate) fn run(
        &self,
        progress: impl Fn(f64, u64) + Sync,
        interrupted: impl Fn() -> bool + Sync,
    ) -> (Ending, u64) {
        let (parts, states) = (AtomicU64::new(0), AtomicU64::new(0));
        let stop = (0..self.parts).into_par_iter().find_map_first(|part| {
            if interrupted() {
                return Some(Ending::Interrupted);
            }
            let visited = match self.visit_or_panic(part) {
                Ok(visited) => visited,
                Err(flaw) => return Some(Ending::Refuted(flaw)),
            };
            let done = (parts.fetch_add(1, Relaxed) + 1) as f64 / self.parts as f64;
            progress(done, states.fetch_add(visited, Relaxed) + visited);
            None
        });
        (stop.unwrap_or(Ending::Proved), states.into_inner())
    }

    fn visit_or_panic(&self, part: usize) -> Visited {
        catch_unwind(AssertUnwindSafe(|| (self.visit)(part))).unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
            Err(msg!("prove-panic", part = part + 1, parts = self.parts, message))
        })
    }
}

#[cfg(test)]
impl Check {
    /// Visits about `parts` of the parts, evenly spread.
    fn sample(&self, parts: usize) -> Visited {
        let stride = (self.parts / parts) | 1;
        (stride / 2..self.parts).step_by(stride).map(&self.visit).sum()
    }

    /// On a sample of the parts, this check passes, and the one with a bug fails with these words.
    #[track_caller]
    pub(super) fn catches(&self, planted: Self, parts: usize, words: &str) {
        assert!(self.sample(parts).unwrap() > 0);
        let flaw = planted.sample(parts).expect_err("the planted bug was missed");
        assert!(flaw.contains(words), "{flaw}");
    }

    /// A check of one state in each of a hundred parts, which is wrong from part `first_flaw` on.
    pub(crate) fn failing_from(first_flaw: usize) -> Self {
        Self::new("a hundred numbers", 0..100, move |&part| {
            require!(part < first_flaw, format!("{part} is too great"));
            Ok(1)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(check: Check) -> (Ending, u64) {
        check.run(|_, _| (), || false)
    }

    #[test]
    fn every_part_is_visited_and_the_first_flaw_is_reported() {
        assert_eq!(run(Check::failing_from(100)), (Ending::Proved, 100));
        assert_eq!(run(Check::failing_from(49)).0, Ending::Refuted("49 is too great".into()));
    }

    #[test]
    fn a_panic_is_a_flaw() {
        let check = Check::new("a panic", [7], |part| panic!("no {part}"));
        assert_eq!(run(check).0, Ending::Refuted("a panic in part 1 of 1: no 7".into()));
    }

    #[test]
    fn an_interrupted_check_proves_nothing() {
        assert_eq!(Check::failing_from(100).run(|_, _| (), || true), (Ending::Interrupted, 0));
    }
}
