//! The way down the smallest cube, whatever obstacles it has.

use std::collections::VecDeque;

use super::Path;
use super::layout::{Layout, valid};
use crate::app::prove::{Check, debug};
use crate::escape::format::{Input, Spot, spots};
use crate::escape::format::{START, TOP, World};
use crate::escape::reference::{Game, STATEMENT, moves_on_cube, search_cube};
use crate::text::msg;

const CELLS: usize = 20;

/// The first turn at which the machine can be on each cell.
type Turns = [Option<u16>; CELLS];

/// The cube of side 2 as the reference sees it. Cells are numbered in the input's order.
struct Cube {
    cells: Vec<Spot>,
    neighbours: Vec<Vec<usize>>,
    /// A world for each gap, and the cell over that gap.
    gaps: Vec<(World, usize)>,
}

impl Cube {
    fn new() -> Self {
        let input = valid(Layout::first(5, 2, (1, 1)).world());
        let (game, cells): (_, Vec<_>) = (Game::new(&input, &STATEMENT), spots(2).collect());
        let number = |spot: Spot| cells.iter().position(|&cell| cell == spot);
        let beside = |&cell| moves_on_cube(&game, cell).filter_map(number).collect();
        let gap = |layout: Layout| (layout.world(), number(layout.foot()).expect("it is a cell"));
        Self {
            neighbours: cells.iter().map(beside).collect(),
            gaps: Layout::all(5, 2, (1, 1)).map(gap).collect(),
            cells,
        }
    }

    /// A breadth-first search over the reference's neighbours, far quicker than its own.
    fn search(&self, start: usize, obstacles: u32) -> Turns {
        let (mut turns, mut queue) = ([None; CELLS], VecDeque::from([(start, 0)]));
        turns[start] = Some(0);
        while let Some((cell, turn)) = queue.pop_front() {
            for &next in &self.neighbours[cell] {
                if obstacles >> next & 1 == 0 && turns[next].is_none() {
                    turns[next] = Some(turn + 1);
                    queue.push_back((next, turn + 1));
                }
            }
        }
        turns
    }

    fn search_with_the_reference(&self, world: World) -> Turns {
        let search = search_cube(&Game::new(&valid(world), &STATEMENT), &mut |_, _| ());
        std::array::from_fn(|cell| Some(search.find(|it| it == self.cells[cell])?.distance as u16))
    }
}

pub(super) fn check(full: bool, paths: Vec<Path>) -> Check {
    let covers = if full { msg!("prove-escape-cubes-full") } else { msg!("prove-escape-cubes") };
    const PART: u32 = 1 << 10;
    let (cube, names) = (Cube::new(), super::names(&paths));
    let parts = (4 * TOP..CELLS).flat_map(|start| {
        let firsts = (0..1 << CELLS).step_by(PART as usize);
        firsts.filter(move |first| first >> start & 1 == 0).map(move |first| (start, first))
    });
    let check = Check::new(covers, parts, move |&(start, first)| {
        let mut visited = 0;
        for obstacles in first..first + PART {
            let mut pattern = cube.gaps[0].0.clone();
            for (number, &cell) in cube.cells.iter().enumerate() {
                pattern[cell] =
                    if number == start { START } else { (obstacles >> number & 1) as u8 };
            }
            let faces = pattern.faces;
            let turns = match full {
                true => cube.search_with_the_reference(pattern),
                false => cube.search(start, obstacles),
            };
            for (world, foot) in &cube.gaps {
                // The floor was valid before, and the faces have one start on the top.
                let input = Input(World { faces, ..world.clone() });
                for path in &paths {
                    let (expected, actual) = (turns[*foot], (path.solve)(&input).over_gap);
                    require!(
                        actual == expected,
                        msg!(
                            "prove-escape-wrong-turn",
                            path = path.name,
                            expected = debug(expected),
                            actual = debug(actual),
                            input = input.to_string()
                        )
                    );
                }
                visited += 1;
            }
        }
        Ok(visited)
    });
    check.on(names)
}

#[test]
fn a_search_that_gives_up_after_eight_turns_is_caught() {
    use super::paths;
    use crate::escape::optimized::solve;
    let solve = |input: &_| {
        let mut outcome = solve(input);
        outcome.over_gap.take_if(|turn| *turn > 8);
        outcome
    };
    for full in [false, true] {
        let planted = check(full, vec![Path { name: "planted", solve }]);
        check(full, paths()).catches(planted, 7, "not None");
    }
}
