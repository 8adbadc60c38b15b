//! The back end for x86-64 with AVX2 and BMI2.

use std::arch::x86_64::*;

use super::{Path, backend::Backend, bitboard::Bitboard, game, planes::Planes};

/// Four vectors of 256 bits.
const LANES: usize = 32;

/// Proof that this CPU has every feature that the functions below enable.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let needs = [
            is_x86_feature_detected!("avx2"),
            is_x86_feature_detected!("bmi1"),
            is_x86_feature_detected!("bmi2"),
            is_x86_feature_detected!("popcnt"),
        ];
        (!needs.contains(&false)).then_some(Self(()))
    }

    #[allow(unsafe_code)]
    pub fn path(self) -> Path {
        // SAFETY: `self` proves that the CPU has the features.
        unsafe { path() }
    }
}

#[allow(unsafe_code)]
impl Backend<LANES> for Avx2 {
    #[inline(always)]
    fn values(self, relics: &[Bitboard; LANES]) -> [u32; LANES] {
        relics.map(Bitboard::count)
    }

    #[inline(always)]
    fn winner(self, values: &[u32; LANES]) -> usize {
        let mut least = i16::MAX;
        for (lane, &value) in values.iter().enumerate() {
            least = least.min(lane as i16 - 256 * value as i16);
        }
        usize::from(least as u8)
    }

    #[inline(always)]
    fn refill(self, board: Planes, holes: Bitboard, wall: &[u8]) -> Planes {
        // SAFETY: `self` proves that the CPU has the features.
        unsafe { refill(board, holes, wall) }
    }
}

/// The closures inherit the features, and so does all that is inlined in them.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn path() -> Path {
    Path {
        name: "avx2",
        solve: |input| game::play(Avx2(()), input),
        probe: super::probe::on_backend!(Avx2(())),
    }
}

/// Splits the next wall numbers into planes, and deposits each in the holes.
#[inline]
#[target_feature(enable = "avx2,bmi2")]
fn refill(board: Planes, holes: Bitboard, wall: &[u8]) -> Planes {
    let pieces = match wall.first_chunk() {
        Some(pieces) => load_bytes(pieces),
        None => {
            let mut padded = [0; 32];
            padded[..wall.len()].copy_from_slice(wall);
            load_bytes(&padded)
        }
    };
    // `movemask` gathers the top bit of each byte.
    let fill = |plane: Bitboard, top_bits| {
        let fresh = _pdep_u32(_mm256_movemask_epi8(top_bits) as u32, holes.0);
        Bitboard(plane.without(holes).0 + fresh)
    };
    let [a, b, c] = board.0;
    Planes([
        fill(a, _mm256_slli_epi16::<7>(pieces)),
        fill(b, _mm256_slli_epi16::<6>(pieces)),
        fill(c, _mm256_slli_epi16::<5>(pieces)),
    ])
}

/// Compiles to one load, with no pointer to vouch for.
#[inline]
#[target_feature(enable = "avx2")]
fn load_bytes(bytes: &[u8; 32]) -> __m256i {
    let word = |index: usize| i64::from_le_bytes(bytes.as_chunks().0[index]);
    _mm256_setr_epi64x(word(0), word(1), word(2), word(3))
}
