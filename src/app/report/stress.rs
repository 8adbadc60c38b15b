//! The result of `stress`, for a person.

use std::path::Path;
use std::time::Duration;

use indicatif::HumanBytes;

use super::wrap::labelled;
use super::{difference, state};
use crate::app::program::{End, Limits, Run};
use crate::app::stress::{Caught, Origin, Slowness, Timing, Why};
use crate::app::summary::{
    CrashSite, FailedTest, GeneratorRun, Slowest, Summary, Timeout, Verdict,
};
use crate::app::terminal::{BAD, GOOD, STRONG, emphasized, excerpt, paint, plain, quoted, shown};
use crate::text::columns::aligned;
use crate::text::{msg, same_tokens};

/// An input with more bytes than this is shown in part, if it is saved in a file.
const MOST_SHOWN: usize = 8000;

pub(crate) fn passed(summary: &Summary) -> String {
    let (problem, cases) = (&summary.problem, summary.cases);
    if summary.judged == 0 {
        return msg!("report-interrupted-early", problem) + "\n";
    }
    let (seconds, seed) = (format!("{:.1}", summary.seconds), summary.seed.to_string());
    let heading = match summary.interrupted {
        false => msg!("report-passed", problem, cases, seconds, seed),
        true => msg!("report-passed-until-interrupted", problem, cases, seconds, seed),
    };
    let mut lines = vec![emphasized(GOOD, &heading)];
    lines.extend(summary.corners.iter().map(ToString::to_string));
    lines.extend(summary.sanitized.iter().map(|it| msg!("report-sanitized", cases = it.cases)));
    lines.extend(summary.clues.iter().flat_map(|clues| &clues.slowest).map(slowest));
    lines.push(msg!("report-no-proof"));
    lines.join("\n") + "\n"
}

fn slowest(Slowest { seconds, bytes, input }: &Slowest) -> String {
    let (seconds, tokens) = (format!("{seconds:.3}"), input.split_ascii_whitespace().count());
    match bytes.map(|bytes| HumanBytes(bytes).to_string()) {
        Some(size) => msg!("speed-slowest", seconds, size, tokens),
        None => msg!("speed-slowest-time", seconds, tokens),
    }
}

pub(crate) fn caught(summary: &Summary, caught: &Caught, limits: &Limits) -> String {
    let failure = &caught.failure;
    let heading = msg!(
        "report-failed",
        problem = &summary.problem,
        verdict = failure.verdict.title(),
        cases = summary.cases,
        seconds = format!("{:.1}", summary.seconds),
        seed = summary.seed.to_string(),
    );
    let (right, output) = (&failure.case.answer, failure.run.text());
    let is_comparable = caught.is_by_tokens && failure.run.is_clean() && !output.trim().is_empty();
    let [expected, actual] = (is_comparable.then(|| difference::marked(right, &output)).flatten())
        .unwrap_or_else(|| [excerpt(right), outcome(&failure.run, limits)]);
    let expected = caught.has_answer.then(|| (msg!("label-expected"), expected));
    let mut answers = Vec::from_iter(expected.into_iter().chain([(msg!("label-actual"), actual)]));
    answers
        .extend(failure.other.iter().map(|run| (msg!("label-second-run"), outcome(run, limits))));
    let mut text =
        format!("{}\n\n{}\n{}", emphasized(BAD, &heading), input(caught), fields(&answers));

    if failure.other.is_some() {
        text += &paragraph(&msg!("report-unstable"));
    }
    if summary.counterexample.as_ref().is_some_and(|it| same_tokens(&it.expected, &it.actual))
        && failure.verdict == Verdict::WrongAnswer
        && failure.case.raw_answer.is_some()
    {
        text += &paragraph(&msg!("report-bytes-differ"));
    }
    text.extend(summary.crash.iter().map(crash));
    text.extend(summary.timeout.iter().map(|timeout| paragraph(&timeout.message)));
    if failure.verdict == Verdict::TimeLimit {
        text += &(msg!("report-timeout-confirmed") + "\n");
    }
    text.extend(caught.why.iter().map(why));
    // What a crash writes there is no state to compare.
    let (why, stderr) = (caught.why.as_ref(), &failure.run.stderr);
    text +=
        &state::text(why.filter(|it| failure.run.is_clean() || it.suspect_step.is_some()), stderr);
    text.extend(caught.path.iter().map(|path| saved(path, &summary.problem, caught)));
    text.extend(caught.generator_run.iter().map(generator_run));
    text.extend(summary.failed_tests.iter().map(|tests| failed_tests(tests)));
    text
}

