//! The exam room's layout: a first line with the number of cases, and answers as `#1 …`.

use anyhow::{Context, Result, ensure};

use crate::InputError;
use crate::app::case::Case;
use crate::app::dyn_problem::DynProblem;
use crate::app::file_text::with_plain_line_ends;
use crate::text::msg;

pub(crate) fn join(cases: &[Case]) -> Case {
    let inputs: String = cases.iter().map(|case| &*case.input).collect();
    let answers = (1..).zip(cases).map(|(number, case)| format!("#{number} {}", case.answer));
    Case {
        input: format!("{}\n{inputs}", cases.len()),
        answer: answers.collect::<Vec<_>>().join("\n"),
        doubt: cases.iter().find_map(|case| case.doubt),
        raw_answer: None,
    }
}

pub(crate) fn split(problem: &dyn DynProblem, text: &str) -> Result<Vec<Case>> {
    split_with(&|text| problem.read(text), text)
}

/// Reads one case.
type Read<'a> = &'a dyn Fn(&str) -> Result<Case>;

fn split_with(read: Read<'_>, text: &str) -> Result<Vec<Case>> {
    let text = with_plain_line_ends(text);
    let mut rest = text.trim_start();
    let (first_line, _) = rest.split_once('\n').unwrap_or((rest, ""));
    let count = first_line.trim().parse::<usize>().ok().filter(|&count| count > 0);
    let count = count.with_context(|| msg!("exam-no-count"))?;
    rest = &rest[first_line.len()..];
    let lines_before = |rest: &str| text[..text.len() - rest.len()].matches('\n').count();
    let mut cases = Vec::new();
    for number in 1..=count {
        ensure!(!rest.trim().is_empty(), msg!("exam-ends-early", number, count));
        let (case, length) = first_case(read, rest)
            .map_err(|error| match error.downcast::<InputError>() {
                Ok(error) => error.further_down(lines_before(rest)).into(),
                Err(error) => error,
            })
            .with_context(|| msg!("exam-case", number))?;
        cases.push(case);
        rest = &rest[length..];
    }
    let extra = rest.trim_start();
    let line = lines_before(extra) + 1;
    ensure!(extra.is_empty(), msg!("exam-goes-on", line, count));
    Ok(cases)
}

/// The case that `text` starts with, and its length. A parser stops at the first line after
/// its input and names that line, so each case is read twice and no more.
fn first_case(read: Read<'_>, text: &str) -> Result<(Case, usize)> {
    let error = match read(text) {
        Ok(case) => return Ok((case, text.len())),
        Err(error) => error,
    };
    let Some(end) = error.downcast_ref().and_then(InputError::extra_line) else {
        return Err(error);
    };
    let length = text.split_inclusive('\n').take(end - 1).map(str::len).sum();
    Ok((read(&text[..length])?, length))
}

#[test]
fn an_error_names_its_case_and_its_line_in_the_whole_input() {
    let forest = crate::app::registry::Entry::named("forest").unwrap().problem;
    let error = |text| format!("{:#}", split(forest, text).unwrap_err());
    assert!(error("\n2\r\n5 5 1\n2 0\n\n5 5 1\n9 0\n").starts_with("case 2: line 7: "));
    assert!(error("1\n5 5 1\n2 0\n\n5 5 1\n").starts_with("line 5: the input goes on"));
    assert_eq!(error("2\n5 5 1\n2 0\n"), "the input ends before case 2 of 2");
}

#[test]
fn each_case_is_read_at_most_twice() {
    let (reads, forest) =
        (std::cell::Cell::new(0), crate::app::registry::Entry::named("forest").unwrap());
    let read = |text: &str| {
        reads.set(reads.get() + 1);
        forest.problem.read(text)
    };
    let case = format!("5 5 50\n{}", "2 0\n".repeat(50));
    assert_eq!(split_with(&read, &format!("3\n{}", case.repeat(3))).unwrap().len(), 3);
    assert_eq!(reads.get(), 5);
}
