//! The JSON of `verify` and `stress`. Scripts rely on it: fields are added, never changed.

use std::fmt;

use serde::Serialize;

use crate::app::diagnosis::DynDiagnosis;
use crate::kit::Set;
use crate::text::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Agree,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// The program gave two different answers to one input.
    Unstable,
    CompileError,
    /// A generator, brute force, checker or validator failed.
    HelperError,
    /// Of one file among many: it seems to solve no known problem.
    Skipped,
    /// Of one file among many: an error that would have ended the command.
    NotJudged,
}

impl Verdict {
    /// Whether it has a counterexample.
    pub fn is_failure(self) -> bool {
        !self.is_error() && !matches!(self, Self::Agree | Self::Skipped)
    }

    pub fn is_error(self) -> bool {
        matches!(self, Self::CompileError | Self::HelperError | Self::NotJudged)
    }

    pub fn title(self) -> String {
        match self {
            Self::Agree => msg!("verdict-agree"),
            Self::WrongAnswer => msg!("verdict-wrong-answer"),
            Self::RuntimeError => msg!("verdict-runtime-error"),
            Self::TimeLimit => msg!("verdict-time-limit"),
            Self::MemoryLimit => msg!("verdict-memory-limit"),
            Self::OutputLimit => msg!("verdict-output-limit"),
            Self::Unstable => msg!("verdict-unstable"),
            Self::CompileError => msg!("verdict-compile-error"),
            Self::HelperError => msg!("verdict-helper-error"),
            Self::Skipped => msg!("verdict-skipped"),
            Self::NotJudged => msg!("verdict-not-judged"),
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Summary {
    pub problem: String,
    pub verdict: Verdict,
    pub seed: u64,
    /// The cases that were really run.
    pub cases: u64,
    /// How many of them were generated.
    pub generated: u64,
    /// How many of them were judged: a failure on an input in doubt is not.
    #[serde(skip)]
    pub judged: u64,
    pub seconds: f64,
    pub interrupted: bool,
    pub counterexample: Option<Evidence>,
    pub diagnosis: Vec<Diagnosis>,
    /// `None` for `verify`.
    #[serde(flatten)]
    pub clues: Option<Clues>,
    pub warnings: Vec<Warning>,
    /// The sum of the hashes of the generated inputs, as 16 hex digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digest: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corners: Option<Corners>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sanitized: Option<Sanitized>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crash: Option<CrashSite>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<Timeout>,
    /// With `--keep-going`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_tests: Option<Vec<FailedTest>>,
    /// Why nothing was judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Summary {
    /// The summary of a run that has found nothing yet.
    pub fn new(problem: &str, seed: u64) -> Self {
        Self {
            problem: problem.to_owned(),
            verdict: Verdict::Agree,
            seed,
            cases: 0,
            generated: 0,
            judged: 0,
            seconds: 0.0,
            interrupted: false,
            counterexample: None,
            diagnosis: Vec::new(),
            clues: None,
            warnings: Vec::new(),
            digest: None,
            corners: None,
            sanitized: None,
            crash: None,
            timeout: None,
            failed_tests: None,
            error: None,
        }
    }

    /// Adds a warning, unless there is one of its kind with the same words.
    pub fn warn(&mut self, kind: &'static str, message: impl Into<String>) {
        let warning = Warning { kind, message: message.into() };
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Evidence {
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// Where the input is saved, or null if it could not be.
    pub path: Option<String>,
    /// What the program wrote to its standard error, or a solver's panic message.
    pub stderr: String,
    /// Whether `input` was made from a longer one. Only for `stress`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shrunk: Option<bool>,
    /// How the user's generator printed the input as it was first found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generator: Option<GeneratorRun>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct GeneratorRun {
    /// Its file and its arguments.
    pub command: String,
    pub seed: u64,
    /// Whether those print the same input again.
    pub repeats: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct FailedTest {
    pub path: String,
    pub verdict: Verdict,
}

/// The error that the program stopped on, with its line of the user's file if that is known.
#[derive(Debug, Serialize)]
pub(crate) struct CrashSite {
    pub error: String,
    pub line: Option<usize>,
    pub source: Option<String>,
}

/// Whether a program that ran out of time is stuck or only slow.
#[derive(Debug, Serialize)]
pub(crate) struct Timeout {
    /// `never-ends`, `too-slow` or `unknown`.
    pub kind: &'static str,
    pub message: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Diagnosis {
    pub mistake: &'static str,
    pub message: String,
}

/// What `stress` has found out about a program, besides a diagnosis. Each list has the likeliest first.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Clues {
    pub possible_causes: Vec<PossibleCause>,
    pub shared_corners: Vec<SharedCorner>,
    pub lines: Vec<SuspectLine>,
    pub fix: Option<Fix>,
    /// Only after a pass.
    pub slowest: Option<Slowest>,
}

/// The case that took a program longest, run alone in a process of its own.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Slowest {
    pub seconds: f64,
    /// The most memory that it was seen to use, or null if it ended before it could be looked at.
    pub bytes: Option<u64>,
    pub input: String,
}

/// A line of the user's file, where an edit `mends` some `of` the failures that it was tried on.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct SuspectLine {
    pub line: usize,
    pub source: String,
    pub mends: usize,
    pub of: usize,
    /// How many passing cases that edit breaks. It is 0 unless bugs seem to cancel each other.
    pub breaks: usize,
    /// How many edits were made before it, each for another bug. Its failures are those that they left.
    pub after: usize,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Fix {
    /// In the unified format.
    pub diff: String,
    /// How many cases the mended program has passed.
    pub cases: u64,
}

/// A mistake that predicts the program's output on the counterexample, and on `explains` `of` the
/// failures that were seen.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct PossibleCause {
    pub mistake: &'static str,
    pub message: String,
    pub explains: usize,
    pub of: usize,
}

/// A corner of the counterexample that sets the failing runs apart from the passing ones.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct SharedCorner {
    pub corner: &'static str,
    pub message: String,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Warning {
    pub kind: &'static str,
    pub message: String,
}

/// The names of the corners that a run's cases hit, and of those that they did not.
#[derive(Debug, Serialize)]
pub(crate) struct Corners {
    pub hit: Vec<&'static str>,
    pub missed: Vec<&'static str>,
}

impl Corners {
    pub fn new(diagnosis: &dyn DynDiagnosis, hit: &Set, doubtful: bool) -> Self {
        let all = diagnosis.reachable_corners(doubtful);
        let names = |set: Set| set.iter().map(|&index| &*diagnosis.corners()[index].name).collect();
        Self { hit: names(&all & hit), missed: names(&all - hit) }
    }
}

impl fmt::Display for Corners {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hit, all) = (self.hit.len(), self.hit.len() + self.missed.len());
        f.write_str(&match self.missed.is_empty() {
            true => msg!("report-all-corners", all),
            false => msg!("report-some-corners", hit, all, missed = self.missed.join(", ")),
        })
    }
}

/// The cases that also ran under the sanitizers.
#[derive(Debug, Serialize)]
pub(crate) struct Sanitized {
    pub cases: u64,
    pub seconds: f64,
}
