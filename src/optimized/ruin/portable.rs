//! The back end for any CPU: plain loops that compile to NEON or SSE2.

use super::{Path, backend::Backend, bitboard::Bitboard, game, planes::Planes};

/// Seven vectors of 128 bits.
const LANES: usize = 28;

pub(super) const PATH: Path = Path {
    name: "portable",
    solve: |input| game::play(Portable, input),
    probe: super::probe::on_backend!(Portable),
};

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Backend<LANES> for Portable {
    #[inline(always)]
    fn values(self, relics: &[Bitboard; LANES]) -> [u32; LANES] {
        relics.map(Bitboard::count)
    }

    #[inline(always)]
    fn winner(self, values: &[u32; LANES]) -> usize {
        // The least key has the greatest value, and then the lowest lane.
        // SSE2 has a minimum for `i16`, but for nothing wider.
        let mut least = i16::MAX;
        for (lane, &value) in values.iter().enumerate() {
            least = least.min(lane as i16 - 256 * value as i16);
        }
        usize::from(least as u8)
    }

    #[inline(always)]
    fn refill(self, mut board: Planes, mut holes: Bitboard, wall: &[u8]) -> Planes {
        board.0 = board.0.map(|plane| plane.without(holes));
        let mut used = 0;
        while !holes.is_empty() {
            let hole = holes.first();
            for (bit, plane) in board.0.iter_mut().enumerate() {
                plane.0 += hole.0 * u32::from((wall[used] >> bit) & 1);
            }
            holes = holes.without(hole);
            used += 1;
        }
        board
    }
}
