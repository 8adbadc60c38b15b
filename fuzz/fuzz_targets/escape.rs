#![no_main]

use banrye::escape::{Escape, Input};

libfuzzer_sys::fuzz_target!(|input: Input| banrye::assert_solvers_agree::<Escape>(&input));
