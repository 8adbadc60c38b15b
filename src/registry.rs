//! The built-in problems as the command line sees them: by name, and in text.

use std::marker::PhantomData;
use std::str::FromStr;

use anyhow::{Result, anyhow, bail};
use arbitrary::{Arbitrary, Unstructured};

use crate::engine::minimize::{Effort, minimize};
use crate::engine::{Plan, Stream, Watch, compare};
use crate::report::terminal::plain;
use crate::study::{Insight, Study};
use crate::text::Limit;
use crate::{Example, InputError, Problem, Report, Strategy, escape, forest, ruin};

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
    /// The answer as a brute force printed it or a file holds it, if `answer` is not just that.
    pub raw_answer: Option<Vec<u8>>,
}

impl Case {
    pub fn of<P: Problem>(input: &P::Input) -> Self {
        let answer = P::optimized(input).to_string();
        Self { input: input.to_string(), answer, doubt: P::doubt(input), raw_answer: None }
    }

    /// The size of its input.
    pub fn tokens(&self) -> usize {
        self.input.split_ascii_whitespace().count()
    }

    pub fn answer_bytes(&self) -> &[u8] {
        self.raw_answer.as_deref().unwrap_or(self.answer.as_bytes())
    }
}

/// A problem with its types erased.
pub(crate) trait InText: Sync {
    /// Its error is an `InputError`.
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

impl<P: Problem<Input: FromStr<Err = InputError>>> InText for Erased<P> {
    fn read(&self, text: &str) -> Result<Case> {
        Ok(Case::of::<P>(&text.parse()?))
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
    pub const fn new<P: Study<Input: FromStr<Err = InputError>>>(about: About) -> Self {
        let (text, insight) = (&Erased::<P>::NEW, &Erased::<P>::NEW);
        Self { name: P::NAME, about, strategies: P::STRATEGIES, text, insight }
    }

    /// Every name of the problem, folded.
    pub fn names(&self) -> [String; 4] {
        [self.name, self.about.slug, self.about.korean, self.about.title].map(fold)
    }

    /// Finds a problem by any of its names, or suggests one that is near.
    pub fn named(name: &str) -> Result<&'static Self> {
        let folded = fold(name);
        if let Some(entry) = PROBLEMS.iter().find(|entry| entry.names().contains(&folded)) {
            return Ok(entry);
        }
        let all = PROBLEMS.iter().flat_map(|entry| entry.names().map(|name| (name, entry.name)));
        let names: Vec<_> = PROBLEMS.iter().map(|entry| entry.name).collect();
        let (name, names) = (plain(name), names.join(", "));
        match nearest(&folded, all) {
            Some(near) => {
                bail!("unknown problem '{name}'; did you mean '{near}'? The problems are {names}")
            }
            None => bail!(
                "unknown problem '{name}': it is not built in. The problems are {names}. For any \
                 other, use `banrye stress FILE --brute FILE --gen FILE`"
            ),
        }
    }

    pub fn strategy(&self, name: &str) -> Result<usize> {
        let names = || self.strategies.iter().map(|strategy| strategy.name);
        names().position(|known| known == name).ok_or_else(|| {
            anyhow!(
                "{} has no strategy '{}'{} Its strategies are {}",
                self.name,
                plain(name),
                suggestion(name, names()),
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

/// What ends a sentence about an unknown name: a question if a known one is near, or a full stop.
pub(crate) fn suggestion(typed: &str, names: impl Iterator<Item = &'static str>) -> String {
    let near = nearest(typed, names.map(|name| (name.to_owned(), name)));
    near.map_or(".".to_owned(), |near| format!("; did you mean '{near}'?"))
}

/// Of pairs of a spelling and its name, the name that `typed` may be a slip for, or a part of.
pub(crate) fn nearest(
    typed: &str,
    spellings: impl Iterator<Item = (String, &'static str)>,
) -> Option<&'static str> {
    /// At most two letters in five may be wrong.
    const LEAST_LIKENESS: f64 = 0.6;
    let likeness = |known: &str| {
        let is_part = typed.len() > 2 && known.contains(typed);
        strsim::normalized_damerau_levenshtein(typed, known) + f64::from(u8::from(is_part))
    };
    let scored = spellings.map(|(spelling, name)| (likeness(&spelling), name));
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|best| best.0 >= LEAST_LIKENESS).map(|best| best.1)
}
