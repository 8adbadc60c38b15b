use banrye::{Problem, forest::Forest, property};

proptest::proptest! {
    #[test]
    fn it_is_right(input in property::inputs::<Forest>()) {
        let answer = Forest::optimized(&input).numbers()[0];
        proptest::prop_assert_eq!(own_solver::solve(&input), answer);
    }
}
