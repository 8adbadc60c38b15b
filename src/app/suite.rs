//! The tests that every built-in problem gets from its registration. Those that need only the
//! public API are in `tests/properties.rs`.

use std::collections::{BTreeSet, HashMap};

use rand::SeedableRng;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::diagnosis::census::{everything, exposed, firsts, items};
use super::diagnosis::hard::{WITNESSES, merits};
use super::dyn_problem::generated;
use crate::engine::Stream;
use crate::guide::Random;
use crate::kit::{Ending, GridProblem, Set, described, doubtful, schema};
use crate::{Shrinker, Size};

fn inputs<P: GridProblem>(seed: u64, count: u64) -> impl Iterator<Item = P::Input> {
    (0..count).map(move |index| generated::<P>(Stream::new(seed), index))
}

fn small_inputs<P: GridProblem>(count: u64) -> impl Iterator<Item = P::Input> {
    let size = |index: u64| if index.is_multiple_of(3) { Size::Small } else { Size::Tiny };
    (0..count).map(move |index| generated::<P>(Stream::new(7).sized(size(index)), index))
}

fn names<P: GridProblem>(mistakes: &Set) -> Vec<&'static str> {
    mistakes.iter().map(|&index| &*P::catalogue().mistakes[index].name).collect()
}

fn without_mistakes_it_prints_the_outcome<P: GridProblem>() {
    for input in inputs::<P>(1, 200) {
        let right = Ending::Answer(P::reference(&input).to_string());
        assert_eq!(P::ending(&input, &Set::new()), right, "on\n{input}");
    }
}

/// A line for each mistake and corner: what it does on the inputs of the problem's `pinned` file.
fn every_name_keeps_its_meaning<P: GridProblem>() {
    let path = format!("{}/tests/pinned/{}.txt", env!("CARGO_MANIFEST_DIR"), P::NAME);
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let inputs: Vec<P::Input> = text.split("\n\n").map(|it| it.parse().unwrap()).collect();
    let endings = |mistakes: Set| -> Vec<_> {
        let ending = |input| match P::ending(input, &mistakes) {
            Ending::Answer(answer) => answer,
            Ending::Crash(crash) => format!("{:?}", crash.kind),
        };
        inputs.iter().map(ending).collect()
    };
    let line = |kind: &str, name: &str, count: usize, values: Vec<String>| {
        assert!(count > 0, "no pinned input shows {name}");
        format!("{kind} {name}: {count} inputs, {:016x}\n", xxh3_64(values.join("\n").as_bytes()))
    };
    let (right, mut lines) = (endings(Set::new()), Vec::new());
    for (index, mistake) in P::catalogue().mistakes.iter().enumerate() {
        let wrong = endings([index].into());
        let changed = wrong.iter().zip(&right).filter(|(a, b)| a != b).count();
        lines.push(line("mistake", &mistake.name, changed, wrong));
    }
    let hits: Vec<_> = inputs.iter().map(P::corners).collect();
    for (index, corner) in P::catalogue().corners.iter().enumerate() {
        let hit: Vec<_> = (0..hits.len()).filter(|&i| hits[i].contains(&index)).collect();
        let numbers = hit.iter().map(usize::to_string).collect();
        lines.push(line("corner", &corner.name, hit.len(), numbers));
    }
    lines.sort();
    insta::with_settings!({
        snapshot_path => "../../tests/pinned",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(P::NAME, lines.concat()) });
}

fn the_messages_describe_just_what_there_is<P: GridProblem>() {
    let mistakes = names::<P>(&everything::<P>()[0]);
    assert!(mistakes.len() >= 25);
    assert_eq!(described::<P>("mistake").collect::<Vec<_>>(), mistakes);
    let strategies = P::STRATEGIES.iter().map(|strategy| strategy.name);
    assert!(described::<P>("strategy").eq(strategies));
    let marked: usize = items::<P>().iter().map(|items| doubtful(items).len()).sum();
    assert_eq!(marked, P::PARTS.only_in_doubt.len(), "a name in `only_in_doubt` is unknown");
}

