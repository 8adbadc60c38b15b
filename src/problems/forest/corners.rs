//! The corners of forest.
//!
//! No fall rolls both ways. What blocked the golem before a roll west lies in the way of a roll
//! back east, and stays there or under it while it falls. Nor do (r−1, c±1) and (r+1, c±1) ever
//! refuse a roll alone: see `mistakes`.

use super::Input;
use super::reference::{self, Event, Game, Move, Pose, STATEMENT, cross, touching};
use crate::kit::{Hits, Pos, Search, Visit, at};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    let game = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Fell(route) => of_fall(game, &route, hits),
        Event::Walked(walk, deepest) => {
            of_contacts(game, hits);
            of_walk(game, &walk, deepest, hits);
        }
        Event::Settled => {}
    });
    let mut fillings = game.rests.split(|rest| rest.overflows);
    hits.add_if(fillings.clone().count() > 2, "two-overflows");
    hits.add_if(fillings.any(|golems| golems.len() >= 200), "crowded");
    hits.add_if(game.last_rest().overflows, "last-overflows");
}

fn of_fall(game: &Game, route: &[Pose], hits: &mut Hits<'_>) {
    let ([_, west, east], rest) = (&game.rules.moves, game.last_rest());
    let (mut rolls, mut has_just_fallen) = (0, true);
    for [from, to] in route.array_windows().map(|poses| poses.map(|pose| pose.centre)) {
        if to.column != from.column {
            hits.add(if to.column < from.column { "roll-west" } else { "roll-east" });
            hits.add_if(from.row < 2, "roll-above");
            hits.add_if(from.row < 2 && !rest.overflows, "roll-in-from-above");
            hits.add_if(from.row < 0 && !rest.overflows, "roll-in-from-start");
            hits.add_if(rolls > 0 && has_just_fallen, "fall-between-rolls");
            rolls += 1;
        }
        if to.column > from.column {
            of_refusal(game, from, west, hits);
        }
        has_just_fallen = to.column == from.column;
    }
    let centre = rest.pose.centre;
    [west, east].into_iter().for_each(|way| of_refusal(game, centre, way, hits));
    hits.add_if(rolls >= 5, "long-run-of-rolls");
    hits.add_if(centre.row >= 64, "row-above-64");
    hits.add_if(centre.column >= 64, "column-above-64");
    if centre.row <= 2 {
        hits.add(&format!("rest-in-row-{}", centre.row));
    }
}

/// Why a roll is refused, if one thing alone refuses it.
fn of_refusal(game: &Game, centre: Pos, way: &Move, hits: &mut Hits<'_>) {
    let blocks = |&step: &Pos| reference::obstacle(game, centre + step).is_some();
    let blockers = way.needs.iter().copied().filter(blocks);
    let blockers: Vec<_> = blockers.map(|step| at(step.row, step.column.abs())).collect();
    hits.add_if(blockers == [at(0, 2)], "refused-by-side");
    hits.add_if(blockers == [at(1, 2)], "refused-by-corner");
    hits.add_if(blockers == [at(2, 1)] && centre.row + 2 <= game.rows, "refused-by-below");
    if blockers == [at(0, 2), at(1, 2)] {
        let side = centre.column + 2 * way.step.column;
        hits.add_if(side < 1, "refused-by-west-wall");
        hits.add_if(side > game.columns, "refused-by-east-wall");
    }
}

/// What the arms of the golem that has just landed touch.
fn of_contacts(game: &Game, hits: &mut Hits<'_>) {
    let rest = game.last_rest();
    for arm in cross(rest.pose.centre) {
        let meets_exit = touching(game, arm).any(|cell| game.cells[cell].is_exit);
        hits.add_if(meets_exit, "late-link");
        if game.cells[arm].is_exit {
            let golems: Vec<_> = touching(game, arm).filter_map(|it| game.golem_at(it)).collect();
            hits.add(match golems.first() {
                None => "exit-touches-none",
                Some(one) if golems.iter().all(|other| other == one) => "exit-touches-one",
                Some(_) => "exit-touches-several",
            });
            hits.add_if(meets_exit, "facing-exits");
            let known = golems.iter().map(|&golem| game.rest_of(golem).score);
            let expected = known.fold(rest.pose.centre.row + 1, i32::max);
            hits.add_if(rest.score > expected, "late-link-deepens");
        }
    }
}

fn of_walk(game: &Game, walk: &Search<Pos>, deepest: Visit<Pos>, hits: &mut Hits<'_>) {
    let changes = |way: &[Pos]| {
        way.array_windows().filter(|&&[from, to]| game.golem_at(from) != game.golem_at(to)).count()
    };
    // A new cycle runs through the newest golem.
    let leads_back = |visit: &&Visit<Pos>| {
        let is_newest = |cell| game.golem_at(cell) == Some(game.newest());
        game.cells[visit.node].is_exit && touching(game, visit.node).any(is_newest)
    };
    let mut ways_back = walk.visits.iter().filter(leads_back).map(|&exit| walk.way_to(exit));
    hits.add_if(ways_back.any(|way| changes(&way) >= 2), "exit-cycle");

    let way = walk.way_to(deepest);
    hits.add_if(way.array_windows().any(|[from, to]| to.row < from.row), "path-goes-north");
    hits.add_if(changes(&way) >= 6, "long-chain");
}
