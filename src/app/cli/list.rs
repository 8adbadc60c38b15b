//! `banrye list`

use anyhow::Result;
use serde_json::{Value, json};

use super::Exit;
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::terminal::{STRONG, paint, print, print_json};

/// Show the problems, with their limits and generator strategies
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  banrye list\n  banrye list --json")]
pub(super) struct Args {
    /// Print one JSON array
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
    let mut text = format!(
        "{}: {} ({})\n  slug: {}\n  limits: {}\n  strategies:\n",
        paint(STRONG, name),
        about.title,
        about.korean,
        about.slug,
        limits.collect::<Vec<_>>().join(", ")
    );
    text.extend(strategies.iter().map(|s| format!("    {:<11} {}\n", s.name, s.about)));
    text
}
