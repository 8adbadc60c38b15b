//! `banrye dev`: upkeep of the corpus and the docs. It is no part of the command-line contract.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::verify::chosen;
use super::{Exit, generate, input};
use crate::Example;
use crate::app::diagnosis::census::{CASES, Row, SEEDS};
use crate::app::registry::Entry;
use crate::app::terminal::{note, print, shown};
use crate::engine::{Plan, Watch};
use crate::store::{self, Store};
use crate::text::messages::{self, Language};
use crate::text::msg;

#[derive(clap::Subcommand)]
pub(super) enum Args {
    HardSet {
        #[arg(value_name = "PROBLEM")]
        problems: Vec<String>,
        #[arg(long, default_value_t = 100_000)]
        candidates: u64,
    },
    Census {
        #[arg(value_name = "PROBLEM")]
        problems: Vec<String>,
    },
    Adopt {
        problem: String,
        artifact: PathBuf,
    },
    #[cfg(unix)]
    #[command(hide = true)]
    Watchdog {
        mark: String,
    },
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    match args {
        Args::HardSet { problems, candidates } => {
            chosen(problems)?.into_iter().try_for_each(|entry| hard_set(entry, *candidates))?;
        }
        Args::Census { problems } => {
            messages::speak(Language::English);
            print(census(problems)?)?;
        }
        Args::Adopt { problem, artifact } => adopt(Entry::named(problem)?, artifact)?,
        #[cfg(unix)]
        Args::Watchdog { mark } => crate::app::program::watchdog::watch(mark),
    }
    Ok(Exit::Done)
}

fn corpus_of(entry: &Entry) -> Result<PathBuf> {
    let folder = Path::new("corpus").join(entry.name);
    ensure!(folder.is_dir(), msg!("dev-no-corpus", folder = shown(&folder)));
    Ok(folder)
}

fn hard_set(entry: &Entry, candidates: u64) -> Result<()> {
    let folder = corpus_of(entry)?;
    let set = entry.diagnosis.hard_set(candidates)?;
    for old in store::inputs_in(&folder)? {
        if old.file_name().is_some_and(|name| name.to_string_lossy().starts_with("hard-")) {
            std::fs::remove_file(old.with_extension("ans")).and(std::fs::remove_file(&old))?;
        }
    }
    for Example { name, input, answer } in &set {
        store::write_new(&folder.join(format!("{name}.in")), input)?;
        store::write_new(&folder.join(format!("{name}.ans")), format!("{answer}\n"))?;
    }
    let bytes: usize = set.iter().map(|example| example.input.len()).sum();
    note(msg!("dev-hard-set", problem = entry.name, cases = set.len(), bytes));
    Ok(())
}

fn census(problems: &[String]) -> Result<String> {
    let mut text = msg!("census-introduction", seeds = SEEDS, cases = CASES) + "\n";
    for entry in chosen(problems)? {
        let [mistakes, corners] = entry.diagnosis.census();
        let tables =
            [(msg!("census-mistake-columns"), mistakes), (msg!("census-corner-columns"), corners)];
        text += &format!("\n## {}\n", entry.name);
        for (heads, rows) in tables {
            text += &format!("\n{heads}\n|---|---|--:|--:|\n");
            text.extend(rows.iter().map(census_line));
        }
    }
    Ok(text)
}

fn census_line(Row { item, worst, hits }: &Row) -> String {
    let (mark, text) = (if item.doubtful { " †" } else { "" }, item.text.replace('|', "\\|"));
    let worst = worst.map_or(msg!("census-over", cases = CASES), |worst| worst.to_string());
    let share = *hits as f64 * 100.0 / CASES as f64;
    format!("| `{}`{mark} | {text} | {worst} | {share:.1}% |\n", item.name)
}

fn adopt(entry: &Entry, artifact: &Path) -> Result<()> {
    let folder = corpus_of(entry)?;
    let case = entry
        .problem
        .decode(&generate::artifact(artifact).with_context(|| input::name(artifact))?)?;
    let example = Example::new("artifact", &case, entry.problem.reference_answer(&case)?);
    let plan = Plan { cases: Some(0), ..Plan::new(1) };
    let input = match entry.problem.verify(&plan, vec![example], &Watch::NONE).counterexample {
        Some(found) => found.input,
        None => {
            note(msg!("dev-kept-whole"));
            case
        }
    };
    let path = Store { folder: &folder, name: "fuzz" }
        .save(&input, entry.problem.reference_answer(&input)?)?;
    print(format_args!("{}\n", shown(&path))).map(drop)
}

#[test]
fn a_bar_in_a_text_does_not_end_its_cell() {
    let item = crate::kit::Item { name: "a".into(), text: "|dr|".into(), doubtful: false };
    let row = Row { item: Box::leak(item.into()), worst: Some(3), hits: 1000 };
    assert_eq!(census_line(&row), "| `a` | \\|dr\\| | 3 | 50.0% |\n");
}
