//! One run of a program: what goes in, and what comes out.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use indicatif::HumanBytes;

use crate::text::same_tokens;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    /// Bytes that are really in use, over all of the program's processes.
    pub memory: u64,
    /// Bytes on standard output. Standard error has no limit.
    pub output: u64,
}

impl Limits {
    /// For a compiler, which is only stopped if it hangs.
    pub const TOOL: Self =
        Self { time: Duration::from_secs(300), memory: u64::MAX, output: 64 << 20 };
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Job<'a> {
    pub input: &'a str,
    /// Each is one word, with no white space in it.
    pub args: &'a [&'a str],
    /// Names and contents of files for the program's scratch folder.
    pub files: &'a [(&'a str, &'a [u8])],
    /// Replaces the time limit, if it is shorter.
    pub time: Option<Duration>,
    /// Whether `time` replaces it even if it is longer.
    pub may_overrun: bool,
    /// Holds back the `input.txt` that the source names.
    pub stdin_only: bool,
    /// Once this is set, the run ends as if its time were up.
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Job<'a> {
    pub fn on(input: &'a str) -> Self {
        Self { input, ..Self::default() }
    }

    pub fn within(self, time: Option<Duration>) -> Self {
        Self { time, ..self }
    }

    /// With this time limit, be it shorter or longer than the usual one.
    pub fn with_limit(self, time: Duration) -> Self {
        Self { time: Some(time), may_overrun: true, ..self }
    }

    /// How the run ends now, if it is cancelled.
    pub(super) fn cancelled(&self) -> Option<End> {
        self.cancel.is_some_and(|cancel| cancel.load(Relaxed)).then_some(End::Time)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// It chose this exit code.
    Exited(i32),
    /// A signal or an uncaught exception ended it. The text follows "the program".
    Crashed(String),
    Time,
    Memory,
    Output,
}

impl End {
    pub const CLEAN: Self = Self::Exited(0);

    pub fn uncaught() -> Self {
        Self::Crashed("stopped on an uncaught error".to_owned())
    }

    pub fn killed() -> Self {
        Self::Crashed("was ended by SIGKILL".to_owned())
    }

    /// What follows "the program".
    pub fn told(&self, limits: &Limits) -> String {
        match self {
            Self::Exited(code) => format!("exited with code {code}"),
            Self::Crashed(how) => how.clone(),
            Self::Time => format!("did not end within {} s", limits.time.as_secs_f64()),
            Self::Memory => format!("used more than {} of memory", HumanBytes(limits.memory)),
            Self::Output => format!("printed more than {}", HumanBytes(limits.output)),
        }
    }

    pub fn is_limit(&self) -> bool {
        matches!(self, Self::Time | Self::Memory | Self::Output)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// Its start and its end, if it is long.
    pub stderr: String,
    /// Whether it ran in a host, and not in a process of its own.
    pub warm: bool,
    /// Whether `stdout` is really the `output.txt` that the source names.
    pub from_file: bool,
    /// By the clock.
    pub elapsed: Duration,
    /// What it computed and slept, to within a few samples. A busy machine adds nothing to this.
    pub own_time: Duration,
}

impl Run {
    /// Its standard output, to be shown or searched. Answers are compared as bytes.
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.stdout)
    }

    pub fn is_clean(&self) -> bool {
        self.end == End::CLEAN
    }

    /// Python and Java still exit with 0 after an uncaught error in a thread.
    pub fn has_lost_thread(&self) -> bool {
        self.stderr.lines().any(|line| line.starts_with("Exception in thread "))
    }

    /// Whether a judge would see no difference.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self.is_clean(), other.is_clean()) {
            (true, true) => same_tokens(&self.stdout, &other.stdout),
            (false, false) => true,
            _ => false,
        }
    }
}
