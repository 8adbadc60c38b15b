#![no_main]

use banrye::forest::{Forest, Input};

libfuzzer_sys::fuzz_target!(|input: Input| banrye::assert_solvers_agree::<Forest>(&input));
