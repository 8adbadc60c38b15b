//! A whole run: the stored cases, generated and guided ones, and the shrinking of a failure.

use std::fmt::Display;
use std::time::{Duration, Instant};

use super::compare::Comparer;
use super::guided::Guided;
use super::minimize::{Effort, simplest};
use super::panics::catch;
use super::sweep::{Sweep, threads};
use super::{Counterexample, Plan, Report, Watch};
use crate::problem::is_wanted;
use crate::text::{msg, same_tokens};
use crate::{Example, Problem};

const DEFAULT_CASES: u64 = 10_000;
const SHRINK_TIME: Duration = Duration::from_secs(20);

/// A counterexample, with its input if shrinking could improve on it.
type Failure<P> = Box<(Counterexample, Option<<P as Problem>::Input>)>;

/// Runs one input.
pub(super) type Test<'a, I> = dyn Fn(&I) -> Result<(), Counterexample> + Sync + 'a;

pub(super) struct Run<'a, P: Problem> {
    pub plan: Plan,
    pub watch: &'a Watch<'a>,
    /// Whether inputs in doubt are run too.
    pub doubtful: bool,
    pub test: &'a Test<'a, P::Input>,
    /// Confirms what `test` finds.
    pub comparer: &'a Comparer<P>,
}

/// Checks every code path of the fast solver against the reference, on `stored` first.
pub(crate) fn verify<P: Problem>(plan: &Plan, stored: &[Example], watch: &Watch<'_>) -> Report {
    let comparer = &Comparer::<P>::new(threads(plan.jobs));
    let test = &|input: &P::Input| comparer.outcomes(input);
    Run::<P> { plan: *plan, watch, doubtful: true, test, comparer }.report(&[], stored)
}

