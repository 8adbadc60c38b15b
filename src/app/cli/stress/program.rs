//! Builds one program, finds its problem and its cases, and judges it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::outcome::Outcome;
use super::{Args, BuiltInArgs};
use crate::app::exam;
use crate::app::program::{Build, Limits, Purpose, Runner, Source};
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::report::{html, patch};
use crate::app::stress::custom::Custom;
use crate::app::stress::infer::{self, Trust};
use crate::app::stress::test_folder::{self, Pair};
use crate::app::stress::{BuiltIn, PyPy, Stress, files};
use crate::app::terminal::Progress;
use crate::app::threads::joined;
use crate::text::{msg, same_tokens};

/// `file` is `None` for a command. Returns whether it has found a counterexample.
pub(super) fn judge(
    args: &Args,
    named: Option<&'static Entry>,
    file: Option<&Path>,
    outcome: &mut Outcome<'_>,
) -> Result<bool> {
    let (mut plan, summary) = (outcome.plan, &mut outcome.summary);
    let pairs = |folder| test_folder::pairs(folder, &args.budget.out, summary);
    let tests = args.tests.as_deref().map(pairs).transpose()?.unwrap_or_default();
    args.built_in.html.as_deref().map(|path| html::PAGE.check(path)).transpose()?;
    args.patch.as_deref().map(|path| patch::PATCH.check(path)).transpose()?;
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
    let (seed, hosts) = (plan.stream.seed, !args.fresh);
    let helpers = || Custom::build(&args.helpers, args.tests.as_deref(), seed, &limits, hosts);
    let (build, custom) = std::thread::scope(|scope| {
        let custom = is_custom.then(|| scope.spawn(helpers));
        let build = match file {
            Some(file) => Source::read(file)
                .and_then(|it| Build::compile(&it, Purpose::Plain, compiler, &limits)),
            None => Build::command(&args.command),
        };
        (build, custom.map(joined))
    });
    let (runner, custom) = (Runner::new(build?, limits, hosts), custom.transpose()?);
    let pypy = PyPy::new(&runner, hosts, !is_custom && compiler.is_none());
    drop(bar);

    plan.stream.size = args.built_in.size;
    let built_in;
    let (case_source, built_in) = match &custom {
        Some(custom) => (custom as _, None),
        None => {
            let entry = named.map_or_else(|| inferred(args, file, &runner, &pypy, outcome), Ok)?;
            outcome.summary.problem = entry.name.to_owned();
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
        hosts,
        corpus: !args.built_in.no_corpus,
        announces_saved: args.watch,
        keeps_going: args.keep_going,
    };
    let caught = stress.run(&mut outcome.summary)?;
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
    outcome: &Outcome<'_>,
) -> Result<&'static Entry> {
    let words = args.command.iter().map(PathBuf::from).filter(|word| word.is_file());
    let paths: Vec<_> = file.map(Path::to_owned).into_iter().chain(words).collect();
    let trust = if outcome.is_one_of_many() { Trust::Wary } else { Trust::Full };
    let (entry, basis) = infer::problem(&paths, trust, runner, pypy, outcome.plan.jobs)?;
    outcome.note(&basis.announce(entry));
    Ok(entry)
}
