//! One run of a program: what goes in, and what comes out.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use indicatif::HumanBytes;

use crate::text::{msg, same_tokens};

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
    /// For a warm host, each argument must suit it.
    pub args: &'a [&'a str],
    /// Names and contents of files for the program's scratch folder.
    pub files: &'a [(&'a str, &'a [u8])],
    /// Replaces the time limit, if it is shorter.
    pub time: Option<Duration>,
    /// Whether `time` replaces the time limit even if it is longer.
    pub may_overrun: bool,
    /// Holds back the `input.txt` that the source names.
    pub stdin_only: bool,
    /// Whether its memory is looked at as often as can be, so that a short run has a figure too.
    pub watches_memory: bool,
    /// Once this is set, the run ends as if its time were up.
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Job<'a> {
    pub fn on(input: &'a str) -> Self {
        Self { input, ..Self::default() }
    }

    /// Whether a warm host can pass an argument on.
    pub fn suits_a_host(arg: &str) -> bool {
        !arg.is_empty() && arg.bytes().all(|byte| byte.is_ascii_graphic())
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
    /// A signal or an uncaught exception ended it.
    Crashed(Fault),
    Time,
    Memory,
    Output,
}

/// What crashed a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The id of the message that says so.
    message: &'static str,
    /// The system's number for a fault that has no message of its own.
    code: String,
}

impl Fault {
    /// Whether the program touched memory that is not its own.
    pub(super) fn is_bad_access(&self) -> bool {
        matches!(self.message, "program-sigsegv" | "program-sigbus" | "program-access-violation")
    }
}

impl End {
    pub const CLEAN: Self = Self::Exited(0);

    pub(super) fn crashed(message: &'static str) -> Self {
        Self::crashed_with(message, String::new())
    }

    pub(super) fn crashed_with(message: &'static str, code: String) -> Self {
        Self::Crashed(Fault { message, code })
    }

    pub fn uncaught() -> Self {
        Self::crashed("program-uncaught")
    }

    pub fn killed() -> Self {
        Self::crashed("program-sigkill")
    }

    /// A complete clause, such as "the program exited with code 1".
    pub fn clause(&self, limits: &Limits) -> String {
        self.clause_about(&msg!("program-name"), limits)
    }

    /// The same for a program with a name, such as "the generator gen.py".
    pub fn clause_about(&self, who: &str, limits: &Limits) -> String {
        let size = |bytes| HumanBytes(bytes).to_string();
        match self {
            Self::Exited(code) => msg!("program-exited", who, code),
            Self::Crashed(Fault { message, code }) => msg!(message, who, code),
            Self::Time => msg!("program-over-time", who, seconds = limits.time.as_secs_f64()),
            Self::Memory => msg!("program-over-memory", who, size = size(limits.memory)),
            Self::Output => msg!("program-over-output", who, size = size(limits.output)),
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
    /// Only its start and its end are kept, if it is long.
    pub stderr: String,
    /// Whether it ran in a host, and not in a process of its own.
    pub warm: bool,
    /// Whether `stdout` is really the `output.txt` that the source names.
    pub from_file: bool,
    /// Wall-clock time.
    pub elapsed: Duration,
    /// The time that it computed and slept, to within a few samples. A busy machine adds nothing to this.
    pub own_time: Duration,
    /// The most bytes that it was seen to use, if it was looked at.
    pub memory: Option<u64>,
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
