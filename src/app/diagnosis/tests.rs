//! What must hold for every problem's `what_if`.

use super::census::{exposed, firsts};
use super::{Ending, Set, Study};
use crate::Size;
use crate::app::dyn_problem::generated;
use crate::engine::Stream;

fn inputs<P: Study>(seed: u64, count: u64) -> impl Iterator<Item = P::Input> {
    (0..count).map(move |index| generated::<P>(Stream::new(seed), index))
}

fn small_inputs<P: Study>(count: u64) -> impl Iterator<Item = P::Input> {
    let size = |index: u64| if index.is_multiple_of(3) { Size::Small } else { Size::Tiny };
    (0..count).map(move |index| generated::<P>(Stream::new(7).sized(size(index)), index))
}

pub(crate) fn without_mistakes_it_is_the_reference<P: Study>() {
    for input in inputs::<P>(1, 2000) {
        let right = Ending::Answer(P::reference(&input).to_string());
        assert_eq!(P::what_if(&input, Set::EMPTY), right, "on\n{input}");
    }
}

pub(crate) fn the_story_is_the_same_run<P: Study>() {
    for input in small_inputs::<P>(60) {
        let right = P::story(&input, Set::EMPTY);
        for (place, mistake) in P::MISTAKES.iter().enumerate() {
            let set = Set::EMPTY.with(place);
            let story = P::story(&input, set);
            assert_eq!(story.ending, P::what_if(&input, set), "{} on\n{input}", mistake.name);
            let parts = story.parts_from(&right).is_some();
            assert!(parts || story.ending == right.ending, "{} on\n{input}", mistake.name);
        }
    }
}

pub(crate) fn any_pair_of_mistakes_ends<P: Study>() {
    let count = P::MISTAKES.len();
    let inputs: Vec<_> = small_inputs::<P>(500).collect();
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| Set::from_iter([a, b])));
    for (set, inputs) in pairs.zip(inputs.chunks(5).cycle()) {
        for input in inputs {
            assert_eq!(P::story(input, set).ending, P::what_if(input, set), "on\n{input}");
        }
    }
}

pub(crate) fn some_input_tells_any_two_mistakes_apart<P: Study>() {
    let mut alike = vec![(0..P::MISTAKES.len()).collect::<Vec<_>>()];
    for input in inputs::<P>(2, 5000) {
        let split = |group: Vec<usize>| {
            let mut by_ending = std::collections::HashMap::<_, Vec<_>>::new();
            for place in group {
                let ending = P::what_if(&input, Set::EMPTY.with(place));
                by_ending.entry(ending).or_default().push(place);
            }
            by_ending.into_values().filter(|group| group.len() > 1)
        };
        alike = alike.into_iter().flat_map(split).collect();
        if alike.is_empty() {
            return;
        }
    }
    let names = |group: &Vec<usize>| group.iter().map(|&i| P::MISTAKES[i].name).collect::<Vec<_>>();
    panic!("never told apart: {:?}", alike.iter().map(names).collect::<Vec<_>>());
}

pub(crate) fn only_inputs_in_doubt_show_what_is_marked_doubtful<P: Study>() {
    for input in small_inputs::<P>(3000).filter(|input| P::doubt(input).is_none()) {
        assert_eq!(exposed::<P>(&input, P::DOUBTFUL_MISTAKES), Set::EMPTY, "on\n{input}");
        assert_eq!(P::corners(&input).within(P::DOUBTFUL_CORNERS), Set::EMPTY, "on\n{input}");
    }
}

pub(crate) fn the_generator_shows_everything_within_2000_cases<P: Study>() {
    assert!(P::MISTAKES.len() >= 20);
    for seed in 1..=20 {
        let firsts = firsts::<P>(inputs::<P>(seed, 2000));
        let items = P::MISTAKES.iter().zip(firsts.mistakes);
        let missed = items.chain(P::CORNERS.iter().zip(firsts.corners)).filter(|i| i.1.is_none());
        let missed: Vec<_> = missed.map(|(item, _)| item.name).collect();
        assert!(missed.is_empty(), "seed {seed} misses {missed:?}");
    }
}

pub(crate) fn the_hard_set_shows_everything_within_50_cases<P: Study>() {
    super::hard::assert_is_shipped::<P>();
}

/// A line for each mistake and corner: what it does on the inputs of `tests/pinned`.
pub(crate) fn every_name_keeps_its_meaning<P: Study>() {
    let path = format!("{}/tests/pinned/{}.txt", env!("CARGO_MANIFEST_DIR"), P::NAME);
    let text = std::fs::read_to_string(path).unwrap();
    let inputs: Vec<P::Input> = text.split("\n\n").map(|it| it.parse().ok().unwrap()).collect();
    let endings = |mistakes| -> Vec<_> {
        let ending = |input| match P::what_if(input, mistakes) {
            Ending::Answer(answer) => answer,
            Ending::Crash(crash) => format!("{:?}", crash.kind),
        };
        inputs.iter().map(ending).collect()
    };
    let line = |kind: &str, name: &str, count: usize, values: Vec<String>| {
        assert!(count > 0, "no pinned input shows {name}");
        let digest = xxhash_rust::xxh3::xxh3_64(values.join("\n").as_bytes());
        format!("{kind} {name}: {count} inputs, {digest:016x}\n")
    };
    let (right, mut lines) = (endings(Set::EMPTY), Vec::new());
    for (place, mistake) in P::MISTAKES.iter().enumerate() {
        let wrong = endings(Set::EMPTY.with(place));
        let changed = wrong.iter().zip(&right).filter(|(a, b)| a != b).count();
        lines.push(line("mistake", mistake.name, changed, wrong));
    }
    let hits: Vec<_> = inputs.iter().map(P::corners).collect();
    for (place, corner) in P::CORNERS.iter().enumerate() {
        let hit: Vec<_> = (0..hits.len()).filter(|&i| hits[i].has(place)).collect();
        let numbers = hit.iter().map(usize::to_string).collect();
        lines.push(line("corner", corner.name, hit.len(), numbers));
    }
    lines.sort();
    insta::with_settings!({snapshot_path => "../../../tests/pinned", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(P::NAME, lines.concat());
    });
}

/// Declares the tests above for one problem.
macro_rules! study_tests {
    ($problem:ty) => {
        $crate::app::diagnosis::tests::study_tests!($problem:
            without_mistakes_it_is_the_reference
            every_name_keeps_its_meaning
            the_story_is_the_same_run
            any_pair_of_mistakes_ends
            some_input_tells_any_two_mistakes_apart
            only_inputs_in_doubt_show_what_is_marked_doubtful
            the_generator_shows_everything_within_2000_cases
            the_hard_set_shows_everything_within_50_cases
        );
    };
    ($problem:ty: $($name:ident)*) => {
        $(#[test]
        fn $name() {
            $crate::app::diagnosis::tests::$name::<$problem>();
        })*
    };
}
pub(crate) use study_tests;
