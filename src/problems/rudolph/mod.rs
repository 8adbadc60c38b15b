//! Rudolph's Rebellion: Rudolph charges at the Santas, who close in on him and are thrown about.

#[path = "../../formats/rudolph.rs"]
pub(crate) mod format;
#[path = "../../optimized/rudolph/mod.rs"]
mod optimized;
#[path = "../../reference/rudolph.rs"]
mod reference;

mod corners;
mod depths;
mod generate;
mod mistakes;
mod shrink;
mod story;

pub use format::{Input, Outcome, Santa};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Rudolph;

fn scores(game: &reference::Game) -> String {
    crate::kit::story::joined(game.santas.iter().map(|santa| santa.score), " ")
}

crate::kit::wiring::built_in!(rudolph: Rudolph, Parts {
    slug: "rudolph-rebellion",
    exam: (2023, 2),
    statement: reference::STATEMENT,
    answer: |input, rules| scores(&reference::play(input, rules, &mut |_, _| ())),
    code_paths: wiring::portable_only,
    generate: generate::generate,
    shrink: shrink::shrink,
    weight: crate::kit::schema::weight,
    mistakes: mistakes::list,
    corners: corners::count,
    depths: depths::measure,
    story: story::tell,
    doubts: |_| Vec::new(),
    only_in_doubt: &[],
    roomier: |_| None,
});
