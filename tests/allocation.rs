//! The optimized solvers allocate nothing while they solve.

use banrye::Problem;

fn allocations<P: Problem>(solve: fn(&P::Input) -> P::Outcome) -> u64 {
    let inputs = P::corpus().into_iter().map(|example| example.input.parse().ok().unwrap());
    inputs.map(|input| allocation_counter::measure(|| drop(solve(&input))).count_total).sum()
}

fn only_the_reference_allocates<P: Problem>() {
    assert!(allocations::<P>(P::reference) > 0);
    for path in P::code_paths() {
        assert_eq!(allocations::<P>(path.solve), 0, "{} {}", P::NAME, path.name);
    }
}

#[test]
fn no_code_path_allocates() {
    macro_rules! check {
        ($($module:ident::$problem:ident,)*) => {
            $(only_the_reference_allocates::<banrye::$module::$problem>();)*
        };
    }
    banrye::for_each_problem!(check);
}
