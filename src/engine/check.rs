//! The library's way to start a run.

use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use super::compare::Comparer;
use super::run::Run;
use super::sweep::threads;
use super::watchdog::Call;
use super::{Counterexample, Plan, Report, Share, Stream, Timings, Watch};
use crate::problem::is_wanted;
use crate::store::Store;
use crate::sync::locked;
use crate::text::msg;
use crate::text::safe::shown;
use crate::{Problem, Size};

pub(super) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
const TIMED_CASES: u64 = 1000;
/// The exit code of a Rust program that has panicked, and of a test that has failed.
const FAILURE: i32 = 101;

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
#[must_use = "nothing runs until `solver`, `steps` or `verify` is called"]
pub struct Check<P> {
    plan: Plan,
    doubtful: bool,
    corpus: bool,
    /// The text of the one input to run.
    only: Option<String>,
    folder: Option<PathBuf>,
    timeout: Duration,
    problem: PhantomData<fn() -> P>,
}

impl<P: Problem> Default for Check<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Problem> Check<P> {
    /// A check of 10,000 generated cases, with a seed that differs from run to run.
    pub fn new() -> Self {
        Self {
            plan: Plan::new(Stream::any_seed()),
            doubtful: false,
            corpus: true,
            only: None,
            folder: None,
            timeout: DEFAULT_TIMEOUT,
            problem: PhantomData,
        }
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

    /// Generates inputs of this size only, and guides none. The corpus has all sizes.
    pub fn size(mut self, size: Size) -> Self {
        self.plan.stream.size = Some(size);
        self
    }

    /// Whether the problem's corpus runs first. By default it does.
    pub fn corpus(mut self, corpus: bool) -> Self {
        self.corpus = corpus;
        self
    }

    /// Makes this percentage of the cases by changing inputs that have reached new corners or
    /// depths. By default that is none of the first 10,000 cases, and half of the rest.
    /// Only the built-in problems can be guided.
    pub fn guided(mut self, percent: u8) -> Self {
        self.plan.guided = Share::percent(percent);
        self
    }

    /// Runs this input and no other, even if it is in doubt. If it fails, it is shrunk.
    pub fn only(mut self, input: &P::Input) -> Self {
        self.doubtful |= P::doubt(input).is_some();
        self.only = Some(input.to_string());
        self.corpus(false).cases(0)
    }

    /// Saves a counterexample in this folder, and first replays those that are there. The files
    /// are those of the command line: `PROBLEM-HASH.in` and `.ans`.
    pub fn save_in(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folder = Some(folder.into());
        self
    }

    /// How long a solver may take for one input, by default 10 seconds.
    ///
    /// A thread cannot be stopped. So after that time the input is written to standard error,
    /// and **the process ends** with exit code 101.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
        self
    }

    /// Checks your solver. Its answer is compared token by token, and a panic is a failure.
    pub fn solver<A: Display>(self, solve: impl Fn(&P::Input) -> A + Sync) -> Report {
        self.run(&|comparer, input| comparer.answer(input, |input| solve(input).to_string()))
    }

    /// As [`solver`](Self::solver), for one that keeps a scratch buffer from input to input.
    /// `scratch` makes one for each thread, and another after a panic.
    pub fn solver_with<S: Send, A: Display>(
        self,
        scratch: impl Fn() -> S + Sync,
        solve: impl Fn(&mut S, &P::Input) -> A + Sync,
    ) -> Report {
        let idle = Mutex::new(Vec::new());
        self.solver(|input| {
            let buffer = locked(&idle).pop();
            let mut buffer = buffer.unwrap_or_else(&scratch);
            let answer = solve(&mut buffer, input);
            locked(&idle).push(buffer);
            answer
        })
    }

