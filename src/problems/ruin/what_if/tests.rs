use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::mistakes::Mistake::{self, *};
use crate::Problem;
use crate::engine::Stream;
use crate::problems::ruin::{Input, Ruin};
use crate::registry::generated;
use crate::study::story::Tile;
use crate::study::{Ending, Set, Study};

crate::study::tests::study_tests!(Ruin);

fn example(name: &str) -> Input {
    Ruin::corpus().into_iter().find(|example| example.name == name).unwrap().input.parse().unwrap()
}

fn only(mistake: Mistake) -> Set {
    Set::EMPTY.with(mistake.into())
}

fn inputs(count: u64) -> impl Iterator<Item = Input> {
    (0..count).map(|index| generated::<Ruin>(Stream::new(3), index))
}

#[test]
fn each_corpus_file_exposes_the_mistake_that_it_is_named_after() {
    for example in Ruin::corpus().iter().filter(|e| !e.is_sample() && e.name != "large") {
        let place = Ruin::MISTAKES.iter().position(|mistake| mistake.name == example.name).unwrap();
        let input = Ruin::roomier(&example.input.parse().unwrap()).unwrap();
        let wrong = Ruin::what_if(&input, Set::EMPTY.with(place));
        assert!(
            matches!(wrong, Ending::Answer(text) if text != example.answer.trim()),
            "{}",
            example.name
        );
    }
}

/// Turn 1 of the sample clears relics of 4 and 3, then 4 and 3, then 3. Turn 2 finds none.
#[test]
fn mistakes_of_counting_and_printing_on_the_sample() {
    let sample = example("sample-1");
    let longer = Input::new(4, *sample.board(), sample.wall().to_vec()).unwrap();
    for (mistake, answer) in [
        (FirstClearingOnly, "7"),
        (LastClearingOnly, "3"),
        (ScoreRelics, "5"),
        (PrintZero, "17 0"),
        (ZerosToTheEnd, "17 0 0 0"),
    ] {
        assert_eq!(
            Ruin::what_if(&longer, only(mistake)),
            Ending::Answer(answer.into()),
            "{mistake:?}"
        );
    }
}

#[test]
fn two_mistakes_add_up_to_the_one_that_holds_both() {
    for (a, b, both) in [
        (RowFirst, PositionFirst, PositionFirstByRow),
        (RefillByRow, RefillTopDown, RefillReadingOrder),
        (ChooseByRelics, ScoreRelics, CountRelics),
        (PlaysOn, PrintZero, PlaysOnWithZero),
        (ShallowCopy, PositionFirst, ShallowCopyByColumn),
    ] {
        for input in inputs(200) {
            let pair = Ruin::what_if(&input, only(a).union(only(b)));
            assert_eq!(pair, Ruin::what_if(&input, only(both)), "{both:?} on\n{input}");
        }
    }
}

#[test]
fn many_mistakes_at_once_still_end() {
    let all = Set::all(Ruin::MISTAKES.len());
    for (seed, input) in (0..).zip(inputs(2000)) {
        let drawn =
            |&place: &usize| xxh3_64_with_seed(&[place as u8], seed).is_multiple_of(1 + seed % 12);
        let set = all.places().filter(drawn).collect();
        assert_eq!(
            Ruin::story(&input, set).ending,
            Ruin::what_if(&input, set),
            "{set:?} on\n{input}"
        );
    }
}

#[test]
fn a_wall_that_restarts_can_refill_for_ever() {
    let input = example("row-first");
    // The first relic is of three 5s, and this wall puts three more in its place.
    let input = Input::new(1, *input.board(), vec![5, 5, 5, 7, 4, 6, 1, 1, 1, 1]).unwrap();
    assert_eq!(Ruin::what_if(&input, Set::EMPTY), Ending::Answer("6".into()));
    assert_eq!(
        Ruin::what_if(&input, only(WallRestartsEachRefill)),
        Ending::Crash("its refills form the same relics for ever")
    );
}

#[test]
fn a_roomier_input_keeps_its_answer_and_lets_a_wrong_program_give_one() {
    let sample = example("sample-1");
    let roomier: Input = Ruin::roomier(&sample).unwrap().to_string().parse().unwrap();
    assert_eq!(Ruin::reference(&roomier), Ruin::reference(&sample));
    assert!(matches!(Ruin::what_if(&sample, only(GroupsOf2)), Ending::Crash(_)));
    assert!(matches!(Ruin::what_if(&roomier, only(GroupsOf2)), Ending::Answer(_)));
    assert_eq!(Ruin::roomier(&roomier), None);
}

#[test]
fn the_corners_of_two_short_games() {
    let corners = |name| {
        let hit = Ruin::corners(&example(name)).places().map(|place| Ruin::CORNERS[place].name);
        hit.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        corners("sample-1"),
        "angle-decides angle-90 centre-3-3 several-relics relic-of-3 outside-square cascade-2 \
         end-at-turn-2 end-at-turn-k"
    );
    assert_eq!(
        corners("row-first"),
        "angle-decides column-decides angle-90 centre-2-4 centre-3-2 several-relics relic-of-3 \
         outside-square all-turns shortest-wall"
    );
}

#[test]
fn the_story_of_the_sample() {
    let steps = Ruin::story(&example("sample-1"), Set::EMPTY).steps;
    assert_eq!(steps.len(), 6);
    assert_eq!(steps[1].gist, "The square around (3, 3) turns 90 degrees clockwise.");
    assert_eq!(steps[1].notes[1], "The smallest angle decides: (3, 3) by 90 degrees.");
    assert_eq!(steps[2].notes[1], "A relic of 3 pieces numbered 7: (1, 3), (2, 3), (2, 4).");
    let order: Vec<String> =
        steps[2].boards[2].rows.iter().map(|row| row.iter().map(Tile::text).collect()).collect();
    assert_eq!(order, [".46..", "2357.", "1....", ".....", "....."]);
    assert!(steps[4].gist.ends_with("The turn prints 17."));
    assert!(steps[5].gist.ends_with("the exploration ends."));
}

#[test]
fn a_story_parts_where_its_mistake_first_acts() {
    let sample = example("sample-1");
    let right = Ruin::story(&sample, Set::EMPTY);
    for (mistake, title) in [
        (BestNotCopied, "Turn 1, choice"),
        (RefillTopDown, "Turn 1, clearing 1"),
        (OneCascade, "Turn 1, clearing 2"),
        (PrintZero, "Turn 2, choice"),
    ] {
        let step = Ruin::story(&sample, only(mistake)).parts_from(&right).unwrap();
        assert_eq!(right.steps[step].title, title, "{mistake:?}");
    }
}
