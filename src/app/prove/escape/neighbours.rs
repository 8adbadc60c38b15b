//! One step from every cell of every cube and every floor.

use super::layout::{Layout, content, valid};
use crate::app::prove::{Check, debug};
use crate::optimized::escape::probe;
use crate::problems::escape::input::{CUBE, CUBE_SIDE, FLOOR_SIDE, OBSTACLE, World};
use crate::reference::escape::{Place, Space, places};
use crate::text::msg;

/// Where the optimized solver goes from a place, on the same surface.
pub(super) fn step(world: &World, from: Place) -> Vec<Place> {
    match from {
        Place::Floor { row, column } => (probe::floor_step(world, (row, column)).into_iter())
            .map(|(row, column)| Place::Floor { row, column })
            .collect(),
        Place::Face { face, row, column } => (probe::cube_step(world, face, (row, column))
            .into_iter())
        .map(|(face, (row, column))| Place::Face { face, row, column })
        .collect(),
    }
}

pub(super) fn check(step: fn(&World, Place) -> Vec<Place>) -> Check {
    let covers = msg!("prove-escape-neighbours");
    let cubes = (CUBE_SIDE.min..=CUBE_SIDE.max)
        .map(|m| (Layout::first(FLOOR_SIDE.min.max(m + 2), m, (1, 1)), false));
    // What the cube hides in one corner is open when it stands in the other.
    let floors = (FLOOR_SIDE.min..=FLOOR_SIDE.max)
        .flat_map(|n| [0, n - 2].map(|corner| (Layout::first(n, 2, (corner, corner)), true)));
    Check::new(covers, cubes.chain(floors), move |&(layout, on_floor)| {
        let input = valid(layout.world());
        let (space, mut world, mut visited) = (Space::new(&input), input.world().clone(), 0);
        for from in places(&input).into_iter().filter(|place| place.is_floor() == on_floor) {
            if [OBSTACLE, CUBE].contains(content(&mut world, from)) {
                continue;
            }
            let mut beside = space.neighbours(from);
            beside.retain(|place| place.is_floor() == on_floor);
            beside.sort();
            for blocked in beside.iter().copied().map(Some).chain([None]) {
                let mut world = world.clone();
                if let Some(blocked) = blocked {
                    *content(&mut world, blocked) = OBSTACLE;
                }
                let expected: Vec<_> =
                    beside.iter().copied().filter(|&place| Some(place) != blocked).collect();
                let actual = step(&world, from);
                require!(
                    actual == expected,
                    msg!(
                        "prove-escape-wrong-neighbours",
                        n = world.n,
                        m = world.m,
                        blocked = debug(blocked),
                        from = debug(from),
                        expected = debug(expected),
                        actual = debug(actual)
                    )
                );
                visited += 1;
            }
        }
        Ok(visited)
    })
}

#[test]
fn one_mirrored_seam_is_caught() {
    use crate::problems::escape::input::{NORTH, TOP};
    let planted = |world: &World, from| {
        let mirrored = |to| match (from, to) {
            (Place::Face { face: TOP, column, .. }, Place::Face { face: NORTH, row, .. }) => {
                Place::Face { face: NORTH, row, column }
            }
            _ => to,
        };
        step(world, from).into_iter().map(mirrored).collect()
    };
    check(step).catches(check(planted), 10, "Face { face: 4, row: 0, column: 0 } leads to");
}
