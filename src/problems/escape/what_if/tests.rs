use super::corners::Corner;
use super::mistakes::{Mistake, set_of};
use crate::Problem;
use crate::problems::escape::{Escape, Input};
use crate::study::{Ending, Set, Study};

crate::study::tests::study_tests!(Escape);

fn example(name: &str) -> Input {
    let example = Escape::corpus().into_iter().find(|example| example.name == name);
    example.unwrap().input.parse().unwrap()
}

fn answer(input: &Input, mistakes: &[Mistake]) -> String {
    match Escape::what_if(input, set_of(mistakes)) {
        Ending::Answer(answer) => answer,
        Ending::Crash(_) => "crash".to_owned(),
    }
}

#[test]
fn each_corpus_input_exposes_the_mistake_it_is_named_after() {
    for name in [
        "covers-exit",
        "east-mirrored",
        "jumps-obstacles",
        "later-arrival",
        "move-first",
        "no-side-seams",
    ] {
        let place = Escape::MISTAKES.iter().position(|item| item.name == name).unwrap();
        let input = example(name);
        assert_ne!(
            Escape::what_if(&input, Set::EMPTY.with(place)),
            Escape::what_if(&input, Set::EMPTY),
            "{name}"
        );
    }
}

#[test]
fn the_story_matches_for_large_sets_of_mistakes_on_large_inputs() {
    let stream = crate::engine::Stream::new(3).sized(crate::Size::Large);
    for index in 0..300 {
        let input = crate::registry::generated::<Escape>(stream, index);
        // A wrong seam would mostly end the run before the floor.
        let places = Mistake::EastMirrored as usize..Escape::MISTAKES.len();
        let set = places.filter(|&place| (index + 1) * place as u64 % 101 < 25).collect();
        assert_eq!(Escape::story(&input, set).ending, Escape::what_if(&input, set), "on\n{input}");
    }
}