fn generator_run(GeneratorRun { command, seed, repeats }: &GeneratorRun) -> String {
    let repeats = if *repeats { "yes" } else { "no" };
    msg!("report-generator-run", command, seed = seed.to_string(), repeats) + "\n"
}

fn failed_tests(tests: &[FailedTest]) -> String {
    let rows = Vec::from_iter(tests.iter().map(|it| (plain(&it.path) + " ", it.verdict.title())));
    let heading = emphasized(STRONG, &msg!("report-failed-tests", count = tests.len()));
    aligned(&rows).iter().fold(paragraph(&heading), |text, row| format!("{text}  {row}\n"))
}

/// `text` as whole lines, after an empty one.
fn paragraph(text: &str) -> String {
    format!("\n{text}\n")
}

/// The counterexample's input, under a heading that says where it came from.
fn input(caught @ Caught { failure, first, path, .. }: &Caught) -> String {
    let input = &failure.case.input;
    let shrunk = if caught.is_shrunk() { "yes" } else { "no" };
    let heading = match &first.origin {
        _ if !caught.is_shrunk() && *input != first.case.input => msg!("report-input-changed"),
        Origin::Saved(_) => msg!("report-input-saved", shrunk),
        Origin::Test(path) => msg!("report-input-test", shrunk, path = shown(path)),
        Origin::Sample(name) => {
            msg!("report-input-sample", shrunk, number = name.trim_start_matches("sample-"))
        }
        Origin::Corpus => msg!("report-input-corpus", shrunk),
        Origin::Generated { .. } | Origin::Mutated => msg!("report-input-generated", shrunk),
    };
    let is_cut = input.len() > MOST_SHOWN && path.is_some();
    let input = if is_cut { excerpt(input) + "\n" } else { plain(input) };
    format!("{}\n{input}", emphasized(STRONG, &heading))
}

fn fields(rows: &[(String, String)]) -> String {
    labelled(&Vec::from_iter(rows.iter().map(|(label, it)| (paint(STRONG, label), it.clone()))))
}

/// What a program printed, or how it ended if it failed.
pub(crate) fn outcome(run: &Run, limits: &Limits) -> String {
    match (run.is_clean(), run.text().trim()) {
        (true, "") => msg!("report-no-output"),
        (true, output) => excerpt(output),
        (false, _) => msg!("report-abnormal-end", ending = run.end.clause(limits)),
    }
}

fn crash(CrashSite { error, line, source }: &CrashSite) -> String {
    let mut text = format!("\n{} {}\n", paint(STRONG, msg!("label-crash")), excerpt(error));
    if let Some(line) = line {
        let source = excerpt(source.as_deref().unwrap_or_default());
        text += &format!("  {}\n", msg!("report-crash-line", line, source));
    }
    text
}

pub(crate) fn timeout(slowness: &Slowness, limits: &Limits) -> Timeout {
    let tenths = |time: &Duration| format!("{:.1}", time.as_secs_f64());
    let (kind, message) = match slowness {
        Slowness::Ends { after, end: End::CLEAN, smaller } => {
            ("too-slow", with_timings(msg!("timeout-ends", seconds = tenths(after)), smaller))
        }
        Slowness::Ends { after, end, .. } => {
            ("unknown", msg!("timeout-fails", ending = end.clause(limits), seconds = tenths(after)))
        }
        Slowness::Grows { waited, smaller } => {
            ("too-slow", with_timings(msg!("timeout-grows", seconds = tenths(waited)), smaller))
        }
        Slowness::Stuck { waited } => {
            ("never-ends", msg!("timeout-stuck", seconds = tenths(waited)))
        }
        Slowness::Unknown { waited } => {
            ("unknown", msg!("timeout-unknown", seconds = tenths(waited)))
        }
    };
    Timeout { kind, message }
}

