//! Ancient Ruin Exploration: turn squares of a 5×5 board to clear groups of equal pieces.

#[path = "../../formats/ruin.rs"]
pub(crate) mod format;
#[path = "../../optimized/ruin/mod.rs"]
pub(crate) mod optimized;
#[path = "../../reference/ruin.rs"]
pub(crate) mod reference;

mod board;
mod corners;
mod depths;
mod generate;
mod mistakes;
mod shrink;
mod story;
#[cfg(test)]
mod tests;

pub use format::{Input, Outcome};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Ruin;

crate::kit::wiring::built_in!(ruin: Ruin, Parts {
    slug: "ancient-ruin-exploration",
    exam: (2024, 1),
    statement: reference::STATEMENT,
    answer: |input, rules| mistakes::answer(input, rules, &mut |_, _| ()),
    code_paths: || wiring::named(optimized::paths()),
    generate: generate::generate,
    shrink: shrink::shrink,
    weight: shrink::weight,
    mistakes: mistakes::list,
    corners: corners::count,
    depths: depths::measure,
    story: story::tell,
    doubts: |_| Vec::new(),
    only_in_doubt: &[],
    roomier: shrink::with_longest_wall,
});
