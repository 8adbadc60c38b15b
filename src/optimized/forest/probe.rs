//! The skyline, for `banrye prove`.

use super::terrain::{Terrain, WINDOW};

/// The solver's terrain, which may be given any shape.
#[derive(Clone)]
pub(crate) struct Skyline(Terrain);

impl Skyline {
    pub fn new(rows: usize, columns: usize) -> Self {
        Self(Terrain::new(rows, columns))
    }

    /// For each column, from 0, the first row that a centre cannot move into.
    pub fn depths(&mut self) -> &mut [u8] {
        &mut self.0.depths[WINDOW..]
    }

    pub fn put(&mut self, row: u8, column: u8) {
        self.0.put(row, column);
    }

    /// The centre at which a golem from this column stops.
    pub fn fall(&self, column: u8) -> (i8, u8) {
        self.0.fall(column)
    }
}
