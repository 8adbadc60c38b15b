//! `banrye stress`

mod outcome;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::Exit;
use super::budget::{Budget, duration, duration_or_zero, memory};
use crate::Size;
use crate::app::program::{Build, Guard, Limits, Purpose, Runner, Source};
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::report::{html, patch};
use crate::app::stress::custom::{Custom, Helpers};
use crate::app::stress::test_folder::{self, Pair};
use crate::app::stress::{BuiltIn, PyPy, Stress, files, infer};
use crate::app::terminal::{Progress, note, shown};
use crate::app::{exam, interrupt};
use crate::engine::Plan;
use crate::text::{msg, same_tokens};
use outcome::Outcome;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "[PROBLEM] FILE", num_args = 0..=2)]
    words: Vec<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    pub budget: Budget,
    #[arg(long, value_name = "TIME", value_parser = duration, default_value = "2s")]
    timeout: Duration,
    #[arg(long, value_name = "SIZE", value_parser = memory, default_value = "512M")]
    memory: u64,
    #[arg(long, value_name = "TIME", value_parser = duration)]
    shrink_time: Option<Duration>,
    #[arg(long, value_name = "TIME", value_parser = duration_or_zero, default_value = "10s")]
    locate_time: Duration,
    #[arg(long, value_name = "OUT", conflicts_with = "command")]
    patch: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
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
    let plan = args.budget.plan();
    let mut outcome = Outcome::new(args, plan.stream.seed);
    let result = Guard::new().and_then(|_guard| stress(args, plan, &mut outcome));
    outcome.finish(result)
}

/// The problem if it is named, and the file if there is no command.
fn target(args: &Args) -> Result<(Option<&'static Entry>, Option<&Path>)> {
    let named = |word: &PathBuf| Entry::named(&word.to_string_lossy()).map(Some);
    Ok(match (&args.words[..], args.command.is_empty()) {
        ([], false) => (None, None),
        ([problem], false) => (named(problem)?, None),
        ([word], true) if !word.is_file() && named(word).is_ok() => {
            bail!(msg!("run-only-problem-given", problem = shown(word)))
        }
        ([file], true) => (None, Some(file)),
        ([file, problem], true) if file.is_file() && named(problem).is_ok() => {
            (named(problem)?, Some(file))
        }
        ([problem, file], true) => (named(problem)?, Some(file)),
        ([], true) => bail!(msg!("run-no-program")),
        _ => bail!(msg!("run-file-and-command")),
    })
}

/// Returns whether it has found a counterexample.
fn stress(args: &Args, mut plan: Plan, outcome: &mut Outcome<'_>) -> Result<bool> {
    let summary = &mut outcome.summary;
    let (named, file) = target(args)?;
    let pairs = |folder| test_folder::pairs(folder, &args.budget.out, summary);
    let tests = args.tests.as_deref().map(pairs).transpose()?.unwrap_or_default();
    args.built_in.html.as_deref().map(|path| html::PAGE.check(path)).transpose()?;
    args.patch.as_deref().map(|path| patch::PATCH.check(path)).transpose()?;
    ensure!(args.patch.is_none() || !args.locate_time.is_zero(), msg!("run-patch-needs-search"));
    ensure!(named.is_none() || !args.helpers.any(), msg!("run-built-in-with-helpers"));
    ensure!(
        !args.helpers.any() || args.helpers.generator.is_some() || args.tests.is_some(),
        msg!("run-no-inputs")
    );
    let named = named.or_else(|| fitting(&tests, args));
    let is_custom = args.helpers.any() || named.is_none() && args.tests.is_some();
    ensure!(!is_custom || args.budget.guided.is_none(), msg!("run-guided-needs-built-in"));
    summary.problem =
        named.map_or(if is_custom { "custom" } else { "" }, |entry| entry.name).to_owned();

    // The output limit. A built-in problem's answer is always under a hundred kilobytes.
    let output = if is_custom { 32 << 20 } else { 1 << 20 };
    let limits = Limits { time: args.timeout, memory: args.memory, output };
    let compiler = args.compiler.as_deref();
    let bar = Progress::new(&msg!("progress-compiling"));
    bar.show(0.0, "");
    let build = match file {
        Some(file) => Build::compile(&Source::read(file)?, Purpose::Plain, compiler, &limits)?,
        None => Build::command(&args.command)?,
    };
    let runner = Runner::new(build, limits, !args.fresh);
    let pypy = PyPy::new(&runner, !args.fresh, !is_custom && compiler.is_none());
    let custom =
        is_custom.then(|| Custom::build(&args.helpers, plan.stream.seed, &limits, !args.fresh));
    let custom = custom.transpose()?;
    drop(bar);

    plan.stream.size = args.built_in.size;
    let built_in;
    let (case_source, built_in) = match &custom {
        Some(custom) => (custom as _, None),
        None => {
            let entry = named.map_or_else(|| inferred(args, file, &runner, &pypy), Ok)?;
            summary.problem = entry.name.to_owned();
            let BuiltInArgs { exam, doubtful, .. } = args.built_in;
            let (stream, tally) = (plan.stream, Default::default());
            let guided = entry.problem.guided(plan, doubtful);
            built_in = BuiltIn { entry, stream, guided, exam, doubtful, tally };
            (&built_in as _, Some(&built_in))
        }
    };
    let (out, shrink_time, sanitizers) = (&args.budget.out, args.shrink_time, !args.no_sanitizers);
    let stress = Stress {
        runner: &runner,
        pypy: Some(&pypy),
        case_source,
        built_in,
        plan,
        tests: &tests,
        out,
        shrink_time,
        compiler,
        sanitizers,
        hosts: !args.fresh,
        corpus: !args.built_in.no_corpus,
    };
    let caught = stress.run(summary)?;
    caught.iter().try_for_each(|caught| outcome.follow_up(&stress, caught))?;
    Ok(caught.is_some())
}

/// The built-in problem that all the tests are inputs of.
fn fitting(tests: &[Pair], args: &Args) -> Option<&'static Entry> {
    let fits = |entry: &&Entry| {
        let read = |Pair { input, .. }: &Pair| match args.built_in.exam {
            true => exam::split(entry.problem, input).map(|cases| exam::join(&cases)),
            false => entry.problem.read(input),
        };
        let Ok(cases) = tests.iter().map(read).collect::<Result<Vec<_>>>() else { return false };
        let answers = tests.iter().zip(&cases).filter_map(|(test, case)| {
            test.answer.as_ref().map(|answer| same_tokens(files::test_text(answer), &case.answer))
        });
        // Another problem's input can have the same shape, but hardly the same answer.
        answers.max().unwrap_or(true)
    };
    PROBLEMS.iter().find(fits).filter(|_| !tests.is_empty() && !args.helpers.any())
}

fn inferred(
    args: &Args,
    file: Option<&Path>,
    runner: &Runner,
    pypy: &PyPy<'_>,
) -> Result<&'static Entry> {
    let words = args.command.iter().map(PathBuf::from).filter(|word| word.is_file());
    let paths: Vec<_> = file.map(Path::to_owned).into_iter().chain(words).collect();
    let (entry, basis) = infer::problem(&paths, runner, pypy, args.budget.plan().jobs)?;
    note(basis.announce(entry));
    Ok(entry)
}
