//! `banrye verify`

use std::fs::File;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use anyhow::{Result, ensure};

use super::Exit;
use super::budget::Budget;
use crate::app::dyn_problem::DynProblem;
use crate::app::interrupt;
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::summary::{Corners, Evidence, Summary, Verdict};
use crate::app::terminal::{self, BAD, GOOD, Progress, emphasized, plain, quoted, shown};
use crate::engine::{Plan, Watch};
use crate::kit::Set;
use crate::store::Store;
use crate::text::columns::aligned;
use crate::text::{described, msg};
use crate::{Counterexample, Example};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    pub budget: Budget,
}

/// The problems that were named, or all of them.
pub(super) fn chosen(names: &[String]) -> Result<Vec<&'static Entry>> {
    let mut entries: Vec<&Entry> = Vec::new();
    for entry in names.iter().map(|name| Entry::named(name)) {
        let entry = entry?;
        if entries.iter().all(|other| other.name != entry.name) {
            entries.push(entry);
        }
    }
    Ok(if names.is_empty() { PROBLEMS.iter().collect() } else { entries })
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let entries = chosen(&args.problems)?;
    let mut plan = args.budget.plan();
    plan.time = plan.time.map(|time| time / entries.len() as u32);
    interrupt::listen();

    let mut summaries = Vec::new();
    for entry in entries.into_iter().take_while(|_| !interrupt::requested()) {
        let (mut summary, mut text) = verify(entry.name, entry.problem, &plan, &args.budget.out)?;
        if summary.verdict == Verdict::Agree {
            let corners = corners(entry, &plan, summary.generated)?;
            text += &format!("  {corners}\n");
            summary.corners = Some(corners);
        }
        summary.warnings.iter().for_each(|warning| terminal::warning(&warning.message));
        summaries.push(summary);
        if !args.budget.json && !terminal::print(text)? {
            break;
        }
    }
    let ran = summaries.iter().any(|summary| summary.cases > 0);
    ensure!(ran || interrupt::requested(), msg!("verify-empty-shard"));
    if args.budget.json {
        terminal::print_json(&summaries)?;
    }
    let agreed = summaries.iter().all(|summary| summary.verdict == Verdict::Agree);
    Ok(if agreed { Exit::Done } else { Exit::Counterexample })
}

/// The corners that the cases of a run hit. It generates the cases again, which costs less than
/// counting during the run, since the first few hundred hit every corner.
fn corners(entry: &Entry, plan: &Plan, generated: u64) -> Result<Corners> {
    let stored = plan.shard.of(entry.problem.corpus()).map(|example| example.input);
    let indexes = (0..generated).map_while(|position| plan.shard.index_at(position));
    let guided = entry.problem.guided(*plan, true);
    let case = |index| guided(index).unwrap_or_else(|| entry.problem.generate(plan.stream, index));
    let inputs = stored.chain(indexes.map(|index| case(index).input));
    let (all, mut hit) = (entry.diagnosis.reachable_corners(true), Set::new());
    for input in inputs {
        hit.extend(entry.diagnosis.corners_of(&input)?);
        if hit == all {
            break;
        }
    }
    Ok(Corners::new(entry.diagnosis, &hit, true))
}

/// Returns the result for a script and for a person.
fn verify(
    name: &str,
    problem: &dyn DynProblem,
    plan: &Plan,
    out: &Path,
) -> Result<(Summary, String)> {
    let mut summary = Summary::new(name, plan.stream.seed);
    let store = Store { folder: out, name };
    let mut stored = Vec::new();
    let read = |path: &Path| {
        let text = crate::read_text(File::open(path)?)?;
        Ok((problem.reference_answer(&text)?, text))
    };
    for (path, (answer, input)) in store.cases(read, |why| summary.warn("unreadable-case", why))? {
        stored.push(Example::new(shown(&path), input, answer));
    }
    stored.extend(problem.corpus());

    let (bar, started, done) = (Progress::new(name), Instant::now(), AtomicU64::new(0));
    let progress = |cases: u64| {
        let cases = done.fetch_add(cases, Relaxed) + cases;
        bar.show(plan.share_done(cases, started.elapsed()), msg!("progress-cases", cases));
    };
    let watch = Watch { progress: &progress, interrupted: &interrupt::requested };
    let report = problem.verify(plan, stored, &watch);

    (summary.cases, summary.generated) = (report.cases, report.generated);
    summary.seconds = report.elapsed.as_secs_f64();
    summary.interrupted = interrupt::requested();
    summary.digest = Some(format!("{:016x}", report.digest));
    let (problem, cases) = (name, report.cases);
    let (seconds, seed) = (format!("{:.1}", summary.seconds), report.seed.to_string());
    let text = match &report.counterexample {
        None => emphasized(GOOD, &msg!("verify-agreed", problem, cases, seconds, seed)) + "\n",
        Some(found) => {
            let replay = record(found, &store, &mut summary);
            let heading = emphasized(BAD, &msg!("verify-failed", problem, cases, seconds, seed));
            format!("{heading}\n{}\n{replay}\n", plain(&found.to_string()))
        }
    };
    Ok((summary, text))
}

