//! The JSON of `verify` and `stress`. Scripts rely on it: fields are added, never changed.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Agree,
    WrongAnswer,
    RuntimeError,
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
    pub seconds: f64,
    pub interrupted: bool,
    pub counterexample: Option<Evidence>,
    pub diagnosis: Vec<Diagnosis>,
    pub warnings: Vec<Warning>,
    /// The sum of the hashes of the generated inputs, as 16 hex digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digest: Option<String>,
}

impl Summary {
    /// Of a run that has found nothing yet.
    pub fn new(problem: &str, seed: u64) -> Self {
        Self {
            problem: problem.to_owned(),
            verdict: Verdict::Agree,
            seed,
            cases: 0,
            generated: 0,
            seconds: 0.0,
            interrupted: false,
            counterexample: None,
            diagnosis: Vec::new(),
            warnings: Vec::new(),
            digest: None,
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
}

#[derive(Debug, Serialize)]
pub(crate) struct Diagnosis {
    pub mistake: &'static str,
    pub message: String,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Warning {
    pub kind: &'static str,
    pub message: String,
}
