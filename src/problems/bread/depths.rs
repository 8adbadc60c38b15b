//! How far a run of bread goes, for a guided search to climb.

use super::Input;
use super::reference::{self, Event, STATEMENT};
use crate::kit::Depths;

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let (mut planned, mut arrivals) = (Vec::new(), 0);
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Steps(_, cell) => {
            depths.work += input.camps.len();
            depths.add("steps-over-camps", game.is_free_camp(cell).into());
        }
        Event::Arrived(_) => arrivals += 1,
        Event::Enters(_, camps) => {
            let least = camps.iter().map(|camp| camp.distance).min().unwrap_or_default();
            depths.reach("distance", least as usize);
            depths.reach("tied-camps", camps.iter().filter(|it| it.distance == least).count());
            planned.push(least as usize);
        }
        Event::MinuteEnded => {
            depths.reach("arrivals-at-once", std::mem::take(&mut arrivals));
            depths.reach("walking", game.people.iter().filter(|it| it.is_walking()).count());
        }
    });
    let end = end.expect("everybody arrives");
    depths.reach("minutes", end.minute);
    for (person, planned) in end.people.iter().zip(planned) {
        depths.reach("walk", person.trail.len());
        depths.reach("delay", person.trail.len() - 1 - planned);
    }
}
