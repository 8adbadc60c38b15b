//! Microbial Research: colonies are dropped on a dish, and then packed into a new one.

#[path = "../../formats/microbe.rs"]
pub(crate) mod format;
#[path = "../../optimized/microbe/mod.rs"]
pub(crate) mod optimized;
#[path = "../../reference/microbe.rs"]
pub(crate) mod reference;

mod corners;
mod depths;
mod generate;
mod mistakes;
mod story;

pub use format::{Input, Outcome, Rectangle};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Microbe;

crate::kit::wiring::built_in!(microbe: Microbe, Parts {
    slug: "microbial-research",
    exam: (2025, 1),
    statement: reference::STATEMENT,
    answer: |input, rules| reference::play(input, rules, &mut |_, _| ()).answer(),
    code_paths: || wiring::named(optimized::paths()),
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