fn each_case_named_after_a_mistake_exposes_it<P: GridProblem>() {
    let mistakes = names::<P>(&everything::<P>()[0]);
    let mut examples = P::corpus();
    examples.retain(|example| mistakes.contains(&&*example.name));
    assert!(!examples.is_empty());
    for example in examples {
        let input = example.input.parse().unwrap();
        let input = (P::PARTS.roomier)(&input).unwrap_or(input);
        let wrong = P::ending(&input, &crate::kit::testing::named::<P>(&example.name));
        let is_exposed = matches!(wrong, Ending::Answer(text) if text != example.answer.trim());
        assert!(is_exposed, "{}", example.name);
    }
}

/// Where two runs part, a person must see a difference, and before that none.
fn a_story_is_its_run_and_parts_where_its_words_do<P: GridProblem>() {
    for input in small_inputs::<P>(30) {
        let right = P::story(&input, &Set::new());
        for mistakes in everything::<P>()[0].iter().map(|&index| Set::from([index])) {
            let (story, names) = (P::story(&input, &mistakes), names::<P>(&mistakes));
            assert_eq!(story.ending, P::ending(&input, &mistakes), "{names:?} on\n{input}");
            let parting = story.first_difference(&right);
            assert!(parting.is_some() || story.ending == right.ending, "{names:?} on\n{input}");
            let differ = |&step: &usize| {
                story.steps.get(step).map(|it| &it.gist) != right.steps.get(step).map(|it| &it.gist)
            };
            let in_words = (0..story.steps.len().max(right.steps.len())).find(differ);
            assert_eq!(parting, in_words, "{names:?} on\n{input}");
        }
    }
}

/// Each pair on `each` inputs, and then ever larger sets.
fn any_mistakes_together_end<P: GridProblem>(each: usize) {
    let count = P::catalogue().mistakes.len();
    let inputs: Vec<_> = small_inputs::<P>(500).collect();
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| Set::from([a, b])));
    let drawn = |seed: u64| {
        let is_drawn = |&index: &usize| {
            xxh3_64_with_seed(&index.to_le_bytes(), seed).is_multiple_of(2 + seed % 24)
        };
        (0..count).filter(is_drawn).collect()
    };
    for (set, inputs) in pairs.chain((0..1000).map(drawn)).zip(inputs.chunks(each).cycle()) {
        for input in inputs {
            let ends = || assert_eq!(P::story(input, &set).ending, P::ending(input, &set));
            let ended = std::panic::catch_unwind(std::panic::AssertUnwindSafe(ends));
            assert!(ended.is_ok(), "{:?} on\n{input}", names::<P>(&set));
        }
    }
}

fn some_input_tells_any_two_mistakes_apart<P: GridProblem>() {
    let [all, _] = everything::<P>();
    let mut alike = vec![all];
    for input in inputs::<P>(2, 5000) {
        let split = |group: Set| {
            let mut by_ending = HashMap::<_, Set>::new();
            for index in group {
                by_ending.entry(P::ending(&input, &[index].into())).or_default().insert(index);
            }
            by_ending.into_values().filter(|group| group.len() > 1)
        };
        alike = alike.into_iter().flat_map(split).collect();
        if alike.is_empty() {
            return;
        }
    }
    panic!("never told apart: {:?}", alike.iter().map(names::<P>).collect::<Vec<_>>());
}

fn only_inputs_in_doubt_show_what_is_marked_doubtful<P: GridProblem>() {
    let [mistakes, corners] = items::<P>().map(doubtful);
    for input in small_inputs::<P>(3000).filter(|input| P::doubt(input).is_none()) {
        assert_eq!(exposed::<P>(&input, &mistakes), Set::new(), "on\n{input}");
        assert!(corners.is_empty() || P::corners(&input).is_disjoint(&corners), "on\n{input}");
    }
}

fn the_generator_shows_everything_within_2000_cases<P: GridProblem>(seeds: u64) {
    for seed in 1..=seeds {
        let firsts = firsts::<P>(inputs::<P>(seed, 2000)).concat();
        let missed = items::<P>().into_iter().flatten().zip(firsts).filter(|it| it.1.is_none());
        let missed: Vec<_> = missed.map(|(item, _)| &item.name).collect();
        assert!(missed.is_empty(), "seed {seed} misses {missed:?}");
    }
}

