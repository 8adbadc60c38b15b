//! Escape from the Unknown Space: a shortest path down a cube and across a floor that closes in.

#[path = "../../formats/escape/mod.rs"]
pub(crate) mod format;
#[path = "../../optimized/escape/mod.rs"]
pub(crate) mod optimized;
#[path = "../../reference/escape.rs"]
pub(crate) mod reference;

mod corners;
mod depths;
mod doubt;
mod generate;
mod geometry;
mod mistakes;
mod record;
mod shrink;
mod story;
#[cfg(test)]
mod tests;

pub use format::{Anomaly, Input, Outcome};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Escape;

fn answer(input: &Input, rules: &reference::Rules) -> String {
    reference::play(&mut reference::Game::new(input, rules), &mut |_, _| ()).to_string()
}

crate::kit::wiring::built_in!(escape: Escape, Parts {
    slug: "escape-unknown-space",
    exam: (2024, 2),
    statement: reference::STATEMENT,
    answer,
    code_paths: || wiring::named(optimized::paths()),
    generate: generate::generate,
    shrink: shrink::shrink,
    weight: shrink::weight,
    mistakes: mistakes::list,
    corners: corners::count,
    depths: depths::measure,
    story: story::tell,
    doubts: doubt::doubts,
    only_in_doubt: doubt::ONLY_IN_DOUBT,
    roomier: |_| None,
});
