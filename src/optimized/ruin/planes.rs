//! The board as bit planes, and its relics.

use fearless_simd::{mask8x32, prelude::*, u8x32};

use super::bitboard::Bitboard;
use crate::ruin::format::{Board, SIDE};

/// A board. Plane `i` holds the cells whose piece has bit `i` set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Planes(pub [Bitboard; 3]);

impl Planes {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let mut planes = [Bitboard::EMPTY; 3];
        for (bit, plane) in planes.iter_mut().enumerate() {
            // Stack this bit of each row, so that byte `i` holds column `i`.
            let mut columns = 0;
            for &[a, b, c, d, e] in board {
                let row = u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]);
                columns = 2 * columns + ((row >> bit) & 0x01_01_01_01_01);
            }
            for (column, &cells) in columns.to_le_bytes()[..SIDE].iter().enumerate() {
                plane.0 += u32::from(cells) << (column * SIDE);
            }
        }
        Self(planes)
    }

    /// The cells of all relics.
    ///
    /// Call a cell with two or more equal neighbours a hub. A group has a hub
    /// exactly if it has three pieces or more, and then each pair of neighbours
    /// in it includes one. So the relics are the equal pairs that touch a hub:
    ///
    /// ```text
    ///  pieces        hubs        relics
    /// 1 1 1 2 2    . # . . .    # # # . .
    /// 3 4 5 6 7    . . . . .    . . # . .
    /// 3 5 5 6 1    . . # . .    . # # . .
    /// ```
    #[inline(always)]
    pub fn relics(self) -> Bitboard {
        // Each names the cells that equal their neighbour on that side.
        let above = Bitboard::BELOW_TOP.without(self.changed_by(Bitboard::down));
        let right = Bitboard::BEFORE_LAST.without(self.changed_by(Bitboard::left));
        let (below, left) = (above.up(), right.right());

        let hubs = ((above & below) | (left | right)) & ((left & right) | (above | below));

        // A pair is held as its lower or its left cell.
        let upright = above & (hubs | hubs.down());
        let level = right & (hubs | hubs.left());
        (upright | upright.up()) | (level | level.right())
    }

    /// Replaces the pieces at `holes`, in bit order, with the first of `wall`, which must have enough.
    #[inline(always)]
    pub fn refilled<S: Simd>(mut self, simd: S, holes: Bitboard, wall: &[u8]) -> Self {
        let pieces = match wall.first_chunk() {
            Some(pieces) => u8x32::load_array_ref(simd, pieces),
            None => {
                let mut padded = [0; 32];
                padded[..wall.len()].copy_from_slice(wall);
                u8x32::load_array(simd, padded)
            }
        };
        for (plane, fresh) in self.0.iter_mut().zip(deal(pieces, holes)) {
            *plane = plane.without(holes) | Bitboard(fresh);
        }
        self
    }

    /// The cells whose piece changes when the whole board takes one `step`.
    #[inline(always)]
    fn changed_by(self, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
        let [a, b, c] = self.0;
        (a ^ step(a)) | (b ^ step(b)) | (c ^ step(c))
    }
}

/// The planes of the pieces, once they are dealt out to the holes.
#[inline(always)]
fn deal<S: Simd>(pieces: u8x32<S>, holes: Bitboard) -> [u32; 3] {
    // Some CPUs with AVX2 run `pdep` as a slow loop, but none with AVX-512.
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = pieces.simd.level().as_avx512() {
        let [a, b, c] = split(pieces);
        return [
            deposit(token, a, holes.0),
            deposit(token, b, holes.0),
            deposit(token, c, holes.0),
        ];
    }
    split(pieces.expand(mask8x32::from_bitmask(pieces.simd, holes.0.into())))
}

/// For each bit of a piece, the lanes that have it.
#[inline(always)]
fn split<S: Simd>(pieces: u8x32<S>) -> [u32; 3] {
    let mut planes = [0; 3];
    for (bit, plane) in planes.iter_mut().enumerate() {
        *plane = (pieces & (1 << bit)).simd_ne(0).to_bitmask() as u32;
    }
    planes
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn deposit(_token: Avx512, bits: u32, places: u32) -> u32 {
        std::arch::x86_64::_pdep_u32(bits, places)
    }
);
