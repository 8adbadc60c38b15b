//! The result of `stress`, for a person.

use std::fmt::Write;
use std::time::Duration;

use crate::app::program::{End, Limits, Run};
use crate::app::stress::{Caught, Origin, Slowness, Timing, Why};
use crate::app::summary::{CrashSite, Summary, Timeout, Verdict};
use crate::app::terminal::{BAD, GOOD, STRONG, count, excerpt, paint, plain, quoted, shown};
use crate::text::same_tokens;

/// A longer input is no use on a screen, and is left to its file.
const MOST_SHOWN: usize = 8000;

pub(crate) fn passed(summary: &Summary) -> String {
    if summary.judged == 0 {
        return format!("{}: interrupted before any case was judged\n", summary.problem);
    }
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
    if summary.counterexample.as_ref().is_some_and(|it| same_tokens(&it.expected, &it.actual))
        && failure.verdict == Verdict::WrongAnswer
        && failure.case.raw_answer.is_some()
    {
        text += "\nThe two look alike, but differ in bytes that are not UTF-8.\n";
    }
    text.extend(summary.crash.iter().map(crash));
    text.extend(summary.timeout.iter().map(|timeout| format!("\n{}\n", timeout.message)));
    if failure.verdict == Verdict::TimeLimit {
        text +=
            "It was run again alone. If the judge allows more time, give that with --timeout.\n";
    }
    if !failure.run.stderr.trim().is_empty() {
        let _ = writeln!(
            text,
            "\n{}\n{}",
            paint(STRONG, "its standard error"),
            excerpt(&failure.run.stderr)
        );
    }
    text.extend(caught.why.iter().map(|found| why(found, failure.verdict)));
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
    match (run.is_clean(), run.text().trim()) {
        (true, "") => "(nothing)".to_owned(),
        (true, output) => excerpt(output),
        (false, _) => format!("(the program {})", run.end.told(limits)),
    }
}

fn crash(CrashSite { error, line, source }: &CrashSite) -> String {
    let mut text = format!("\n{} {}\n", paint(STRONG, "crash:"), excerpt(error));
    if let Some(line) = line {
        let _ = writeln!(text, "  line {line}: {}", excerpt(source.as_deref().unwrap_or_default()));
    }
    text
}

pub(crate) fn timeout(slowness: &Slowness, limits: &Limits) -> Timeout {
    let seconds = |time: &Duration| format!("{:.1} s", time.as_secs_f64());
    let timings = |smaller: &[Timing]| {
        let each = |it: &Timing| {
            format!("{} tokens in {:.2} s", count(it.tokens as u64), it.time.as_secs_f64())
        };
        let slowest: Vec<_> = smaller[smaller.len().saturating_sub(3)..].iter().map(each).collect();
        match slowest.is_empty() {
            true => String::new(),
            false => format!(" Smaller inputs like it: {}.", slowest.join(", ")),
        }
    };
    let (kind, message) = match slowness {
        Slowness::Ends { after, end: End::CLEAN, smaller } => (
            "too-slow",
            format!(
                "Your program is not stuck, only too slow: given longer, it ended after {}.{}",
                seconds(after),
                timings(smaller)
            ),
        ),
        Slowness::Ends { after, end, .. } => (
            "unknown",
            format!("Given longer, your program {} after {}.", end.told(limits), seconds(after)),
        ),
        Slowness::Grows { waited, smaller } => (
            "too-slow",
            format!(
                "Your program seems not to be stuck: its time grows too fast with the input. On this \
             one it was still running after {}.{}",
                seconds(waited),
                timings(smaller)
            ),
        ),
        Slowness::Stuck { waited } => (
            "never-ends",
            format!(
                "Your program seems never to end: even on this input, shrunk as far as it stays slow, \
             it was still running after {}. Look for a loop that this input keeps going.",
                seconds(waited)
            ),
        ),
        Slowness::Unknown { waited } => (
            "unknown",
            format!(
                "Your program was still running after {}. That does not tell whether it is stuck or \
             only slow.",
                seconds(waited)
            ),
        ),
    };
    Timeout { kind, message }
}

fn why(why: &Why, verdict: Verdict) -> String {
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
        if verdict == Verdict::WrongAnswer && !why.corners.is_empty() {
            text += "To help you follow this input, here is what happens in it by the rules.\n\
                     None of it is known to be the cause:\n";
            text.extend(why.corners.iter().map(|corner| format!("  - {corner}\n")));
        }
    }
    text
}
