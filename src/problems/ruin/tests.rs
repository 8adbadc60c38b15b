use super::{Input, Ruin, shrink::with_longest_wall};
use crate::Problem;
use crate::engine::Stream;
use crate::kit::testing::{answer, corners, example, named};
use crate::kit::{CrashKind, Ending, GridProblem, schema::Format};

/// Turn 1 of the sample clears relics of 4 and 3, then 4 and 3, then 3. Turn 2 finds none.
#[test]
fn mistakes_of_counting_and_printing_on_the_sample() {
    let longer = Input { turns: 4, ..example::<Ruin>("sample-1") };
    for (mistake, expected) in [
        ("first-clearing-only", "7"),
        ("last-clearing-only", "3"),
        ("score-relics", "5"),
        ("print-zero", "17 0"),
        ("zeros-to-the-end", "17 0 0 0"),
    ] {
        assert_eq!(answer::<Ruin>(&longer, mistake), expected, "{mistake}");
    }
}

#[test]
fn two_mistakes_add_up_to_the_one_that_holds_both() {
    for (pair, both) in [
        ("row-first position-first", "position-first-by-row"),
        ("refill-by-row refill-top-down", "refill-reading-order"),
        ("choose-by-relics score-relics", "count-relics"),
        ("plays-on print-zero", "plays-on-with-zero"),
        ("shallow-copy position-first", "shallow-copy-by-column"),
    ] {
        for input in (0..200).map(|index| Stream::new(3).case::<Ruin>(index).unwrap()) {
            assert_eq!(
                answer::<Ruin>(&input, pair),
                answer::<Ruin>(&input, both),
                "{both}\n{input}"
            );
        }
    }
}

#[test]
fn a_wall_that_restarts_can_refill_for_ever() {
    // The first relic is of three 5s, and this wall puts three more in its place.
    let wall = vec![5, 5, 5, 7, 4, 6, 1, 1, 1, 1];
    let input = Input { turns: 1, wall, ..example::<Ruin>("row-first") }.checked().unwrap();
    assert_eq!(answer::<Ruin>(&input, ""), "6");
    let ending = Ruin::ending(&input, &named::<Ruin>("wall-restarts-each-refill"));
    assert!(matches!(ending, Ending::Crash(crash) if crash.kind == CrashKind::Endless));
}

#[test]
fn a_roomier_input_keeps_its_answer_and_lets_a_wrong_program_give_one() {
    let sample = example::<Ruin>("sample-1");
    let roomier = with_longest_wall(&sample).unwrap().checked().unwrap();
    assert_eq!(Ruin::reference(&roomier), Ruin::reference(&sample));
    assert_eq!(answer::<Ruin>(&sample, "groups-of-2"), "crash");
    assert_ne!(answer::<Ruin>(&roomier, "groups-of-2"), "crash");
    assert_eq!(with_longest_wall(&roomier), None);
}

#[test]
fn the_corners_of_two_short_games() {
    assert_eq!(
        corners::<Ruin>(&example::<Ruin>("sample-1")).join(" "),
        "angle-decides angle-90 centre-3-3 several-relics relic-of-3 outside-square cascade-2 \
         end-at-turn-2 end-at-turn-k"
    );
    assert_eq!(
        corners::<Ruin>(&example::<Ruin>("row-first")).join(" "),
        "angle-decides column-decides angle-90 centre-2-4 centre-3-2 several-relics relic-of-3 \
         outside-square all-turns shortest-wall"
    );
}

#[test]
fn a_story_parts_where_its_mistake_first_acts() {
    let story = |mistake| Ruin::story(&example::<Ruin>("sample-1"), &named::<Ruin>(mistake));
    for (mistake, title) in [
        ("best-not-copied", "Turn 1, choice"),
        ("refill-top-down", "Turn 1, clearing 1"),
        ("one-cascade", "Turn 1, clearing 2"),
        ("print-zero", "Turn 2, choice"),
    ] {
        let step = story(mistake).first_difference(&story("")).unwrap();
        assert_eq!(story("").steps[step].title, title, "{mistake}");
    }
}
