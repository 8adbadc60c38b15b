//! An input with its answer, in text.

use crate::Problem;

/// An input in the judge's exact layout, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub input: String,
    pub answer: String,
    pub doubt: Option<&'static str>,
    /// The exact bytes of a brute force's or a file's answer, if they differ from `answer`.
    pub raw_answer: Option<Vec<u8>>,
}

impl Case {
    pub fn of<P: Problem>(input: &P::Input) -> Self {
        let answer = P::optimized(input).to_string();
        Self { input: input.to_string(), answer, doubt: P::doubt(input), raw_answer: None }
    }

    /// How many tokens the input has.
    pub fn tokens(&self) -> usize {
        self.input.split_ascii_whitespace().count()
    }

    pub fn answer_bytes(&self) -> &[u8] {
        self.raw_answer.as_deref().unwrap_or(self.answer.as_bytes())
    }
}
