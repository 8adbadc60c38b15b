//! The statement does not say how high the side walls are.
//!
//! We read them as going on above the forest. If they ended at row 1, a golem
//! could roll half out of the forest's columns, but only on its first move:
//! any later roll needs a cell beside row 1 or below. It gets no further, and
//! overflows. On the east that happens by our reading too, since east is the
//! last move tried. So the readings part only when a golem from column 2 meets
//! one that rests at (2, 2): by ours it may still roll east and get in.

use super::Input;
use super::generate::FALLS_ONLY;
use super::mistakes::low_walls;
use super::reference::{Game, Rules, STATEMENT, play};
use crate::kit::at;

pub(super) fn doubts(input: &Input) -> Vec<&'static str> {
    let run = |rules: &Rules| play(input, rules, &mut |_, _| ());
    let other_reading = |mut rules: Rules| {
        low_walls(&mut rules);
        run(&rules)
    };
    // The falls are far quicker to play than the walks, and most inputs are settled by them.
    let stays = |game: Game| -> Vec<_> {
        game.rests
            .iter()
            .map(|it| (!it.overflows).then_some((it.pose.centre, it.pose.exit)))
            .collect()
    };
    let falls_part = || {
        let ours = stays(run(&FALLS_ONLY));
        ours.iter().flatten().any(|&(centre, _)| centre == at(2, 2))
            && ours != stays(other_reading(FALLS_ONLY))
    };
    let parts = input.golems.iter().any(|golem| golem.column == 2)
        && falls_part()
        && run(&STATEMENT).sum() != other_reading(STATEMENT).sum();
    if parts { vec!["walls"] } else { Vec::new() }
}

#[test]
fn only_an_answer_that_depends_on_the_walls_is_in_doubt() {
    assert_eq!(doubts(&"5 6 3\n3 0\n3 0\n2 0\n".parse().unwrap()), ["walls"]);
    assert!(doubts(&"5 6 3\n3 0\n3 0\n3 0\n".parse().unwrap()).is_empty());
}
