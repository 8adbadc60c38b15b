//! Looks for the planted bug with libFuzzer.

#![no_main]

mod bugs;

libfuzzer_sys::fuzz_target!(|input: banrye::forest::Input| bugs::check(&input));
