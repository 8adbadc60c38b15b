mod corners;
mod mistakes;
mod story;

use super::*;

crate::app::diagnosis::tests::study_tests!(Forest);

/// Reads `6x5 2W 4S`: R and C, then each golem's column and exit.
fn input(short: &str) -> Input {
    let mut words = short.split_whitespace();
    let size = words.next().unwrap().replace('x', " ");
    let golem = |word: &str| {
        let (column, exit) = word.split_at(word.len() - 1);
        format!("{column} {}\n", "NESW".find(exit).unwrap())
    };
    let golems: Vec<_> = words.map(golem).collect();
    format!("{size} {}\n{}", golems.len(), golems.concat()).parse().unwrap()
}
