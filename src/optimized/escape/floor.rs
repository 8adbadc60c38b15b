//! Sets of floor cells.

use std::array;

use crate::problems::escape::input::{FLOOR_SIDE, Floor, World};

const WORDS: usize = 7;
/// The bits of a row, with a spare one that keeps it apart from the next.
const STRIDE: usize = FLOOR_SIDE.max + 1;
/// The lowest bit of each of eight bytes.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// A set of floor cells, each given as `(row, column)`.
///
/// The rows are dealt round the words, so a step north or south is mostly just another word:
///
/// ```text
///          bits 0-19   21-40    42-61
/// word 0     row 0     row 7    row 14
/// word 1     row 1     row 8    row 15
///  ...
/// word 6     row 6     row 13
/// ```
#[derive(Clone, Copy, Default)]
pub(crate) struct FloorCells([u64; WORDS]);

impl FloorCells {
    /// The empty cells and the exit.
    pub(crate) fn open(world: &World) -> Self {
        let mut open = Self::default();
        for (row, cells) in world.floor[..world.n].iter().enumerate() {
            // Obstacles and the cube are the odd values.
            open.add_row(row, !odd_cells(cells) & ((1 << world.n) - 1));
        }
        open
    }

    /// The square with this north-west cell.
    pub(crate) fn square((row, column): (usize, usize), side: usize) -> Self {
        let mut square = Self::default();
        for row in row..row + side {
            square.add_row(row, ((1 << side) - 1) << column);
        }
        square
    }

    fn add_row(&mut self, row: usize, columns: u64) {
        let (word, shift) = PLACES[row];
        self.0[word] |= columns << shift;
    }

    pub(crate) fn contains(&self, (row, column): (usize, usize)) -> bool {
        let (word, shift) = PLACES[row];
        self.0[word] & (1 << (shift + column)) != 0
    }

    pub(super) fn remove(&mut self, (row, column): (usize, usize)) {
        let (word, shift) = PLACES[row];
        self.0[word] &= !(1 << (shift + column));
    }

    /// The cell of a set that holds just one.
    pub(super) fn first(&self) -> (usize, usize) {
        let word = (0..WORDS)
            .map(|word| word * usize::from(self.0[word] != 0))
            .sum::<usize>();
        let bit = self.0[word].trailing_zeros() as usize;
        (bit / STRIDE * WORDS + word, bit % STRIDE)
    }

    pub(super) fn is_subset(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(other.0)
            .all(|(ours, theirs)| ours & !theirs == 0)
    }

    /// One turn: the cells of `open` that share a side with one of these.
    #[inline]
    pub(crate) fn advance(&self, open: &Self) -> Self {
        let words = &self.0;
        Self(array::from_fn(|word| {
            let north = if word == 0 {
                words[WORDS - 1] << STRIDE
            } else {
                words[word - 1]
            };
            let south = if word == WORDS - 1 {
                words[0] >> STRIDE
            } else {
                words[word + 1]
            };
            (north | south | words[word] << 1 | words[word] >> 1) & open.0[word]
        }))
    }
}

/// The word and the first bit of each row.
const PLACES: [(usize, usize); FLOOR_SIDE.max] = {
    let mut places = [(0, 0); FLOOR_SIDE.max];
    let mut row = 0;
    while row < FLOOR_SIDE.max {
        places[row] = (row % WORDS, row / WORDS * STRIDE);
        row += 1;
    }
    places
};

/// A bit for each cell of a row that holds an odd value.
fn odd_cells(cells: &[u8; FLOOR_SIDE.max]) -> u64 {
    /// Multiplying by this lines up the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    [0, 8, 12].into_iter().fold(0, |odd, start| {
        let eight = u64::from_le_bytes(array::from_fn(|index| cells[start + index]));
        odd | (eight & LOW_BITS).wrapping_mul(GATHER) >> 56 << start
    })
}

/// The first cell that holds `value`, in reading order. There must be one.
pub(super) fn find(floor: &Floor, value: u8) -> (usize, usize) {
    let (chunks, _) = floor.as_flattened().as_chunks::<8>();
    let index = chunks.iter().enumerate().find_map(|(index, &chunk)| {
        let differences = u64::from_le_bytes(chunk) ^ (LOW_BITS * u64::from(value));
        // Cells are small, so the first byte that goes negative is the first that was zero.
        let equal = differences.wrapping_sub(LOW_BITS) & (LOW_BITS << 7);
        (equal != 0).then(|| 8 * index + equal.trailing_zeros() as usize / 8)
    });
    let index = index.expect("a valid floor has a cube and an exit");
    (index / FLOOR_SIDE.max, index % FLOOR_SIDE.max)
}
