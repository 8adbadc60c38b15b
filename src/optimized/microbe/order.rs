//! The order in which the colonies move, as sorted lanes.

use fearless_simd::{mask16x32, prelude::*, u16x32};

/// The most colonies, padded to whole vectors.
pub(super) const PLACES: usize = 64;

/// An area above the inverted number of a drop, so the greatest moves first.
#[derive(Clone, Copy)]
pub(super) struct Key(u16);

impl Key {
    const AREA_SHIFT: u32 = PLACES.ilog2();

    #[inline(always)]
    pub fn new(area: u16, drop: usize) -> Self {
        Self((area << Self::AREA_SHIFT) + (PLACES - 1 - drop) as u16)
    }

    #[inline(always)]
    pub fn area(self) -> u16 {
        self.0 >> Self::AREA_SHIFT
    }

    /// From 0.
    #[inline(always)]
    pub fn drop(self) -> usize {
        usize::from(!self.0) % PLACES
    }
}

/// The keys from the greatest down, and then zeros.
#[derive(Clone, Copy)]
pub(super) struct Order<S: Simd> {
    lanes: [u16x32<S>; 2],
    pub len: usize,
}

impl<S: Simd> Order<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { lanes: [u16x32::splat(simd, 0); 2], len: 0 }
    }

    #[inline(always)]
    pub fn keys(&self) -> [Key; PLACES] {
        let mut keys = [0; PLACES];
        self.lanes[0].store_slice(&mut keys[..PLACES / 2]);
        self.lanes[1].store_slice(&mut keys[PLACES / 2..]);
        keys.map(Key)
    }

    /// How many go before this key.
    #[inline(always)]
    pub fn place_of(&self, Key(key): Key) -> usize {
        let [low, high] = self.lanes;
        (low.simd_gt(key).to_bitmask() | high.simd_gt(key).to_bitmask() << 32).count_ones() as usize
    }

    #[inline(always)]
    pub fn insert(&mut self, Key(key): Key) {
        let [low, high] = self.lanes;
        let before = [low.shift_elements_right::<1>(u16::MAX), low.slide::<31>(high)];
        self.lanes = [low.max(key).min(before[0]), high.max(key).min(before[1])];
        self.len += 1;
    }

    #[inline(always)]
    pub fn remove(&mut self, Key(key): Key) {
        let [low, high] = self.lanes;
        let after = [low.slide::<1>(high), high.shift_elements_left::<1>(0)];
        self.lanes =
            [low.simd_gt(key).select(low, after[0]), high.simd_gt(key).select(high, after[1])];
        self.len -= 1;
    }

    /// Lanes that add up to the areas at the places in a mask.
    #[inline(always)]
    pub fn areas_at(&self, places: u64) -> u16x32<S> {
        let (simd, [low, high]) = (self.lanes[0].simd, self.lanes);
        let none = u16x32::splat(simd, 0);
        let low = mask16x32::from_bitmask(simd, places).select(low >> Key::AREA_SHIFT, none);
        let high =
            mask16x32::from_bitmask(simd, places >> 32).select(high >> Key::AREA_SHIFT, none);
        low + high
    }
}
