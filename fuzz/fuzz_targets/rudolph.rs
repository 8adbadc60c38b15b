#![no_main]

use banrye::rudolph::{Input, Rudolph};

libfuzzer_sys::fuzz_target!(|input: Input| banrye::assert_solvers_agree::<Rudolph>(&input));
