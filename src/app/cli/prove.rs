//! `banrye prove`

use std::time::Instant;

use anyhow::{Result, bail};
use serde::Serialize;

use super::{Exit, verify::chosen};
use crate::app::interrupt;
use crate::app::prove::{Ending, Named, checks};
use crate::app::report::wrap::hanging;
use crate::app::terminal::{self, BAD, GOOD, NOTABLE, Progress, emphasized};
use crate::text::msg;

/// The columns of the paragraph that says what a check covers.
const COVERS_WIDTH: usize = 78;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[arg(long)]
    full: bool,
    #[arg(long = "check", value_name = "NAME")]
    checks: Vec<String>,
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
        bail!(msg!("prove-unknown-check", name = format!("{unknown:?}"), names = names.join(", ")));
    }
    all.retain(|(_, named)| args.checks.is_empty() || args.checks.iter().any(|n| n == named.name));
    if all.is_empty() {
        bail!(msg!("prove-no-checks"));
    }
    Ok(all)
}

fn prove(problem: &'static str, named: &Named, full: bool) -> Summary {
    let (bar, started) = (Progress::new(&format!("{problem} {}", named.name)), Instant::now());
    bar.show(0.0, msg!("progress-listing-states"));
    let check = (named.build)(full);
    let progress = |done, states: u64| bar.show(done, msg!("progress-states", states));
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
    let Summary { problem, check, states, .. } = *summary;
    let (seconds, paths) = (format!("{:.1}", summary.seconds), summary.paths.join(", "));
    let (style, heading) = match summary.verdict {
        Verdict::Proved => (GOOD, msg!("prove-proved", problem, check, states, seconds, paths)),
        Verdict::Refuted => (BAD, msg!("prove-refuted", problem, check, states, seconds, paths)),
        Verdict::Interrupted => {
            (NOTABLE, msg!("prove-interrupted", problem, check, states, seconds, paths))
        }
    };
    let mut text = emphasized(style, &heading) + "\n";
    text += &hanging(COVERS_WIDTH, "  ", "  ", &summary.covers);
    if let Some(flaw) = &summary.counterexample {
        let full = if summary.full { " --full" } else { "" };
        let command = format!("banrye prove {problem} --check {check}{full}");
        text += &format!("{}\n{} {command}\n", flaw.trim_end(), msg!("label-replay"));
    }
    text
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
