//! The corners of bread.

use super::Input;
use super::reference::{self, Camp, Event, Game, STATEMENT};
use crate::kit::story::side;
use crate::kit::{Hits, Pos};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    // The game as the last minute left it, and the arrivals since.
    let (mut earlier, mut arrivals) = (Game::new(input, &STATEMENT), 0);
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Steps(person, cell) => of_step(game, person, cell, hits),
        Event::Arrived(person) => {
            arrivals += 1;
            hits.add_if(arrivals > 1, "several-arrivals");
            let store = game.people[person].store;
            let is_passing = |it: &reference::Person| it.store != store && it.cell() == Some(store);
            hits.add_if(game.people.iter().any(is_passing), "on-store-as-it-closes");
            let is_waited_for = game.minute <= game.people.len();
            hits.add_if(
                is_waited_for && !game.people.iter().any(|it| it.is_walking()),
                "empty-grid",
            );
            of_closing(&earlier, game, store, "rerouted-by-store", hits);
        }
        Event::Enters(person, camps) => of_entry(&earlier, game, person, &camps, hits),
        Event::MinuteEnded => {
            if let Some(&camp) = game.people.get(game.minute - 1).and_then(|it| it.trail.first()) {
                of_closing(&earlier, game, camp, "rerouted-by-camp", hits);
            }
            let mut cells =
                Vec::from_iter(game.people.iter().filter(|it| it.is_walking()).map(|it| it.cell()));
            cells.sort();
            hits.add_if(cells.array_windows().any(|[a, b]| a == b), "shared-cell");
            (earlier, arrivals) = (game.clone(), 0);
        }
    });

    let (end, people) = (end.expect("everybody arrives"), input.stores.len());
    hits.add_if(end.people[people - 1].arrival != Some(end.minute), "last-is-not-person-m");
    let camps = input.camps.iter().filter(|&&is_camp| is_camp).count();
    hits.add_if(camps == people, "fewest-camps");
    hits.add_if(camps + people == input.camps.len(), "most-camps");
}

fn of_step(game: &Game, person: usize, cell: Pos, hits: &mut Hits<'_>) {
    let trail = &game.people[person].trail;
    let from = trail[trail.len() - 1];
    for other in reference::best_cells(game, person).into_iter().skip(1) {
        hits.add(&format!("tie-{}-{}", side(cell - from), side(other - from)));
    }
    hits.add_if(trail.len() > 1 && trail[trail.len() - 2] == cell, "turns-back");
    hits.add_if(game.is_free_camp(cell), "over-free-camp");
}

/// Whether a cell that has closed in this minute lay ahead of someone.
fn of_closing(earlier: &Game, game: &Game, closed: Pos, corner: &str, hits: &mut Hits<'_>) {
    for (index, person) in game.people.iter().enumerate().filter(|it| it.1.is_walking()) {
        let (from, store) = (person.trail[person.trail.len() - 1], person.store);
        // "Just ahead" is at most one step aside from the straight way, which spares most searches.
        if from != closed
            && from.manhattan(closed) + closed.manhattan(store) <= from.manhattan(store) + 2
        {
            let before = reference::distances(earlier, index);
            let mut cell = from;
            while let Some(distance @ 1..) = before[cell] {
                let next = STATEMENT.steps.map(|step| cell + step).into_iter();
                cell = next
                    .into_iter()
                    .find(|&it| before.get(it) == Some(&Some(distance - 1)))
                    .unwrap_or(store);
                hits.add_if(cell == closed, corner);
            }
        }
    }
}

fn of_entry(earlier: &Game, game: &Game, person: usize, camps: &[Camp], hits: &mut Hits<'_>) {
    let (store, grid) = (game.people[person].store, game.closed.area());
    let best = |camps: &[Camp]| *STATEMENT.nearest.best(camps).expect("there is a camp");
    let Camp { cell, distance } = best(camps);
    match STATEMENT.nearest.decider(camps).map(|key| key.name) {
        Some("row") => hits.add("camp-by-row"),
        Some("column") => hits.add("camp-by-column"),
        _ => {}
    }
    let first_found = reference::search_from_store(game, person).find(|it| game.is_free_camp(it));
    hits.add_if(first_found.is_some_and(|it| it.node != cell), "camp-found-late");
    let free = Vec::from_iter(grid.cells().filter(|&it| game.is_free_camp(it)));
    let is_nearer = |it: &Pos| it.manhattan(store) < cell.manhattan(store);
    hits.add_if(free.iter().any(is_nearer), "nearer-camp-by-manhattan");
    hits.add_if(free.len() > camps.len(), "camp-cut-off");
    hits.add_if(best(&reference::camps(earlier, person)).cell != cell, "camp-changed-by-store");
    hits.add_if(game.people.iter().any(|it| it.cell() == Some(cell)), "camp-under-someone");
    hits.add_if(distance == 1, "store-beside-camp");
    hits.add_if(distance >= 2 * grid.rows, "long-way");
}