    /// Checks your solver's whole outcome, so that two errors cannot cancel in the answer.
    /// It gives a row of numbers for each of the outcome's [steps](Problem::steps).
    ///
    /// ```
    /// use banrye::Check;
    /// use banrye::forest::{Forest, Input};
    ///
    /// // The row, column, exit and score of each golem, if none ever met another.
    /// let report = Check::<Forest>::new().steps(|input: &Input| {
    ///     let rows = input.rows() as u8;
    ///     Vec::from_iter(input.golems().iter().map(|it| [rows - 1, it.column, it.exit, rows]))
    /// });
    /// assert!(report.to_string().contains("first differ at step 2 (golem)"));
    /// ```
    pub fn steps<S>(self, solve: impl Fn(&P::Input) -> S + Sync) -> Report
    where
        S: IntoIterator<Item: IntoIterator<Item: TryInto<i64>>>,
    {
        let row =
            |row: S::Item| row.into_iter().map(|it| it.try_into().unwrap_or(i64::MAX)).collect();
        let rows = |input: &P::Input| solve(input).into_iter().map(row).collect();
        self.run(&|comparer, input| comparer.steps(input, rows))
    }

    /// Checks every code path of the problem's fast solver against its reference.
    pub fn verify(self) -> Report {
        self.doubtful(true).run(&|comparer, input| comparer.outcomes(input))
    }

    /// Times your solver beside the problem's two, on this thread and without checking it. The
    /// inputs are those of [`seed`](Self::seed) and [`size`](Self::size), by default 1,000.
    pub fn timings<A>(self, solve: impl Fn(&P::Input) -> A) -> Timings {
        let indexes = 0..self.plan.cases.unwrap_or(TIMED_CASES);
        let generated = indexes.filter_map(|index| self.plan.stream.case::<P>(index).ok());
        let counted = generated.filter(|input| is_wanted::<P>(input, self.doubtful));
        Timings::of::<P, A>(&Vec::from_iter(self.given().into_iter().chain(counted)), solve)
    }

    fn given(&self) -> Option<P::Input> {
        let broken = |error| panic!("{}", msg!("check-no-round-trip", error = format!("{error}")));
        self.only.as_ref().map(|text| text.parse().unwrap_or_else(broken))
    }

    fn store(&self) -> Option<Store<'_>> {
        self.folder.as_deref().map(|folder| Store { folder, name: P::NAME })
    }

    /// The inputs that earlier runs have saved.
    fn saved(&self) -> Vec<P::Input> {
        let read = |path: &Path| {
            let text = crate::read_text(File::open(path)?)?;
            text.parse().map_err(|error| anyhow::anyhow!("{error}"))
        };
        let saved = self.store().map(|store| store.cases(read, |why| eprintln!("{why}")));
        let saved = saved.transpose().unwrap_or_else(|error| panic!("{error:#}"));
        saved.into_iter().flatten().map(|(_, input)| input).collect()
    }

    /// Saves a counterexample if that was asked for, and notes in it how that went.
    fn save(&self, found: &mut Counterexample) {
        let saved = self.store().filter(|_| found.has_input()).map(|store| {
            match store.save(&found.input, &found.expected) {
                Ok(path) => msg!("check-saved", path = shown(&path)),
                Err(error) => format!("{error:#}"),
            }
        });
        found.note = saved.map(Into::into);
    }

    fn run(&self, test: &Test<'_, P>) -> Report {
        let comparer = &Comparer::<P>::new(threads(self.plan.jobs));
        let first = self.given().map_or_else(|| self.saved(), |input| vec![input]);
        let stored = if self.corpus { P::corpus() } else { Vec::new() };
        let on_hang = |call: Call<P::Input>| {
            let mut found = Counterexample::of_hang::<P>(&call, self.timeout);
            self.save(&mut found);
            // `eprintln!` would be captured by the test harness, and lost.
            let _ = writeln!(std::io::stderr(), "\n{found}\n{}", msg!("check-timeout-advice"));
            std::process::exit(FAILURE)
        };
        let (plan, doubtful, test) = (self.plan, self.doubtful, &|it: &_| test(comparer, it));
        let run = Run::<P> { plan, watch: &Watch::NONE, doubtful, test, comparer };
        let mut report =
            comparer.watchdog.guard(self.timeout, on_hang, || run.report(&first, &stored));
        report.counterexample.iter_mut().for_each(|found| self.save(found));
        report
    }
}

type Test<'a, P> =
    dyn Fn(&Comparer<P>, &<P as Problem>::Input) -> Result<(), Counterexample> + Sync + 'a;
