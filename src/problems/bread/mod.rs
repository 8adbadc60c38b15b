//! Codetree Bread: people walk from base camps to their stores, while cells close.

#[path = "../../formats/bread.rs"]
pub(crate) mod format;
#[path = "../../optimized/bread/mod.rs"]
mod optimized;
#[path = "../../reference/bread.rs"]
pub(crate) mod reference;

mod corners;
mod depths;
mod generate;
mod mistakes;
mod story;
mod town;

pub use format::{Input, Outcome};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Bread;

crate::kit::wiring::built_in!(bread: Bread, Parts {
    slug: "codetree-mon-bread",
    exam: (2022, 2),
    statement: reference::STATEMENT,
    answer: |input, rules| mistakes::answer(input, rules, &mut |_, _| ()),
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
