//! Whether `pdep` is worth using, which no feature flag tells.

use std::arch::x86_64::__cpuid;

/// The family of AMD's Zen 3, its first with `pdep` in hardware.
const ZEN_3: u32 = 0x19;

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
    use super::is_pdep_fast;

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
