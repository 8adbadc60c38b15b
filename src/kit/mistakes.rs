//! A mistake is a swap in a problem's table of rules, and a mistaken run may crash.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use crate::text::msg;

type Swap<R> = Box<dyn Fn(&mut R) + Send + Sync>;

/// A problem's mistakes, as it lists them. `R` is its table of rules.
pub(crate) struct Mistakes<R>(pub(super) Vec<(String, Swap<R>)>);

impl<R> Mistakes<R> {
    /// The name is in JSON and on the command line, so it never changes. The message
    /// `PROBLEM-mistake-NAME` says what the mistake is.
    ///
    /// If a run makes two mistakes that replace the same rule, the one that is listed later wins.
    pub fn add(&mut self, name: impl Into<String>, swap: impl Fn(&mut R) + Send + Sync + 'static) {
        self.0.push((name.into(), Box::new(swap)));
    }
}

/// How a run ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    /// What it prints, with no line break at the end.
    Answer(String),
    /// It cannot go on. A program then crashes, or prints anything.
    Crash(Crash),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Crash {
    pub kind: CrashKind,
    /// The id of a message.
    reason: &'static str,
}

impl Crash {
    pub fn reason(&self) -> String {
        msg!(self.reason)
    }
}

/// What goes wrong, as far as a program's crash can show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CrashKind {
    IndexPastTheEnd,
    IndexBelowZero,
    IndexOffEitherEnd,
    /// The next item is taken from a list or a queue that has no more.
    NoMoreItems,
    MissingResult,
    Endless,
}

/// Ends a mistaken run, with the id of the message that says why.
///
/// It unwinds to [`attempt`], as an exception would in the program that the run imitates. That
/// keeps `Result` out of the statement's rules, none of which can fail.
pub(crate) fn crash(kind: CrashKind, reason: &'static str) -> ! {
    resume_unwind(Box::new(Crash { kind, reason }))
}

/// Runs what may [`crash`]. A real panic goes on.
pub(crate) fn attempt<T>(run: impl FnOnce() -> T) -> Result<T, Crash> {
    catch_unwind(AssertUnwindSafe(run)).map_err(|payload| match payload.downcast() {
        Ok(crash) => *crash,
        Err(panic) => resume_unwind(panic),
    })
}

impl Ending {
    /// Plays a run that gives its answer, or crashes.
    pub fn of(run: impl FnOnce() -> String) -> Self {
        attempt(run).map_or_else(Self::Crash, Self::Answer)
    }
}

#[test]
fn a_crash_is_an_ending_but_a_panic_is_not() {
    let ending = Ending::of(|| crash(CrashKind::Endless, "why"));
    assert!(matches!(ending, Ending::Crash(Crash { kind: CrashKind::Endless, .. })));
    assert!(catch_unwind(|| Ending::of(|| panic!("a bug"))).is_err());
}
