//! `banrye stress`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::Exit;
use super::budget::{Budget, duration, memory};
use crate::Size;
use crate::app::program::{Build, CompileError, Guard, Limits, Purpose, Runner, Source};
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::report::{html, stress as text};
use crate::app::stress::custom::{Custom, Helpers};
use crate::app::stress::test_folder::{self, Pair};
use crate::app::stress::{BuiltIn, Caught, HelperError, PyPy, SetUpError, Stress, files, infer};
use crate::app::summary::{Evidence, Summary, Verdict};
use crate::app::terminal::{self, Progress, note, shown};
use crate::app::{exam, interrupt};
use crate::engine::Plan;
use crate::text::{msg, same_tokens};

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
    let (started, plan) = (Instant::now(), args.budget.plan());
    let mut summary = Summary::new("", plan.stream.seed);
    let result = Guard::new().and_then(|_guard| stress(args, plan, &mut summary));
    (summary.seconds, summary.interrupted) =
        (started.elapsed().as_secs_f64(), interrupt::requested());

    let (exit, report) = match result {
        Err(_) if summary.interrupted => (Exit::Interrupted, String::new()),
        Err(error) => {
            summary.verdict = match error {
                _ if error.is::<CompileError>() || error.is::<SetUpError>() => {
                    Verdict::CompileError
                }
                _ if error.is::<HelperError>() => Verdict::HelperError,
                _ => return Err(error),
            };
            let message = match error.is::<SetUpError>() {
                true => msg!("run-cannot-start"),
                false => msg!("run-not-judged", verdict = summary.verdict.title()),
            };
            terminal::error(&format!("{message}\n{error}"));
            summary.error = Some(error.to_string());
            (Exit::NothingJudged, String::new())
        }
        Ok((None, _)) => {
            if summary.judged == 0 && !summary.interrupted {
                summary.warnings.iter().for_each(|warning| terminal::warning(&warning.message));
                ensure!(summary.cases > 0, msg!("run-no-case"));
                bail!(msg!("run-all-in-doubt"));
            }
            (Exit::Done, text::passed(&summary))
        }
        Ok((Some(caught), limits)) => {
            record(args, &caught, &limits, &mut summary);
            (Exit::Counterexample, text::caught(&summary, &caught, &limits))
        }
    };
    if args.budget.json {
        terminal::print_json(&summary)?
    } else {
        terminal::print(report)?
    };
    summary.warnings.iter().for_each(|warning| terminal::warning(&warning.message));
    Ok(exit)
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

fn stress(args: &Args, mut plan: Plan, summary: &mut Summary) -> Result<(Option<Caught>, Limits)> {
    let (named, file) = target(args)?;
    let pairs = |folder| test_folder::pairs(folder, &args.budget.out, summary);
    let tests = args.tests.as_deref().map(pairs).transpose()?.unwrap_or_default();
    args.built_in.html.as_deref().map(html::check_target).transpose()?;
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
            let BuiltInArgs { exam, doubtful, no_corpus, .. } = args.built_in;
            let (stream, tally) = (plan.stream, Default::default());
            let guided = entry.problem.guided(plan, doubtful);
            built_in = BuiltIn { entry, stream, guided, exam, doubtful, corpus: !no_corpus, tally };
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
    };
    Ok((stress.run(summary)?, limits))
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

/// Puts the counterexample in the summary, and on the page if one was asked for.
fn record(args: &Args, caught: &Caught, limits: &Limits, summary: &mut Summary) {
    const MOST_ACTUAL: usize = 64 << 10;
    let (case, run) = (&caught.failure.case, &caught.failure.run);
    let actual = run.text();
    summary.timeout = caught.slowness.as_ref().map(|slowness| text::timeout(slowness, limits));
    summary.counterexample = Some(Evidence {
        input: case.input.clone(),
        expected: case.answer.clone(),
        actual: actual[..actual.floor_char_boundary(MOST_ACTUAL)].trim_end().to_owned(),
        path: caught.path.as_ref().map(|path| path.to_string_lossy().into_owned()),
        stderr: run.stderr.clone(),
    });
    summary.diagnosis = caught.why.iter().flat_map(|why| why.diagnosis.clone()).collect();
    if caught.is_debug_output {
        summary.warn("debug-output", msg!("run-debug-output"));
    }
    let Some(path) = &args.built_in.html else { return };
    let Some(why) = &caught.why else {
        return summary.warn("no-page", msg!("run-no-page"));
    };
    let mut remarks: Vec<_> = why.diagnosis.iter().map(|found| found.message.clone()).collect();
    let labelled = |label: String, answer: &str| {
        format!("{label}{}{answer}", if answer.contains('\n') { '\n' } else { ' ' })
    };
    remarks.push(labelled(msg!("label-expected"), &case.answer));
    remarks.push(labelled(msg!("label-actual"), &text::outcome(run, limits)));
    let title = format!("{}: {}", summary.problem, summary.verdict.title());
    let (input, right, mistaken) = (&why.case.input, &why.right, why.mistaken.as_ref());
    match (html::Page { title: &title, input, right, mistaken, remarks: &remarks }).write(path) {
        Ok(()) => note(msg!("run-wrote-page", path = shown(path))),
        Err(error) => summary.warn("no-page", format!("{error:#}")),
    }
}
