//! The cells of the floor and the cube as one kind of thing, and the reference's steps between them.

use crate::escape::format::{Input, Spot, World, spots, square};
use crate::escape::reference::{self, Game};
use crate::kit::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Floor(Pos),
    Cube(Spot),
}

pub(super) fn on_floor(input: &Input) -> Vec<Place> {
    square(input.floor_side()).cells().map(Place::Floor).collect()
}

pub(super) fn on_cube(input: &Input) -> Vec<Place> {
    spots(input.cube_side()).map(Place::Cube).collect()
}

/// The open places one step away, on the same surface.
pub(super) fn neighbours(game: &Game, place: Place) -> Vec<Place> {
    match place {
        Place::Cube(spot) => reference::moves_on_cube(game, spot).map(Place::Cube).collect(),
        Place::Floor(cell) => {
            let open = cell.sides().into_iter().filter(|&it| reference::is_open_floor(game, it));
            open.map(Place::Floor).collect()
        }
    }
}

/// The number that a world holds for a place.
pub(super) fn content(world: &mut World, place: Place) -> &mut u8 {
    match place {
        Place::Floor(cell) => &mut world[cell],
        Place::Cube(spot) => &mut world[spot],
    }
}
