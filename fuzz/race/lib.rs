//! Solvers with planted bugs, for `run.py`. `witnesses/` has an input that shows each bug.

/// The solver of each problem, with the bug that the variable `PLANTED_BUG` names.
macro_rules! solvers {
    ($($module:ident::$problem:ident,)*) => {
        mod bugs {
            $(pub mod $module;)*
        }

        pub mod planted {
            use std::sync::LazyLock;

            $(pub fn $module(input: &banrye::$module::Input) -> String {
                use crate::bugs::$module::{BUGS, Bug, solve};

                static BUG: LazyLock<Bug> = LazyLock::new(|| {
                    let name = std::env::var("PLANTED_BUG").expect("PLANTED_BUG names a bug");
                    BUGS.iter().find(|bug| bug.0 == name).expect("the problem has this bug").1
                });
                solve(input, *BUG)
            })*
        }

        $(#[test]
        fn $module() {
            use bugs::$module::{BUGS, solve};

            each_bug_shows_on_its_witness::<banrye::$module::$problem, _>(BUGS, solve);
        })*
    };
}
solvers!(ruin::Ruin, forest::Forest, escape::Escape, rudolph::Rudolph,);

/// The first of `bugs` is none at all.
#[cfg(test)]
fn each_bug_shows_on_its_witness<P: banrye::Problem, Bug: Copy + Sync>(
    bugs: &[(&str, Bug)],
    solve: fn(&P::Input, Bug) -> String,
) {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    let [(_, none), planted @ ..] = bugs else { panic!("there are no bugs") };
    banrye::Check::<P>::new().seed(1).cases(200).solver(|it| solve(it, *none)).assert_agreed();
    for &(name, bug) in planted {
        let path = format!("{}/race/witnesses/{}/{name}.in", env!("CARGO_MANIFEST_DIR"), P::NAME);
        let input = std::fs::read_to_string(path).unwrap().parse().ok().unwrap();
        let right = P::reference(&input).to_string();
        assert_eq!((solve(&input, *none), P::doubt(&input)), (right.clone(), None), "{name}");
        assert_ne!(
            catch_unwind(AssertUnwindSafe(|| solve(&input, bug))).ok(),
            Some(right),
            "{name}"
        );
    }
}
