//! `banrye prove`

use std::time::Instant;

use anyhow::{Result, bail};
use serde::Serialize;

use super::{Exit, verify::chosen};
use crate::app::interrupt;
use crate::app::prove::{Ending, Named, checks};
use crate::app::terminal::{self, BAD, GOOD, NOTABLE, Progress, count, paint};

/// Check the optimized solvers on every state of small domains
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye prove
  banrye prove forest --full
  banrye prove ruin --check turns --check tie-break --json")]
pub(super) struct Args {
    /// Which problems [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Take larger domains, which cost about ten times as long
    #[arg(long)]
    full: bool,
    /// Run only this check. May be given more than once [default: all]
    #[arg(long = "check", value_name = "NAME")]
    checks: Vec<String>,
    /// Print the result as one JSON value
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Verdict {
    Proved,
    Refuted,
    Interrupted,
}

/// The JSON of one check. Scripts rely on it: fields are added, never changed.
#[derive(Serialize)]
struct Summary {
    problem: &'static str,
    check: &'static str,
    full: bool,
    verdict: Verdict,
    covers: String,
    paths: Vec<&'static str>,
    /// The states that were really visited, each counted once however many paths ran it.
    states: u64,
    seconds: f64,
    counterexample: Option<String>,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let selected = select(args)?;
    interrupt::listen();
    let mut summaries = Vec::new();
    for (problem, named) in selected.into_iter().take_while(|_| !interrupt::requested()) {
        let summary = prove(problem, named, args.full);
        let text = describe(&summary);
        summaries.push(summary);
        if !args.json && !terminal::print(text)? {
            break;
        }
    }
    if args.json {
        terminal::print_json(&summaries)?;
    }
    Ok(exit(&summaries))
}

/// The checks that were asked for, each with its problem.
fn select(args: &Args) -> Result<Vec<(&'static str, &'static Named)>> {
    let mut all = Vec::new();
    for entry in chosen(&args.problems)? {
        all.extend(checks(entry.name).iter().map(|named| (entry.name, named)));
    }
    let names: Vec<_> = all.iter().map(|(_, named)| named.name).collect();
    if let Some(unknown) = args.checks.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no check {unknown:?} here; the checks are {}", names.join(", "));
    }
    all.retain(|(_, named)| args.checks.is_empty() || args.checks.iter().any(|n| n == named.name));
    if all.is_empty() {
        bail!("there are no checks for this problem, so nothing was judged");
    }
    Ok(all)
}

fn prove(problem: &'static str, named: &Named, full: bool) -> Summary {
    let (bar, started) = (Progress::new(&format!("{problem} {}", named.name)), Instant::now());
    bar.show(0.0, "listing the states");
    let check = (named.build)(full);
    let progress = |done, states| bar.show(done, format_args!("{} states", count(states)));
    let (ending, states) = check.run(progress, interrupt::requested);
    let (verdict, counterexample) = match ending {
        Ending::Proved => (Verdict::Proved, None),
        Ending::Refuted(flaw) => (Verdict::Refuted, Some(flaw)),
        Ending::Interrupted => (Verdict::Interrupted, None),
    };
    Summary {
        problem,
        check: named.name,
        full,
        verdict,
        covers: check.covers,
        paths: check.paths,
        states,
        seconds: started.elapsed().as_secs_f64(),
        counterexample,
    }
}

fn exit(summaries: &[Summary]) -> Exit {
    let refuted = summaries.iter().any(|summary| summary.verdict == Verdict::Refuted);
    if refuted { Exit::Counterexample } else { Exit::Done }
}

fn describe(summary: &Summary) -> String {
    let Summary { problem, check, seconds, .. } = summary;
    let verdict = match summary.verdict {
        Verdict::Proved => paint(GOOD, "proved") + " on",
        Verdict::Refuted => paint(BAD, "counterexample") + " after",
        Verdict::Interrupted => paint(NOTABLE, "interrupted") + " after",
    };
    let (states, paths) = (count(summary.states), summary.paths.join(", "));
    let mut text =
        format!("{problem} {check}: {verdict} {states} states in {seconds:.1} s ({paths})\n");
    text += &indented(&summary.covers);
    if let Some(flaw) = &summary.counterexample {
        let full = if summary.full { " --full" } else { "" };
        text +=
            &format!("{}\nreplay: banrye prove {problem} --check {check}{full}\n", flaw.trim_end());
    }
    text
}

/// A paragraph, in indented lines that fit any terminal.
fn indented(paragraph: &str) -> String {
    const WIDTH: usize = 76;
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| format!("  {line}\n")).collect()
}

#[test]
fn a_flaw_is_shown_with_its_replay_and_exits_1() {
    let named = Named { name: "numbers", build: |_| crate::app::prove::Check::failing_from(7) };
    let summary = prove("ruin", &named, true);
    let text = describe(&summary);
    assert!(text.contains("counterexample"), "{text}");
    let ending = "7 is too great\nreplay: banrye prove ruin --check numbers --full\n";
    assert!(text.ends_with(ending), "{text}");
    assert_eq!(exit(&[summary]), Exit::Counterexample);
}
