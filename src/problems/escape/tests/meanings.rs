//! What each mistake that is not a seam's does to an answer.

use super::worlds::{Cell, behind_the_cube, corridor, cube};
use crate::escape::Escape;
use crate::escape::format::*;
use crate::kit::schema::Format;
use crate::kit::testing::{answer, named};
use crate::kit::{GridProblem, Pos, at};
use crate::problems::escape::record::Record;

/// An input, its right answer, and `name=answer` for some mistakes.
type Case = (Input, i32, &'static str);

#[rustfmt::skip]
fn on_the_cube() -> Vec<Case> {
    let open = |face| cube(face, 0, |_, _| true);
    let shut_east = |shut: &[Cell]| cube(EAST, 0, |face, cell| face != EAST || !shut.contains(&cell));
    let with_empty_corner = |corner: Pos| {
        let mut world = open(WEST).world().clone();
        world[corner] = EMPTY;
        Input(world).checked().unwrap()
    };
    // Over the north face, then down the middle of the east face from top (0, 2).
    let by_north = |way: &[Cell]| cube(EAST, 1, |face, cell| match face {
        NORTH => way.contains(&cell),
        TOP => matches!(cell, (0 | 1, 2)),
        _ => face == EAST && cell.1 == 1,
    });
    vec![
        (open(EAST), 9, "east-mirrored=7 north-mirrored=9 face-bound-n=crash"),
        (open(WEST), 5, "west-mirrored=7 corner-taken-for-gap=5"),
        (with_empty_corner(at(1, 1)), 5, "corner-taken-for-gap=-1"),
        (with_empty_corner(at(5, 5)), 5, "corner-taken-for-gap=5"),
        (open(SOUTH), 7, "south-mirrored=9"),
        (open(NORTH), 7, "north-mirrored=5"),
        (shut_east(&[(2, 0)]), -1, "over-gap-unchecked=9 no-way-down-crashes=crash"),
        (shut_east(&[(2, 0)]), -1, "no-way-down-as-minus-one=1 no-way-down-as-zero=2"),
        (shut_east(&[(1, 0), (2, 1)]), 10, "down-round-the-corner=9 no-side-seams=-1"),
        (shut_east(&[(1, 0), (2, 1)]), 10, "sides-reversed=6 bottom-leads-across=8"),
        (by_north(&[(0, 2), (0, 1), (0, 0)]), 10, "no-way-up=-1"),
        (by_north(&[(0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]), -1, "bottom-leads-to-top=12"),
    ]
}

#[rustfmt::skip]
fn of_timing() -> Vec<Case> {
    // It takes (1, 5), where the machine is at turn 5, after this many periods.
    let racer = |steps: i32, period| corridor(5, &[((1 + steps, 5), NORTH, period)]);
    vec![
        (racer(1, 5), -1, "move-first=7 step-down-free=6 step-down-not-printed=-1"),
        (racer(1, 5), -1, "never-spreads=7 anomaly-bound-m=7 floor-failure-added=2"),
        (racer(1, 6), 7, "spreads-a-turn-early=-1 step-down-twice=-1 step-down-not-printed=6"),
        (racer(1, 99), 7, "spreads-a-turn-early=7 step-down-twice=8 spreads-at-turn-zero=-1"),
        (racer(2, 99), 7, "spreads-at-turn-zero=7 trails-as-visited=-1 floor-bound-m=-1"),
        (racer(1, 4), -1, "floor-clock-restarted=7 no-spread-on-cube=-1 move-first=-1"),
        (racer(2, 2), -1, "no-spread-on-cube=7 step-down-turn-lost=-1"),
        (racer(1, 3), -1, "step-down-turn-lost=7"),
        (racer(2, 3), 7, "step-down-turn-repeated=-1"),
        (corridor(5, &[((0, 3), SOUTH, 3)]), -1, "gap-unchecked=7 cube-time-printed=2 gap-time-printed=3"),
        // Two cells, (1, 4) and (0, 3), are searched for turn 5.
        (corridor(6, &[((3, 6), NORTH, 5)]), 7, "spreads-per-cell=-1 clock-per-cell=7"),
        (corridor(6, &[((2, 6), NORTH, 7)]), 7, "spreads-per-cell=7 clock-per-cell=-1"),
    ]
}

#[rustfmt::skip]
fn of_spreading() -> Vec<Case> {
    let one = |cell, direction| corridor(5, &[(cell, direction, 1)]);
    let two = |first, second| corridor(5, &[first, second]);
    let (runner, resting) = (((3, 5), NORTH, 2), ((2, 5), EAST, 99));
    let (quick_across, slow_across) = (((2, 4), EAST, 1), ((2, 4), EAST, 99));
    let (early, late) = (((2, 5), NORTH, 4), ((0, 5), SOUTH, 9));
    vec![
        (one((2, 7), NORTH), 7, "covers-exit=-1 jumps-exit=7"),
        (one((1, 8), WEST), 7, "jumps-exit=-1 jumps-obstacles=-1 jumps-obstacles-and-cube=7"),
        (one((3, 4), NORTH), 7, "jumps-obstacles=-1 jumps-obstacles-only=-1 jumps-exit=7"),
        (behind_the_cube(), 8, "jumps-obstacles=-1 jumps-obstacles-and-cube=-1 jumps-obstacles-only=8"),
        (one((2, 5), NORTH), -1, "no-trail=7 no-trail-then-gone=7 first-cell-free=-1"),
        (one((1, 4), NORTH), -1, "no-trail=-1 no-trail-then-gone=7 first-cell-free=7"),
        (one((1, 4), NORTH), -1, "never-spreads=-1 no-anomalies=7"),
        (two(runner, resting), -1, "stops-at-first-cell=7 stops-at-anomaly=7 stops-at-listed-trail=-1"),
        (two(runner, quick_across), -1, "stops-at-first-cell=-1 stops-at-anomaly=7"),
        (two(slow_across, runner), -1, "stops-at-anomaly=-1 stops-at-listed-trail=7"),
        (two(early, late), -1, "later-arrival=7 last-listed-arrival=7 first-listed-arrival=-1"),
        (two(late, early), -1, "later-arrival=7 last-listed-arrival=-1 first-listed-arrival=7"),
    ]
}

#[test]
fn each_mistake_changes_an_answer_as_it_says() {
    let mut changed = Vec::new();
    for (input, right, mistaken) in [on_the_cube(), of_timing(), of_spreading()].concat() {
        assert_eq!(answer::<Escape>(&input, ""), right.to_string(), "on\n{input}");
        for (name, expected) in mistaken.split(' ').map(|pair| pair.split_once('=').unwrap()) {
            assert_eq!(answer::<Escape>(&input, name), expected, "{name} on\n{input}");
            if expected != right.to_string() {
                changed.push(name);
            }
        }
    }
    for item in Escape::catalogue().mistakes.iter().skip_while(|it| it.name != "no-side-seams") {
        let has_case = changed.contains(&&*item.name) || order_in(&item.text).is_some();
        assert!(has_case, "{} has no case", item.name);
    }
}

/// The four compass points that end a mistake's text, if they do.
fn order_in(text: &str) -> Option<Vec<usize>> {
    let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let point = |word: &&str| FACE_NAMES[..4].iter().position(|name| name == word);
    words.last_chunk::<4>()?.iter().map(point).collect()
}

#[test]
fn faces_and_directions_are_read_in_the_order_that_the_text_gives() {
    let orders =
        Escape::catalogue().mistakes.iter().filter_map(|it| Some((&*it.name, order_in(&it.text)?)));
    assert_eq!(orders.clone().count(), 9);
    for (name, order) in orders {
        for listed in EAST..=NORTH {
            if name.starts_with("faces-") {
                for gap in EAST..=NORTH {
                    let input = cube(gap, 1, |face, _| face == TOP || face == listed);
                    assert_eq!(
                        answer::<Escape>(&input, name) != "-1",
                        gap == order[listed],
                        "{name}"
                    );
                }
            } else {
                let input = corridor(5, &[((1, 5), listed, 1)]);
                let second =
                    Record::of(&input, &Escape::rules(&named::<Escape>(name))).heard.trails[0]
                        .links[1]
                        .cell;
                assert_eq!(
                    second,
                    [at(1, 6), at(1, 4), at(2, 5), at(0, 5)][order[listed]],
                    "{name}"
                );
            }
        }
    }
}
