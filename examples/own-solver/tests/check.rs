use banrye::{Check, forest::Forest};

#[test]
fn it_is_right() {
    Check::<Forest>::new().solver(own_solver::solve).assert_agreed();
}