/// Saves a counterexample and puts it in the summary. Returns how to replay it.
fn record(found: &Counterexample, store: &Store<'_>, summary: &mut Summary) -> String {
    let saved = found.has_input().then(|| store.save(&found.input, &found.expected));
    let path = saved.and_then(|saved| {
        saved.inspect_err(|error| summary.warn("not-saved", described(error))).ok()
    });
    summary.verdict = if found.panicked { Verdict::RuntimeError } else { Verdict::WrongAnswer };
    summary.counterexample = Some(Evidence {
        shrunk: None,
        generator: None,
        input: found.input.clone(),
        expected: found.expected.clone(),
        actual: if found.panicked { String::new() } else { found.actual.clone() },
        path: path.as_ref().map(|path| path.to_string_lossy().into_owned()),
        stderr: if found.panicked { found.actual.clone() } else { String::new() },
    });
    let flags = match path {
        Some(_) => format!("--cases 0 --out {}", quoted(store.folder)),
        None => format!("--seed {}", summary.seed),
    };
    let mut rows = Vec::from_iter(path.map(|path| (msg!("label-saved"), shown(&path))));
    rows.push((msg!("label-replay"), format!("banrye verify {} {flags}", store.name)));
    aligned(&rows).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::dyn_problem::Erased;
    use crate::forest::{Forest, Input, Outcome};
    use crate::{Problem, Shrinker};

    /// Its fast solver gets the third golem's exit wrong, which leaves the answer alone, or panics.
    struct Faulty<const PANICS: bool>;

    impl<const PANICS: bool> Problem for Faulty<PANICS> {
        const NAME: &'static str = "forest";
        type Input = Input;
        type Outcome = Outcome;

        fn reference(input: &Input) -> Outcome {
            Forest::reference(input)
        }

        fn optimized(input: &Input) -> Outcome {
            let mut outcome = Forest::optimized(input);
            if let Some(third) = outcome.landings.get_mut(2) {
                assert!(!PANICS, "three is a crowd");
                third.exit ^= 1;
            }
            outcome
        }

        fn shrink(shrinker: &mut Shrinker<'_, Input>) {
            Forest::shrink(shrinker);
        }

        fn steps(outcome: &Outcome) -> Vec<crate::Step> {
            outcome.steps()
        }

        fn weight(input: &Input) -> u64 {
            Forest::weight(input)
        }
    }

    fn saves_and_replays<const PANICS: bool>(verdict: Verdict, words: &str) {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("out");
        let run = |cases| {
            let plan = Plan { cases: Some(cases), jobs: 2, ..Plan::new(1) };
            verify("forest", &Erased::<Faulty<PANICS>>::NEW, &plan, &out).unwrap()
        };
        let (summary, text) = run(100);
        let found = summary.counterexample.unwrap();
        assert_eq!(summary.verdict, verdict);
        assert!(found.input.starts_with("5 5 3\n"), "{text}");
        assert_eq!(std::fs::read_to_string(found.path.unwrap()).unwrap(), found.input);
        assert!(text.contains(words), "{text}");
        assert!(text.contains("replay: banrye verify forest --cases 0 --out "), "{text}");

        let (replayed, _) = run(0);
        assert_eq!((replayed.verdict, replayed.cases), (verdict, 1));
    }

    #[test]
    fn a_wrong_outcome_with_a_right_answer_is_shrunk_saved_and_replayed() {
        saves_and_replays::<false>(Verdict::WrongAnswer, "first differ at step 3 (golem)");
    }

    #[test]
    fn a_panic_is_shrunk_saved_and_replayed() {
        saves_and_replays::<true>(Verdict::RuntimeError, "three is a crowd");
    }
}
