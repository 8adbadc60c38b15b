//! Medusa and Warriors: on her way to the park, Medusa turns those whom she sees to stone.

#[path = "../../formats/medusa.rs"]
pub(crate) mod format;
#[path = "../../optimized/medusa/mod.rs"]
pub(crate) mod optimized;
#[path = "../../reference/medusa.rs"]
pub(crate) mod reference;

mod corners;
mod depths;
mod generate;
mod mistakes;
mod story;

pub use format::{Input, Outcome};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Medusa;

crate::kit::wiring::built_in!(medusa: Medusa, Parts {
    slug: "medusa-and-warriors",
    exam: (2024, 2),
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
