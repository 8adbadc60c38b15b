//! How far a game of forest goes, for a guided search to climb.
//!
//! A spirit is followed from golem to golem here. Cell by cell, a large input would take too long.

use std::cmp::Reverse;

use super::Input;
use super::generate::FALLS_ONLY;
use super::reference::{self, Event, Game};
use crate::kit::{Depths, Search};

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    // For each golem in the forest, those that its exit touches.
    let mut links: Vec<Vec<usize>> = Vec::new();
    reference::play(input, &FALLS_ONLY, &mut |game, event| match event {
        Event::Fell(route) => {
            let steps = route.array_windows().map(|[from, to]| to.centre - from.centre);
            depths.work += route.len();
            depths.reach("rolls", steps.filter(|step| step.column != 0).count());
        }
        Event::Walked(..) => {
            let first = game.rests.len() - links.len() - 1;
            link(game, first, &mut links);
            of_walk(game, first, &links, depths);
        }
        Event::Settled if game.last_rest().overflows => {
            links.clear();
            depths.add("overflows", 1);
        }
        Event::Settled => {}
    });
}

/// Adds the newest golem. The golems in the forest are `game.rests` from `first` on.
fn link(game: &Game, first: usize, links: &mut Vec<Vec<usize>>) {
    let newest = links.len();
    links.push(Vec::new());
    for arm in game.last_rest().pose.centre.sides() {
        for cell in reference::touching(game, arm) {
            let other = game.golem_at(cell).map_or(0, usize::from) - 1 - first;
            links[newest].extend(game.cells[arm].is_exit.then_some(other));
            links[other].extend(game.cells[cell].is_exit.then_some(newest));
        }
    }
}

fn of_walk(game: &Game, first: usize, links: &[Vec<usize>], depths: &mut Depths) {
    let (newest, seen) = (links.len() - 1, &mut vec![false; links.len()]);
    let walk = Search::run(newest, seen, |visit, _| links[visit.node].iter().copied());
    let row = |golem: usize| game.rests[first + golem].pose.centre.row as usize;
    let end = walk.visits.iter().min_by_key(|visit| Reverse(row(visit.node)));
    let end = *end.expect("a spirit is somewhere");
    let way = walk.way_to(end);
    let highest = way.iter().map(|&golem| row(golem)).min();
    depths.reach("longest-walk", walk.farthest());
    depths.reach("golems-reached", walk.visits.len());
    depths.reach("way-to-deepest", way.len());
    depths.reach("rows-climbed", row(newest) - highest.unwrap_or_default());
    depths.reach("longest-queue", walk.longest_queue(end));
    depths.work += walk.visits.len();
}
