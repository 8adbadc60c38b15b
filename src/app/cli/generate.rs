//! `banrye gen`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Exit, input};
use crate::Size;
use crate::app::case::Case;
use crate::app::export::{Batch, Format};
use crate::app::registry::Entry;
use crate::app::terminal::{note, shown};
use crate::engine::Stream;

/// Generate valid inputs, with their answers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye gen forest --size tiny
  banrye gen escape --seed 7 --count 100 --strategy seams --out cases
  banrye gen forest --count 20 --format oj --out .
  banrye gen ruin --count 50 --format kattis --out package
  banrye gen escape --count 1000 --format jsonl
  banrye gen forest --count 10 --format exam
  banrye gen ruin --from-bytes fuzz/artifacts/ruin/crash-1f2e")]
pub(super) struct Args {
    /// ruin, forest or escape; Codetree's slug and the Korean title work too
    problem: String,
    /// Repeat the cases of an earlier run [default: drawn and printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many cases; more than one needs --out, or a format that is one stream
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// How large the inputs are [default: a mix]
    #[arg(long)]
    size: Option<Size>,
    /// One of the strategies that `list` shows [default: a mix]
    #[arg(long, value_name = "NAME")]
    strategy: Option<String>,
    /// How the cases are laid out
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Pairs)]
    format: Format,
    /// Write to this folder, not to standard output. No file is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also give inputs that the statement leaves in doubt
    #[arg(long)]
    doubtful: bool,
    /// Decode a libFuzzer artifact, as the problem's fuzz target does
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "count", "size", "strategy"])]
    from_bytes: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let entry = Entry::named(&args.problem)?;
    if args.out.is_none() {
        match args.format {
            Format::Pairs => ensure!(args.count == 1, "--count {} needs --out DIR", args.count),
            Format::Oj | Format::Kattis => bail!("this format is a folder, so it needs --out DIR"),
            Format::Jsonl | Format::Exam => {}
        }
    }
    if let Some(file) = &args.from_bytes {
        let bytes = artifact(file).with_context(|| input::name(file))?;
        let name = format!("{}-{:08x}", entry.name, xxhash_rust::xxh3::xxh3_64(&bytes) as u32);
        let input = entry.problem.decode(&bytes)?;
        // An artifact is one on which the fast solver may be wrong.
        let case = Case {
            answer: entry.problem.reference_answer(&input)?,
            input,
            doubt: None,
            raw_answer: None,
        };
        return write(args, entry, &name, std::iter::once(case));
    }

    let strategy = args.strategy.as_deref().map(|name| entry.strategy(name)).transpose()?;
    let seed = args.seed.unwrap_or_else(Stream::any_seed);
    if args.seed.is_none() {
        note(format_args!("seed {seed}"));
    }
    let stream = Stream { seed, size: args.size, strategy };
    let cases = (0..).map(|index| entry.problem.generate(stream, index));
    let cases = cases.filter(|case| args.doubtful || case.doubt.is_none());
    write(args, entry, &format!("{}-{seed}", entry.name), cases)
}

fn write(
    args: &Args,
    entry: &Entry,
    name: &str,
    cases: impl Iterator<Item = Case>,
) -> Result<Exit> {
    let batch = Batch { entry, name, count: args.count, format: args.format };
    match &args.out {
        None => batch.print(cases)?,
        Some(out) => {
            let place = batch.save(cases, out)?;
            let cases = if args.count == 1 { "case" } else { "cases" };
            note(format_args!("wrote {} {cases} to {}", args.count, shown(&place)));
        }
    }
    Ok(Exit::Done)
}

/// The bytes of a file, as far as any generator reads them.
pub(super) fn artifact(path: &Path) -> std::io::Result<Vec<u8>> {
    let reader: Box<dyn Read> = match path == input::STDIN {
        true => Box::new(std::io::stdin()),
        false => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    reader.take(2 + Size::Max.bytes() as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
