//! A whole run: the corpus, generated cases, and the shrinking of a failure.

use std::fmt::Display;
use std::marker::PhantomData;
use std::time::{Duration, Instant};

use super::minimize::{Effort, minimize};
use super::panics::catch;
use super::sweep::{Shard, Sweep};
use super::{Counterexample, Report, Stream, bytes, compare};
use crate::text::{msg, same_tokens};
use crate::{Example, Problem, Shrinker};

const DEFAULT_CASES: u64 = 10_000;
const SHRINK_TIME: Duration = Duration::from_secs(20);

/// Checks a solver on a problem's corpus and on generated inputs, on all cores.
///
/// ```
/// use banrye::Check;
/// use banrye::forest::Forest;
///
/// // Only right as long as no golem lands on another.
/// let check = Check::<Forest>::new().seed(1);
/// let report = check.solver(|input| input.rows() * input.golems().len());
/// assert!(report.counterexample.unwrap().input.starts_with("5 5 2\n"));
/// ```
#[must_use = "nothing runs until `solver` or `verify` is called"]
pub struct Check<P> {
    plan: Plan,
    doubtful: bool,
    problem: PhantomData<fn() -> P>,
}

/// Which cases a run covers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub stream: Stream,
    /// Generated cases, over all shards.
    pub cases: Option<u64>,
    pub time: Option<Duration>,
    /// How many threads, or 0 for one on each core.
    pub jobs: usize,
    pub shard: Shard,
}

/// How a caller follows a run, and ends it early.
pub(crate) struct Watch<'a> {
    /// Called with the number of cases that were run since the last call.
    pub progress: &'a (dyn Fn(u64) + Sync),
    pub interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl Watch<'static> {
    pub const NONE: Self = Self { progress: &|_| (), interrupted: &|| false };
}

impl<P: Problem> Default for Check<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Problem> Check<P> {
    /// A check of 10,000 generated cases, with a seed that differs from run to run.
    pub fn new() -> Self {
        let stream = Stream::new(Stream::any_seed());
        let plan = Plan { stream, cases: None, time: None, jobs: 0, shard: Shard::WHOLE };
        Self { plan, doubtful: false, problem: PhantomData }
    }

    /// Generates this many cases. The corpus runs as well.
    pub fn cases(mut self, cases: u64) -> Self {
        self.plan.cases = Some(cases);
        self
    }

    /// Generates cases for this long, or until [`cases`](Self::cases) is reached.
    pub fn time(mut self, time: Duration) -> Self {
        self.plan.time = Some(time);
        self
    }

    /// Fixes the cases: a seed gives the same ones on every platform.
    pub fn seed(mut self, seed: u64) -> Self {
        self.plan.stream.seed = seed;
        self
    }

    /// Uses this many threads. With 0, the default, there is one on each core.
    pub fn jobs(mut self, jobs: usize) -> Self {
        self.plan.jobs = jobs;
        self
    }

    /// Whether [`solver`](Self::solver) also gets the inputs that the statement
    /// leaves in [doubt](Problem::doubt). By default it does not.
    pub fn doubtful(mut self, doubtful: bool) -> Self {
        self.doubtful = doubtful;
        self
    }

    /// Checks your solver. Its answer is compared token by token, and a panic is a failure.
    pub fn solver<A: Display>(self, solve: impl Fn(&P::Input) -> A + Sync) -> Report {
        let test = |input: &P::Input| {
            if !self.doubtful && P::doubt(input).is_some() {
                return Ok(false);
            }
            compare::answer::<P, A>(&solve, input).map(|()| true)
        };
        run::<P>(&self.plan, P::corpus(), &Watch::NONE, &test)
    }

    /// Checks every code path of the problem's fast solver against its reference.
    pub fn verify(self) -> Report {
        self.plan.verify::<P>(P::corpus(), &Watch::NONE)
    }
}

impl Plan {
    /// How much of the plan is done, from 0 to 1, once this shard has run `cases` cases.
    pub fn share_done(&self, cases: u64, elapsed: Duration) -> f64 {
        let by_cases = self.cases.map(|all| cases as f64 * self.shard.count as f64 / all as f64);
        let by_time = self.time.map(|time| elapsed.div_duration_f64(time));
        by_cases.into_iter().chain(by_time).fold(0.0, f64::max).min(1.0)
    }

    pub fn verify<P: Problem>(&self, stored: Vec<Example>, watch: &Watch<'_>) -> Report {
        let paths = P::code_paths();
        run::<P>(self, stored, watch, &|input| compare::outcomes(&paths, input).map(|_| true))
    }
}

/// Runs one input. `Ok(false)` means that it was left out.
type Test<'a, P> = dyn Fn(&<P as Problem>::Input) -> Result<bool, Counterexample> + Sync + 'a;

/// A counterexample, with its input if shrinking could improve on it.
type Failure<P> = Box<(Counterexample, Option<<P as Problem>::Input>)>;