fn the_hard_set_shows_everything_within_50_cases<P: GridProblem>() {
    let corpus = P::corpus().into_iter().zip(1..).filter(|it| it.0.name.starts_with("hard-"));
    let inputs: std::collections::BTreeMap<_, usize> =
        corpus.map(|(example, place)| (example.input, place)).collect();
    let wanted = everything::<P>();
    let shown: Vec<_> = inputs
        .iter()
        .map(|(it, &place)| (merits::<P>(&it.parse().unwrap(), &wanted), place))
        .collect();
    for (kind, items) in items::<P>().into_iter().enumerate() {
        for (index, item) in items.iter().enumerate() {
            let places: Vec<_> =
                shown.iter().filter(|it| it.0[kind].contains(&index)).map(|it| it.1).collect();
            let is_shown =
                places.len() >= WITNESSES[kind] && places.iter().any(|&place| place <= 50);
            assert!(is_shown, "{}: run `banrye dev hard-set`", item.name);
        }
    }
}

/// A problem may have a better shrinker, but the schema's must work for each.
fn the_schema_alone_shrinks_through_valid_inputs<P: GridProblem>() {
    let length = |input: &P::Input| input.to_string().len();
    let (mut before, mut after) = (0, 0);
    for input in (0..10).map(|index| generated::<P>(Stream::new(4).sized(Size::Large), index)) {
        let fails = &mut |candidate: &P::Input| {
            let text = candidate.to_string();
            assert_eq!(text.parse::<P::Input>().map(|it| it.to_string()), Ok(text));
            true
        };
        before += length(&input);
        after += length(&Shrinker::run(input, schema::weight, schema::shrink, fails, &|| false));
    }
    assert!(4 * after < 3 * before, "from {before} bytes only to {after}");
}

/// Each change starts from the last one's result, so they wander far from the generator's inputs.
fn changed_inputs_are_valid_and_the_solvers_agree_on_them<P: GridProblem>() {
    let (guide, random) = (P::GUIDE.unwrap(), &mut Random::seed_from_u64(1));
    let (starts, mut texts) = (Vec::from_iter(small_inputs::<P>(21)), BTreeSet::new());
    for [start, donor] in starts.array_windows() {
        let mut input = start.clone();
        for _ in 0..30 {
            input = (guide.mutate)(&input, donor, random).unwrap_or(input);
            let text = input.to_string();
            assert_eq!(text.parse::<P::Input>().map(|it| it.to_string()).as_ref(), Ok(&text));
            assert!(text.len() <= (guide.longest_text)());
            crate::assert_solvers_agree::<P>(&input);
            texts.insert(text);
        }
    }
    assert!(texts.len() > 150, "only {} of 600 changes gave a new input", texts.len());
}

/// A depth that is the same on all inputs would only waste its share of a search.
fn every_depth_varies<P: GridProblem>() {
    let mut values = HashMap::<_, BTreeSet<_>>::new();
    for input in inputs::<P>(3, 200) {
        for (name, depth) in (P::GUIDE.unwrap().depths)(&input).values {
            values.entry(name).or_default().insert(depth);
        }
    }
    assert!(!values.is_empty() && values.values().all(|it| it.len() > 1), "{values:?}");
}

macro_rules! suite {
    ($($module:ident::$problem:ident,)*) => {$(
        mod $module {
            suite!(crate::$module::$problem:
                without_mistakes_it_prints_the_outcome()
                every_name_keeps_its_meaning()
                the_messages_describe_just_what_there_is()
                each_case_named_after_a_mistake_exposes_it()
                a_story_is_its_run_and_parts_where_its_words_do()
                any_mistakes_together_end(1)
                some_input_tells_any_two_mistakes_apart()
                only_inputs_in_doubt_show_what_is_marked_doubtful()
                the_generator_shows_everything_within_2000_cases(2)
                the_hard_set_shows_everything_within_50_cases()
                the_schema_alone_shrinks_through_valid_inputs()
                changed_inputs_are_valid_and_the_solvers_agree_on_them()
                every_depth_varies()
            );

            #[test]
            #[ignore = "a long measurement: run .ci/measure"]
            fn on_many_seeds_and_inputs() {
                type Problem = crate::$module::$problem;
                super::the_generator_shows_everything_within_2000_cases::<Problem>(20);
                super::any_mistakes_together_end::<Problem>(10);
            }
        }
    )*};
    ($problem:ty: $($test:ident($($argument:expr)?))*) => {$(
        #[test]
        fn $test() {
            super::$test::<$problem>($($argument)?);
        }
    )*};
}
crate::for_each_problem!(suite);
