//! Which path is the fastest on x86-64. That depends on the speed of `pdep`, which no
//! feature flag tells.

use std::arch::x86_64::__cpuid;

use arrayvec::ArrayVec;

use super::{Path, avx2::Avx2, portable};

/// The family of AMD's Zen 3, its first with `pdep` in hardware.
const ZEN_3: u32 = 0x19;

/// Every path that this CPU can run, the fastest first. A slow `pdep` puts the AVX2 path last.
pub(super) fn paths(fast_pdep: bool) -> ArrayVec<Path, 2> {
    let (avx2, portable) = (Avx2::detect().map(Avx2::path), Some(portable::PATH));
    let order = if fast_pdep { [avx2, portable] } else { [portable, avx2] };
    order.into_iter().flatten().collect()
}

pub(super) fn has_fast_pdep() -> bool {
    let id = __cpuid(0);
    let vendor = [id.ebx, id.edx, id.ecx].map(u32::to_le_bytes);
    is_pdep_fast(vendor.as_flattened(), __cpuid(1).eax)
}

/// Earlier AMD cores, and Hygon's licensed ones, run `pdep` as a microcode loop
/// over the bits of its mask.
fn is_pdep_fast(vendor: &[u8], signature: u32) -> bool {
    let family = ((signature >> 8) & 0xf) + ((signature >> 20) & 0xff);
    !matches!(vendor, b"AuthenticAMD" | b"HygonGenuine") || family >= ZEN_3
}

#[cfg(test)]
mod tests {
    use super::{is_pdep_fast, paths};

    #[test]
    fn the_speed_of_pdep_orders_the_paths_and_drops_none() {
        let names = |fast_pdep| paths(fast_pdep).iter().map(|path| path.name).collect::<Vec<_>>();
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
            assert_eq!(names(true), ["avx2", "portable"]);
            assert_eq!(names(false), ["portable", "avx2"]);
        } else {
            assert_eq!([names(true), names(false)], [["portable"]; 2]);
        }
    }

    #[test]
    fn pdep_is_slow_only_on_amd_designs_before_zen_3() {
        for (core, vendor, signature, fast) in [
            ("Haswell", b"GenuineIntel", 0x0003_06c3, true),
            ("Excavator", b"AuthenticAMD", 0x0066_0f01, false),
            ("Zen 2", b"AuthenticAMD", 0x0087_0f10, false),
            ("Dhyana", b"HygonGenuine", 0x0090_0f01, false),
            ("Zen 3", b"AuthenticAMD", 0x00a2_0f10, true),
            ("Zen 5", b"AuthenticAMD", 0x00b4_0f40, true),
        ] {
            assert_eq!(is_pdep_fast(vendor, signature), fast, "{core}");
        }
    }
}