impl<P: Problem> Run<'_, P> {
    /// Runs `first`, then `stored`, whose answers the reference must give, and then the plan.
    pub fn report(&self, first: &[P::Input], stored: &[Example]) -> Report {
        let started = Instant::now();
        let mut report = Report {
            seed: self.plan.stream.seed,
            cases: 0,
            elapsed: Duration::ZERO,
            counterexample: None,
            generated: 0,
            digest: 0,
        };
        let replayed = first.iter().map(|input| self.try_one(input)).try_for_each(|ran| {
            report.cases += u64::from(!matches!(ran, Ok(false)));
            ran.map(drop)
        });
        let failure = replayed.err().or_else(|| self.replay_all(stored, &mut report));
        let failure = failure.map(|failure| (None, failure));
        let failure = failure.or_else(|| self.search(&mut report).map(|it| (Some(it.0), it.1)));
        report.counterexample = failure.map(|(index, failure)| match *failure {
            (found, None) => found,
            (found, Some(input)) => self.shrink(input, index, found),
        });
        report.elapsed = started.elapsed();
        report
    }

    /// `Ok(false)` means that the input was left out.
    fn try_one(&self, input: &P::Input) -> Result<bool, Failure<P>> {
        if !is_wanted::<P>(input, self.doubtful) {
            return Ok(false);
        }
        let failure = |found| Box::new((self.comparer.confirm(input, found), Some(input.clone())));
        (self.test)(input).map(|()| true).map_err(failure)
    }

    /// The cases after the first that fails are not counted, though another thread may have run them.
    fn replay_all(&self, stored: &[Example], report: &mut Report) -> Option<Failure<P>> {
        let (Plan { shard, jobs, .. }, cases) = (self.plan, stored.len() as u64);
        let sweep = Sweep { cases, shard, jobs, batch: 1, stop: &|| false };
        let (ran, failure) = sweep.run(Vec::new, |ran, index| {
            let result = self.replay(&stored[index as usize]);
            ran.extend((!matches!(result, Ok(false))).then_some(index));
            result.map(drop)
        });
        let last = failure.as_ref().map_or(cases, |failure| failure.0);
        report.cases += ran.iter().flatten().filter(|&&index| index <= last).count() as u64;
        failure.map(|failure| failure.1)
    }

    fn replay(&self, example: &Example) -> Result<bool, Failure<P>> {
        let Example { name, input: text, answer } = example;
        let blame_reference = |actual: String| {
            let actual = msg!("check-in-stored-case", actual, name);
            Box::new((Counterexample::new("reference", text, answer.trim_end(), actual), None))
        };
        // A validator may play the input with the reference.
        let refused = |error| msg!("check-refused", error = format!("{error}"));
        let input = catch(|| text.parse::<P::Input>().map_err(refused));
        let input = input.flatten().map_err(blame_reference)?;
        let ran = self.try_one(&input)?;
        match catch(|| P::reference(&input).to_string()) {
            Ok(actual) if same_tokens(answer, &actual) => Ok(ran),
            Ok(actual) | Err(actual) => Err(blame_reference(actual)),
        }
    }

    fn search(&self, report: &mut Report) -> Option<(u64, Failure<P>)> {
        const BATCH: u64 = 32;
        let (Self { plan, watch, .. }, started) = (self, Instant::now());
        let is_late = || plan.time.is_some_and(|time| started.elapsed() >= time);
        let sweep = Sweep {
            cases: plan.cases.unwrap_or(if plan.time.is_some() { u64::MAX } else { DEFAULT_CASES }),
            shard: plan.shard,
            jobs: plan.jobs,
            batch: BATCH,
            stop: &|| (watch.interrupted)() || is_late(),
        };
        let guided = Guided::<P>::new(*plan, self.doubtful);
        let (tallies, failure) = sweep.run(
            || (0, 0_u64),
            |(cases, digest), index| -> Result<(), Failure<P>> {
                let make = || match guided.case(index) {
                    Some(input) => Ok((input, true)),
                    None => plan.stream.case::<P>(index).map(|input| (input, false)),
                };
                let (input, is_guided) = match catch(make) {
                    Ok(Ok(made)) => made,
                    // An `Arbitrary` impl from elsewhere may refuse some bytes.
                    Ok(Err(_)) => return Ok(()),
                    Err(message) => return Err(Box::new((generator_panic(index, &message), None))),
                };
                let result = self.try_one(&input);
                if !matches!(result, Ok(false)) {
                    *cases += 1;
                    // Each shard guides its own search, so those cases cannot add up to a whole.
                    *digest = digest.wrapping_add(if is_guided { 0 } else { hash(&input) });
                    if *cases % BATCH == 0 {
                        (watch.progress)(BATCH);
                    }
                }
                result.map(drop)
            },
        );
        for (cases, digest) in tallies {
            report.generated += cases;
            report.digest = report.digest.wrapping_add(digest);
        }
        report.cases += report.generated;
        failure
    }

    /// Shrinks through inputs on which the same solver fails in the same way.
    /// `index` is the input's number in the stream, if it was generated.
    pub fn shrink(
        &self,
        input: P::Input,
        index: Option<u64>,
        found: Counterexample,
    ) -> Counterexample {
        let (started, stream) = (Instant::now(), self.plan.stream);
        let spent = || (self.watch.interrupted)() || started.elapsed() > SHRINK_TIME;
        let is_alike = |other: &Counterexample| {
            other.culprit == found.culprit && other.panicked == found.panicked
        };
        let confirmed = |input: &_| self.try_one(input).err().map(|it| it.0).filter(is_alike);
        let effort = Effort { fresh_starts: 5000, enough: &spent, spent: &spent };
        let through = |fails: &mut dyn FnMut(&P::Input) -> bool| {
            confirmed(&simplest::<P>(input.clone(), index, stream, &effort, fails))
        };
        // On a large input the reference would use up the time, so at first it sees only the result.
        // If that does not hold, the fast solver is wrong there, or a solver is not deterministic.
        through(&mut |input| {
            is_wanted::<P>(input, self.doubtful)
                && (self.test)(input).is_err_and(|it| is_alike(&it))
        })
        .or_else(|| through(&mut |input| confirmed(input).is_some()))
        .unwrap_or(found)
    }
}

fn generator_panic(index: u64, message: &str) -> Counterexample {
    let message = msg!("check-generator-panic", index = index.to_string(), message);
    Counterexample::new("generator", "", "", message).panicked()
}

fn hash(input: &impl Display) -> u64 {
    xxhash_rust::xxh3::xxh3_64(input.to_string().as_bytes())
}
