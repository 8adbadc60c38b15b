//! Reads the input's cells eight at a time.

use crate::escape::format::FLOOR_SIDE;

/// The lowest bit of each of eight bytes.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Up to eight cells as the bytes of a word, padded with zeros.
fn pack(cells: &[u8]) -> u64 {
    let mut bytes = [0; 8];
    bytes[..cells.len()].copy_from_slice(cells);
    u64::from_le_bytes(bytes)
}

/// A bit for each cell of a floor row that holds an odd value.
pub(super) fn odd_cells(cells: &[u8; FLOOR_SIDE.max]) -> u32 {
    /// Multiplying by this lines up the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let gather = |cells| ((pack(cells) & LOW_BITS).wrapping_mul(GATHER) >> 56) as u32;
    gather(&cells[..8]) + (gather(&cells[8..16]) << 8) + (gather(&cells[16..]) << 16)
}

/// The row and column of the first cell that holds `value`. There must be one.
#[inline]
pub(super) fn find<const SIDE: usize>(grid: &[[u8; SIDE]; SIDE], value: u8) -> (usize, usize) {
    // Cells are small, so the first byte that goes negative is the first that was equal.
    let matches = |cells: &[u8]| {
        (pack(cells) ^ (LOW_BITS * u64::from(value))).wrapping_sub(LOW_BITS) & (LOW_BITS << 7)
    };
    let (chunks, rest) = grid.as_flattened().as_chunks::<8>();
    let (chunk, found) = chunks
        .iter()
        .map(|cells| matches(cells))
        .enumerate()
        .find(|&(_, found)| found != 0)
        .unwrap_or((chunks.len(), matches(rest)));
    let index = 8 * chunk + found.trailing_zeros() as usize / 8;
    (index / SIDE, index % SIDE)
}
