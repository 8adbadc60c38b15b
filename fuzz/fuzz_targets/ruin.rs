#![no_main]

use banrye::ruin::{Input, Ruin};

libfuzzer_sys::fuzz_target!(|input: Input| banrye::assert_solvers_agree::<Ruin>(&input));
