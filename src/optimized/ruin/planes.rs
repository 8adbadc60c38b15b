//! The board as bit planes, and its relics.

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

    /// The cells whose piece changes when the whole board takes one `step`.
    #[inline(always)]
    fn changed_by(self, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
        let [a, b, c] = self.0;
        (a ^ step(a)) | (b ^ step(b)) | (c ^ step(c))
    }
}
