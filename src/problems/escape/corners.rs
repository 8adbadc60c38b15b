//! The corners of escape. What an anomaly does after the search has ended tests nothing, so it is
//! not counted.

use super::format::{FACE_NAMES, Input, OBSTACLE, Spot, square};
use super::geometry::Landmarks;
use super::record::Record;
use super::reference::{self, DIRECTIONS, Game, Rules, SEAMS, STATEMENT};
use super::{answer, mistakes};
use crate::kit::{Grid, Hits, Search};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    let record = Record::of(input, &STATEMENT);
    let (game, world, cube) = (&record.game, input.world(), Landmarks::of(input).cube);
    let Spot { face, cell } = game.over_gap();
    hits.add(&format!("gap-{}", FACE_NAMES[face]));
    for (column, name) in [(0, "first"), (world.m as i32 - 1, "last")] {
        hits.add_if(cell.column == column, &format!("gap-{}-{name}-column", FACE_NAMES[face]));
    }
    hits.add_if(cube.touches_edge(), "cube-at-edge");
    hits.add_if(cube.open_corners(world).next().is_some(), "open-corner");
    hits.add_if(world.m + 2 == world.n, "cube-fills-floor");
    hits.add_if(world.anomalies.iter().any(|it| it.cell() == game.gap), "starts-on-gap");

    if let Some(gap_turn) = game.gap_turn() {
        of_way(&record, gap_turn, hits);
        of_anomalies(input, &record, gap_turn, hits);
    } else {
        let walled_in = record.heard.cube.visits.len() == 1;
        let blocked = world[game.over_gap()] == OBSTACLE;
        hits.add_if(walled_in, "start-walled-in");
        hits.add_if(blocked, "over-gap-blocked");
        hits.add_if(!walled_in && !blocked, "cube-cut");
    }
}

fn of_way(Record { game, heard, .. }: &Record, gap_turn: i32, hits: &mut Hits<'_>) {
    let taken = heard.taken();
    hits.add_if(taken[game.gap] == Some(gap_turn - 1), "gap-taken-just-before");
    hits.add_if(taken[game.gap] == Some(gap_turn), "gap-taken-on-arrival");
    hits.add_if(taken[game.gap] == Some(gap_turn + 1), "gap-taken-just-after");
    if game.arrivals[game.gap].is_none() {
        return hits.add("gap-taken");
    }

    let to_exit = Search::run(game.exit, &mut Grid::new(taken.area(), false), |visit, _| {
        visit.node.sides().into_iter().filter(|&cell| reference::is_open_floor(game, cell))
    });
    let Some(shortest) = to_exit.find(|cell| cell == game.gap) else {
        return hits.add("floor-cut");
    };
    let answer = game.arrivals[game.exit];
    for visit in &to_exit.visits {
        let is_quicker = |turn: &i32| answer.is_none_or(|answer| turn + visit.distance < answer);
        if let Some(turn) = heard.refused[visit.node].filter(is_quicker) {
            hits.add_if(taken[visit.node] == Some(turn - 1), "way-taken-just-before");
            hits.add_if(taken[visit.node] == Some(turn), "way-taken-on-arrival");
        }
    }
    let Some(answer) = answer else { return hits.add("cut-by-anomalies") };
    hits.add_if(answer > gap_turn + shortest.distance, "detour");
    let is_close = |cell| cell != game.gap && taken[cell] == game.arrivals[cell].map(|it| it + 1);
    hits.add_if(heard.back_from(game.exit).any(is_close), "way-taken-just-after");
    of_seams(game, &heard.cube, hits);
}

/// The seams that every shortest way down crosses.
fn of_seams(game: &Game, cube: &Search<Spot>, hits: &mut Hits<'_>) {
    // For each cell, its distance, and a bit for each seam that no shortest way to it avoids.
    let mut ways = reference::on_each_face(game.world.m, (-1, u16::MAX));
    cube.visits.iter().for_each(|visit| ways[visit.node].0 = visit.distance);
    ways[game.start].1 = 0;
    for from in cube.visits.iter().map(|visit| visit.node) {
        for to in DIRECTIONS {
            let Some(next) = (game.rules.step)(game, from, to) else { continue };
            if ways[next].0 == ways[from].0 + 1 {
                let crosses = !square(game.world.m).contains(from.cell + to);
                let seam = SEAMS.iter().position(|seam| crosses && seam.from == (from.face, to));
                ways[next].1 &= ways[from].1 | seam.map_or(0, |seam| 1 << seam);
            }
        }
    }
    for (index, seam) in SEAMS.iter().enumerate() {
        if ways[game.over_gap()].1 >> index & 1 == 1 {
            hits.add(&format!("{}-to-{}", FACE_NAMES[seam.from.0], FACE_NAMES[seam.to.0]));
        }
    }
}

fn of_anomalies(input: &Input, record: &Record, gap_turn: i32, hits: &mut Hits<'_>) {
    let (game, taken) = (&record.game, record.heard.taken());
    let end = game.arrivals.values().iter().flatten().copied().max().unwrap_or(gap_turn);
    let mut two_arrive = false;
    for (trail, anomaly) in record.heard.trails.iter().zip(&game.anomalies) {
        if let Some(stop) = trail.stop.filter(|_| trail.links.len() as i32 * anomaly.period <= end)
        {
            hits.add(&format!("stopped-by-{stop}"));
        }
        for link in &trail.links {
            if let Some(first) = taken[link.cell].filter(|&first| first < link.turn && first <= end)
            {
                two_arrive = true;
                let corner = if first == 0 { "crosses-first-cell" } else { "crosses-trail" };
                hits.add_if(link.turn <= end, corner);
            }
        }
    }
    if two_arrive {
        let answer_if = |mistake: fn(&mut Rules)| {
            let mut rules = STATEMENT;
            mistake(&mut rules);
            answer(input, &rules)
        };
        let first_cells_stop = answer_if(mistakes::stops_at_first_cell);
        hits.add("two-arrivals");
        hits.add_if(first_cells_stop != answer_if(|_| ()), "crossed-first-cell-decides");
        let trails_stop = answer_if(mistakes::stops_at_anomaly);
        hits.add_if(first_cells_stop != trails_stop, "crossed-trail-decides");
    }
}
