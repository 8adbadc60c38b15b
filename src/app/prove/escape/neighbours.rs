//! One step from every cell of every cube and every floor.

use super::layout::{Layout, valid};
use super::places::{self, Place, content};
use crate::app::prove::{Check, debug};
use crate::escape::format::Spot;
use crate::escape::format::{CUBE, CUBE_SIDE, FLOOR_SIDE, OBSTACLE, World};
use crate::escape::optimized::probe;
use crate::escape::reference::{Game, STATEMENT};
use crate::kit::Pos;
use crate::text::msg;
use crate::vectors::Path;

/// Where the optimized solver goes from a place, on the same surface. It holds the top twice, so
/// there is a list from each of two `copy` numbers.
pub(super) fn step(path: Path, world: &World, from: Place, copy: usize) -> Vec<Place> {
    let pair = |cell: Pos| (cell.row as usize, cell.column as usize);
    match from {
        Place::Floor(cell) => (probe::floor_step(path, world, pair(cell)).into_iter())
            .map(|(row, column)| Place::Floor(Pos::of(row, column)))
            .collect(),
        Place::Cube(Spot { face, cell }) => (probe::cube_step(path, world, face, pair(cell), copy)
            .into_iter())
        .map(|(face, (row, column))| Place::Cube(Spot { face, cell: Pos::of(row, column) }))
        .collect(),
    }
}

pub(super) fn check(step: fn(Path, &World, Place, usize) -> Vec<Place>) -> Check {
    let covers = msg!("prove-escape-neighbours");
    let cubes = (CUBE_SIDE.min..=CUBE_SIDE.max)
        .map(|m| (Layout::first(FLOOR_SIDE.min.max(m + 2), m, (1, 1)), false));
    // What the cube hides in one corner is open when it stands in the other.
    let floors = (FLOOR_SIDE.min..=FLOOR_SIDE.max)
        .flat_map(|n| [0, n - 2].map(|corner| (Layout::first(n, 2, (corner, corner)), true)));
    Check::on_each_path(covers, cubes.chain(floors), move |path, &(layout, on_floor)| {
        let input = valid(layout.world());
        let (game, mut world, mut visited) =
            (Game::new(&input, &STATEMENT), input.world().clone(), 0);
        for from in if on_floor { places::on_floor(&input) } else { places::on_cube(&input) } {
            if [OBSTACLE, CUBE].contains(content(&mut world, from)) {
                continue;
            }
            let mut beside = places::neighbours(&game, from);
            beside.sort();
            for blocked in beside.iter().copied().map(Some).chain([None]) {
                let mut world = world.clone();
                if let Some(blocked) = blocked {
                    *content(&mut world, blocked) = OBSTACLE;
                }
                let expected: Vec<_> =
                    beside.iter().copied().filter(|&place| Some(place) != blocked).collect();
                let [first, second] = [0, 1].map(|copy| step(path, &world, from, copy));
                let actual = if first == expected { second } else { first };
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
    use crate::escape::format::{NORTH, TOP};
    let planted = |path, world: &World, from, copy| {
        let mirrored = |to| match (from, to) {
            (Place::Cube(Spot { face: TOP, cell }), Place::Cube(Spot { face: NORTH, .. })) => {
                Place::Cube(Spot { face: NORTH, cell: Pos { row: 0, ..cell } })
            }
            _ => to,
        };
        step(path, world, from, copy).into_iter().map(mirrored).collect()
    };
    check(step).catches(check(planted), 10, "face: 4, cell: Pos { row: 0, column: 0 } }) leads to");
}
