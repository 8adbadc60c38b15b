//! Battle Ground: players walk a grid, pick up guns, and fight whom they meet.

#[path = "../../formats/battle.rs"]
pub(crate) mod format;
#[path = "../../optimized/battle/mod.rs"]
mod optimized;
#[path = "../../reference/battle.rs"]
mod reference;

mod corners;
mod depths;
mod generate;
mod mistakes;
mod story;

pub use format::{Input, Outcome, Player};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Battle;

crate::kit::wiring::built_in!(battle: Battle, Parts {
    slug: "battle-ground",
    exam: (2022, 2),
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
