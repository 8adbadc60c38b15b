//! The steps of a turn, one at a time, for `banrye prove`.

use std::array;

use super::candidates::{Candidates, MAX_LANES};
use super::{backend::Backend, bitboard::Bitboard, planes::Planes, rotation::Rotation};
use crate::ruin::format::Board;

/// A board in the solver's own form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Packed(Planes);

impl Packed {
    #[inline]
    pub fn of(board: &Board) -> Self {
        Self(Planes::of(board))
    }

    /// The cells of all relics, as bits `column * 5 + (4 - row)`: refill order.
    #[inline]
    pub fn relics(self) -> u32 {
        self.0.relics().0
    }

    pub fn unpack(self) -> Board {
        let piece = |cell: Bitboard| {
            self.0.0.iter().rfold(0, |piece, &plane| 2 * piece + (plane & cell).count() as u8)
        };
        array::from_fn(|row| array::from_fn(|column| piece(Bitboard::cell(row, column))))
    }
}

pub(crate) fn relic_cells(board: &Board) -> u32 {
    Packed::of(board).relics()
}

/// What the vector code makes of each rotation.
pub(crate) struct Lanes {
    /// How many the path has, those that pad its last vector included.
    pub count: usize,
    planes: [[Bitboard; MAX_LANES]; 3],
    pub relics: [u32; MAX_LANES],
    pub values: [u32; MAX_LANES],
}

impl Lanes {
    #[inline]
    pub fn board(&self, lane: usize) -> Packed {
        let [a, b, c] = &self.planes;
        Packed(Planes([a[lane], b[lane], c[lane]]))
    }
}

/// The steps, compiled with the CPU features of one path.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    pub lanes: fn(&Board) -> Lanes,
    /// The winning lane, from the value of each rotation.
    pub winner: fn(&[u32; Rotation::COUNT]) -> usize,
    pub refill: fn(Packed, u32, &[u8]) -> Packed,
}

/// A macro, so that the closures are written where a path's features are enabled.
macro_rules! on_backend {
    ($backend:expr) => {
        super::probe::Probe {
            lanes: |board| super::probe::lanes($backend, board),
            winner: |values| super::probe::winner($backend, values),
            refill: |board, holes, wall| super::probe::refill($backend, board, holes, wall),
        }
    };
}
pub(super) use on_backend;

/// The centre's row and column, and the quarter turns, of a lane.
pub(crate) fn rotation(lane: usize) -> (usize, usize, usize) {
    let Rotation { row, column, quarters } = Rotation::ranked(lane % Rotation::COUNT);
    (row.into(), column.into(), quarters.into())
}

#[inline(always)]
pub(super) fn lanes<const LANES: usize>(backend: impl Backend<LANES>, board: &Board) -> Lanes {
    let candidates = Candidates::of(Planes::of(board));
    let values = backend.values(&candidates.relics);
    let mut lanes =
        Lanes { count: LANES, planes: [[Bitboard::EMPTY; _]; _], relics: [0; _], values: [0; _] };
    for (lane, value) in values.into_iter().enumerate() {
        for (planes, plane) in lanes.planes.iter_mut().zip(candidates.board(lane).0) {
            planes[lane] = plane;
        }
        (lanes.relics[lane], lanes.values[lane]) = (candidates.relics[lane].0, value);
    }
    lanes
}

#[inline(always)]
pub(super) fn winner<const LANES: usize>(
    backend: impl Backend<LANES>,
    values: &[u32; Rotation::COUNT],
) -> usize {
    backend.winner(&array::from_fn(|lane| values[lane % Rotation::COUNT]))
}

#[inline(always)]
pub(super) fn refill<const LANES: usize>(
    backend: impl Backend<LANES>,
    board: Packed,
    holes: u32,
    wall: &[u8],
) -> Packed {
    Packed(backend.refill(board.0, Bitboard(holes), wall))
}
