//! `banrye dev`: upkeep of the corpus and the docs. It is no part of the command-line contract.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::verify::chosen;
use super::{Exit, generate, input};
use crate::Example;
use crate::app::diagnosis::census::{CASES, Row, SEEDS};
use crate::app::registry::Entry;
use crate::app::store::{self, Store};
use crate::app::terminal::{note, print, shown};
use crate::engine::sweep::Shard;
use crate::engine::{Plan, Stream, Watch};

/// Upkeep of banrye's own corpus and docs. Run it at the root of a checkout
#[derive(clap::Subcommand)]
pub(super) enum Args {
    /// Search for the hard set, and replace corpus/PROBLEM/hard-* with it
    HardSet {
        #[arg(value_name = "PROBLEM")]
        problems: Vec<String>,
        /// How many inputs to screen for each problem
        #[arg(long, default_value_t = 2_000_000)]
        candidates: u64,
    },
    /// Print docs/mistakes.md: every mistake and corner, and how soon the generators show it
    Census,
    /// Turn a libFuzzer artifact into a shrunk case in corpus/PROBLEM
    Adopt { problem: String, artifact: PathBuf },
    /// Wait until standard input ends, then end the processes of the run with this mark
    #[cfg(unix)]
    #[command(hide = true)]
    Watchdog { mark: String },
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    match args {
        Args::HardSet { problems, candidates } => {
            chosen(problems)?.into_iter().try_for_each(|entry| hard_set(entry, *candidates))?;
        }
        Args::Census => _ = print(census()?)?,
        Args::Adopt { problem, artifact } => adopt(Entry::named(problem)?, artifact)?,
        #[cfg(unix)]
        Args::Watchdog { mark } => crate::app::program::watchdog::watch(mark),
    }
    Ok(Exit::Done)
}

fn corpus_of(entry: &Entry) -> Result<PathBuf> {
    let folder = Path::new("corpus").join(entry.name);
    ensure!(
        folder.is_dir(),
        "there is no {} here; run this at the root of a checkout",
        shown(&folder)
    );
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
    note(format_args!("{}: {} cases, {bytes} bytes", entry.name, set.len()));
    Ok(())
}

fn census() -> Result<String> {
    let mut text = format!(
        "# Mistakes and corners\n\n\
         `banrye dev census` prints this page. The figures are the generators' alone, with no \
         corpus and no screening.\n\n\
         - **Worst** is the most cases that any of the seeds 1 to {SEEDS} took to expose the \
         mistake or hit the corner.\n\
         - **Share** is the part of the first {CASES} cases of seed 1 that do.\n\
         - A dagger (†) marks what only inputs in doubt can show, measured as with `--doubtful`. \
         For the rest, those inputs do not count.\n\n\
         Mistakes that no input exposes, or that no input tells from another, are dropped or \
         merged. Each problem's `what_if/mistakes.rs` and `what_if/corners.rs` give the arguments.\n"
    );
    for entry in chosen(&[])? {
        let [mistakes, corners] = entry.diagnosis.census();
        let tables =
            [("Mistake | The program behaves as if", mistakes), ("Corner | What happens", corners)];
        text += &format!("\n## {}\n", entry.name);
        for (heads, rows) in tables {
            text += &format!("\n| {heads} | Worst | Share |\n|---|---|--:|--:|\n");
            text.extend(rows.iter().map(|Row { item, doubtful, worst, hits }| {
                let worst = worst.map_or(format!("over {CASES}"), |worst| worst.to_string());
                let (mark, share) =
                    (if *doubtful { " †" } else { "" }, *hits as f64 * 100.0 / CASES as f64);
                format!("| `{}`{mark} | {} | {worst} | {share:.1}% |\n", item.name, item.text)
            }));
        }
    }
    Ok(text)
}

fn adopt(entry: &Entry, artifact: &Path) -> Result<()> {
    let folder = corpus_of(entry)?;
    let case = entry
        .problem
        .decode(&generate::artifact(artifact).with_context(|| input::name(artifact))?)?;
    let example = Example::new("artifact", &case, entry.problem.reference_answer(&case)?);
    let plan =
        Plan { stream: Stream::new(1), cases: Some(0), time: None, jobs: 1, shard: Shard::WHOLE };
    let input = match entry.problem.verify(&plan, vec![example], &Watch::NONE).counterexample {
        Some(found) => found.input,
        None => {
            note("The solvers agree on this input, so it is kept whole.");
            case
        }
    };
    let path = Store { folder: &folder, name: "fuzz" }
        .save(&input, entry.problem.reference_answer(&input)?)?;
    print(format_args!("{}\n", shown(&path))).map(drop)
}
