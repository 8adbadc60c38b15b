//! Cases from the user's files: saved counterexamples, and the pairs of `--tests`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::case_source::{CaseSource, HelperError, Origin, Trial};
use super::test_folder::Pair;
use crate::app::case::Case;
use crate::app::file_text;
use crate::app::summary::Summary;
use crate::app::terminal::shown;
use crate::store::Store;
use crate::text::{msg, same_tokens};

/// The size limit of an input or an answer.
pub(super) const MOST_MIB: u64 = 64;

/// The text with `\n` at the end of every line.
pub(super) fn as_judge_gives(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

/// The text of a test's file, less the invisible marks that come with pasting from a page.
pub(crate) fn test_text(bytes: &[u8]) -> String {
    file_text::decode(bytes).replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "")
}

pub(super) fn tests(
    case_source: &dyn CaseSource,
    pairs: &[Pair],
    summary: &mut Summary,
) -> Result<Vec<Trial>> {
    let trial = |Pair { path, input, answer }: &Pair| {
        let case =
            case_source.read(input, answer.as_deref()).map_err(|error| match error.downcast() {
                Ok(HelperError(text)) => HelperError(format!("{}: {text}", shown(path))).into(),
                Err(error) => error.context(shown(path)),
            })?;
        if case_source.needs_answers() && !case_source.has_answer(&case) {
            return Err(anyhow!(msg!("custom-no-answer")).context(shown(path)));
        }
        if let Some(answer) = answer.as_deref().map(test_text)
            && !same_tokens(&case.answer, &answer)
            && !same_tokens(&case.answer, format!("#1 {answer}"))
        {
            let message =
                msg!("stress-wrong-test-answer", path = shown(path), answer = &case.answer);
            summary.warn("wrong-test-answer", message);
        }
        Ok(Trial::new(case, Origin::Test(path.clone())))
    };
    pairs.iter().map(trial).collect()
}

/// An empty answer file would be taken for the answer, so a case with no answer gets none.
pub(super) fn save(
    case_source: &dyn CaseSource,
    store: &Store<'_>,
    case: &Case,
) -> Result<PathBuf> {
    store.save_with(&case.input, case_source.has_answer(case).then(|| case.answer_bytes()))
}

pub(super) fn saved(
    case_source: &dyn CaseSource,
    store: &Store<'_>,
    summary: &mut Summary,
) -> Result<Vec<Trial>> {
    let read = |path: &Path| read_counterexample(case_source, path);
    let cases = store.cases(read, |why| summary.warn("unreadable-case", why))?;
    Ok(cases.into_iter().map(|(path, case)| Trial::new(case, Origin::Saved(path))).collect())
}

/// Reads a saved input, and works its answer out again. With no validator, only the file's form can show that it
/// was damaged, and a brute force may print something for any input.
fn read_counterexample(case_source: &dyn CaseSource, path: &Path) -> Result<Case> {
    let text = |path: &Path| {
        Ok::<_, anyhow::Error>(file_text::decode(&file_text::read_bytes(path, MOST_MIB)?))
    };
    let input = text(path)?;
    ensure!(!input.trim().is_empty(), msg!("stress-saved-empty"));
    ensure!(!input.contains('\0'), msg!("stress-saved-damaged"));
    let case = case_source.read(&as_judge_gives(&input), None)?;
    // A saved input ends with a line break. One that was edited may have lost it.
    let is_cut = !input.ends_with('\n')
        && !case_source.validates()
        && text(&path.with_extension("ans")).is_ok_and(|saved| !same_tokens(saved, &case.answer));
    ensure!(!is_cut, msg!("stress-saved-cut"));
    Ok(case)
}
