//! `banrye explain`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use super::{Exit, input};
use crate::app::case::Case;
use crate::app::diagnosis::Set;
use crate::app::registry::Entry;
use crate::app::report::html::{self, Page};
use crate::app::report::story::{Telling, wrapped};
use crate::app::terminal::{NOTABLE, STRONG, paint, print, shown};

/// Play an input step by step, by the rules or with a known mistake
#[derive(clap::Args)]
#[command(after_help = "\
A long run gets one line for each step; --step and --all show steps in full.

Examples:
  banrye explain forest case.in
  banrye explain forest case.in --step 12-14
  banrye gen escape | banrye explain escape --html page.html
  banrye explain ruin --list-mistakes
  banrye explain ruin case.in --mistake row-first --html page.html")]
pub(super) struct Args {
    /// ruin, forest or escape; Codetree's slug and the Korean title work too
    problem: String,
    /// The input; - is standard input
    #[arg(default_value = input::STDIN)]
    file: PathBuf,
    /// Draw the run on a page for a browser; only an earlier page is replaced
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Show only this step, or these steps; step 0 is the input
    #[arg(long, value_name = "N or A-B", value_parser = steps, conflicts_with = "all")]
    step: Option<RangeInclusive<usize>>,
    /// Show every step in full, however long the run
    #[arg(long)]
    all: bool,
    /// Compare with a run that makes this mistake; repeat it to combine mistakes
    #[arg(long, value_name = "NAME")]
    mistake: Vec<String>,
    /// List the problem's known mistakes
    #[arg(long, conflicts_with_all = ["file", "html", "step", "all", "mistake"])]
    list_mistakes: bool,
}

fn steps(text: &str) -> Result<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (Ok(first), Ok(last)) = (first.parse(), last.parse()) else {
        return Err(anyhow!("expected a step such as 3, or a range such as 3-5"));
    };
    ensure!(first <= last, "the range runs backwards; did you mean {last}-{first}?");
    Ok(first..=last)
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let entry = Entry::named(&args.problem)?;
    if args.list_mistakes {
        print(catalogue(entry))?;
        return Ok(Exit::Done);
    }
    let mistakes = args.mistake.iter().map(|name| entry.diagnosis.mistake(name));
    let mistakes = mistakes.collect::<Result<Set>>().map_err(|error| {
        anyhow!("{error} To see them all: banrye explain {} --list-mistakes", entry.name)
    })?;
    args.html.as_deref().map(html::check_target).transpose()?;

    let case = input::read(&args.file, |text| entry.problem.read(text))?;
    let story = |mistakes| entry.diagnosis.story(&case.input, mistakes);
    let right = story(Set::EMPTY)?;
    let mistaken = (mistakes != Set::EMPTY).then(|| story(mistakes)).transpose()?;
    let telling = Telling { right: &right, mistaken: mistaken.as_ref() };
    let last = telling.last();
    if let Some(&step) = args.step.as_ref().map(RangeInclusive::end) {
        ensure!(step <= last, "there is no step {step}; this run has steps 0 to {last}");
    }

    let premises: Vec<_> = mistakes.places().map(|place| premise(entry, place)).collect();
    let mut closing: String = premises.iter().map(|line| wrapped("", line)).collect();
    closing += &(telling.endings() + &features(entry, &case)?);
    if let Some(path) = &args.html {
        let doubt = case.doubt.map(|doubt| format!("This input is in doubt: {doubt}."));
        let page = Page {
            title: &format!("{}: {}", entry.name, input::name(&args.file)),
            input: &case.input,
            right: telling.right,
            mistaken: telling.mistaken,
            remarks: &premises.into_iter().chain(doubt).collect::<Vec<_>>(),
        };
        page.write(path)?;
        closing += &format!("\nWrote {}; open it in a browser.\n", shown(path));
    }

    if let Some(numbers) = args.step.clone().or(args.all.then_some(0..=last)) {
        for text in telling.steps(numbers) {
            if !print(text)? {
                return Ok(Exit::Done);
            }
        }
    } else if args.html.is_none() {
        print(telling.overview())?;
    }
    print(closing)?;
    Ok(Exit::Done)
}

fn premise(entry: &Entry, mistake: usize) -> String {
    let mistake = entry.diagnosis.mistakes()[mistake];
    format!("The mistaken run behaves as if {} ({}).", mistake.text, mistake.name)
}

/// The corners that the input hits, and its doubt.
fn features(entry: &Entry, case: &Case) -> Result<String> {
    let (all, hit) = (entry.diagnosis.corners(), entry.diagnosis.corners_of(&case.input)?);
    let heading = paint(STRONG, "Corners that this input hits:");
    // The total is that of `stress`, with `--doubtful` if the input needs that.
    let total = entry.diagnosis.reachable_corners(case.doubt.is_some()).len();
    let more = if case.doubt.is_some() { ", those of inputs in doubt included" } else { "" };
    let mut text = format!("\n{heading} {} of {total}{more}\n", hit.len());
    text.extend(hit.places().map(|place| wrapped("  - ", all[place].text)));
    if let Some(doubt) = case.doubt {
        text +=
            &format!("\n{}\n{}", paint(NOTABLE, "This input is in doubt:"), wrapped("  ", doubt));
    }
    Ok(text)
}

fn catalogue(entry: &Entry) -> String {
    let mistakes = entry.diagnosis.mistakes();
    let width = mistakes.iter().map(|mistake| mistake.name.len()).max().unwrap_or(0);
    let lines =
        mistakes.iter().map(|item| wrapped(&format!("  {:width$}  ", item.name), item.text));
    format!("With --mistake NAME, {} is played as if:\n{}", entry.name, lines.collect::<String>())
}
