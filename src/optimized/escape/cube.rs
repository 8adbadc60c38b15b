//! Sets of cells on the cube, and its seams.
//!
//! The cube is two strips that cross on the top: north, top and south, and west, top and east. A
//! strip is a vector with a lane for each line along it. For M = 3, a lane holds:
//!
//! ```text
//! bit     0 1 2    3 4 5           21 22 23
//!          top     south or east   north or west
//! row              0 1 2           0  1  2
//! ```
//!
//! So the top is there twice. A step from a side leads onto the copy in its own strip, and a step
//! from either copy leads onto any side. That changes no distance, and no seam has to gather a bit
//! from each lane.

use fearless_simd::{prelude::*, u8x16, u16x8, u32x16};

use crate::escape::format::{CUBE_SIDE, EAST, EMPTY, NORTH, SOUTH, START, TOP, WEST, World};

/// The first bit of the north or the west face.
const FAR_BIT: u32 = 2 * CUBE_SIDE.max as u32 + 1;

/// First the strip from north to south, whose lanes go from west to east. Then the other, whose
/// lanes go from north to south.
#[derive(Clone, Copy)]
pub(super) struct CubeCells<S: Simd>(pub [u32x16<S>; 2]);

impl<S: Simd> CubeCells<S> {
    /// The machine's first cell.
    #[inline(always)]
    pub fn start(simd: S, world: &World) -> Self {
        Self([columns(simd, world, TOP, START), u32x16::splat(simd, 0)])
    }

    /// The set of one cell of a side face, which is numbered as in the input.
    #[inline(always)]
    pub fn only(simd: S, m: usize, face: usize, row: usize, column: usize) -> Self {
        let lane = if matches!(face, NORTH | EAST) { m - 1 - column } else { column };
        let first = if matches!(face, NORTH | WEST) { FAR_BIT as usize } else { m };
        let is_second = matches!(face, WEST | EAST);
        let bits = [u32::from(!is_second) << (first + row), u32::from(is_second) << (first + row)];
        Self([in_lane(simd, lane, bits[0]), in_lane(simd, lane, bits[1])])
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        (self.0[0] & other.0[0] | self.0[1] & other.0[1]).simd_ne(0).any_true()
    }

    #[inline(always)]
    pub fn is_subset(self, other: Self) -> bool {
        !self.meets(Self([!other.0[0], !other.0[1]]))
    }
}

#[inline(always)]
fn lanes<S: Simd>(simd: S) -> u32x16<S> {
    u32x16::from_fn(simd, |lane| lane as u32)
}

/// A strip that is empty but for one lane.
#[inline(always)]
pub(super) fn in_lane<S: Simd>(simd: S, lane: usize, bits: u32) -> u32x16<S> {
    lanes(simd).simd_eq(lane as u32).select(u32x16::splat(simd, bits), u32x16::splat(simd, 0))
}

/// The cells of a face from the start of a row on.
#[inline(always)]
fn row_of<S: Simd>(simd: S, world: &World, face: usize, row: usize) -> u8x16<S> {
    let cells = world.faces.as_flattened().as_flattened();
    match cells[(face * CUBE_SIDE.max + row) * CUBE_SIDE.max..].first_chunk() {
        Some(cells) => u8x16::load_array_ref(simd, cells),
        None => u8x16::from_slice(simd, &cells[cells.len() - 16..]).shift_elements_left::<6>(0),
    }
}

