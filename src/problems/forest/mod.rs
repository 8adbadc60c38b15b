//! Magical Forest Exploration: cross-shaped golems fall into a grid, and spirits walk down them.

#[path = "../../formats/forest.rs"]
pub(crate) mod format;
#[path = "../../optimized/forest/mod.rs"]
pub(crate) mod optimized;
#[path = "../../reference/forest.rs"]
pub(crate) mod reference;

mod corners;
mod depths;
mod doubt;
mod generate;
mod mistakes;
mod shrink;
mod story;
#[cfg(test)]
mod tests;
mod winding;

pub use format::{Golem, Input, Outcome};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Forest;

crate::kit::wiring::built_in!(forest: Forest, Parts {
    slug: "magical-forest-exploration",
    exam: (2024, 1),
    statement: reference::STATEMENT,
    answer: |input, rules| reference::play(input, rules, &mut |_, _| ()).sum().to_string(),
    code_paths: wiring::portable_only,
    generate: generate::generate,
    shrink: shrink::shrink,
    weight: shrink::weight,
    mistakes: mistakes::list,
    corners: corners::count,
    depths: depths::measure,
    story: story::tell,
    doubts: doubt::doubts,
    only_in_doubt: &["low-walls"],
    roomier: |_| None,
});
