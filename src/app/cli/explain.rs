//! `banrye explain`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::Exit;
use super::input::{self, Named};
use crate::app::case::Case;
use crate::app::exam;
use crate::app::registry::Entry;
use crate::app::report::html::{self, Page};
use crate::app::report::story::{Telling, json};
use crate::app::report::wrap::wrapped;
use crate::app::terminal::{NOTABLE, STRONG, emphasized, paint, print, print_json, shown};
use crate::kit::{Set, Story};
use crate::text::columns::{padded, widest};
use crate::text::msg;

#[derive(clap::Args)]
pub(super) struct Args {
    problem: PathBuf,
    file: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[arg(long, value_parser = steps, conflicts_with = "all")]
    step: Option<RangeInclusive<usize>>,
    #[arg(long)]
    all: bool,
    #[arg(long, value_name = "NAME")]
    mistake: Vec<String>,
    #[arg(long, conflicts_with_all = ["file", "html", "step", "all", "mistake", "json"])]
    list_mistakes: bool,
    #[arg(long)]
    json: bool,
}

fn steps(text: &str) -> Result<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (Ok(first), Ok(last)) = (first.parse(), last.parse()) else {
        bail!(msg!("explain-bad-step"));
    };
    ensure!(first <= last, msg!("explain-backward-range", range = format!("{last}-{first}")));
    Ok(first..=last)
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let Named { entry, path: file, is_exam } = Named::one(&args.problem, args.file.as_ref())?;
    if args.list_mistakes {
        print(catalogue(entry))?;
        return Ok(Exit::Done);
    }
    let mistakes = args.mistake.iter().map(|name| entry.mistake(name)).collect::<Result<Set>>()?;
    args.html.as_deref().map(|path| html::PAGE.check(path)).transpose()?;

    let case = input::read(&file, |text| match is_exam {
        false => entry.problem.read(text),
        true => match <[Case; 1]>::try_from(exam::split(entry.problem, text)?) {
            Ok([case]) => Ok(case),
            Err(cases) => bail!(msg!("explain-several-cases", count = cases.len())),
        },
    })?;
    let story = |mistakes: &Set| entry.diagnosis.story(&case.input, mistakes);
    let right = story(&Set::new())?;
    let mistaken = (!mistakes.is_empty()).then(|| story(&mistakes)).transpose()?;
    let telling = Telling { right: &right, mistaken: mistaken.as_ref() };
    let last = telling.last();
    if let Some(&step) = args.step.as_ref().map(RangeInclusive::end) {
        ensure!(step <= last, msg!("explain-no-such-step", step, last));
    }

    let mut premises: Vec<_> = mistakes.iter().map(|&index| premise(entry, index)).collect();
    // One mistake may replace the very rule that another has changed.
    for &index in &mistakes {
        let (all, others) = (mistaken.as_ref().unwrap_or(&right), &mistakes - &[index].into());
        let is_alike =
            |other: Story| other.first_difference(all).is_none() && other.ending == all.ending;
        if !others.is_empty() && is_alike(story(&others)?) {
            premises
                .push(msg!("explain-adds-nothing", name = &entry.diagnosis.mistakes()[index].name));
        }
    }
    let mut closing: String = premises.iter().map(|line| wrapped("", line)).collect();
    closing += &(telling.endings() + &features(entry, &case)?);
    if let Some(path) = &args.html {
        let doubt = case.doubt.map(|doubt| msg!("page-doubt", doubt));
        let page = Page {
            located: None,
            title: &format!("{}: {}", entry.name, input::name(&file)),
            input: &case.input,
            right: telling.right,
            mistaken: telling.mistaken,
            remarks: &premises.into_iter().chain(doubt).collect::<Vec<_>>(),
        };
        page.write(path)?;
        closing += &format!("\n{}\n", msg!("explain-wrote-page", path = shown(path)));
    }

    if args.json {
        print_json(&as_json(args, entry, &case, telling)?)?;
        return Ok(Exit::Done);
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

fn as_json(args: &Args, entry: &Entry, case: &Case, telling: Telling<'_>) -> Result<Value> {
    let wanted = |number| args.step.as_ref().is_none_or(|steps| steps.contains(&number));
    let corners = entry.diagnosis.corners_of(&case.input)?;
    let corners = corners.iter().map(|&index| &entry.diagnosis.corners()[index].name);
    let mistaken = telling.mistaken.map(|story| {
        let mut run = json::run(story, wanted);
        run["mistakes"] = args.mistake.clone().into();
        run["parts_at"] = telling.right.first_difference(story).into();
        run
    });
    let mut run = json::run(telling.right, wanted);
    run["problem"] = entry.name.into();
    run["input"] = case.input.clone().into();
    run["doubt"] = case.doubt.into();
    run["corners"] = corners.cloned().collect();
    run["mistaken"] = mistaken.into();
    Ok(run)
}

fn premise(entry: &Entry, mistake: usize) -> String {
    let mistake = &entry.diagnosis.mistakes()[mistake];
    msg!("explain-premise", mistake = &mistake.text, name = &mistake.name)
}

/// The corners that the input hits, and its doubt.
fn features(entry: &Entry, case: &Case) -> Result<String> {
    let (all, hit) = (entry.diagnosis.corners(), entry.diagnosis.corners_of(&case.input)?);
    // The total is that of `stress`, with `--doubtful` if the input needs that.
    let total = entry.diagnosis.reachable_corners(case.doubt.is_some()).len();
    let heading = match case.doubt {
        None => msg!("explain-corners", hit = hit.len(), total),
        Some(_) => msg!("explain-corners-in-doubt", hit = hit.len(), total),
    };
    let mut text = format!("\n{}\n", emphasized(STRONG, &heading));
    text.extend(hit.iter().map(|&index| wrapped("  - ", &all[index].text)));
    if let Some(doubt) = case.doubt {
        text += &format!("\n{}\n{}", paint(NOTABLE, msg!("explain-doubt")), wrapped("  ", doubt));
    }
    Ok(text)
}

fn catalogue(entry: &Entry) -> String {
    let mistakes = entry.diagnosis.mistakes();
    let width = widest(mistakes.iter().map(|mistake| &mistake.name));
    let mut text = msg!("explain-mistakes", problem = entry.name) + "\n";
    for mistake in mistakes {
        text += &wrapped(&format!("  {}  ", padded(&mistake.name, width)), &mistake.text);
    }
    text
}
