//! How far a game of turret goes, for a guided search to climb.

use super::Input;
use super::reference::{self, Event, STATEMENT};
use crate::kit::Depths;

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::ChoosesAttacker(turrets) => {
            depths.work += 4 * input.powers.len();
            let best = STATEMENT.weakest.best(&turrets).expect("there is an attacker");
            let tied = turrets.iter().filter(|turret| turret.power == best.power);
            depths.reach("ties", tied.clone().count());
            if tied.count() > 1 {
                depths.reach("last-attack-in-a-tie", best.last_attack as usize);
            }
        }
        Event::Fires(shot) if shot.is_laser => depths.reach("laser", shot.grazed.len()),
        Event::Fires(_) => {
            depths.add("shells", 1);
            depths.reach("latest-shell", game.turn);
        }
        Event::TurnEnded(Some(shot)) => {
            depths.reach(
                "broken-at-once",
                shot.grazed.iter().filter(|it| !game.stands(**it)).count(),
            );
            depths.reach("force", game.turrets[shot.attacker].power as usize);
        }
        _ => {}
    });
    depths.reach("turns", end.turn);
    end.standing().iter().for_each(|turret| depths.reach("answer", turret.power as usize));
}
