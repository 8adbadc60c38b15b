//! The flags that `verify` and `stress` share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::engine::sweep::Shard;
use crate::engine::{Plan, Share, Stream};
use crate::text::msg;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(super) struct Budget {
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    cases: Option<u64>,
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    #[arg(long, value_name = "S", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, short, value_name = "J", value_parser = whole(1..=1024_u16))]
    jobs: Option<u16>,
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    #[arg(long, value_name = "PERCENT", value_parser = whole(0..=100_u8))]
    pub guided: Option<u8>,
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    pub out: PathBuf,
    #[arg(long)]
    pub json: bool,
}

impl Budget {
    pub fn plan(&self) -> Plan {
        Plan {
            stream: Stream::new(self.seed.unwrap_or_else(Stream::any_seed)),
            cases: self.cases,
            time: self.time.or(self.cases.is_none().then_some(DEFAULT_TIME)),
            jobs: self.jobs.map_or(0, usize::from),
            shard: self.shard.unwrap_or(Shard::WHOLE),
            guided: self.guided.map_or(Share::DEFAULT, Share::percent),
        }
    }

    /// Holds the work that no plan governs, such as the diagnosis, to `--jobs` too.
    pub fn limit_threads(&self) {
        if let Some(jobs) = self.jobs {
            // It fails if a program that embeds the command line has started the pool already.
            let _ = rayon::ThreadPoolBuilder::new().num_threads(jobs.into()).build_global();
        }
    }
}

/// A parser of the whole numbers in a range.
pub(super) fn whole<T: Clone + Display + FromStr + PartialOrd>(
    range: RangeInclusive<T>,
) -> impl Clone + Fn(&str) -> Result<T, String> {
    move |text| {
        let (min, max) = (range.start().to_string(), range.end().to_string());
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| match max == u64::MAX.to_string() && text.len() < max.len() {
            true => msg!("flag-bad-count", min),
            false => msg!("flag-bad-number", min, max),
        })
    }
}

/// Parses a time such as `500ms`. A bare number is seconds.
pub(super) fn duration_or_zero(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let duration = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    duration.filter(|duration| *duration <= YEAR).ok_or_else(|| msg!("flag-bad-time"))
}

pub(super) fn duration(text: &str) -> Result<Duration, String> {
    Some(duration_or_zero(text)?).filter(|it| !it.is_zero()).ok_or_else(|| msg!("flag-bad-time"))
}

/// Parses a size such as `1G` into bytes. A bare number is MiB, as judges give it.
pub(super) fn memory(text: &str) -> Result<u64, String> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let shift = match &*unit.trim().to_ascii_uppercase() {
        "K" | "KB" | "KIB" => Some(10),
        "" | "M" | "MB" | "MIB" => Some(20),
        "G" | "GB" | "GIB" => Some(30),
        _ => None,
    };
    let number = text[..text.len() - unit.len()].parse::<f64>().ok();
    let bytes = number.zip(shift).map(|(number, shift)| (number * f64::from(1 << shift)) as u64);
    let bytes = bytes.filter(|bytes| (1 << 20..=1 << 40).contains(bytes));
    bytes.ok_or_else(|| msg!("flag-bad-memory"))
}

fn shard(text: &str) -> Result<Shard, String> {
    let numbers = text.split_once('/').and_then(|(i, n)| Some((i.parse().ok()?, n.parse().ok()?)));
    match numbers {
        Some((number, count)) if (1..=count).contains(&number) => {
            Ok(Shard { index: number - 1, count })
        }
        _ => Err(msg!("flag-bad-shard")),
    }
}
