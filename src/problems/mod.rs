//! The built-in problems.

mod dice;
pub mod escape;
pub mod forest;
pub mod ruin;

/// The part of a `Problem` impl that is the same for every built-in problem.
macro_rules! wiring {
    ($name:ident) => {
        const NAME: &'static str = stringify!($name);
        const STRATEGIES: &'static [$crate::Strategy] = generate::STRATEGIES;

        type Input = Input;
        type Outcome = Outcome;

        fn reference(input: &Input) -> Outcome {
            $crate::reference::$name::solve(input)
        }

        fn optimized(input: &Input) -> Outcome {
            $crate::optimized::$name::solve(input)
        }

        fn code_paths() -> Vec<$crate::CodePath<Self>> {
            let paths = $crate::optimized::$name::paths().into_iter();
            paths.map(|path| $crate::CodePath::new(path.name, path.solve)).collect()
        }

        fn generate(
            recipe: $crate::Recipe,
            bytes: arbitrary::Unstructured<'_>,
        ) -> arbitrary::Result<Input> {
            Ok(generate::generate(recipe, &mut super::dice::Dice::new(bytes.take_rest())))
        }

        fn shrink(shrinker: &mut $crate::Shrinker<'_, Input>) {
            shrink::shrink(shrinker);
        }

        fn weight(input: &Input) -> u64 {
            shrink::weight(input)
        }

        fn corpus() -> Vec<$crate::Example> {
            $crate::corpus::built_in(Self::NAME)
        }
    };
}
use wiring;

/// Packs counts into a weight, the most important first. Each comes with its width in bits.
fn weigh<const N: usize>(counts: [(usize, u32); N]) -> u64 {
    counts.into_iter().fold(0, |weight, (count, bits)| {
        debug_assert!(count < 1 << bits);
        weight << bits | count as u64
    })
}

/// Checks a generator's claim that every valid input can come out of it.
///
/// `encode` writes the bytes for which strategy 0, at the large size, must give
/// an input. It is tried on the corpus and on the output of all the strategies.
#[cfg(test)]
fn assert_every_input_can_come_out<P: crate::Problem>(encode: fn(&P::Input, &mut dice::Script)) {
    use arbitrary::{Arbitrary, Unstructured};

    let stream = crate::engine::Stream::new(1);
    let corpus = P::corpus().into_iter().map(|example| example.input.parse().ok().unwrap());
    for input in corpus.chain((0..1000).map(|index| stream.case::<P>(index).unwrap())) {
        let mut script = dice::Script(vec![230, 0]);
        encode(&input, &mut script);
        let decoded = P::Input::arbitrary_take_rest(Unstructured::new(&script.0)).unwrap();
        assert_eq!(decoded.to_string(), input.to_string());
    }
}
