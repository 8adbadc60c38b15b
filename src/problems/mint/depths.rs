//! How far a run of mint goes, for a guided search to climb.

use super::Input;
use super::reference::{self, Event, STATEMENT};
use crate::kit::Depths;

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    // The greatest of each, which is cheaper to keep here than to report for every event.
    let [mut group, mut zeal, mut changes, mut passed] = [0; 4];
    let (mut changed_now, mut passed_now) = (0, 0);
    reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Grouped(members) => group = members.len().max(group),
        Event::Ordered(leaders) => depths.reach("groups", leaders.len()),
        Event::Began(sermon) => {
            (zeal, changed_now, passed_now) = (zeal.max(sermon.zeal as usize), 0, 0)
        }
        Event::PassedOver(_) => passed_now += 1,
        Event::Changed(_) => {
            changed_now += 1;
            (changes, passed) = (changes.max(changed_now), passed.max(passed_now));
        }
        Event::DayEnded => {
            depths.work += 12 * input.foods.len();
            game.lines[game.day - 1].iter().for_each(|&sum| depths.reach("sum", sum as usize));
        }
        Event::Silenced(_) | Event::Ended(_) => {}
    });
    depths.reach("group", group);
    depths.reach("zeal", zeal);
    depths.reach("changes-in-a-sermon", changes);
    depths.reach("passed-over-before-a-change", passed);
}
