//! Sets of cells on the cube, and its seams.

use std::array;

use super::{Place, scan::find};
use crate::escape::format::{
    CUBE_SIDE, EAST, Face, NORTH, OBSTACLE, SOUTH, START, TOP, WEST, World,
};

/// The first bits of the west and east faces in a word.
const WEST_BIT: usize = 32;
const EAST_BIT: usize = 48;

/// A set of cells on a cube of side `M`. A word holds one column of each face.
///
/// North, top and south lie unfolded as one strip, so their seams need no work. West and east
/// are the caps on its two long edges. For M = 3, where equal letters touch across a seam:
///
/// ```text
///                word 0 1 2
/// bit 0    north      c . C     row 2
///                     b . B
///                     a . A     row 0
/// bit M    top        d . D     row 0
///                     e . E
///                     f . F
/// bit 2M   south      g . G     row 0
///                     h . H
///                     i . I
///
/// bit 32   west      ad e fg    row 0
///                     b . h
///                     c . i
///
/// bit 48   east      AD E FG    row 0
///                     B . H
///                     C . I
/// ```
#[derive(Clone, Copy)]
pub(super) struct CubeCells<const M: usize>([u64; M]);

impl<const M: usize> CubeCells<M> {
    /// The bits of one face's column.
    const COLUMN: u64 = (1 << M) - 1;
    /// Row 0 of both caps.
    const CAP_TOPS: u64 = (1 << WEST_BIT) + (1 << EAST_BIT);

    /// The cells that are not obstacles.
    #[inline(always)]
    pub(super) fn open(world: &World) -> Self {
        let mut faces = [[0; M]; 5];
        for (columns, face) in faces.iter_mut().zip(&world.faces) {
            *columns = Self::obstacles(face);
        }
        let open = |face: usize, column: usize| u64::from(faces[face][column]) ^ Self::COLUMN;
        Self(array::from_fn(|word| {
            let mirrored = M - 1 - word;
            Self::flip(open(NORTH, mirrored))
                + (open(TOP, word) << M)
                + (open(SOUTH, word) << (2 * M))
                + (open(WEST, word) << WEST_BIT)
                + (open(EAST, mirrored) << EAST_BIT)
        }))
    }

    /// The machine's first cell.
    pub(super) fn start(world: &World) -> Self {
        let (row, column) = find(&world.faces[TOP], START);
        Self::only(Self::place(TOP, row, column))
    }

    /// For each column of a face, a bit for each row with an obstacle.
    fn obstacles(face: &Face) -> [u16; M] {
        let mut columns = [0; M];
        for cells in face[..M].iter().rev() {
            for (column, &cell) in columns.iter_mut().zip(cells) {
                *column = 2 * *column + u16::from(cell & OBSTACLE);
            }
        }
        columns
    }

    /// The place of a cell, which is numbered as in the input.
    pub(super) fn place(face: usize, row: usize, column: usize) -> Place {
        let (word, bit) = match face {
            NORTH => (M - 1 - column, M - 1 - row),
            SOUTH => (column, 2 * M + row),
            WEST => (column, WEST_BIT + row),
            EAST => (M - 1 - column, EAST_BIT + row),
            _ => (column, M + row),
        };
        Place { word, bit }
    }

    /// The set of one cell.
    pub(super) fn only(Place { word, bit }: Place) -> Self {
        let mut words = [0; M];
        words[word] = 1 << bit;
        Self(words)
    }

    pub(super) fn contains(&self, Place { word, bit }: Place) -> bool {
        self.0[word] & (1 << bit) != 0
    }

    pub(super) fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(ours, theirs)| ours & !theirs == 0)
    }

    /// One turn: the cells of `open` that share a side with one of these, across seams too.
    #[inline(always)]
    pub(super) fn advance(&self, open: &Self) -> Self {
        let words = &self.0;
        let (first, last) = (words[0], words[M - 1]);
        // One face's stretch of the strip's two edges, moved to the bits of the caps.
        let onto_caps = |west: u64, east: u64| (west << WEST_BIT) + (east << EAST_BIT);
        let part = |word: u64, bit: usize| word >> bit & Self::COLUMN;
        let from_north = onto_caps(Self::flip(first), Self::flip(last));
        let from_top = onto_caps(part(first, M), part(last, M));
        let from_south = onto_caps(part(first, 2 * M), part(last, 2 * M));
        // A cap's three edges, laid end to end beside the strip.
        let tops = words.iter().rfold(0, |tops, word| 2 * tops + (word & Self::CAP_TOPS));
        let from_cap = |bit: usize| {
            Self::flip(first >> bit) + (part(tops, bit) << M) + (part(last, bit) << (2 * M))
        };
        Self(array::from_fn(|word| {
            let before = if word == 0 { from_north + from_cap(WEST_BIT) } else { words[word - 1] };
            let after =
                if word == M - 1 { from_south + from_cap(EAST_BIT) } else { words[word + 1] };
            let down = from_top >> word & Self::CAP_TOPS;
            (before | after | down | words[word] << 1 | words[word] >> 1) & open.0[word]
        }))
    }

    /// The column in the low bits of `word`, upside down.
    fn flip(word: u64) -> u64 {
        let flipped = const {
            &{
                let mut table = [0; 1 << CUBE_SIDE.max];
                let mut column = 0;
                while column < 1 << M {
                    table[column] = (column as u16).reverse_bits() >> (16 - M);
                    column += 1;
                }
                table
            }
        };
        flipped[(word & Self::COLUMN) as usize].into()
    }
}
