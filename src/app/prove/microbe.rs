//! Microbe: the place of a colony, for every small shape among every set of taken cells.

use super::outcomes::{cell, tuples};
use super::{Check, Named, debug};
use crate::kit::{Area, Grid, Pos, SIDES, at};
use crate::microbe::format::MOST_SIDE;
use crate::microbe::optimized::probe;
use crate::microbe::reference::{self, STATEMENT};
use crate::text::msg;
use crate::vectors::Path;

pub(super) const CHECKS: &[Named] =
    &[Named { name: "places", build: |full| check(full, probe::place) }];

type Cells = [(u8, u8)];
type Place = fn(Path, usize, &Cells, &Cells) -> Option<Vec<(u8, u8)>>;

/// Every joined set of cells within the first three rows and columns.
fn shapes() -> impl Iterator<Item = Vec<Pos>> {
    tuples(2, 9).filter_map(|cells| {
        let grid = Grid::<usize>::from_values(Area::square(at(0, 0), 3), cells);
        (grid.groups(&SIDES, |it| grid[it[0]] == 1).len() == 1)
            .then(|| grid.cells_where(|&it| it == 1))
    })
}

fn check(full: bool, place: Place) -> Check {
    let largest = if full { 9 } else { 4 };
    // The side of the dish, and of the window in its far corner outside which all is taken.
    let parts = shapes().flat_map(|shape| {
        let is_in_corner = Area::around(&shape).is_some_and(|frame| frame.first == at(0, 0));
        let wide = (is_in_corner && shape.len() <= largest).then_some((4, 4));
        [(3, 3), (MOST_SIDE, 3)].into_iter().chain(wide).map(move |sides| (shape.clone(), sides))
    });
    Check::on_each_path(
        msg!("prove-microbe-places", largest),
        parts,
        move |path, (shape, (side, window))| {
            let (colony, mut states) = (Vec::from_iter(shape.iter().map(|cell| cell.pair())), 0);
            for pattern in tuples(2, window * window) {
                let mut dish = Grid::new(Area::square(at(0, 0), *side), Some(1));
                for index in (0..pattern.len()).filter(|&index| pattern[index] == 0) {
                    dish[cell(index, *window, side - window).into()] = None;
                }
                let pairs = |cells: Vec<Pos>| Vec::from_iter(cells.into_iter().map(Pos::pair));
                let taken = pairs(dish.cells_where(Option::is_some));
                let (expected, actual) = (
                    reference::place(&STATEMENT, &dish, shape).map(pairs),
                    place(path, *side, &taken, &colony),
                );
                require!(expected == actual, {
                    let ([expected, actual], [colony, taken]) =
                        ([expected, actual].map(debug), [&colony, &taken].map(debug));
                    msg!("prove-microbe-wrong-place", side = *side, taken, colony, expected, actual)
                });
                states += 1;
            }
            Ok(states)
        },
    )
}

#[test]
fn a_colony_that_needs_its_whole_box_is_caught() {
    let planted: Place = |path, side, taken, colony| {
        let frame = Area::around(&Vec::from_iter(colony.iter().map(|&cell| Pos::from(cell))))?;
        probe::place(path, side, taken, &Vec::from_iter(frame.cells().map(Pos::pair)))?;
        probe::place(path, side, taken, colony)
    };
    check(false, probe::place).catches(check(false, planted), 5, "goes to");
}