/// Adds a sentence with the last three timings of smaller inputs, if there are any.
fn with_timings(message: String, smaller: &[Timing]) -> String {
    if smaller.is_empty() {
        return message;
    }
    let timing = |Timing { tokens, time }: &Timing| {
        msg!("timeout-timing", tokens, seconds = format!("{:.2}", time.as_secs_f64()))
    };
    let slowest: Vec<_> = smaller[smaller.len().saturating_sub(3)..].iter().map(timing).collect();
    format!("{message} {}", msg!("timeout-smaller-inputs", timings = slowest.join(", ")))
}

/// The diagnosis with the first step that goes wrong, or else the guesses.
fn why(why: &Why) -> String {
    let label = paint(STRONG, msg!("label-why"));
    let mut text: String =
        why.diagnosis.iter().map(|found| format!("\n{label} {}", found.message)).collect();
    if let Some(mistaken) = &why.mistaken {
        text += "\n";
        let Some(step) = why.right.first_difference(mistaken) else { return text };
        let [right, wrong] = [&why.right, mistaken].map(|story| story.steps.get(step));
        let title = right.or(wrong).map_or("", |step| &step.title);
        text += &paragraph(&msg!("report-departs", step, title));
        let gists = [right, wrong]
            .map(|step| step.map_or_else(|| msg!("report-run-is-over"), |step| step.gist.clone()));
        let [right, wrong] = from_the_difference(gists);
        let rows = [(msg!("label-by-the-rules"), right), (msg!("label-your-program"), wrong)];
        text.extend(aligned(&rows).iter().map(|line| format!("  {line}\n")));
    } else if why.sought {
        text += &guesses(why);
    }
    text
}

/// Of the sentences that both begin with, only the last is kept.
fn from_the_difference(gists: [String; 2]) -> [String; 2] {
    let [one, other] = gists.each_ref().map(|gist| gist.split_inclusive(". "));
    let shared = one.zip(other).take_while(|(one, other)| one == other).count();
    gists.map(|gist| match shared {
        0 | 1 => gist,
        _ => format!("… {}", String::from_iter(gist.split_inclusive(". ").skip(shared - 1))),
    })
}

/// What is known of a failure that has no diagnosis.
fn guesses(why: &Why) -> String {
    let mut text = match why.possible_causes.len() {
        0 => paragraph(&msg!("report-no-cause")),
        count => paragraph(&emphasized(STRONG, &msg!("report-possible-causes", count))),
    };
    text.extend(why.possible_causes.iter().map(|cause| format!("  - {}\n", cause.message)));
    if !why.shared_corners.is_empty() {
        text += &paragraph(&paint(STRONG, msg!("report-shared-corners")));
        text.extend(why.shared_corners.iter().map(|corner| format!("  - {}\n", corner.message)));
    }
    text
}

/// Where the input is saved, and the command that plays it if `explain` can.
fn saved(path: &Path, problem: &str, caught: &Caught) -> String {
    let mut text = paragraph(&msg!("report-saved", path = shown(path)));
    if let Some(why) = caught.why.as_ref().filter(|why| why.case == caught.failure.case) {
        let mut command = format!("banrye explain {problem} {}", quoted(path));
        command.extend(why.diagnosis.iter().map(|found| format!(" --mistake {}", found.mistake)));
        text += &(msg!("report-watch", command = &command) + "\n");
        if let Some(cause) = why.possible_causes.first() {
            text += &(msg!("report-watch-guess", mistake = cause.mistake) + "\n");
        }
    }
    text
}

#[test]
fn fields_line_up_after_korean_labels() {
    let rows = [("기대한 출력:", "1"), ("실제:", "2"), ("다음:", "3\n4")];
    let text = fields(&rows.map(|(label, value)| (label.to_owned(), value.to_owned())));
    let text = anstream::adapter::strip_str(&text).to_string();
    assert_eq!(text, "기대한 출력: 1\n실제:        2\n다음:\n3\n4\n");
}

#[test]
fn two_gists_are_cut_to_the_sentence_before_their_difference() {
    let cut = |gists: [&str; 2]| from_the_difference(gists.map(str::to_owned));
    assert_eq!(cut(["A. B. C. D.", "A. B. E. D."]), ["… B. C. D.", "… B. E. D."]);
    assert_eq!(cut(["A. B.", "A. C."]), ["A. B.", "A. C."]);
}
