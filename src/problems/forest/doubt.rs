//! The statement does not say how high the side walls are.
//!
//! We read them as going on above the forest. If they ended at row 1, a golem
//! could roll half out of the forest's columns, but only on its first move:
//! any later roll needs a cell beside row 1 or below. It gets no further, and
//! overflows. On the east that happens by our reading too, since east is the
//! last move tried. So the readings part only when a golem from column 2 meets
//! one that rests at (2, 2): by ours it may still roll east and get in.

use super::Input;
use crate::optimized::forest::Forest;

pub(super) fn doubt(input: &Input) -> Option<&'static str> {
    let score = |low_walls: bool| {
        let mut forest = Forest::new(input.rows(), input.columns());
        let (mut sum, mut corner_taken, mut parted) = (0, false, false);
        for &golem in input.golems() {
            parted |= corner_taken && golem.column == 2;
            if low_walls && corner_taken && golem.column == 2 {
                (forest, corner_taken) = (Forest::new(input.rows(), input.columns()), false);
                continue;
            }
            let landing = forest.add_golem(golem);
            corner_taken =
                landing.score > 0 && (corner_taken || (landing.row, landing.column) == (2, 2));
            sum += u32::from(landing.score);
        }
        (sum, parted)
    };
    let (ours, parted) = score(false);
    (parted && score(true).0 != ours)
        .then_some("the answer depends on whether the side walls go on above row 1")
}

#[test]
fn only_an_answer_that_depends_on_the_walls_is_in_doubt() {
    assert!(doubt(&"5 6 3\n3 0\n3 0\n2 0\n".parse().unwrap()).is_some());
    assert!(doubt(&"5 6 3\n3 0\n3 0\n3 0\n".parse().unwrap()).is_none());
}
