//! The code that is the same for every built-in problem.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use super::schema::{self, Format};
use super::{Depths, GridProblem};
use crate::CodePath;
use crate::guide::Guide;
use crate::sync::locked;
use crate::text::msg;

/// Makes a type a built-in problem: `built_in!(ruin: Ruin, Parts { ... })`.
///
/// It implements `Problem` and `GridProblem`, and for `Input` the parser, the printer and
/// `Arbitrary`. It expects `Input`, `Outcome` with its `steps`, `reference::{Rules, solve}`,
/// `optimized::solve` and `generate::STRATEGIES` to be in scope.
macro_rules! built_in {
    ($name:ident: $problem:ty, $parts:expr) => {
        const _: () = {
            use std::sync::LazyLock;

            use arbitrary::{Arbitrary, Unstructured};
            use $crate::kit::schema::Format;
            use $crate::kit::{Catalogue, Dice, GridProblem, Parts, wiring};
            use $crate::{CodePath, Example, InputError, Problem, Recipe, Shrinker, Strategy};

            impl GridProblem for $problem {
                type Rules = reference::Rules;
                const PARTS: &'static Parts<Self> = &$parts;
                const MESSAGES: &'static str = wiring::messages_of!($name);

                fn catalogue() -> &'static Catalogue<Self::Rules> {
                    static CATALOGUE: LazyLock<Catalogue<reference::Rules>> =
                        LazyLock::new(Catalogue::of::<$problem>);
                    &CATALOGUE
                }
            }

            impl Problem for $problem {
                const NAME: &'static str = stringify!($name);
                const STRATEGIES: &'static [Strategy] = generate::STRATEGIES;

                const GUIDE: Option<&'static $crate::guide::Guide<Input>> =
                    Some(&wiring::guide::<Self>());

                type Input = Input;
                type Outcome = Outcome;

                fn reference(input: &Input) -> Outcome {
                    reference::solve(input)
                }

                fn optimized(input: &Input) -> Outcome {
                    optimized::solve(input)
                }

                fn code_paths() -> Vec<CodePath<Self>> {
                    (Self::PARTS.code_paths)()
                }

                fn generate(recipe: Recipe, bytes: Unstructured<'_>) -> arbitrary::Result<Input> {
                    Ok((Self::PARTS.generate)(recipe, &mut Dice::new(bytes.take_rest())))
                }

                fn shrink(shrinker: &mut Shrinker<'_, Input>) {
                    (Self::PARTS.shrink)(shrinker);
                }

                fn weight(input: &Input) -> u64 {
                    (Self::PARTS.weight)(input)
                }

                fn doubt(input: &Input) -> Option<&'static str> {
                    wiring::doubt::<Self>(input)
                }

                fn steps(outcome: &Outcome) -> Vec<$crate::Step> {
                    outcome.steps()
                }

                fn corpus() -> Vec<Example> {
                    $crate::corpus::built_in(Self::NAME)
                }
            }

            impl Outcome {
                /// The numbers of the judge's answer.
                pub fn numbers(&self) -> Vec<i64> {
                    self.to_string().split_whitespace().flat_map(str::parse).collect()
                }
            }

            impl std::str::FromStr for Input {
                type Err = InputError;

                fn from_str(text: &str) -> Result<Self, InputError> {
                    $crate::kit::schema::parse(text)
                }
            }

            impl std::fmt::Display for Input {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    Self::SCHEMA.write(&self.values(), f)
                }
            }

            /// The judge's text, since proptest and cargo-fuzz show a failing input this way.
            impl std::fmt::Debug for Input {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    match f.alternate() {
                        true => write!(f, "Input(\n{self})"),
                        false => write!(f, "Input({:?})", self.to_string()),
                    }
                }
            }

            impl<'a> Arbitrary<'a> for Input {
                fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
                    $crate::recipe::from_bytes::<$problem>(bytes)
                }
            }
        };
    };
}
pub(crate) use built_in;

