//! The boards that the 27 rotations make, side by side.

use fearless_simd::{prelude::*, u32x16};

use super::{bitboard::Bitboard, planes::Planes, rotation::Rotation};
use crate::ruin::format::SIDE;

/// The rotations, padded to whole vectors.
pub(super) const LANES: usize = 32;

const COLUMN_PATTERNS: usize = 1 << SIDE;

/// Aligned so that no vector load straddles two cache lines.
#[repr(align(64))]
struct Table([[[u32; LANES]; COLUMN_PATTERNS]; SIDE]);

/// `ROTATED.0[column][cells][lane]` is where that lane's rotation takes those
/// cells of that column. A rotated plane is the sum of its rotated columns.
static ROTATED: Table = {
    let mut table = [[[0; LANES]; COLUMN_PATTERNS]; SIDE];
    let mut entry = 0;
    while entry < SIDE * COLUMN_PATTERNS {
        let (column, cells) = (entry / COLUMN_PATTERNS, entry % COLUMN_PATTERNS);
        let mut lane = 0;
        while lane < LANES {
            let rotation = Rotation::ranked(lane % Rotation::COUNT);
            table[column][cells][lane] = rotate_column(rotation, column, cells);
            lane += 1;
        }
        entry += 1;
    }
    Table(table)
};

/// Rotates the `cells` of one column, one at a time, from the bottom up.
const fn rotate_column(rotation: Rotation, column: usize, mut cells: usize) -> u32 {
    let (mut rotated, mut row) = (0, SIDE);
    while cells != 0 {
        row -= 1;
        if cells % 2 == 1 {
            let (row, column) = rotation.destination(row, column);
            rotated += Bitboard::cell(row, column).0;
        }
        cells /= 2;
    }
    rotated
}

/// One board per lane, in the order of [`Rotation::ranked`]. The lanes past the
/// 27th repeat the first ones, to which they lose every tie.
///
/// The loops here have no branches and a fixed length, so the compiler turns
/// them into the vector code of whichever path they are inlined into.
pub(super) struct Candidates {
    pub planes: [[Bitboard; LANES]; 3],
    pub relics: [Bitboard; LANES],
}

impl Candidates {
    #[inline(always)]
    pub fn of(board: Planes) -> Self {
        let mut candidates =
            Self { planes: [[Bitboard::EMPTY; LANES]; 3], relics: [Bitboard::EMPTY; LANES] };
        for lane in 0..LANES {
            for (rotated, plane) in candidates.planes.iter_mut().zip(board.0) {
                for (column, table) in ROTATED.0.iter().enumerate() {
                    rotated[lane].0 += table[plane.column(column)][lane];
                }
            }
            candidates.relics[lane] = candidates.board(lane).relics();
        }
        candidates
    }

    #[inline(always)]
    pub fn board(&self, lane: usize) -> Planes {
        let [a, b, c] = &self.planes;
        Planes([a[lane], b[lane], c[lane]])
    }

    /// The number of cells in each lane's relics.
    #[inline(always)]
    pub fn values<S: Simd>(&self, simd: S) -> Values<S> {
        let low = u32x16::from_fn(simd, |lane| self.relics[lane].0);
        let high = u32x16::from_fn(simd, |lane| self.relics[LANES / 2 + lane].0);
        [low.count_ones(), high.count_ones()]
    }
}

/// A number of at most 25 for each lane.
pub(super) type Values<S> = [u32x16<S>; 2];

/// The first lane that holds the greatest value.
#[inline(always)]
pub(super) fn winner<S: Simd>([low, high]: Values<S>) -> usize {
    // The least key has the greatest value, and then the lowest lane.
    let firsts = u32x16::from_fn(low.simd, |lane| 0xff00 + lane as u32);
    let keys = (firsts - (low << 8)).min(firsts + LANES as u32 / 2 - (high << 8));
    // Written so, it compiles to the one instruction that x86-64 has for 16 bits.
    let mut least = u16::MAX;
    for key in keys.to_array() {
        least = least.min(key as u16);
    }
    usize::from(least) % LANES
}
