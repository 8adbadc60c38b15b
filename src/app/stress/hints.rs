//! What can be said of a failure on any problem, with no knowledge of its rules.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::judge::{Failure, Judge};
use super::shrink::brief_limit;
use crate::app::case::Case;
use crate::app::program::{End, Job, Run, Runner};
use crate::app::summary::{Summary, Verdict};
use crate::text::msg;

/// Warns of a C or C++ function that can end without its value, which the compiler has seen.
pub(super) fn note_missing_return(runner: &Runner, summary: &mut Summary) {
    let warnings =
        runner.build.compiler_log.lines().filter(|line| line.contains("[-Wreturn-type]"));
    for warning in warnings.take(3) {
        summary.warn("missing-return", msg!("stress-missing-return", warning));
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_ascii_whitespace().collect()
}

pub(super) fn ends_with_answer(answer: &str, output: &str) -> bool {
    words(output).ends_with(&words(answer))
}

/// Whether the lines of the answer are among those of the output, or it ends with them.
pub(super) fn holds_answer(answer: &str, output: &str) -> bool {
    let mut lines = output.lines().map(words);
    ends_with_answer(answer, output)
        || answer.lines().all(|wanted| lines.any(|line| line == words(wanted)))
}

/// Whether a wrong answer looks like a right one with debug prints round it. It must
/// look so on other cases too, where a stray number would not match by chance.
pub(super) fn is_debug_output(
    judge: &Judge<'_>,
    failure: &Failure,
    others: &[&Case],
) -> Result<bool> {
    let is_wrapped =
        |case: &Case, run: &Run| run.is_clean() && holds_answer(&case.answer, &run.text());
    // More bare numbers on the answer's own line are a wrong answer, not debugging.
    let output = failure.run.text();
    let output = output.trim();
    let has_more = output.lines().count() > failure.case.answer.lines().count()
        || output.contains(char::is_alphabetic);
    if !has_more || failure.case.answer.is_empty() || !is_wrapped(&failure.case, &failure.run) {
        return Ok(false);
    }
    for case in others {
        if !is_wrapped(case, &judge.runner.quick(&Job::on(&case.input))?) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Warns if the program prints what it did on the counterexample, whatever its input is.
pub(super) fn note_same_output(
    judge: &Judge<'_>,
    failure: &Failure,
    others: &[&Case],
    summary: &mut Summary,
) -> Result<()> {
    let answers: HashSet<_> = others.iter().map(|case| &case.answer).collect();
    if failure.verdict != Verdict::WrongAnswer || answers.len() < 3 {
        return Ok(());
    }
    let time = Some(brief_limit(failure.run.elapsed));
    for case in others {
        if !judge.runner.quick(&Job::on(&case.input).within(time))?.is_like(&failure.run) {
            return Ok(());
        }
    }
    summary.warn("same-output", msg!("stress-same-output", inputs = others.len()));
    Ok(())
}

/// Notes the files that the program needs in place of its standard streams.
pub(super) fn note_files(runner: &Runner, case: &Case, summary: &mut Summary) -> Result<()> {
    let named = &runner.build.named_files;
    if named.is_empty() {
        return Ok(());
    }
    let job = Job::on(&case.input).within(Some(Duration::from_secs(1)));
    let with = runner.fresh(&job)?;
    let mut input = named.inputs.first().filter(|_| with.end != End::Time);
    if input.is_some() && runner.fresh(&Job { stdin_only: true, ..job })?.is_like(&with) {
        input = None;
    }
    let message = match (input, named.outputs.first().filter(|_| with.from_file)) {
        (Some(input), Some(output)) => msg!("stress-reads-and-writes-files", input, output),
        (Some(input), None) => msg!("stress-reads-file", input),
        (None, Some(output)) => msg!("stress-writes-file", output),
        (None, None) => return Ok(()),
    };
    summary.warn("uses-files", message);
    Ok(())
}
