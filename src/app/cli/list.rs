//! `banrye list`

use anyhow::Result;
use serde_json::{Value, json};

use super::Exit;
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::terminal::{NOTABLE, STRONG, paint, print, print_json};
use crate::kit::schema::Field;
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
        let mut entries = Vec::from_iter(PROBLEMS);
        entries.sort_by_key(|entry| entry.exam);
        print(
            Vec::from_iter(entries.chunk_by(|a, b| a.exam == b.exam).map(exam_as_text)).join("\n"),
        )?;
    }
    Ok(Exit::Done)
}

fn as_json(entry: &Entry) -> Value {
    let limit = |field: Field| json!({ "name": field.name, "min": field.min, "max": field.max });
    json!({
        "name": entry.name,
        "title": entry.title(),
        "korean_title": entry.korean_title(),
        "slug": entry.slug,
        "exam": { "year": entry.exam.0, "half": entry.exam.1 },
        "limits": entry.schema.limits().map(limit).collect::<Vec<_>>(),
        "strategies": entry.strategies,
    })
}

fn exam_as_text(entries: &[&Entry]) -> String {
    let (year, half) = entries[0].exam;
    let heading = paint(NOTABLE, msg!("list-exam", year = year.to_string(), half));
    entries.iter().fold(heading + "\n", |text, entry| text + "\n" + &as_text(entry))
}

fn as_text(entry @ Entry { name, slug, strategies, .. }: &Entry) -> String {
    let limits = entry.schema.limits().map(|it| format!("{} {}..{}", it.name, it.min, it.max));
    let limits = limits.collect::<Vec<_>>().join(", ");
    let (title, korean) = (entry.title(), entry.korean_title());
    let mut text = msg!("list-problem", name = paint(STRONG, name), title, korean) + "\n";
    let facts =
        [msg!("list-slug", slug = *slug), msg!("list-limits", limits), msg!("list-strategies")];
    text.extend(facts.map(|fact| format!("  {fact}\n")));
    let width = widest(strategies.iter().map(|strategy| strategy.name)).max(NAME_WIDTH);
    for strategy in *strategies {
        let about = msg!(&format!("{name}-strategy-{}", strategy.name));
        text += &format!("    {} {about}\n", padded(strategy.name, width));
    }
    text
}
