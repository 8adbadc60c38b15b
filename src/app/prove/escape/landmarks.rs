//! Finding the cube, the gap, the face cell over it, the start and the exit.

use super::Path;
use super::layout::{Layout, cells, valid};
use crate::app::prove::Check;
use crate::escape::format::Spot;
use crate::escape::format::{CUBE_SIDE, EMPTY, FLOOR_SIDE, OBSTACLE, START, TOP, World};
use crate::escape::optimized::probe::Cell;
use crate::kit::Pos;
use crate::text::msg;

#[derive(Clone, Copy)]
enum Moved {
    Gap,
    Start(Cell),
    Exit(Cell),
}

/// The sides of every floor that can carry a cube of side `m`.
fn floors(m: usize) -> impl Iterator<Item = usize> {
    (FLOOR_SIDE.min..=FLOOR_SIDE.max).filter(move |&n| m <= CUBE_SIDE.under(n).max)
}

fn cases(full: bool) -> Vec<(Layout, Moved)> {
    let mut cases = Vec::new();
    for m in CUBE_SIDE.min..=CUBE_SIDE.max {
        let smallest = floors(m).next().expect("every cube has a floor");
        for n in floors(m).filter(|&n| full || n == smallest) {
            let layouts = cells(n - m + 1).flat_map(|corner| Layout::all(n, m, corner));
            cases.extend(layouts.map(|layout| (layout, Moved::Gap)));
        }
        let layout = Layout::first(smallest, m, (1, 1));
        cases.extend(cells(m).map(|start| (layout, Moved::Start(start))));
    }
    let n = FLOOR_SIDE.max;
    for corner in [(0, 0), (n - 2, n - 2)] {
        let layout = Layout::first(n, 2, corner);
        cases.extend(layout.free_cells().map(|exit| (layout, Moved::Exit(exit))));
    }
    if !full {
        cases.extend(cells(n - 1).map(|corner| (Layout::first(n, 2, corner), Moved::Gap)));
    }
    cases
}

fn world(layout: Layout, moved: Moved) -> World {
    let mut world = layout.world();
    match moved {
        Moved::Gap => {
            // With one way down, a solver that takes another face cell finds none.
            let foot = layout.foot();
            for (face, column) in (0..TOP).flat_map(|f| (0..layout.m).map(move |c| (f, c))) {
                let spot = Spot { face, cell: Pos::of(layout.m - 1, column) };
                world[spot] = if spot == foot { EMPTY } else { OBSTACLE };
            }
        }
        Moved::Start((row, column)) => {
            world.faces[TOP][0][0] = EMPTY;
            world.faces[TOP][row][column] = START;
        }
        Moved::Exit(exit) => world = layout.world_with_exit(exit),
    }
    world
}

pub(super) fn check(full: bool, paths: Vec<Path>) -> Check {
    let covers =
        if full { msg!("prove-escape-landmarks-full") } else { msg!("prove-escape-landmarks") };
    let names = super::names(&paths);
    let check = Check::new(covers, cases(full), move |&(layout, moved)| {
        let input = valid(world(layout, moved));
        let outcome = super::agree(&input, &paths)?;
        require!(
            outcome.gap.is_some(),
            msg!("prove-escape-gap-unreached", input = input.to_string())
        );
        Ok(1)
    });
    check.on(names)
}

#[test]
fn a_gap_that_is_mirrored_on_the_east_face_is_caught() {
    use crate::escape::format::EAST;
    let planted = super::misreading!(|world| world.faces[EAST][world.m - 1][..world.m].reverse());
    let real = check(false, super::paths());
    real.catches(check(false, planted), 100, "not Outcome { over_gap: None");
}
