//! Mistakes on the cube, and in the step down from it.

use super::{ORDERS, number};
use crate::escape::format::{EAST, EMPTY, FACE_NAMES, NORTH, TOP, square};
use crate::escape::reference::{self, Along, DIRECTIONS, Game, Rules, SEAMS, STATEMENT, Seam};
use crate::kit::CrashKind::{IndexOffEitherEnd, MissingResult};
use crate::kit::Direction::{East, South, West};
use crate::kit::{Mistakes, Pos, crash};

fn off_the_face() -> ! {
    crash(IndexOffEitherEnd, "escape-crash-face")
}

fn is_reversed(along: Along) -> bool {
    along(1, 6) > 2
}

fn mirrored(along: Along) -> Along {
    if is_reversed(along) { reference::same } else { reference::reversed }
}

/// A place that is off by one leaves the face at one end of the seam. That is a crash, which also
/// stands for programs that clamp or wrap it.
fn shifted<const BY: i32>(along: Along) -> Along {
    fn on_face(place: i32, m: i32) -> i32 {
        if (0..m).contains(&place) { place } else { off_the_face() }
    }
    match is_reversed(along) {
        true => |place, m| on_face(reference::reversed(place, m) + BY, m),
        false => |place, m| on_face(place + BY, m),
    }
}

/// Changes the seam that starts where `seam` does.
fn change(rules: &mut Rules, seam: &Seam, fault: fn(Along) -> Along) {
    for it in rules.seams.to_mut().iter_mut().filter(|it| it.from == seam.from) {
        it.along = fault(it.along);
    }
}

fn faces(seam: &Seam) -> [&'static str; 2] {
    [seam.from.0, seam.to.0].map(|face| FACE_NAMES[face])
}

pub(super) fn of_seams(list: &mut Mistakes<Rules>) {
    let (raised, lowered) = (shifted::<1> as fn(Along) -> Along, shifted::<-1> as fn(_) -> _);
    for (name, fault) in
        [("mirrored", mirrored as fn(_) -> _), ("plus-one", raised), ("minus-one", lowered)]
    {
        for seam in SEAMS {
            let [from, to] = faces(seam);
            list.add(format!("{from}-to-{to}-{name}"), move |rules| change(rules, seam, fault));
        }
    }
    // Both ways at once, for the seams down from the top and those to the right. A shift adds 1
    // from the first face of its name, and the way back undoes it.
    for name in ["mirrored", "shifted"] {
        for seam in SEAMS.iter().filter(|seam| seam.from.0 == TOP || seam.from.1 == East) {
            let back = SEAMS.iter().find(|it| it.from == seam.to).expect("a seam leads both ways");
            let (forth_fault, back_fault) = match name {
                "mirrored" => (mirrored as fn(_) -> _, mirrored as fn(_) -> _),
                _ => (raised, if is_reversed(seam.along) { raised } else { lowered }),
            };
            let [from, to] = faces(seam);
            list.add(format!("{from}-{to}-seam-{name}"), move |rules| {
                change(rules, seam, forth_fault);
                change(rules, back, back_fault);
            });
        }
    }
    // `M-i` for `M-1-i` is the likeliest slip, so it has a second form, behind a range check.
    for seam in SEAMS.iter().filter(|seam| is_reversed(seam.along)) {
        let [from, to] = faces(seam);
        list.add(format!("{from}-to-{to}-plus-one-checked"), move |rules| {
            change(rules, seam, |_| |place, m| m - place);
        });
    }
}

