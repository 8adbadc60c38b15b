//! Checks a Rust solver of your own: `cargo run --example check_my_solver`.
//!
//! This one forgets that a golem can land on another, so the run prints the
//! smallest input that shows it. In a test, call `report.assert_agreed()`.

use banrye::Check;
use banrye::forest::{Forest, Input};

fn solve(input: &Input) -> usize {
    input.golems().len() * input.rows()
}

fn main() {
    let report = Check::<Forest>::new().cases(100_000).solver(solve);
    println!("{report}");
}
