//! `banrye stress`

mod many;
mod outcome;
mod program;
mod target;
mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::Exit;
use super::budget::{Budget, duration, duration_or_zero, memory};
use crate::Size;
use crate::app::interrupt;
use crate::app::program::Guard;
use crate::app::registry::Entry;
use crate::app::stress::custom::Helpers;
use crate::app::terminal::print_json;
use crate::text::msg;
use outcome::Outcome;
use target::{Programs, Target};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "[PROBLEM] FILE", num_args = 0..)]
    words: Vec<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long, conflicts_with_all = ["command", "json"])]
    watch: bool,
    #[command(flatten)]
    pub budget: Budget,
    #[arg(long, value_name = "TIME", value_parser = duration, default_value = "2s")]
    timeout: Duration,
    #[arg(long, value_name = "SIZE", value_parser = memory, default_value = "512M")]
    memory: u64,
    #[arg(long, value_name = "TIME", value_parser = duration)]
    shrink_time: Option<Duration>,
    #[arg(long, value_name = "TIME", value_parser = duration_or_zero)]
    locate_time: Option<Duration>,
    #[arg(long, value_name = "OUT", conflicts_with = "command")]
    patch: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[arg(long, requires = "tests")]
    keep_going: bool,
    #[arg(long)]
    fresh: bool,
    #[arg(long)]
    no_sanitizers: bool,
    #[arg(long, value_name = "PROGRAM", conflicts_with = "command", allow_hyphen_values = true)]
    compiler: Option<String>,
    #[command(flatten)]
    built_in: BuiltInArgs,
    #[command(flatten)]
    helpers: Helpers,
}

#[derive(clap::Args)]
#[group(id = "built_in", conflicts_with = "Helpers")]
struct BuiltInArgs {
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[arg(long)]
    exam: bool,
    #[arg(long)]
    doubtful: bool,
    #[arg(long, conflicts_with = "guided")]
    size: Option<Size>,
    #[arg(long)]
    no_corpus: bool,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    interrupt::listen();
    let Target { problem, programs } = Target::of(&args.words, !args.command.is_empty())?;
    let Args { helpers, patch, .. } = args;
    let is_searched = args.locate_time.is_none_or(|time| !time.is_zero());
    ensure!(patch.is_none() || is_searched, msg!("run-patch-needs-search"));
    ensure!(problem.is_none() || !helpers.any(), msg!("run-built-in-with-helpers"));
    let has_inputs = helpers.generator.is_some() || args.tests.is_some();
    ensure!(!helpers.any() || has_inputs, msg!("run-no-inputs"));

    args.budget.limit_threads();
    let _guard = Guard::new()?;
    match programs {
        Programs::Command => once(args, problem, None),
        Programs::File(file) if args.watch => watch::run(args, problem, file),
        Programs::File(file) => once(args, problem, Some(file)),
        Programs::Many(paths) => {
            let html = &args.built_in.html;
            let flags =
                [("--watch", args.watch), ("--html", html.is_some()), ("--patch", patch.is_some())];
            if let Some((flag, _)) = flags.into_iter().find(|&(_, is_given)| is_given) {
                bail!(msg!("many-needs-one-file", flag));
            }
            many::run(args, problem, paths)
        }
    }
}

fn once(args: &Args, problem: Option<&'static Entry>, file: Option<&Path>) -> Result<Exit> {
    let mut outcome = Outcome::alone(args);
    let result = program::judge(args, problem, file, &mut outcome);
    let exit = outcome.finish(result)?;
    if args.budget.json {
        print_json(&outcome.summary)?;
    }
    Ok(exit)
}
