//! Mint Choco Milk: groups of students choose leaders, who spread their favourite foods.

#[path = "../../formats/mint.rs"]
pub(crate) mod format;
#[path = "../../optimized/mint/mod.rs"]
mod optimized;
#[path = "../../reference/mint.rs"]
mod reference;

mod corners;
mod depths;
mod generate;
mod mistakes;
mod story;

pub use format::{Input, Outcome};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Mint;

crate::kit::wiring::built_in!(mint: Mint, Parts {
    slug: "mint-choco-milk",
    exam: (2025, 1),
    statement: reference::STATEMENT,
    answer: |input, rules| reference::play(input, rules, &mut |_, _| ()).answer(),
    code_paths: wiring::portable_only,
    generate: generate::generate,
    shrink: crate::kit::schema::shrink,
    weight: crate::kit::schema::weight,
    mistakes: mistakes::list,
    corners: corners::count,
    depths: depths::measure,
    story: story::tell,
    doubts: |_| Vec::new(),
    only_in_doubt: &[],
    roomier: |_| None,
});
