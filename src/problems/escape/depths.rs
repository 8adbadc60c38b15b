//! How far a run of escape goes, for a guided search to climb.

use super::Input;
use super::record::Record;
use super::reference::STATEMENT;
use crate::kit::Depths;

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let Record { game, heard, .. } = Record::of(input, &STATEMENT);
    depths.reach("cube-cells", heard.cube.visits.len());
    let Some(gap_turn) = game.gap_turn() else { return };
    let Some(over_gap) = heard.cube.find(|spot| spot == game.over_gap()) else { return };
    let way_down = heard.cube.way_to(over_gap);
    depths.reach("way-down", way_down.len());
    depths.reach("seams", way_down.array_windows().filter(|[a, b]| a.face != b.face).count());

    // The rest counts only if the answer can show it.
    let Some(answer) = game.arrivals[game.exit] else { return };
    let mut arrivals: Vec<_> = game.arrivals.values().iter().flatten().collect();
    arrivals.sort();
    depths.reach("answer", answer as usize);
    depths.reach("cube-queue", heard.cube.longest_queue(over_gap));
    depths.reach("way-out", (answer - gap_turn) as usize);
    depths.reach("floor-cells", arrivals.len());
    arrivals.chunk_by(|a, b| a == b).for_each(|front| depths.reach("floor-front", front.len()));
    depths.reach("refusals", heard.refused.values().iter().flatten().count());
    let way_out: Vec<_> = heard.back_from(game.exit).collect();
    for trail in &heard.trails {
        let in_time = trail.links.iter().filter(|link| link.turn <= answer);
        depths.add("cells-taken", in_time.count());
        // A late spread can show only where the machine's way meets the trail.
        for link in trail.links.iter().filter(|link| way_out.contains(&link.cell)) {
            depths.reach("latest-spread-on-the-way", link.turn as usize);
            depths.just_wrap("wrapped-spread-on-the-way", link.turn as usize);
        }
    }
}