/// For each lane of a face, a bit for each row that holds `value`.
#[inline(always)]
fn columns<S: Simd>(simd: S, world: &World, face: usize, value: u8) -> u32x16<S> {
    // The low and the high bytes of the columns.
    let mut bytes = [u8x16::splat(simd, 0); 2];
    for row in (0..CUBE_SIDE.max).rev() {
        // A lane that is equal is -1.
        let is_equal = row_of(simd, world, face, row).simd_eq(value).to_vector().to_bytes();
        bytes[row / 8] += bytes[row / 8] - is_equal;
    }
    if matches!(face, NORTH | EAST) {
        let mirror = u8x16::from_fn(simd, |lane| !(lane as u8)) + world.m as u8;
        bytes = [bytes[0].swizzle_dyn(mirror & 15), bytes[1].swizzle_dyn(mirror & 15)];
    }
    let (low, high) = bytes[0].interleave(bytes[1]);
    let (low, high) = low.bitcast::<u16x8<S>>().combine(high.bitcast::<u16x8<S>>()).widen();
    let inside = u32x16::splat(simd, (1 << world.m) - 1);
    low.combine(high) & lanes(simd).simd_lt(world.m as u32).select(inside, u32x16::splat(simd, 0))
}

/// The cells that are no obstacles, and how the strips are joined.
pub(super) struct Cube<S: Simd> {
    m: u32,
    pub open: CubeCells<S>,
    /// For each lane, the shifts that bring its neighbours in the other strip's first lane beside
    /// it: the one on the top, and the one on a side. Then the same for the last lane.
    shifts: [u32x16<S>; 4],
    /// What counts after each of those shifts.
    masks: [u32x16<S>; 4],
}

impl<S: Simd> Cube<S> {
    #[inline(always)]
    pub fn new(simd: S, world: &World) -> Self {
        let (m, lanes, none) = (world.m as u32, lanes(simd), u32x16::splat(simd, 0));
        let column = (1 << m) - 1;
        let mut rows = [0; 16];
        for (row, bits) in rows[..CUBE_SIDE.max].iter_mut().enumerate() {
            *bits = (row_of(simd, world, TOP, row) & 1).simd_eq(0).to_bitmask() as u32;
        }
        let tops = [
            columns(simd, world, TOP, EMPTY) | CubeCells::start(simd, world).0[0],
            lanes.simd_lt(m).select(u32x16::load_array(simd, rows) & column, none),
        ];
        let open = CubeCells([
            tops[0]
                | columns(simd, world, SOUTH, EMPTY) << m
                | columns(simd, world, NORTH, EMPTY) << FAR_BIT,
            tops[1]
                | columns(simd, world, EAST, EMPTY) << m
                | columns(simd, world, WEST, EMPTY) << FAR_BIT,
        ]);

        let (is_first, is_last, apart) =
            (lanes.simd_eq(0), lanes.simd_eq(m - 1), none + (FAR_BIT - m));
        let shifts = [
            none + FAR_BIT - lanes,
            is_last.select(apart, none),
            (none + m).saturating_sub(lanes),
            is_first.select(apart, none),
        ];
        let at_ends = (is_first | is_last).select(none + column, none);
        let masks = [none + (1 << FAR_BIT), at_ends << FAR_BIT, none + (1 << m), at_ends << m];
        Self { m, open, shifts, masks }
    }

    /// One turn: the open cells that share a side with one of these, across seams too.
    #[inline(always)]
    pub fn advance(&self, CubeCells([one, other]): CubeCells<S>) -> CubeCells<S> {
        CubeCells([
            self.entered(one, other) & self.open.0[0],
            self.entered(other, one) & self.open.0[1],
        ])
    }

    /// The cells of a strip that are beside one in it, or beside one in the strip that crosses it.
    #[inline(always)]
    fn entered(&self, strip: u32x16<S>, crossing: u32x16<S>) -> u32x16<S> {
        let along =
            strip << 1 | strip >> 1 | strip >> FAR_BIT & 1 | strip << FAR_BIT & self.masks[0];
        let across = strip.shift_elements_left::<1>(0) | strip.shift_elements_right::<1>(0);
        let first = u32x16::splat(strip.simd, crossing.as_array()[0]);
        let last = u32x16::splat(strip.simd, crossing.as_array()[(self.m as usize - 1) % 16]);
        let (shifts, masks) = (&self.shifts, &self.masks);
        let from_first = first << shifts[0] & masks[0] | first << shifts[1] & masks[1];
        let from_last = last << shifts[2] & masks[2] | last >> shifts[3] & masks[3];
        (along | across) | (from_first | from_last)
    }
}
