//! Medusa: the sweep that casts the shadows, cell by cell.

use super::outcomes::{cell, subsets};
use super::{Check, Named, debug};
use crate::kit::{Area, Pos, at};
use crate::medusa::format::MOST_SIDE;
use crate::medusa::optimized::probe;
use crate::medusa::reference::{Gaze, STATEMENT, USUAL_ORDER};
use crate::text::msg;
use crate::vectors::Path;

pub(super) const CHECKS: &[Named] =
    &[Named { name: "shadows", build: |full| check(full, probe::sight) }];

type Sight = fn(Path, usize, (u8, u8), &[(u8, u8)], u8) -> [u64; MOST_SIDE];

fn check(full: bool, sight: Sight) -> Check {
    let (warriors, stride) = if full { (3, 7) } else { (2, 49) };
    let small = (4..=7)
        .flat_map(|side| (0..side * side).map(move |it| (side, cell(it, side, 0), warriors)));
    let lines = (0..MOST_SIDE as u8).step_by(stride).chain([MOST_SIDE as u8 / 2]);
    let large =
        lines.clone().flat_map(move |row| lines.clone().map(move |it| (MOST_SIDE, (row, it), 1)));
    let covers = msg!("prove-medusa-shadows", warriors, stride);
    Check::on_each_path(covers, small.chain(large), move |path, &(side, medusa, most)| {
        let (town, mut states) = (Area::square(at(0, 0), side), 0);
        for places in (0..=most).flat_map(|count| subsets(side * side, count)) {
            let warriors = Vec::from_iter(places.iter().map(|&place| cell(place, side, 0)));
            let cells = Vec::from_iter(warriors.iter().map(|&warrior| Pos::from(warrior)));
            for (index, way) in (0..).zip(USUAL_ORDER).filter(|_| !warriors.contains(&medusa)) {
                let (gaze, mut expected) =
                    (Gaze::new(&STATEMENT, town, medusa.into(), way, &cells), [0; MOST_SIDE]);
                for it in town.cells().filter(|&it| gaze.sees(it)) {
                    expected[it.row as usize] |= 1 << it.column;
                }
                let actual = sight(path, side, medusa, &warriors, index);
                require!(actual == expected, {
                    let [expected, actual] = [expected, actual].map(|rows| debug(&rows[..side]));
                    let (medusa, way, warriors) =
                        (debug(medusa), crate::kit::story::way(way), debug(&warriors));
                    msg!("prove-medusa-wrong-sight", medusa, way, warriors, expected, actual)
                });
                states += 1;
            }
        }
        Ok(states)
    })
}

#[test]
fn a_second_warrior_who_casts_no_shadow_is_caught() {
    let planted: Sight = |path, side, medusa, warriors, way| {
        probe::sight(path, side, medusa, &warriors[..warriors.len().min(1)], way)
    };
    check(false, probe::sight).catches(check(false, planted), 3, "the rows in sight");
}
