//! All that the engine knows about a problem.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use arbitrary::{Arbitrary, Unstructured};

use crate::guide::Guide;
use crate::{Example, Recipe, Shrinker, Step, Strategy};

/// A problem with two solvers that must always agree.
pub trait Problem: Sized + 'static {
    /// A short name that is fit for a file name.
    const NAME: &'static str;

    /// The strategies that [`generate`](Self::generate) tells apart.
    const STRATEGIES: &'static [Strategy] = &[];

    /// What a guided search needs. Only the built-in problems have it.
    #[doc(hidden)]
    const GUIDE: Option<&'static Guide<Self::Input>> = None;

    /// A valid input. It parses from, and displays as, the judge's format.
    type Input: Clone + Display + FromStr<Err: Display> + for<'a> Arbitrary<'a> + Send + Sync;

    /// What a solver found. Outcomes are compared whole, and display as the judge's answer.
    type Outcome: PartialEq + Debug + Display;

    /// The plain solver that is easy to trust.
    fn reference(input: &Self::Input) -> Self::Outcome;

    /// The fast solver, on the best code path for this processor.
    fn optimized(input: &Self::Input) -> Self::Outcome;

    /// Every code path of the fast solver that this processor can run, the best first.
    fn code_paths() -> Vec<CodePath<Self>> {
        vec![CodePath::new("portable", Self::optimized)]
    }

    /// Builds an input from bytes. By default the recipe only decides how many bytes there are.
    fn generate(recipe: Recipe, bytes: Unstructured<'_>) -> arbitrary::Result<Self::Input> {
        let _ = recipe;
        Self::Input::arbitrary_take_rest(bytes)
    }

    /// Offers simpler inputs to the shrinker. It is called until no offer is taken.
    ///
    /// If it makes no offer, as by default, [`Check`](crate::Check) shrinks the bytes that
    /// [`generate`](Self::generate) was given.
    fn shrink(shrinker: &mut Shrinker<'_, Self::Input>) {
        let _ = shrinker;
    }

    /// How much work an input is for a person. Shrinking only ever lowers it.
    fn weight(input: &Self::Input) -> u64 {
        input.to_string().len() as u64
    }

    /// Why a person should not be blamed for failing on this input, if the statement
    /// leaves it in doubt. [`Check::solver`](crate::Check::solver) leaves such inputs out.
    fn doubt(input: &Self::Input) -> Option<&'static str> {
        let _ = input;
        None
    }

    /// An outcome as numbers, step by step. A report then shows the first step that differs, and
    /// [`Check::steps`](crate::Check::steps) can compare a solver's own steps with these.
    fn steps(outcome: &Self::Outcome) -> Vec<Step> {
        let _ = outcome;
        Vec::new()
    }

    /// Inputs with known answers, which run before any generated one.
    fn corpus() -> Vec<Example> {
        Vec::new()
    }
}

/// One way to run a problem's fast solver, such as its AVX2 code.
#[non_exhaustive]
pub struct CodePath<P: Problem> {
    /// The name that reports use.
    pub name: &'static str,
    /// The solver.
    pub solve: fn(&P::Input) -> P::Outcome,
}

impl<P: Problem> CodePath<P> {
    /// Names a solver.
    pub fn new(name: &'static str, solve: fn(&P::Input) -> P::Outcome) -> Self {
        Self { name, solve }
    }
}

/// Whether a run takes this input. `doubtful` is whether it takes those in doubt too.
pub(crate) fn is_wanted<P: Problem>(input: &P::Input, doubtful: bool) -> bool {
    doubtful || P::doubt(input).is_none()
}
