//! Medusa's way to the park, from a flood that advances whole rows of bits at a time.

use fearless_simd::{prelude::*, u8x64};

use super::Cell;
use crate::medusa::format::{Input, MOST_SIDE};

/// A set of cells. Cell (r, c) is bit c of word r + 1, between two empty words.
type Board = [u64; 1 + MOST_SIDE + 1];

/// The cells that she steps to, without the park.
pub(super) struct Route {
    /// The flooded cells, by bit 1 of their distance from the park. That is enough to tell the
    /// neighbours of a cell apart, since each is either one step nearer or one step further.
    bands: [Board; 2],
    medusa: Cell,
    distance: usize,
}

/// A bit for each cell of the row that these cells begin with, if it is road.
#[inline(always)]
fn pack<S: Simd>(simd: S, cells: &[bool], side: usize) -> u64 {
    match cells.first_chunk::<64>() {
        Some(cells) => {
            u8x64::from_fn(simd, |at| cells[at].into()).simd_ne(0).to_bitmask() % (1 << side)
        }
        None => cells[..side].iter().rfold(0, |bits, &is_road| 2 * bits + u64::from(is_road)),
    }
}

impl Route {
    #[inline(always)]
    pub(super) fn find<S: Simd>(simd: S, input: &Input) -> Option<Self> {
        let mut dry: Board = [0; _];
        for (row, word) in dry[1..=input.side].iter_mut().enumerate() {
            *word = pack(simd, &input.roads[row * input.side..], input.side);
        }
        let mut route = Self { bands: [[0; _]; 2], medusa: input.home, distance: 0 };
        // Only the words `top..=bottom` of a wave are new. Older cells have no dry neighbours.
        let (mut wave, mut next): (&mut Board, &mut Board) = (&mut [0; _], &mut [0; _]);
        let mut top = usize::from(input.park.0) + 1;
        let mut bottom = top;
        wave[top] = 1 << input.park.1;
        dry[top] -= wave[top];
        while dry[usize::from(input.home.0) + 1] & (1 << input.home.1) != 0 {
            route.distance += 1;
            let band = &mut route.bands[route.distance / 2 % 2];
            let words = (top - 1).max(1)..(bottom + 2).min(MOST_SIDE + 1);
            for at in words.clone() {
                next[at] = dry[at] & (wave[at - 1] | wave[at + 1] | wave[at] << 1 | wave[at] >> 1);
                dry[at] -= next[at];
                band[at] += next[at];
            }
            top = words.clone().find(|&at| next[at] != 0)?;
            bottom = words.clone().rfind(|&at| next[at] != 0)?;
            std::mem::swap(&mut wave, &mut next);
        }
        Some(route)
    }
}

impl Iterator for Route {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        self.distance -= 1;
        if self.distance == 0 {
            return None;
        }
        let (row, column) = self.medusa;
        let nearer = &self.bands[self.distance / 2 % 2][row.into()..][..3];
        let bit = 1 << column;
        self.medusa = if nearer[0] & bit != 0 {
            (row - 1, column)
        } else if nearer[2] & bit != 0 {
            (row + 1, column)
        } else if nearer[1] & (bit >> 1) != 0 {
            (row, column - 1)
        } else {
            (row, column + 1)
        };
        Some(self.medusa)
    }
}
