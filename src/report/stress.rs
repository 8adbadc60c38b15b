//! The result of `stress`, for a person.

use std::fmt::Write;

use super::json::{Summary, Verdict};
use super::terminal::{BAD, GOOD, STRONG, count, excerpt, paint, plain, quoted, shown};
use crate::program::{Limits, Run};
use crate::stress::{Caught, Origin, Why};

/// A longer input is no use on a screen, and is left to its file.
const MOST_SHOWN: usize = 8000;

pub(crate) fn passed(summary: &Summary) -> String {
    let mut text = format!(
        "{}: {} in {} ({:.1} s, seed {}){}\n",
        summary.problem,
        paint(GOOD, "no counterexample"),
        cases(summary.cases),
        summary.seconds,
        summary.seed,
        if summary.interrupted { ", until interrupted" } else { "" },
    );
    text.extend(summary.corners.iter().map(|corners| format!("{corners}\n")));
    if let Some(sanitized) = &summary.sanitized {
        let _ = writeln!(text, "{} also ran under the sanitizers.", cases(sanitized.cases));
    }
    text + "That is evidence, not a proof. A longer --time looks further.\n"
}

fn cases(number: u64) -> String {
    format!("{} case{}", count(number), if number == 1 { "" } else { "s" })
}

pub(crate) fn caught(summary: &Summary, caught: &Caught, limits: &Limits) -> String {
    let Caught { failure, first, path, .. } = caught;
    let input = &failure.case.input;
    let source = match &first.origin {
        Origin::Saved(_) => "a saved counterexample".to_owned(),
        Origin::Test(path) => shown(path),
        Origin::Sample(name) => format!("the statement's {}", name.replace('-', " ")),
        Origin::Corpus => "a case of the corpus".to_owned(),
        Origin::Generated { .. } => "a generated case".to_owned(),
    };
    let shrunk = if *input == first.case.input { "" } else { "shrunk from " };
    let mut text = format!(
        "{}: {} after {} ({:.1} s, seed {})\n\n{} ({shrunk}{source})\n",
        summary.problem,
        paint(BAD, failure.verdict.title()),
        cases(summary.cases),
        summary.seconds,
        summary.seed,
        paint(STRONG, "input"),
    );
    text += &if input.len() > MOST_SHOWN && path.is_some() {
        excerpt(input) + "\n"
    } else {
        plain(input)
    };
    text += "\n";
    text += &field("expected", &excerpt(&failure.case.answer));
    text += &field("actual", &outcome(&failure.run, limits));
    if let Some(other) = &failure.other {
        text += &field("and then", &outcome(other, limits));
        text += "\nYour program answers differently on the same input. Look for a variable that is \
                 never set,\nan index out of range, or the order of a set or a hash map.\n";
    }
    if failure.verdict == Verdict::TimeLimit {
        text +=
            "\nIt was run again alone. If the judge allows more time, give that with --timeout.\n";
    }
    if failure.verdict != Verdict::WrongAnswer && !failure.run.stderr.trim().is_empty() {
        let _ = writeln!(
            text,
            "\n{}\n{}",
            paint(STRONG, "its standard error"),
            excerpt(&failure.run.stderr)
        );
    }
    text.extend(caught.why.iter().map(why));
    if let Some(path) = path {
        let _ = writeln!(text, "\nThe input is in {}, and runs first next time.", shown(path));
        if let Some(why) = caught.why.as_ref().filter(|why| why.case == failure.case) {
            let flags = why.diagnosis.iter().map(|found| format!(" --mistake {}", found.mistake));
            let flags: String = flags.collect();
            let _ = writeln!(
                text,
                "Watch it: banrye explain {} {}{flags}",
                summary.problem,
                quoted(path)
            );
        }
    }
    text
}

fn field(name: &str, value: &str) -> String {
    let gap = if value.contains('\n') { "\n".to_owned() } else { " ".repeat(9 - name.len()) };
    format!("{}{gap}{value}\n", paint(STRONG, format!("{name}:")))
}

pub(crate) fn outcome(run: &Run, limits: &Limits) -> String {
    match (run.is_clean(), run.stdout.trim()) {
        (true, "") => "(nothing)".to_owned(),
        (true, output) => excerpt(output),
        (false, _) => format!("(the program {})", run.end.told(limits)),
    }
}

fn why(why: &Why) -> String {
    let mut text = String::new();
    for found in &why.diagnosis {
        let _ = write!(text, "\n{} {}", paint(STRONG, "why:"), found.message);
    }
    if let Some(mistaken) = &why.mistaken {
        let Some(step) = why.right.parts_from(mistaken) else { return text + "\n" };
        let [right, wrong] = [&why.right, mistaken].map(|story| story.steps.get(step));
        let title = right.or(wrong).map_or("", |step| &step.title);
        let _ = writeln!(text, "\n\nIt first departs from the rules at step {step} ({title}):");
        for (name, step) in [("by the rules:", right), ("your program:", wrong)] {
            let _ =
                writeln!(text, "  {name} {}", step.map_or("the run is over", |step| &step.gist));
        }
    } else if why.sought {
        text += "\nNo known mistake, or pair of mistakes, fits what your program does.\n";
        if !why.corners.is_empty() {
            text += "This input hits these corners:\n";
            text.extend(why.corners.iter().map(|corner| format!("  - {corner}\n")));
        }
    }
    text
}
