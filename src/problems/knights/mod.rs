//! Royal Knight Duel: rectangular knights push each other over traps.

#[path = "../../formats/knights.rs"]
pub(crate) mod format;
#[path = "../../optimized/knights/mod.rs"]
mod optimized;
#[path = "../../reference/knights.rs"]
mod reference;

mod corners;
mod depths;
mod generate;
mod mistakes;
mod shrink;
mod story;

pub use format::{Input, Knight, Order, Outcome};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Knights;

crate::kit::wiring::built_in!(knights: Knights, Parts {
    slug: "royal-knight-duel",
    exam: (2023, 2),
    statement: reference::STATEMENT,
    answer: |input, rules| reference::play(input, rules, &mut |_, _| ()).answer(),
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
