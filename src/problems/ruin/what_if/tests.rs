use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::mistakes::Mistake::{self, *};
use crate::Problem;
use crate::app::diagnosis::story::Tile;
use crate::app::diagnosis::{Ending, Set, Study};
use crate::app::dyn_problem::generated;
use crate::engine::Stream;
use crate::problems::ruin::{Input, Ruin};

crate::app::diagnosis::tests::study_tests!(Ruin);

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
    let is_named = |name: &str| {
        !["sample-", "hard-", "fuzz-"].iter().any(|other| name.starts_with(other))
            && name != "large"
    };
    for example in Ruin::corpus().iter().filter(|example| is_named(&example.name)) {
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

/// Each answer is one that no other mistake gives on the same input.
const MEANINGS: [(&str, &[(Mistake, &str)]); 3] = [
    (
        "5 118\n6 4 5 7 7\n5 6 1 4 6\n7 6 4 6 1\n1 7 6 7 4\n1 7 6 7 1\n\
         5 1 6 6 1 5 7 6 4 7 6 7 6 7 5 6 1 1 4 1 7 1 1 5 6 7 5 1 4 7 1 7 1 6 7 7 5 7 1 6 \
         5 4 7 4 7 6 5 6 4 4 7 5 4 1 7 4 6 6 7 7 5 1 4 5 5 7 5 5 4 7 6 4 4 5 6 5 1 4 7 1 \
         7 4 6 6 5 4 7 5 7 4 1 5 1 1 7 1 5 6 5 6 6 5 5 6 7 5 6 6 3 3 2 1 3 7 4 1 1 1",
        &[
            (ColumnAngleRow, "11 9 9 14 17"),
            (LargestColumn, "23 3 33 14 6"),
            (LargestRow, "23 3 7 21 16"),
            (LastTieWins, "11 10 6 21 10"),
            (Anticlockwise, "11 9 7 9 18"),
            (Transposed, "15 3 18 7 4"),
            (OverwritesBySource, "29 11 10 62 9"),
            (OverwritesByTarget, "21 8 10 15 17"),
            (Only90, "23 9 31 13 14"),
            (No270, "23 9 31 34 10"),
            (MissesLastSquares, "10 10"),
            (ShallowCopy, "13 0 9 0 30"),
            (ShallowCopyByRow, "0 3 6 0 0"),
            (ShallowCopyByColumn, "6 0 0 0 0"),
            (ShallowCopyStepwise, "23 5 3 3 3"),
            (ShallowCopyBestKept, "20 18 22 16 4"),
            (ShallowCopyTurnedAgain, "7 6 18 24 12"),
            (ShallowCopyEndsEarly, "13"),
            (BestNotCopied, "0 10 9 27 9"),
            (ChooseByTotal, "23 9 31 43 16"),
            (ChooseByLargest, "23 9 21 15 18"),
            (ChooseByRelics, "15 7 19 3 13"),
            (LargestOnly, "19 9 14 15 12"),
            (ClearLargestOnly, "25 18 21 6 30"),
            (OneRelicAtATime, "25 10 7 12 16"),
            (CountRelics, "5 2 6 1 4"),
            (ScoreRelics, "6 3 10 10 3"),
            (GroupsOf2, "33 28 61 33 6"),
            (GroupsOf4, "17 5 8 5 9"),
            (StartCountedTwice, "48 40 86 48 9"),
            (Diagonals, "164 9 19 24 24"),
            (RefillTopDown, "11 18 16 17 7"),
            (RefillByRow, "15 10 4 13 36"),
            (RefillReadingOrder, "15 16 27 8 47"),
            (RefillRightToLeft, "23 6 6 6 31"),
            (RefillByRelic, "25 10 7 10 17"),
            (PiecesFall, "11 18 34 19 11"),
            (WallRestarts, "23 3 13 9 12"),
            (WallRestartsEachRefill, "19 10 9 33 18"),
            (WallSkipsFirst, "22 14 6 31 19"),
            (WallBackwards, "8 6 15 4 3"),
            (NoCascade, "8 11 6 10 8"),
            (OneCascade, "13 12 9 13 10"),
            (FirstClearingOnly, "8 3 9 10 7"),
            (LastClearingOnly, "3 3 6 4 4"),
            (RunningTotal, "23 32 63 97 108"),
            (BoardRestarts, "23 8 11 13 14"),
            (TurnTooFew, "23 9 31 34"),
            (TurnTooMany, "23 9 31 34 11 25"),
        ],
    ),
    (
        "5 31\n6 1 2 3 7\n4 5 6 1 4\n7 2 2 5 2\n1 4 7 3 4\n5 6 1 4 5\n\
         2 3 2 7 4 2 7 6 7 7 7 4 5 6 7 3 7 7 7 6 4 6 5 1 2 4 2 5 7 1 6",
        &[
            (PositionFirst, "3 3 7 9 13"),
            (PositionFirstByRow, "3 3 8 13 9"),
            (PrintZero, "3 6 3 0"),
            (ZerosToTheEnd, "3 6 3 0 0"),
            (PlaysOn, "3 6 3 3"),
            (PlaysOnWithZero, "3 6 3 0 3"),
        ],
    ),
    (
        "5 35\n1 1 7 1 7\n3 2 6 1 2\n5 5 1 4 6\n6 1 4 1 3\n3 5 1 2 2\n\
         3 6 7 4 6 1 5 4 6 5 5 1 5 6 2 7 5 6 2 1 1 4 4 2 7 6 5 2 7 3 5 6 5 3 5",
        &[(RowFirst, "6 3 11 9 3"), (AnglesAddUp, "6 6 6 9 3")],
    ),
];

#[test]
fn every_mistake_keeps_its_meaning() {
    let mut pinned = Set::EMPTY;
    for (text, answers) in MEANINGS {
        let input = Ruin::roomier(&text.parse().unwrap()).unwrap();
        for &(mistake, answer) in answers {
            assert_ne!(Ruin::reference(&input).to_string(), answer, "{mistake:?}");
            let ending = Ruin::what_if(&input, only(mistake));
            assert_eq!(ending, Ending::Answer(answer.into()), "{mistake:?}");
            pinned.add(mistake);
        }
    }
    assert_eq!(pinned, Set::all(Ruin::MISTAKES.len()));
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
        Ending::Crash(super::clearing::Fault::Endless.breakdown())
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
