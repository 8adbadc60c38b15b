//! How far a game of knights goes, for a guided search to climb.

use super::Input;
use super::reference::{self, Event, STATEMENT, pushed_by};
use crate::kit::{Depths, Search};

pub(super) fn measure(input: &Input, depths: &mut Depths) {
    let mut deaths = 0;
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Planned(push) if !push.movers.is_empty() => {
            let seen = &mut vec![false; game.knights.len()];
            let chain = Search::run(push.ordered, seen, |visit, _| {
                let pushed = pushed_by(game, &push, visit.node);
                depths.reach("pushed-by-one", pushed.len());
                pushed
            });
            depths.work += 4 * push.group.len() * game.knights.len();
            depths.reach("group", push.group.len());
            depths.reach("chain", chain.farthest());
        }
        Event::Hurt { knight, damage } => {
            deaths += usize::from(!game.is_alive(knight));
            depths.reach("damage-at-once", damage as usize);
        }
        Event::Done(_) => depths.reach("deaths-at-once", std::mem::take(&mut deaths)),
        Event::Planned(_) => {}
    });
    depths.reach("deaths", end.knights.len() - end.living().count());
    end.living().for_each(|knight| depths.add("answer", end.knights[knight].damage as usize));
}
