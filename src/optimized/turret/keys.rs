//! The turrets, each as one key that holds its whole place in the order.
//!
//! A key counts every repair still to come as already made. So a turn changes only the keys of
//! those who take part, who each miss one.

use fearless_simd::{i32x16, mask32x16, prelude::*, u32x16};

use super::{CELLS, Cells};

/// From the top, a key holds 13 bits of power, 10 of age and 8 of cell, and the weaker turret has
/// the lesser key. The greatest power rises by more than 1 only in a turn that breaks the target,
/// so with all its repairs it stays within 5000 + 1000 + 99 × 20.
const POWER_SHIFT: u32 = 18;
const AGE_SHIFT: u32 = 8;
const LANES: usize = 16;
const VECTORS: usize = CELLS.div_ceil(LANES);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Key(i32);

impl Key {
    /// It is below every key if read as signed, and above every key if not.
    pub const BROKEN: Self = Self(i32::MIN);
    /// An attack sets the age to the turns that are left, at most 999. Until then the age is this
    /// less the row and the column; of two with the same sum, the lesser cell has the greater column.
    pub const MOST_AGE: u32 = 1023;

    #[inline(always)]
    pub fn new(power: u32, age: u32, cell: usize) -> Self {
        Self(((power << POWER_SHIFT) + (age << AGE_SHIFT)) as i32 + cell as i32)
    }

    #[inline(always)]
    pub fn power(self) -> u32 {
        self.0 as u32 >> POWER_SHIFT
    }

    #[inline(always)]
    pub fn cell(self) -> usize {
        self.0 as usize % 128
    }

    #[inline(always)]
    pub fn less(self, power: u32) -> Self {
        Self(self.0 - (power << POWER_SHIFT) as i32)
    }
}

/// By cell.
pub(super) type KeyList = [Key; VECTORS * LANES];

/// They stay in registers from turn to turn.
pub(super) struct Keys<S: Simd> {
    simd: S,
    vectors: [i32x16<S>; VECTORS],
}

impl<S: Simd> Keys<S> {
    #[inline(always)]
    pub fn new(simd: S, list: &KeyList) -> Self {
        let mut vectors = [i32x16::splat(simd, 0); VECTORS];
        for (vector, keys) in vectors.iter_mut().zip(list.as_chunks::<LANES>().0) {
            *vector = keys.map(|key| key.0).simd_into(simd);
        }
        Self { simd, vectors }
    }

    #[inline(always)]
    pub fn list(&self) -> KeyList {
        let mut list = [Key::BROKEN; _];
        for (keys, vector) in list.as_chunks_mut().0.iter_mut().zip(self.vectors) {
            *keys = vector.to_array().map(Key);
        }
        list
    }

    /// The weakest and the strongest.
    #[inline(always)]
    pub fn extremes(&self) -> (Key, Key) {
        let (mut least, mut greatest): (u32x16<S>, _) =
            (self.vectors[0].bitcast(), self.vectors[0]);
        for &vector in &self.vectors[1..] {
            (least, greatest) = (least.min(vector.bitcast::<u32x16<S>>()), greatest.max(vector));
        }
        (Key(least.reduce_min() as i32), Key(greatest.reduce_max()))
    }

    #[inline(always)]
    pub fn replace(&mut self, old: Key, new: Key) {
        let new = i32x16::splat(self.simd, new.0);
        for vector in &mut self.vectors {
            *vector = vector.simd_eq(old.0).select(new, *vector);
        }
    }

    /// Takes power from the turrets on these cells. Returns those that break, for having less
    /// than `least_power` then.
    #[inline(always)]
    pub fn weaken(&mut self, cells: Cells, loss: u32, least_power: u32) -> Cells {
        let (simd, loss, least) = (self.simd, Key::new(loss, 0, 0), Key::new(least_power, 0, 0));
        let mut breaking = [mask32x16::splat(simd, false); VECTORS];
        let mut any_breaking = mask32x16::splat(simd, false);
        for (at, vector) in self.vectors.iter_mut().enumerate() {
            let is_hit = mask32x16::from_bitmask(simd, (cells >> (at * LANES)) as u64);
            *vector = is_hit.select(*vector - loss.0, *vector);
            breaking[at] = is_hit & vector.simd_lt(least.0);
            any_breaking |= breaking[at];
        }
        let mut broken = 0;
        if any_breaking.any_true() {
            std::hint::cold_path();
            for (at, vector) in self.vectors.iter_mut().enumerate() {
                *vector = breaking[at].select(i32x16::splat(simd, Key::BROKEN.0), *vector);
                broken += Cells::from(breaking[at].to_bitmask()) << (at * LANES);
            }
        }
        broken
    }
}
