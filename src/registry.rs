//! The built-in problems as the command line sees them: by name, and in text.

use std::marker::PhantomData;

use anyhow::{Result, anyhow, bail};
use arbitrary::{Arbitrary, Unstructured};

use crate::engine::minimize::{Effort, minimize};
use crate::engine::{Plan, Stream, Watch, compare};
use crate::report::terminal::plain;
use crate::study::{Insight, Study};
use crate::text::Limit;
use crate::{Example, Problem, Report, Strategy, escape, forest, ruin};

pub(crate) static PROBLEMS: [Entry; 3] = [
    Entry::new::<ruin::Ruin>(ruin::ABOUT),
    Entry::new::<forest::Forest>(forest::ABOUT),
    Entry::new::<escape::Escape>(escape::ABOUT),
];

/// What a person may call a problem, and its limits.
pub(crate) struct About {
    pub title: &'static str,
    pub korean: &'static str,
    /// Codetree's name for it.
    pub slug: &'static str,
    pub limits: &'static [Limit],
}

pub(crate) struct Entry {
    pub name: &'static str,
    pub about: About,
    pub strategies: &'static [Strategy],
    pub text: &'static dyn InText,
    pub insight: &'static dyn Insight,
}

/// An input in the judge's exact layout, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub input: String,
    pub answer: String,
    pub doubt: Option<&'static str>,
}

impl Case {
    pub fn of<P: Problem>(input: &P::Input) -> Self {
        let answer = P::optimized(input).to_string();
        Self { input: input.to_string(), answer, doubt: P::doubt(input) }
    }
}

/// A problem with its types erased.
pub(crate) trait InText: Sync {
    fn read(&self, text: &str) -> Result<Case>;
    fn reference_answer(&self, text: &str) -> Result<String>;
    fn generate(&self, stream: Stream, index: u64) -> Case;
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

/// A case of a built-in problem, whose generator refuses no bytes.
pub(crate) fn generated<P: Problem>(stream: Stream, index: u64) -> P::Input {
    stream.case::<P>(index).expect("every byte string gives an input")
}

impl<P: Problem> InText for Erased<P> {
    fn read(&self, text: &str) -> Result<Case> {
        Ok(Case::of::<P>(&parse::<P>(text)?))
    }

    fn reference_answer(&self, text: &str) -> Result<String> {
        Ok(P::reference(&parse::<P>(text)?).to_string())
    }

    fn generate(&self, stream: Stream, index: u64) -> Case {
        Case::of::<P>(&generated::<P>(stream, index))
    }

    fn decode(&self, bytes: &[u8]) -> Result<String> {
        Ok(P::Input::arbitrary_take_rest(Unstructured::new(bytes))?.to_string())
    }

    fn corpus(&self) -> Vec<Example> {
        P::corpus()
    }

    fn verify(&self, plan: &Plan, stored: Vec<Example>, watch: &Watch<'_>) -> Report {
        plan.verify::<P>(stored, watch)
    }

    fn confirm(&self, case: &Case) -> Result<()> {
        match compare::outcomes::<P>(&P::code_paths(), &parse::<P>(&case.input)?) {
            Ok(_) => Ok(()),
            Err(found) => bail!("banrye's own solvers disagree; please report this: {found}"),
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

impl Entry {
    pub const fn new<P: Study>(about: About) -> Self {
        let (text, insight) = (&Erased::<P>::NEW, &Erased::<P>::NEW);
        Self { name: P::NAME, about, strategies: P::STRATEGIES, text, insight }
    }

    /// Every name of the problem, folded.
    pub fn names(&self) -> [String; 4] {
        [self.name, self.about.slug, self.about.korean, self.about.title].map(fold)
    }

    /// Finds a problem by any of its names, or suggests the nearest.
    pub fn named(name: &str) -> Result<&'static Self> {
        let folded = fold(name);
        if let Some(entry) = PROBLEMS.iter().find(|entry| entry.names().contains(&folded)) {
            return Ok(entry);
        }
        let all = PROBLEMS.iter().flat_map(|entry| entry.names().map(|name| (name, entry.name)));
        let names: Vec<_> = PROBLEMS.iter().map(|entry| entry.name).collect();
        bail!(
            "unknown problem '{}'; did you mean '{}'? The problems are {}",
            plain(name),
            nearest(&folded, all),
            names.join(", ")
        )
    }

    pub fn strategy(&self, name: &str) -> Result<usize> {
        let names = || self.strategies.iter().map(|strategy| strategy.name);
        names().position(|known| known == name).ok_or_else(|| {
            anyhow!(
                "{} has no strategy '{}'; did you mean '{}'? Its strategies are {}",
                self.name,
                plain(name),
                nearest(name, names().map(|name| (name.to_owned(), name))),
                names().collect::<Vec<_>>().join(", ")
            )
        })
    }
}

/// Only the letters and digits, in lower case. macOS stores Korean names decomposed.
pub(crate) fn fold(name: &str) -> String {
    let composed = unicode_normalization::UnicodeNormalization::nfc(name);
    composed.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Of pairs of a spelling and its name, the name whose spelling is most like `typed`.
pub(crate) fn nearest(
    typed: &str,
    spellings: impl Iterator<Item = (String, &'static str)>,
) -> &'static str {
    let likeness = |known: &str| {
        strsim::jaro_winkler(typed, known) + f64::from(u8::from(known.contains(typed)))
    };
    let best = spellings.max_by(|a, b| likeness(&a.0).total_cmp(&likeness(&b.0)));
    best.map_or("", |(_, name)| name)
}
