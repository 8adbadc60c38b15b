//! A problem with its types erased, so that a command can choose one at run time.

use std::marker::PhantomData;
use std::str::FromStr;

use anyhow::{Result, anyhow, bail};
use rand::SeedableRng;

use super::case::Case;
use crate::engine::minimize::{Effort, minimize};
use crate::engine::{self, Comparer, Guided, Plan, Stream, Watch, fuzzer};
use crate::guide::Random;
use crate::text::msg;
use crate::{Example, InputError, Problem, Report};

/// Gives a run's case by its index, if that is a guided one.
pub(crate) type GuidedCases = Box<dyn Fn(u64) -> Option<Case> + Sync>;

/// [`Problem`] with inputs and outcomes as text.
pub(crate) trait DynProblem: Sync {
    /// Parses and solves an input. The error can be downcast to an `InputError`.
    fn read(&self, text: &str) -> Result<Case>;
    fn reference_answer(&self, text: &str) -> Result<String>;
    fn generate(&self, stream: Stream, index: u64) -> Case;
    /// `doubtful` is whether the search may go through inputs in doubt.
    fn guided(&self, plan: Plan, doubtful: bool) -> GuidedCases;
    /// A case with one small change, which `seed` chooses. `None` if that breaks a promise.
    fn mutated(&self, case: &Case, seed: u64) -> Result<Option<Case>>;
    /// The input that a fuzz target makes of these bytes. It is not solved, since that may panic.
    fn decode(&self, bytes: &[u8]) -> Result<String>;
    fn corpus(&self) -> Vec<Example>;
    fn verify(&self, plan: &Plan, stored: Vec<Example>, watch: &Watch<'_>) -> Report;
    /// Fails unless all the solvers agree on the case.
    fn confirm(&self, case: &Case) -> Result<()>;
    fn minimize(
        &self,
        case: &Case,
        seed: u64,
        effort: &Effort<'_>,
        fails: &mut dyn FnMut(&Case) -> bool,
    ) -> Result<Case>;
}

pub(crate) struct Erased<P>(PhantomData<fn() -> P>);

impl<P> Erased<P> {
    pub const NEW: Self = Self(PhantomData);
}

pub(crate) fn parse<P: Problem>(text: &str) -> Result<P::Input> {
    text.parse().map_err(|error| anyhow!("{error}"))
}

/// Case `index` of a stream. A built-in problem's generator accepts every byte string.
pub(crate) fn generated<P: Problem>(stream: Stream, index: u64) -> P::Input {
    stream.case::<P>(index).expect("every byte string gives an input")
}

impl<P: Problem<Input: FromStr<Err = InputError>>> DynProblem for Erased<P> {
    fn read(&self, text: &str) -> Result<Case> {
        Ok(Case::of::<P>(&text.parse()?))
    }

    fn reference_answer(&self, text: &str) -> Result<String> {
        Ok(P::reference(&parse::<P>(text)?).to_string())
    }

    fn generate(&self, stream: Stream, index: u64) -> Case {
        Case::of::<P>(&generated::<P>(stream, index))
    }

    fn guided(&self, plan: Plan, doubtful: bool) -> GuidedCases {
        let guided = Guided::<P>::new(plan, doubtful);
        Box::new(move |index| guided.case(index).as_ref().map(Case::of::<P>))
    }

    fn mutated(&self, case: &Case, seed: u64) -> Result<Option<Case>> {
        let (input, random) = (parse::<P>(&case.input)?, &mut Random::seed_from_u64(seed));
        let mutated = P::GUIDE.and_then(|guide| (guide.mutate)(&input, &input, random));
        Ok(mutated.as_ref().map(Case::of::<P>))
    }

    fn decode(&self, bytes: &[u8]) -> Result<String> {
        Ok(fuzzer::decode::<P>(bytes)?.to_string())
    }

    fn corpus(&self) -> Vec<Example> {
        P::corpus()
    }

    fn verify(&self, plan: &Plan, stored: Vec<Example>, watch: &Watch<'_>) -> Report {
        engine::verify::<P>(plan, &stored, watch)
    }

    fn confirm(&self, case: &Case) -> Result<()> {
        match Comparer::<P>::new(1).outcomes(&parse::<P>(&case.input)?) {
            Ok(()) => Ok(()),
            Err(found) => bail!(msg!("solvers-disagree", counterexample = found.to_string())),
        }
    }

    fn minimize(
        &self,
        case: &Case,
        seed: u64,
        effort: &Effort<'_>,
        fails: &mut dyn FnMut(&Case) -> bool,
    ) -> Result<Case> {
        let fails = &mut |input: &P::Input| fails(&Case::of::<P>(input));
        Ok(Case::of::<P>(&minimize::<P>(parse::<P>(&case.input)?, seed, effort, fails)))
    }
}
