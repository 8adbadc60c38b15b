//! Checks that compare whole outcomes on every input of a domain, and ways to list such domains.

use super::{Check, debug};
use crate::Problem;
use crate::text::msg;

pub(super) type Solver<P> = fn(&<P as Problem>::Input) -> <P as Problem>::Outcome;

/// `inputs` lists the inputs of a part. `solve` stands for the fastest code path, and the others run too.
pub(super) fn check<P: Problem, Part: Sync + 'static>(
    covers: String,
    parts: impl IntoIterator<Item = Part>,
    inputs: impl Fn(&Part) -> Vec<P::Input> + Sync + 'static,
    solve: Solver<P>,
) -> Check {
    let mut paths = P::code_paths();
    paths[0].solve = solve;
    let names = paths.iter().map(|path| path.name).collect();
    let check = Check::new(covers, parts, move |part| {
        let inputs = inputs(part);
        for input in &inputs {
            let expected = P::reference(input);
            for path in &paths {
                let actual = (path.solve)(input);
                require!(expected == actual, {
                    let [expected, actual] = [&expected, &actual].map(debug);
                    let flaw =
                        msg!("prove-wrong-outcome", expected, actual, input = input.to_string());
                    format!("{}: {flaw}", path.name)
                });
            }
        }
        Ok(inputs.len() as u64)
    });
    check.on(names)
}

/// Every list of `count` numbers below `base`.
pub(super) fn tuples(base: usize, count: usize) -> impl Iterator<Item = Vec<usize>> {
    let digit = move |number: usize, place| number / base.pow(place) % base;
    (0..base.pow(count as u32)).map(move |it| (0..count as u32).map(|at| digit(it, at)).collect())
}

/// Every list of `count` different numbers below `base`.
pub(super) fn arrangements(base: usize, count: usize) -> impl Iterator<Item = Vec<usize>> {
    tuples(base, count).filter(|it| (1..it.len()).all(|at| !it[..at].contains(&it[at])))
}

/// Every set of `count` numbers below `base`, each in rising order.
pub(super) fn subsets(base: usize, count: usize) -> Vec<Vec<usize>> {
    let longer = |set: Vec<usize>| {
        (set.last().map_or(0, |last| last + 1)..base).map(move |next| [&set[..], &[next]].concat())
    };
    (0..count).fold(vec![Vec::new()], |sets, _| sets.into_iter().flat_map(longer).collect())
}

/// The row and the column of a cell, by its place in reading order. They count from `first`.
pub(super) fn cell(place: usize, columns: usize, first: usize) -> (u8, u8) {
    ((place / columns + first) as u8, (place % columns + first) as u8)
}

#[test]
fn the_domains_have_the_sizes_that_counting_gives() {
    assert_eq!(Vec::from_iter(tuples(2, 2)), [[0, 0], [1, 0], [0, 1], [1, 1]]);
    assert_eq!((arrangements(5, 3).count(), subsets(5, 3).len(), subsets(5, 0).len()), (60, 10, 1));
}

#[test]
fn a_check_names_every_code_path_of_its_problem() {
    use crate::maze::Maze;
    let check = check::<Maze, _>(String::new(), [()], |()| Vec::new(), Maze::optimized);
    assert_eq!(check.paths, Vec::from_iter(crate::vectors::Path::all().iter().map(|it| it.name())));
}
