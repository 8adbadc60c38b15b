//! `banrye list`

use anyhow::Result;
use serde_json::{Value, json};

use super::Exit;
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::terminal::{STRONG, paint, print, print_json};
use crate::text::columns::{padded, widest};
use crate::text::msg;

/// The strategies of all problems line up, unless a problem has a longer name for one.
const NAME_WIDTH: usize = 11;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long)]
    pub json: bool,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    if args.json {
        print_json(&PROBLEMS.iter().map(as_json).collect::<Vec<_>>())?;
    } else {
        print(PROBLEMS.iter().map(as_text).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(Exit::Done)
}

fn as_json(Entry { name, about, strategies, .. }: &Entry) -> Value {
    json!({
        "name": name,
        "title": about.title,
        "korean_title": about.korean,
        "slug": about.slug,
        "limits": about.limits,
        "strategies": strategies,
    })
}

fn as_text(Entry { name, about, strategies, .. }: &Entry) -> String {
    let limits = about.limits.iter().map(|l| format!("{} {}..{}", l.name, l.min, l.max));
    let limits = limits.collect::<Vec<_>>().join(", ");
    let mut text = format!("{}: {} ({})\n", paint(STRONG, name), about.title, about.korean);
    let facts = [
        msg!("list-slug", slug = about.slug),
        msg!("list-limits", limits),
        msg!("list-strategies"),
    ];
    text.extend(facts.map(|fact| format!("  {fact}\n")));
    let width = widest(strategies.iter().map(|strategy| strategy.name)).max(NAME_WIDTH);
    text.extend(strategies.iter().map(|s| format!("    {} {}\n", padded(s.name, width), s.about)));
    text
}
