//! The exam room's layout: a first line with the number of cases, and answers as `#1 …`.

use anyhow::{Context, Result, bail, ensure};

use crate::registry::{Case, InText};

pub(crate) fn join(cases: &[Case]) -> Case {
    let inputs: String = cases.iter().map(|case| &*case.input).collect();
    let answers = (1..).zip(cases).map(|(number, case)| format!("#{number} {}", case.answer));
    Case {
        input: format!("{}\n{inputs}", cases.len()),
        answer: answers.collect::<Vec<_>>().join("\n"),
        doubt: cases.iter().find_map(|case| case.doubt),
    }
}

pub(crate) fn split(problem: &dyn InText, text: &str) -> Result<Vec<Case>> {
    let lines: Vec<_> =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    let count = lines.first().and_then(|(_, line)| line.trim().parse::<usize>().ok());
    let count =
        count.filter(|&count| count > 0).context("the first line must be the number of cases")?;
    let (mut rest, mut cases) = (&lines[1..], Vec::new());
    for number in 1..=count {
        ensure!(!rest.is_empty(), "the input ends before case {number} of {count}");
        // A case is the shortest run of lines that is a valid input. Blank lines before
        // it keep the numbers of the lines, for an error to name.
        let text = |length: usize| {
            let mut text = String::new();
            let mut at = 1;
            for (line_number, line) in &rest[..length] {
                text += &"\n".repeat(line_number - at);
                text += line;
                at = *line_number;
            }
            text
        };
        let lengths = 1..=rest.len().min(MOST_LINES);
        let found = lengths
            .into_iter()
            .find_map(|length| Some((length, problem.read(&text(length)).ok()?)));
        let (length, case) = match found {
            Some(found) => found,
            None => (
                rest.len(),
                problem.read(&text(rest.len())).with_context(|| format!("case {number}"))?,
            ),
        };
        cases.push(case);
        rest = &rest[length..];
    }
    if let Some((line, _)) = rest.first() {
        bail!("line {line}: the input goes on after its {count} cases");
    }
    Ok(cases)
}

/// No valid case has more lines.
const MOST_LINES: usize = 1001;
