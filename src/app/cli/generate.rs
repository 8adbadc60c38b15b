//! `banrye gen`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::budget::whole;
use super::{Exit, input};
use crate::Size;
use crate::app::case::Case;
use crate::app::export::{Batch, Format};
use crate::app::registry::Entry;
use crate::app::terminal::{note, shown};
use crate::engine::Stream;
use crate::text::decode::MOST_BYTES;
use crate::text::messages::{self, Language};
use crate::text::msg;

#[derive(clap::Args)]
pub(super) struct Args {
    problem: String,
    #[arg(long, value_name = "S", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = whole(1..=1_000_000_u32))]
    count: u32,
    #[arg(long)]
    size: Option<Size>,
    #[arg(long, value_name = "NAME")]
    strategy: Option<String>,
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Pairs)]
    format: Format,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long)]
    doubtful: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "count", "size", "strategy"])]
    from_bytes: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let entry = Entry::named(&args.problem)?;
    if matches!(args.format, Format::Jsonl) {
        messages::speak(Language::English);
    }
    if args.out.is_none() {
        match args.format {
            Format::Pairs => {
                ensure!(args.count == 1, msg!("gen-count-needs-out", count = args.count))
            }
            Format::Oj | Format::Kattis => bail!(msg!("gen-format-needs-out")),
            Format::Jsonl | Format::Exam => {}
        }
    }
    if let Some(file) = &args.from_bytes {
        let bytes = artifact(file).with_context(|| input::name(file))?;
        let name = format!("{}-{:08x}", entry.name, xxhash_rust::xxh3::xxh3_64(&bytes) as u32);
        let input = entry.problem.decode(&bytes)?;
        // The reference answers, since the optimized solver may be what the fuzzer caught.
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
        note(msg!("gen-seed", seed = seed.to_string()));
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
            note(msg!("gen-wrote", count = args.count, path = shown(&place)));
        }
    }
    Ok(Exit::Done)
}

/// The bytes of a file, as far as a parser or a generator would read them.
pub(super) fn artifact(path: &Path) -> std::io::Result<Vec<u8>> {
    let reader: Box<dyn Read> = match path == input::STDIN {
        true => Box::new(std::io::stdin()),
        false => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    reader.take(MOST_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
