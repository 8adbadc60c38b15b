//! Keeps libFuzzer from tracing comparisons and indirect calls.
//!
//! Those traces help its own mutator with binary formats, and would take most of the naive solvers'
//! time. On Linux the linker can put an empty function in their place. Elsewhere, cargo-fuzz's
//! `--no-trace-compares` drops most of them.

const TRACES: &str =
    "cmp1 cmp2 cmp4 cmp8 const_cmp1 const_cmp2 const_cmp4 const_cmp8 switch pc_indir";

fn main() {
    println!("cargo::rerun-if-changed=no_trace.c");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        for object in cc::Build::new().file("no_trace.c").compile_intermediates() {
            println!("cargo::rustc-link-arg-bins={}", object.display());
        }
        for trace in TRACES.split(' ') {
            println!(
                "cargo::rustc-link-arg-bins=-Wl,--defsym=__sanitizer_cov_trace_{trace}=no_trace"
            );
        }
    }
}
