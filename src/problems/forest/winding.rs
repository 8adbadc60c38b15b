//! Exits that send a spirit the long way round. Exits do not change where golems rest, so they can
//! be chosen afterwards, with a whole pile in view.

use std::ops::Range;

use super::format::{Golem, Input};
use super::generate::FALLS_ONLY;
use super::reference::{self, Event, Game};
use crate::kit::Dice;

/// The spirit is that of one of this many newest golems of a pile.
const NEWEST: usize = 8;

/// Turns the exits of each pile that forms between two overflows.
pub(super) fn wind(input: &mut Input, dice: &mut Dice<'_>) {
    let (mut golems, mut first) = (input.golems.clone(), 0);
    let end = reference::play(input, &FALLS_ONLY, &mut |game, event| {
        if matches!(event, Event::Fell(_)) && game.last_rest().overflows {
            wind_pile(game, first..game.rests.len() - 1, &mut golems, dice);
            first = game.rests.len();
        }
    });
    wind_pile(&end, first..end.rests.len(), &mut golems, dice);
    input.golems = golems;
}

/// `pile` has the indexes of the golems that are in the forest.
fn wind_pile(game: &Game, pile: Range<usize>, golems: &mut [Golem], dice: &mut Dice<'_>) {
    if pile.is_empty() {
        return;
    }
    let start = pile.end - 1 - dice.below(pile.len().min(NEWEST));
    let states = vec![State::New; start + 1];
    let mut search = Winder { game, states, way: Vec::new(), best: (0, Vec::new()) };
    search.go_on_from(start);
    for (golem, arm) in search.best.1 {
        let (exit, at_rest) = (&mut golems[golem].exit, game.rests[golem].pose.exit);
        *exit = (i32::from(*exit) + arm as i32 - at_rest).rem_euclid(4) as u8;
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    OnTheWay,
    Tried,
}

/// Each golem's index, with the arm that is to be its exit.
type Way = Vec<(usize, usize)>;

/// A depth-first search that stays as high as it can, so that it comes to the floor last.
struct Winder<'a> {
    game: &'a Game,
    /// By index. Golems past its end come after the spirit.
    states: Vec<State>,
    way: Way,
    /// The deepest row so far, with the longest way to it.
    best: (i32, Way),
}

impl Winder<'_> {
    fn row(&self, golem: usize) -> i32 {
        self.game.rests[golem].pose.centre.row
    }

    fn go_on_from(&mut self, golem: usize) {
        self.states[golem] = State::OnTheWay;
        if (self.row(golem), self.way.len()) > (self.best.0, self.best.1.len()) {
            self.best = (self.row(golem), self.way.clone());
        }
        let mut links = [0, 1, 2, 3].map(|arm| Some((self.only_next(golem, arm)?, arm)));
        links.sort_by_key(|link| link.map(|(next, _)| self.row(next)));
        for (next, arm) in links.into_iter().flatten() {
            if self.states[next] == State::New {
                self.way.push((golem, arm));
                self.go_on_from(next);
                self.way.pop();
            }
        }
        self.states[golem] = State::Tried;
    }

    /// The golem off the way that an arm touches. A second one might be a short cut.
    fn only_next(&self, golem: usize, arm: usize) -> Option<usize> {
        let cell = self.game.rests[golem].pose.centre.sides()[arm];
        let touched = reference::touching(self.game, cell).filter_map(|it| self.game.golem_at(it));
        let mut off_the_way = touched
            .map(|number| usize::from(number) - 1)
            .filter(|&it| self.states.get(it).is_some_and(|&state| state != State::OnTheWay));
        let next = off_the_way.next()?;
        off_the_way.all(|other| other == next).then_some(next)
    }
}

#[test]
fn some_ways_pass_most_of_a_full_forest_and_some_climb_half_of_it() {
    use super::{Forest, depths};
    use crate::engine::Stream;
    use crate::{Problem, Size};

    let strategy = Forest::STRATEGIES.iter().position(|it| it.name == "winding");
    let stream = Stream { strategy, ..Stream::new(1).sized(Size::Max) };
    let mut reached = crate::kit::Depths::default();
    (0..40).for_each(|index| depths::measure(&stream.case::<Forest>(index).unwrap(), &mut reached));
    let record = |name| reached.values.iter().find(|it| it.0 == name).unwrap().1;
    assert!(record("way-to-deepest") > 500 && record("rows-climbed") > 35, "{:?}", reached.values);
}
