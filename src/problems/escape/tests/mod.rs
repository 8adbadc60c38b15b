mod corners;
mod meanings;
mod seams;
mod worlds;

use super::{Escape, Input};
use crate::Problem;

#[test]
fn the_corpus_has_a_plain_input_at_every_upper_limit() {
    let mut inputs = Escape::corpus().into_iter().map(|it| it.input.parse::<Input>().unwrap());
    assert!(inputs.any(|input| {
        let sizes = (input.floor_side(), input.cube_side(), input.anomalies().len());
        sizes == (20, 10, 10) && Escape::doubt(&input).is_none()
    }));
}
