//! Maze Runner: runners make for the exit, while squares of the maze turn and wear down.

#[path = "../../formats/maze.rs"]
pub(crate) mod format;
#[path = "../../optimized/maze/mod.rs"]
mod optimized;
#[path = "../../reference/maze.rs"]
mod reference;

mod corners;
mod depths;
mod generate;
mod mistakes;
mod story;

pub use format::{Input, Outcome};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Maze;

crate::kit::wiring::built_in!(maze: Maze, Parts {
    slug: "maze-runner",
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
    doubts: |_| Vec::new(),
    only_in_doubt: &[],
    roomier: |_| None,
});
