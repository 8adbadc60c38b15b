//! The steps that depend on the instruction set.

use super::{bitboard::Bitboard, planes::Planes};

/// The steps of a turn that each path does in its own way, on `LANES`
/// candidates: the 27 rotations, rounded up to whole vectors.
pub(super) trait Backend<const LANES: usize>: Copy {
    /// The number of cells in each lane.
    fn values(self, relics: &[Bitboard; LANES]) -> [u32; LANES];

    /// The first lane that holds the greatest value. Values are at most 25.
    fn winner(self, values: &[u32; LANES]) -> usize;

    /// Replaces the pieces at `holes`, in bit order, with the first of `wall`,
    /// which must have enough.
    fn refill(self, board: Planes, holes: Bitboard, wall: &[u8]) -> Planes;
}
