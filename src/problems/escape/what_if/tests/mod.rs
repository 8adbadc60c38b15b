mod corners;
mod meanings;
mod seams;
mod worlds;

use super::mistakes::Mistake;
use crate::Problem;
use crate::app::diagnosis::{Ending, Set, Study};
use crate::problems::escape::{Escape, Input};

crate::app::diagnosis::tests::study_tests!(Escape);

fn example(name: &str) -> Input {
    let example = Escape::corpus().into_iter().find(|example| example.name == name);
    example.unwrap().input.parse().unwrap()
}

/// The mistake of this name, alone.
fn only(name: &str) -> Set {
    let place = Escape::MISTAKES.iter().position(|item| item.name == name);
    Set::EMPTY.with(place.unwrap_or_else(|| panic!("no mistake is named {name}")))
}

fn answer(input: &Input, mistakes: Set) -> String {
    match Escape::what_if(input, mistakes) {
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
        let input = example(name);
        assert_ne!(answer(&input, only(name)), answer(&input, Set::EMPTY), "{name}");
    }
}

#[test]
fn the_story_matches_for_large_sets_of_mistakes_on_large_inputs() {
    let stream = crate::engine::Stream::new(3).sized(crate::Size::Large);
    for index in 0..300 {
        let input = crate::app::dyn_problem::generated::<Escape>(stream, index);
        // A wrong seam would mostly end the run before the floor.
        let places = Mistake::EastMirrored as usize..Escape::MISTAKES.len();
        let set = places.filter(|&place| (index + 1) * place as u64 % 101 < 25).collect();
        assert_eq!(Escape::story(&input, set).ending, Escape::what_if(&input, set), "on\n{input}");
    }
}

#[test]
fn the_story_of_the_sample_gives_each_result() {
    let story = Escape::story(&example("sample-1"), Set::EMPTY);
    let gists: Vec<_> = story.steps.iter().map(|step| step.gist.as_str()).collect();
    assert_eq!(
        gists,
        [
            "The machine starts on top (0, 0), and the exit is floor (0, 0).",
            "The machine reaches east (2, 0), to step down from, at turn 8.",
            "It takes the cells from (0, 7) at turn 0 to (0, 1) at turn 84, one every 14 turns.",
            "It takes (6, 3) at turn 0.",
            "The machine steps onto the gap (4, 5) at turn 9.",
            "The machine reaches the exit (0, 0) at turn 28.",
            "The answer is 28.",
        ]
    );
}

#[test]
fn the_corpus_has_a_plain_input_at_every_upper_limit() {
    let mut inputs = Escape::corpus().into_iter().map(|it| it.input.parse::<Input>().unwrap());
    assert!(inputs.any(|input| {
        let sizes = (input.floor_side(), input.cube_side(), input.anomalies().len());
        sizes == (20, 10, 10) && Escape::doubt(&input).is_none()
    }));
}