fn run<P: Problem>(
    plan: &Plan,
    stored: Vec<Example>,
    watch: &Watch<'_>,
    test: &Test<'_, P>,
) -> Report {
    let started = Instant::now();
    let mut report = Report {
        seed: plan.stream.seed,
        cases: 0,
        elapsed: Duration::ZERO,
        counterexample: None,
        generated: 0,
        digest: 0,
    };
    let replayed = plan.shard.of(&stored).try_for_each(|example| {
        let ran = replay::<P>(example, test);
        report.cases += u64::from(!matches!(ran, Ok(false)));
        ran.map(drop)
    });
    let failure = replayed.err().map(|failure| (None, failure)).or_else(|| {
        search::<P>(plan, watch, test, &mut report).map(|(index, failure)| (Some(index), failure))
    });
    report.counterexample = failure.map(|(index, failure)| match *failure {
        (found, None) => found,
        (found, Some(input)) => shrink::<P>(input, index, found, plan.stream, watch, test),
    });
    report.elapsed = started.elapsed();
    report
}

fn replay<P: Problem>(example: &Example, test: &Test<'_, P>) -> Result<bool, Failure<P>> {
    let Example { name, input: text, answer } = example;
    let blame_reference = |actual: String| {
        let actual = msg!("check-in-stored-case", actual, name);
        Box::new((Counterexample::new("reference", text, answer.trim_end(), actual), None))
    };
    // A validator may play the input with the reference.
    let refused = |error| msg!("check-refused", error = format!("{error}"));
    let input = catch(|| text.parse::<P::Input>().map_err(refused));
    let input = input.flatten().map_err(blame_reference)?;
    let ran = test(&input).map_err(|found| Box::new((found, Some(input.clone()))))?;
    match catch(|| P::reference(&input).to_string()) {
        Ok(actual) if same_tokens(answer, &actual) => Ok(ran),
        Ok(actual) | Err(actual) => Err(blame_reference(actual)),
    }
}

fn search<P: Problem>(
    plan: &Plan,
    watch: &Watch<'_>,
    test: &Test<'_, P>,
    report: &mut Report,
) -> Option<(u64, Failure<P>)> {
    const BATCH: u64 = 32;
    let started = Instant::now();
    let sweep = Sweep {
        cases: plan.cases.unwrap_or(if plan.time.is_some() { u64::MAX } else { DEFAULT_CASES }),
        shard: plan.shard,
        jobs: plan.jobs,
        batch: BATCH,
        stop: &|| (watch.interrupted)() || plan.time.is_some_and(|time| started.elapsed() >= time),
    };
    let (tallies, failure) = sweep.run(
        || (0, 0_u64),
        |(cases, digest), index| -> Result<(), Failure<P>> {
            let input = match catch(|| plan.stream.case::<P>(index)) {
                Ok(Ok(input)) => input,
                // An `Arbitrary` impl from elsewhere may refuse some bytes.
                Ok(Err(_)) => return Ok(()),
                Err(message) => {
                    let message = msg!("check-generator-panic", index = index.to_string(), message);
                    let found = Counterexample::new("generator", "", "", message).panicked();
                    return Err(Box::new((found, None)));
                }
            };
            let result = test(&input);
            if !matches!(result, Ok(false)) {
                *cases += 1;
                *digest = digest.wrapping_add(hash(&input));
                if *cases % BATCH == 0 {
                    (watch.progress)(BATCH);
                }
            }
            result.map(drop).map_err(|found| Box::new((found, Some(input))))
        },
    );
    for (cases, digest) in tallies {
        report.generated += cases;
        report.digest = report.digest.wrapping_add(digest);
    }
    report.cases += report.generated;
    failure
}

fn hash(input: &impl Display) -> u64 {
    xxhash_rust::xxh3::xxh3_64(input.to_string().as_bytes())
}

/// Shrinks through inputs on which the same solver fails in the same way.
/// `index` is the input's number in the stream, if it was generated.
fn shrink<P: Problem>(
    input: P::Input,
    index: Option<u64>,
    found: Counterexample,
    stream: Stream,
    watch: &Watch<'_>,
    test: &Test<'_, P>,
) -> Counterexample {
    let started = Instant::now();
    let spent = || (watch.interrupted)() || started.elapsed() > SHRINK_TIME;
    let alike = |input: &P::Input| {
        let other = test(input).err();
        other.filter(|other| other.culprit == found.culprit && other.panicked == found.panicked)
    };
    let effort = Effort { fresh_starts: 5000, enough: &spent, spent: &spent };
    let fails = &mut |input: &P::Input| alike(input).is_some();
    let smallest = match catch(|| Shrinker::makes_offer(input.clone(), P::shrink)) {
        Ok(false) => bytes::minimize::<P>(input, index, stream, &effort, fails),
        _ => minimize::<P>(input, stream.seed, &effort, fails),
    };
    // A solver that is not deterministic may pass this time.
    alike(&smallest).unwrap_or(found)
}
