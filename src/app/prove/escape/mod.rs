//! Escape: the geometry at every size, and whole searches on the smallest.

mod anomalies;
mod cubes;
mod landmarks;
mod layout;
mod neighbours;
mod places;
mod schedules;

use super::{Named, debug};
use crate::escape::format::{Input, Outcome};
use crate::escape::optimized::probe;
use crate::text::msg;
use crate::{CodePath, Problem, escape::Escape};

pub(super) const CHECKS: &[Named] = &[
    Named { name: "neighbours", build: |_| neighbours::check(neighbours::step) },
    Named { name: "landmarks", build: |full| landmarks::check(full, paths()) },
    Named { name: "cubes", build: |full| cubes::check(full, paths()) },
    Named { name: "anomalies", build: |full| anomalies::check(full, paths()) },
    Named { name: "schedules", build: |full| schedules::check(full, probe::closings) },
];

type Path = CodePath<Escape>;

fn paths() -> Vec<Path> {
    Escape::code_paths()
}

fn names(paths: &[Path]) -> Vec<&'static str> {
    paths.iter().map(|path| path.name).collect()
}

/// Solves with the reference and on every path. Returns the outcome on which they agree.
fn agree(input: &Input, paths: &[Path]) -> Result<Outcome, String> {
    let expected = crate::escape::reference::solve(input);
    for path in paths {
        let actual = (path.solve)(input);
        require!(
            actual == expected,
            msg!(
                "prove-escape-wrong-outcome",
                path = path.name,
                expected = debug(expected),
                actual = debug(actual),
                input = input.to_string()
            )
        );
    }
    Ok(expected)
}

/// A path that is the real solver on an input that is first changed by mistake.
#[cfg(test)]
macro_rules! misreading {
    ($change:expr) => {{
        use crate::escape::format::{Input, World};
        let solve = |input: &Input| {
            let (mut world, change): (_, fn(&mut World)) = (input.world().clone(), $change);
            change(&mut world);
            crate::escape::optimized::solve(
                &crate::kit::schema::Format::checked(Input(world)).unwrap(),
            )
        };
        vec![Path { name: "planted", solve }]
    }};
}
#[cfg(test)]
use misreading;
