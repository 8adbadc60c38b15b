//! The steps of a turn, one at a time, for `banrye prove`.

use std::array;

use fearless_simd::{prelude::*, u32x16};

use super::candidates::{self, Candidates, LANES};
use super::{bitboard::Bitboard, planes::Planes, rotation::Rotation};
use crate::ruin::format::Board;
use crate::vectors::{self, on};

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

/// What the vector code makes of each rotation, and of those that pad the last vector.
pub(crate) struct Lanes {
    planes: [[Bitboard; LANES]; 3],
    pub relics: [u32; LANES],
    pub values: [u32; LANES],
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

/// One instruction set.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    pub name: &'static str,
    pub probe: Probe,
}

/// Every path that this CPU can run, the fastest first.
pub(crate) fn paths() -> Vec<Path> {
    let probes = [probe::<0>(), probe::<1>(), probe::<2>()];
    let named = |(path, probe): (&vectors::Path, _)| Path { name: path.name(), probe };
    vectors::Path::all().iter().zip(probes).map(named).collect()
}

fn probe<const PLACE: usize>() -> Probe {
    Probe {
        lanes: |board| lanes(vectors::Path::all()[PLACE], board),
        winner: |values| winner(vectors::Path::all()[PLACE], values),
        refill: |board, holes, wall| refill(vectors::Path::all()[PLACE], board, holes, wall),
    }
}

/// The centre's row and column, and the quarter turns, of a lane.
pub(crate) fn rotation(lane: usize) -> (usize, usize, usize) {
    let Rotation { row, column, quarters } = Rotation::ranked(lane % Rotation::COUNT);
    (row.into(), column.into(), quarters.into())
}

fn lanes(path: vectors::Path, board: &Board) -> Lanes {
    on!(path, simd => {
        let candidates = Candidates::of(Planes::of(board));
        let [low, high] = candidates.values(simd).map(|half| half.to_array());
        let relics = candidates.relics.map(|it| it.0);
        let values = array::from_fn(|lane| [low, high].as_flattened()[lane]);
        Lanes { planes: candidates.planes, relics, values }
    })
}

fn winner(path: vectors::Path, values: &[u32; Rotation::COUNT]) -> usize {
    let padded: [u32; LANES] = array::from_fn(|lane| values[lane % Rotation::COUNT]);
    let (low, high) = padded.split_at(LANES / 2);
    on!(path, simd => candidates::winner([u32x16::from_slice(simd, low), u32x16::from_slice(simd, high)]))
}

fn refill(path: vectors::Path, board: Packed, holes: u32, wall: &[u8]) -> Packed {
    Packed(on!(path, simd => board.0.refilled(simd, Bitboard(holes), wall)))
}
