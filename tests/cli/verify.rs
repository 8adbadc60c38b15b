//! `verify`

use crate::support::*;

/// Threads and shards are the engine's work, so a few problems stand for all.
const SOME: [&str; 3] = ["forest", "maze", "ruin"];

/// Each one's count of cases, and the digest of its generated inputs.
fn totals(flags: &str) -> Vec<(u64, u64)> {
    let line = format!("verify {} --cases 100 --json {flags}", SOME.join(" "));
    let json = Desk::new().run(&line).exits(0).json();
    let total = |run: &serde_json::Value| {
        assert!(run["verdict"] == "agree" && run["counterexample"].is_null());
        let digest = u64::from_str_radix(run["digest"].as_str().unwrap(), 16).unwrap();
        (run["cases"].as_u64().unwrap(), digest)
    };
    json.as_array().unwrap().iter().map(total).collect()
}

#[test]
fn a_seed_gives_the_same_cases_for_any_threads_and_shards() {
    let whole = totals("--seed 7 --jobs 1");
    assert_eq!(whole.len(), SOME.len());
    assert_eq!(totals("--seed 7 --jobs 2"), whole);
    assert_ne!(totals("--seed 8"), whole);

    assert_eq!(over_three_shards("--seed 7"), whole);
}

fn over_three_shards(flags: &str) -> Vec<(u64, u64)> {
    let mut sum = vec![(0, 0_u64); SOME.len()];
    for shard in 1..=3 {
        for (sum, part) in sum.iter_mut().zip(totals(&format!("{flags} --shard {shard}/3"))) {
            *sum = (sum.0 + part.0, sum.1.wrapping_add(part.1));
        }
    }
    sum
}

#[test]
fn guided_cases_take_the_place_of_generated_ones_and_shards_still_add_up() {
    let (plain, guided) = (totals("--seed 7"), totals("--seed 7 --guided 50"));
    assert!(plain.iter().zip(&guided).all(|(a, b)| a.0 == b.0 && a.1 != b.1));
    assert_eq!(over_three_shards("--seed 7 --guided 50"), guided);
}

#[test]
fn saved_cases_are_replayed_and_a_broken_one_is_named() {
    let desk = Desk::new();
    let cases = || desk.run("verify forest --cases 0 --json").exits(0).json()[0].clone();
    let before = cases()["cases"].as_u64().unwrap();
    assert!(names_in(desk.path("")).is_empty());

    desk.write("counterexamples/forest-a.in", "5 5 1\n2 0\n");
    desk.write("counterexamples/forest-b.in", "5 5 1\n");
    desk.write("counterexamples/ruin-a.in", "another problem's");
    let after = cases();
    assert_eq!(after["cases"], before + 1);
    assert_eq!(after["warnings"].as_array().unwrap().len(), 1);
    assert!(after["warnings"][0]["message"].as_str().unwrap().contains("forest-b.in"));
}

#[test]
fn bad_flags_exit_2() {
    let desk = Desk::new();
    for flags in ["--shard 0/2", "--shard 3/2", "--time 0", "--time 1e99", "--time x", "--jobs 0"] {
        desk.run(&format!("verify {flags}")).exits(2).says("invalid value");
    }
    desk.run("verify --guided 101").exits(2).says("invalid value");
    desk.run("verify --cases 1 --shard 900/900").exits(2).says("nothing was judged");
    assert!(desk.run("verify nope --json").exits(2).json()["error"].is_string());
}

#[test]
fn a_pipe_gets_no_colour_and_no_progress() {
    let ran = Desk::new().run("verify escape --time 0.2 --seed 1").exits(0);
    assert!(ran.stdout.starts_with("escape: the solvers agree on "), "{ran:?}");
    assert!(!ran.stdout.contains('\x1b') && ran.stderr.is_empty(), "{ran:?}");
}