/// Declares a generator's strategies: `strategies!(ruin: Uniform "uniform", Ties "ties")`.
///
/// It gives the list `STRATEGIES`, and the same as the enum `Aim`, with `Aim::of(recipe)`. Each has
/// a message `PROBLEM-strategy-NAME` of one line.
macro_rules! strategies {
    ($problem:ident: $($aim:ident $name:literal),* $(,)?) => {
        #[derive(Clone, Copy, PartialEq)]
        enum Aim { $($aim),* }

        impl Aim {
            fn of(recipe: $crate::Recipe) -> Self {
                [$(Self::$aim),*][recipe.strategy % STRATEGIES.len()]
            }
        }

        pub(super) const STRATEGIES: &[$crate::Strategy] = &[$($crate::Strategy::new(
            $name,
            $crate::kit::wiring::rest_of_line(
                $crate::kit::wiring::messages_of!($problem),
                concat!(stringify!($problem), "-strategy-", $name, " = "),
            ),
        )),*];
    };
}
pub(crate) use strategies;

/// The text of a problem's English message file.
macro_rules! messages_of {
    ($problem:ident) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/messages/en/",
            stringify!($problem),
            ".ftl"
        ))
    };
}
pub(crate) use messages_of;

/// What follows `start` in `text`, to the end of its line. `Strategy::about` is a constant, so it
/// must be looked up at compile time.
pub(crate) const fn rest_of_line(text: &'static str, start: &str) -> &'static str {
    let (bytes, start) = (text.as_bytes(), start.as_bytes());
    let (mut from, mut matched) = (0, 0);
    while matched < start.len() {
        assert!(from + matched < bytes.len(), "a strategy has no message");
        let goes_on = bytes[from + matched] == start[matched];
        (from, matched) = if goes_on { (from, matched + 1) } else { (from + 1, 0) };
    }
    let (rest, mut length) = (text.split_at(from + matched).1, 0);
    while rest.as_bytes()[length] != b'\n' {
        length += 1;
    }
    rest.split_at(length).0
}

/// A guided search of a problem needs only its schema, its corners and its depths.
pub(crate) const fn guide<P: GridProblem>() -> Guide<P::Input> {
    Guide {
        mutate: schema::mutate,
        are_equal: |a, b| a == b,
        corners: P::corners,
        depths: |input| {
            let mut depths = Depths::default();
            (P::PARTS.depths)(input, &mut depths);
            depths
        },
        length: |input| input.values().blocks.iter().map(Vec::len).sum(),
        sizes: |input| input.values().header,
        size_limits: || P::Input::SCHEMA.header.iter().map(|it| it.min..=it.max).collect(),
        resized: schema::resized,
        longest_text: || P::Input::SCHEMA.longest_text(),
    }
}

/// The code paths of a fast solver that has only one.
pub(crate) fn portable_only<P: GridProblem>() -> Vec<CodePath<P>> {
    vec![CodePath::new("portable", P::optimized)]
}

/// The code paths of a fast solver that `vectors::solver!` has made.
pub(crate) fn named<P: GridProblem>(
    paths: impl Iterator<Item = (&'static str, fn(&P::Input) -> P::Outcome)>,
) -> Vec<CodePath<P>> {
    paths.map(|(name, solve)| CodePath::new(name, solve)).collect()
}

/// All the doubts about an input in one text, since any of them may be what a program fails on.
pub(crate) fn doubt<P: GridProblem>(input: &P::Input) -> Option<&'static str> {
    /// `Problem::doubt` gives a `&'static str`, so each combination's text is made once and kept.
    static TEXTS: LazyLock<Mutex<HashMap<Vec<String>, &str>>> = LazyLock::new(Mutex::default);

    let doubts = (P::PARTS.doubts)(input);
    let ids: Vec<_> = doubts.iter().map(|name| format!("{}-doubt-{name}", P::NAME)).collect();
    if ids.is_empty() {
        return None;
    }
    let mut texts = locked(&TEXTS);
    Some(*texts.entry(ids).or_insert_with_key(|ids| {
        let each = ids.iter().map(|id| msg!(id));
        each.reduce(|first, second| msg!("kit-two-doubts", first, second))
            .unwrap_or_default()
            .leak()
    }))
}