pub(super) fn of_faces(list: &mut Mistakes<Rules>) {
    let is_sideways = |seam: &Seam| seam.from.0 != TOP && matches!(seam.from.1, East | West);
    list.add("no-side-seams", move |rules| rules.seams.to_mut().retain(|it| !is_sideways(it)));
    list.add("no-way-up", |rules| rules.seams.to_mut().retain(|seam| seam.to.0 != TOP));
    list.add("sides-reversed", move |rules| {
        let sideways = rules.seams.to_mut().iter_mut().filter(|seam| is_sideways(seam));
        sideways.for_each(|seam| seam.to.0 = opposite(seam.to.0));
    });
    list.add("bottom-leads-to-top", |rules| {
        let up = SEAMS.iter().filter(|seam| seam.to.0 == TOP);
        rules.seams.to_mut().extend(up.map(|seam| Seam { from: (seam.from.0, South), ..*seam }));
    });
    list.add("bottom-leads-across", |rules| {
        let along = reference::reversed;
        let across = |face| Seam { from: (face, South), to: (opposite(face), South), along };
        rules.seams.to_mut().extend((EAST..=NORTH).map(across));
    });
    list.add("face-bound-n", |rules| {
        rules.step = |game, spot, to| match to {
            East | South if !square(game.world.m).contains(spot.cell + to) => off_the_face(),
            _ => (STATEMENT.step)(game, spot, to),
        }
    });
    for &(name, order) in &ORDERS[..4] {
        list.add(format!("faces-{name}"), move |rules| {
            rules.faces[..TOP].iter_mut().for_each(|face| *face = order[*face]);
        });
    }
}

/// The side face across the cube.
fn opposite(face: usize) -> usize {
    number(DIRECTIONS[face].opposite())
}

pub(super) fn of_the_step_down(list: &mut Mistakes<Rules>) {
    for (face, name) in FACE_NAMES[..TOP].iter().enumerate() {
        list.add(format!("{name}-mirrored"), move |it| {
            it.column_over_gap[face] = mirrored(it.column_over_gap[face])
        });
    }
    list.add("over-gap-unchecked", |rules| {
        rules.is_open = |game, spot| (STATEMENT.is_open)(game, spot) || spot == game.over_gap();
    });
    list.add("down-round-the-corner", |rules| {
        rules.way_down = |game, cube| {
            let over = game.over_gap();
            let beside = [East, West].map(|to| reference::step(SEAMS, game.world.m, over, to));
            let round = beside.into_iter().flatten().find(|(spot, _)| spot.face != over.face);
            cube.find(|spot| spot == over || round.is_some_and(|round| round.0 == spot))
        }
    });
    // No cell of a face stands over a corner, so the search of the cube never gets there.
    list.add("corner-taken-for-gap", |rules| {
        rules.way_down = |game, cube| {
            let is_empty =
                |&cell: &Pos| square(game.world.n).contains(cell) && game.world[cell] == EMPTY;
            let first_empty = game.footprint.widened(1).cells().find(is_empty);
            (STATEMENT.way_down)(game, cube).filter(|_| first_empty == Some(game.gap))
        }
    });
    list.add("no-way-down-as-minus-one", |rules| rules.time_on_cube = |it| time(it).or(Some(-1)));
    list.add("no-way-down-as-zero", |rules| rules.time_on_cube = |game| time(game).or(Some(0)));
    list.add("no-way-down-crashes", |rules| {
        rules.answer = |game| match game.way_down {
            Some(_) => (STATEMENT.answer)(game),
            None => crash(MissingResult, "escape-crash-no-way-down"),
        }
    });
    list.add("step-down-free", |rules| rules.turns_to_step_down -= 1);
    list.add("step-down-not-printed", |rules| {
        rules.answer = |game| game.arrivals[game.exit].map_or(-1, |turn| turn - 1);
    });
    list.add("step-down-twice", |rules| rules.turns_to_step_down += 1);
    list.add("gap-unchecked", |rules| rules.may_step_down = |_| true);
    list.add("cube-time-printed", |rules| rules.answer = |game| if_gap_is_taken(game, time(game)));
    list.add("gap-time-printed", |rules| rules.answer = |it| if_gap_is_taken(it, it.gap_turn()));
    list.add("floor-failure-added", |rules| {
        rules.answer =
            |game| game.arrivals[game.exit].or(game.gap_turn().map(|turn| turn - 1)).unwrap_or(-1)
    });
    list.add("floor-bound-m", |rules| {
        rules.is_open_floor = |game, cell| {
            square(game.world.m).contains(cell) && reference::is_open_floor(game, cell)
        };
    });
}

fn time(game: &Game) -> Option<i32> {
    (STATEMENT.time_on_cube)(game)
}

fn if_gap_is_taken(game: &Game, printed: Option<i32>) -> i32 {
    printed.filter(|_| game.arrivals[game.gap].is_none()).unwrap_or((STATEMENT.answer)(game))
}
