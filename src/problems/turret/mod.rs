//! Destroy the Turret: on a torus, the weakest turret fires a laser or a shell at the strongest.

#[path = "../../formats/turret.rs"]
pub(crate) mod format;
#[path = "../../optimized/turret/mod.rs"]
mod optimized;
#[path = "../../reference/turret.rs"]
mod reference;

mod corners;
mod depths;
mod doubt;
mod generate;
mod mistakes;
mod story;

pub use format::{Input, Outcome};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Turret;

crate::kit::wiring::built_in!(turret: Turret, Parts {
    slug: "destroy-the-turret",
    exam: (2023, 1),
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
    doubts: doubt::doubts,
    only_in_doubt: &["weakest-at-most-5000", "attacker-above-5000"],
    roomier: |_| None,
});
