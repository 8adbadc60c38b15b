//! Cases from the user's files: saved counterexamples, and the folder of `--tests`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::subject::{HelperError, Origin, Subject, Trial};
use crate::report::json::Summary;
use crate::report::terminal::shown;
use crate::store::{self, Store};
use crate::text::decode::decode;
use crate::text::same_tokens;

const MOST_BYTES: u64 = 64 << 20;

/// An input and the answer beside it, as a program would be given them.
pub(crate) struct Pair {
    pub path: PathBuf,
    pub input: String,
    pub answer: Option<String>,
}

impl Pair {
    fn read(path: PathBuf) -> Result<Self> {
        let answer =
            ["ans", "out"].map(|end| path.with_extension(end)).into_iter().find(|p| p.is_file());
        Ok(Self { input: text(&path)?, answer: answer.as_deref().map(text).transpose()?, path })
    }
}

fn text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", shown(path)))?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "{} is over 64 MiB", shown(path));
    Ok(as_judge_gives(&decode(&bytes)))
}

/// With `\n` at the end of every line.
pub(super) fn as_judge_gives(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

pub(crate) fn test_pairs(folder: &Path) -> Result<Vec<Pair>> {
    let paths =
        store::inputs_in(folder).with_context(|| format!("cannot read {}", shown(folder)))?;
    ensure!(!paths.is_empty(), "{} holds no .in file", shown(folder));
    paths.into_iter().map(Pair::read).collect()
}

pub(super) fn tests(
    subject: &dyn Subject,
    pairs: &[Pair],
    summary: &mut Summary,
) -> Result<Vec<Trial>> {
    let trial = |Pair { path, input, answer }: &Pair| {
        let case =
            subject.read(input, answer.as_deref()).map_err(|error| match error.downcast() {
                Ok(HelperError(text)) => HelperError(format!("{}: {text}", shown(path))).into(),
                Err(error) => error.context(shown(path)),
            })?;
        if let Some(answer) = answer
            && !same_tokens(&case.answer, answer)
            && !subject.accepts(&case, answer)?
            && !subject.accepts(&case, &format!("#1 {answer}"))?
        {
            summary.warn(
                "wrong-test-answer",
                format!(
                    "the answer beside {} is wrong; the right one is used: {}",
                    shown(path),
                    case.answer
                ),
            );
        }
        Ok(Trial { case, origin: Origin::Test(path.clone()) })
    };
    pairs.iter().map(trial).collect()
}

/// Their answers are worked out afresh.
pub(super) fn saved(
    subject: &dyn Subject,
    store: &Store<'_>,
    summary: &mut Summary,
) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for path in store.paths()? {
        match text(&path).and_then(|input| subject.read(&input, None)) {
            Ok(case) => trials.push(Trial { case, origin: Origin::Saved(path) }),
            Err(error) => summary
                .warn("unreadable-case", format!("{} is not replayed: {error}", shown(&path))),
        }
    }
    Ok(trials)
}
